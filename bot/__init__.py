"""The 24 game as a Telegram bot."""
