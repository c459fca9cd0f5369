"""A match as the group sees it. Only its start and its end make a sound."""

from bot.views.match import endings, hands

__all__ = ["endings", "hands"]
