"""The scoring of matches in which everyone who is right scores."""

from collections import Counter
from dataclasses import dataclass

from bot.game.match import flow
from bot.game.match.mode import Match
from bot.game.match.round import Award, Find
from bot.game.model.context import Context
from bot.game.model.events import Events, News

SPEED_BONUS = (2, 1)  # for the first and the second
OWN_WAY_BONUS = 2


@dataclass(frozen=True)
class HasSolved(News):
    match: Match
    find: Find


class EveryoneScores(Match):
    keeps_ways = True

    def accepts(self, find: Find) -> bool:
        return find.player.id not in self.live.solvers

    def is_spoiled_by(self, find: Find) -> bool:
        return False  # that way is worth half from now on

    def found(self, find: Find, ctx: Context) -> Events:
        yield HasSolved(flow.current(ctx), find)

    def awards(self, ctx: Context) -> list[Award]:
        round = self.live
        finds = sorted(round.scoring, key=lambda find: find.seconds)
        own = [find for find in finds if not round.is_copy(find)]
        finders, speed = (
            Counter(find.first for find in own),
            dict(zip(own, SPEED_BONUS * self.options.speed_bonus, strict=False)),
        )
        if round.puzzle.is_countdown:  # which has its own points, and no bonuses
            return [round.award(find) for find in finds]
        return [
            round.award(find, speed.get(find, 0) + OWN_WAY_BONUS * (finders[find.first] == 1))
            for find in finds
        ]

    def least_for(self, find: Find) -> int:
        """Solving with hints still earns more than copying."""
        round = self.live
        return 1 if find.off or round.is_copy(find) else round.puzzle.worth // 2 + 1
