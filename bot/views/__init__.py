"""News turned into words, buttons and pictures."""

from bot.views import (
    boards,
    challenges,
    daily,
    lookups,
    matches,
    notes,
    results,
    runs,
    settings,
    sheets,
    starting,
    verdicts,
)
from bot.views.registry import render

# Each of these registers its views with `render`.
__all__ = [
    "boards",
    "challenges",
    "daily",
    "lookups",
    "matches",
    "notes",
    "render",
    "results",
    "runs",
    "settings",
    "sheets",
    "starting",
    "verdicts",
]
