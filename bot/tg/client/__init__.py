"""Calling the Bot API: the bot, its connections, and what each error means."""
