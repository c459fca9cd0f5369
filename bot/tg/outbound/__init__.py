"""Replies in the outbox into calls to Telegram, within its limits."""
