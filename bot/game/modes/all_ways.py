"""All: a hand has several different ways, and each new one scores."""

from dataclasses import dataclass, replace

import solver
from bot.game.events import News
from bot.game.hands import Draw
from bot.game.modes.base import MatchMode
from bot.game.state import Find, Match, SharedRound
from bot.game.turn import Turn

WAYS = (3, 8)


@dataclass(frozen=True)
class NewWay(News):
    find: Find
    left: int


@dataclass(frozen=True)
class SameWay(News):
    find: Find
    first: Find


class AllWays(MatchMode):
    name = "all"
    counts_ways = True

    def draw(self, draw: Draw, turn: Turn) -> Draw:
        return replace(draw, ways=WAYS)

    def accepts(self, round: SharedRound, find: Find, turn: Turn) -> bool:
        for first in round.finds:
            if solver.same(first.way, find.way):
                turn.emit(SameWay(find, first))
                return False
        turn.emit(NewWay(find, _left(round) - 1))
        return True

    def is_over(self, match: Match, round: SharedRound) -> bool:
        return _left(round) <= 0

    def reveal(self, round: SharedRound) -> tuple[str, ...]:
        found = [solver.parse(find.way) for find in round.finds]
        return tuple(w for w in round.hand.ways if not any(solver.same(w, f) for f in found))


def _left(round: SharedRound) -> int:
    return (round.hand.count or 1) - len(round.finds)
