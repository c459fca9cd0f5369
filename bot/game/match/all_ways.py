"""All: a hand has several different ways, and each new one scores."""

from dataclasses import dataclass, replace

from bot.game.dealing import WAYS_TO_FIND, Draw
from bot.game.match.mode import Match
from bot.game.match.round import Find
from bot.game.model.context import Context
from bot.game.model.events import Events, News
from bot.game.model.puzzle import Facts, Puzzle
from solver import Expression


@dataclass(frozen=True)
class NewWay(News):
    find: Find
    left: int


@dataclass(frozen=True)
class SameWay(News):
    find: Find
    first: Find


class AllWays(Match):
    name = "all"

    @classmethod
    def suits(cls, own: Puzzle) -> bool:
        return bool(own.count)  # only small hands have their ways counted

    @classmethod
    def narrow(cls, draw: Draw, ctx: Context) -> Draw:
        return replace(draw, ways=WAYS_TO_FIND)

    def facts(self, puzzle: Puzzle) -> Facts:
        return replace(super().facts(puzzle), ways=puzzle.count)

    def accepts(self, find: Find) -> bool:
        return find.first == len(self.live.finds)

    def is_spoiled_by(self, find: Find) -> bool:
        return False  # that one way is gone, and the others are left

    def found(self, find: Find, ctx: Context) -> Events:
        yield (
            NewWay(find, self._left) if find.scores else SameWay(find, self.live.finds[find.first])
        )

    def way_to_hint(self) -> Expression | None:
        return next(iter(self.reveal()), None)

    def is_over(self) -> bool:
        return self._left <= 0

    def reveal(self) -> tuple[Expression, ...]:
        round = self.live
        return tuple(w for w in round.puzzle.ways if round.first_with(w) == len(round.finds))

    @property
    def _left(self) -> int:
        return (self.live.puzzle.count or 1) - len(self.live.ways)
