"""Party: whoever answers is in, and everyone who is right scores."""

from dataclasses import replace

from bot.game.dealing import Draw
from bot.game.match import flow
from bot.game.match.everyone import EveryoneScores
from bot.game.match.round import Find
from bot.game.model.actions import Hint, Pass
from bot.game.model.context import Context
from bot.game.model.events import Events

AFTER_FIRST = 45  # seconds that a hand stays open once somebody has solved it
AWAITED_FOR = 2  # hands, after the last one that a player tried


class Party(EveryoneScores):
    name = "party"
    buttons = (Hint, Pass)

    @classmethod
    def narrow(cls, draw: Draw, ctx: Context) -> Draw:
        """When one way is in the open, another should be left. Bigger hands nearly always have."""
        return replace(draw, several_ways=draw.options.level is None and draw.options.size <= 4)

    def found(self, find: Find, ctx: Context) -> Events:
        if find.scores and len(self.live.scoring) == 1:
            for_the_slow = self.options.seconds / 2 if ctx.chat.room else 0  # as its host intends
            yield from flow.shorten(self, max(AFTER_FIRST, for_the_slow), ctx)
        yield from super().found(find, ctx)

    def is_over(self) -> bool:
        """On the first hand, nobody knows yet who is playing."""
        round, members = self.live, self.roster.members
        awaited = {
            id for id, member in members.items() if member.tried >= self.played - AWAITED_FOR
        }
        known = any(member.since < self.played for member in members.values())
        return known and bool(awaited) and awaited <= {*round.solvers, *round.passed, *round.out}

    def gives_last_call(self) -> bool:
        return True
