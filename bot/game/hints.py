"""Hints: how many a player may have, and what they cost."""

from dataclasses import dataclass

import solver
from bot.game.model.events import News, Note
from bot.game.model.puzzle import Puzzle


@dataclass(frozen=True)
class HintRule:
    most: int | None = None  # for each player and hand
    points: int = 0  # the price of each, as the player is told it
    seconds: int = 0


HINT_COST = 1  # points
SHARED = HintRule(most=2, points=HINT_COST)  # where others play the same hand at the same time
TIMED = HintRule(seconds=15)  # where players are ranked by their times


@dataclass(frozen=True)
class Hinted(News):
    hints: list[solver.TeachingHint]  # all that the player has had for this hand
    points: int
    seconds: int


def ladder(
    way: solver.Expression | None, puzzle: Puzzle, rule: HintRule
) -> list[solver.TeachingHint]:
    """The hints towards a way, short of the answer itself."""
    return solver.teaching_hints(way, puzzle.cards)[:-1][: rule.most] if way else []


def hinted(hints: list[solver.TeachingHint], owed: int, rule: HintRule) -> News:
    return Hinted(hints, owed * rule.points, owed * rule.seconds) if hints else Note.NO_HINTS
