"""Race: the first right answer takes the hand."""

from bot.game.modes.base import MatchMode


class Race(MatchMode):
    name = "race"
