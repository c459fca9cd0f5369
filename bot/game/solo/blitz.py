"""Blitz: as many hands as the clock allows."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, News
from bot.game.model.history import Best
from bot.game.model.options import HouseRules, Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo.mode import Run

START, SOLVED, SKIPPED = 120, 10, -20  # seconds
MOST_SHOWN = 20


@dataclass(frozen=True)
class BlitzOver(News):
    run: "Blitz"
    best: int  # before this run
    missed: tuple[Puzzle, ...]


@dataclass(frozen=True, kw_only=True)
class Blitz(Run):
    name = "blitz"

    clock: float = START  # seconds left when the hand was dealt
    skipped: tuple[Puzzle, ...] = ()  # the latest

    @classmethod
    def open(cls, options: Options, ctx: Context) -> Self:
        return cls.new(replace(options, hands=0), ctx)

    def is_over(self) -> bool:
        return self.clock <= 0

    def limit(self) -> float:
        return self.clock

    def after(self, mark: Mark, ctx: Context) -> Self:
        left = self.clock - self.live.seconds(ctx.request.at)
        if mark.seconds is not None:
            return replace(self, clock=left + SOLVED)
        skipped = (*self.skipped, self.live.puzzle)[-MOST_SHOWN:]
        return replace(self, clock=left + SKIPPED, skipped=skipped)

    def missed(self) -> Events:
        yield from ()  # the summary lists them

    def summary(self, ctx: Context) -> Events:
        o = self.options  # a best stands only against runs with the same kind of hands
        game = f"{self.name} {o.deck} {o.size} {o.target} {o.level or 'any'}"
        game += "" if o.rules is HouseRules.USUAL else f" {o.rules}"
        best = ctx.history.bests(self.player.id).get(game, 0)
        if self.solved > best:
            yield Best(self.player.id, game, self.solved)
        yield BlitzOver(self, best, self.skipped + ((self.round.puzzle,) if self.round else ()))
