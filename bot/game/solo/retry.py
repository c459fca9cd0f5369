"""A second try at the hands that a player missed in a challenge. It changes no results."""

from dataclasses import dataclass
from typing import Self

from bot.game.model.context import Context
from bot.game.model.events import Note, Refused
from bot.game.model.history import Challenge
from bot.game.model.options import Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo.challenge import times_of
from bot.game.solo.mode import Run


@dataclass(frozen=True, kw_only=True)
class RetryRun(Run):
    name = "retry"
    counts = timed = False
    last_hint_solves = forgives_look_ups = True

    puzzles: tuple[Puzzle, ...]

    @classmethod
    def after_go(cls, challenge: Challenge, ctx: Context) -> Self:
        """Hands that could still count are not given away."""
        go = times_of(challenge, ctx)
        if len(go.times) < len(challenge.puzzles) and challenge.is_open(ctx.request.at):
            raise Refused(Note.FINISH_FIRST)
        solved = {number for number, seconds in enumerate(go.times) if seconds is not None}
        missed = tuple(each for n, each in enumerate(challenge.puzzles) if n not in solved)
        if not (missed and go.began):
            raise Refused(go)
        return cls.new(Options(hands=len(missed), rules=missed[0].rules), ctx, puzzles=missed)

    def next_hand(self, ctx: Context) -> Puzzle:
        return self.puzzles[self.played]
