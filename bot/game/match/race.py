"""Race: the first right answer takes the hand."""

from bot.game.match.mode import Match


class Race(Match):
    name = "race"
