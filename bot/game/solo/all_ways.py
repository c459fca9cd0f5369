"""All, alone: a hand is done when each of its different ways has been found."""

from dataclasses import dataclass, replace
from typing import Self

import solver
from bot.game import dealing
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, News
from bot.game.model.puzzle import Facts
from bot.game.solo.keypad import Keypad
from bot.game.solo.mode import Run
from solver import Expression


@dataclass(frozen=True)
class WayFound(News):
    run: Run
    way: Expression
    left: int
    new: bool


@dataclass(frozen=True, kw_only=True)
class AllWaysAlone(Run):
    name = "all"
    counts = timed = False  # its times say nothing of how quickly a hand is solved
    waits = True

    ways: tuple[Expression, ...] = ()  # those found for the live hand

    def next_hand(self, ctx: Context) -> dealing.Draw:
        return replace(dealing.draw(self.options, ctx), ways=dealing.WAYS_TO_FIND)

    def goes_on_for(self, new: Run, ctx: Context) -> bool:
        return new.options == self.options

    def facts(self) -> Facts:
        return replace(super().facts(), ways=self.live.puzzle.count)

    def unfound(self) -> tuple[Expression, ...]:
        ways = self.live.puzzle.ways
        return tuple(way for way in ways if not any(solver.same(way, f) for f in self.ways))

    def holds_open(self, way: Expression, ctx: Context) -> Events:
        new = not any(solver.same(way, found) for found in self.ways)
        left = len(self.unfound()) - new
        if left:
            round = replace(self.live, keypad=Keypad(), steps="", rungs=0)
            run = replace(self, round=round, ways=(*self.ways, way) if new else self.ways)
            yield run
            yield WayFound(run, way, left, new)

    def after(self, mark: Mark, ctx: Context) -> Self:
        return replace(self, ways=())
