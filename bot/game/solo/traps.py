"""Traps, alone: some hands are impossible, and saying so of any other loses it."""

from dataclasses import dataclass

from bot.game import dealing
from bot.game.model.actions import Claim
from bot.game.model.context import Context
from bot.game.model.events import Events
from bot.game.model.puzzle import Facts
from bot.game.solo import flow
from bot.game.solo.mode import Run


@dataclass(frozen=True, kw_only=True)
class TrapsAlone(Run):
    name = "traps"
    buttons = (Claim,)  # and no hints, as only a possible hand has any
    timed = False

    def next_hand(self, ctx: Context) -> dealing.Draw:
        return dealing.with_traps(dealing.draw(self.options, ctx), ctx)

    @property
    def can_be_shared(self) -> bool:
        return False  # every hand of a challenge has a way

    def facts(self) -> Facts:
        return Facts()

    def claimed(self, ctx: Context) -> Events:
        yield from flow.mark(self, None, ctx, no_way=not self.live.puzzle.ways)
