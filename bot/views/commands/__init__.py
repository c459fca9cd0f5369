"""What the commands say, in files named as those of `bot/game/commands/`."""

from bot.views.commands import boards, challenge, daily, lookup, play, results, settings, sheet

__all__ = ["boards", "challenge", "daily", "lookup", "play", "results", "settings", "sheet"]
