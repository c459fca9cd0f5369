"""Everything that speaks to Telegram."""
