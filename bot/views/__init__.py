"""News turned into words, buttons and pictures."""

from bot.views import commands, match, notes, solo, verdicts
from bot.views.registry import render

# Importing these registers their views with `render`.
__all__ = ["commands", "match", "notes", "render", "solo", "verdicts"]
