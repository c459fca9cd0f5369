"""Practice: no deadline, and hands that get harder or easier with the player."""

from dataclasses import dataclass, replace
from math import floor
from typing import Self

from bot.game import dealing
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events
from bot.game.model.options import LEVELS, HouseRules, Options
from bot.game.scoring import INTERRUPTED
from bot.game.solo.mode import Run
from solver import Expression, Level

# A hand solved within this many seconds, typing included, was easy for the player.
BRISK = {Level.EASY: 20, Level.MEDIUM: 30, Level.HARD: 45, Level.EXPERT: 70}
UP, DOWN, BOTTOM, TOP = 0.34, -0.5, -0.6, 3.9


@dataclass(frozen=True, kw_only=True)
class Practice(Run):
    name = "practice"
    waits = last_hint_solves = True
    timed = False

    settings: Options  # the chat's, when it began

    @classmethod
    def open(cls, options: Options, ctx: Context) -> Self:
        return cls.new(options, ctx, settings=ctx.chat.settings.options)

    def goes_on_for(self, new: Run, ctx: Context) -> bool:
        plain = new.options == replace(self.settings, mode=self.name, hands=0)
        return plain and self.is_current(ctx)

    def is_current(self, ctx: Context) -> bool:
        return self.settings == ctx.chat.settings.options

    def next_hand(self, ctx: Context) -> dealing.Draw:
        if self.options.level or self.options.rules is HouseRules.COUNTDOWN:
            return dealing.draw(self.options, ctx)
        level = LEVELS[floor(ctx.chat.skill) + 1]
        return replace(dealing.draw(replace(self.options, level=level), ctx), any_level=True)

    def marked(self, mark: Mark, way: Expression | None, ctx: Context) -> Events:
        round = self.live
        seconds, brisk = round.seconds(ctx.request.at), BRISK[round.puzzle.level or Level.EASY]
        if seconds > INTERRUPTED:
            change = 0.0
        elif not way or seconds > 3 * brisk:
            change = DOWN
        else:
            change = UP if seconds <= brisk and not round.hints else 0.0
        yield replace(ctx.chat, skill=min(TOP, max(BOTTOM, ctx.chat.skill + change)))
