"""One hand that the player set, or took from a link."""

from dataclasses import dataclass

from bot.game.model.context import Context
from bot.game.model.puzzle import Puzzle
from bot.game.solo.mode import Run


@dataclass(frozen=True, kw_only=True)
class OwnHand(Run):
    name = "own"
    counts = False
    last_hint_solves = True
    forgives_look_ups = True  # setting a hand is itself a look-up

    puzzle: Puzzle

    def next_hand(self, ctx: Context) -> Puzzle:
        return self.puzzle
