"""The chat that needs no token: the real application against a Telegram kept in memory."""
