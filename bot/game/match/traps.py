"""Traps: some hands are impossible, and saying so is a bet."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game import dealing, scoring
from bot.game.dealing import Draw
from bot.game.match.mode import Match
from bot.game.match.round import Award, MatchRound
from bot.game.model.actions import Claim
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.puzzle import Facts, Puzzle

# Claiming blindly earns 4 × 0.3 − 3 × 0.7 a hand, which is a loss.
RIGHT_CLAIM = 4
WRONG_CLAIM = -3


@dataclass(frozen=True)
class Claimed(News):
    player: Player


@dataclass(frozen=True, kw_only=True)
class Traps(Match):
    name = "traps"
    buttons = (Claim,)

    claims: tuple[Player, ...] = ()  # who has said that the live hand has no way

    @classmethod
    def suits(cls, own: Puzzle) -> bool:
        return False  # it is known to have a way

    @classmethod
    def narrow(cls, draw: Draw, ctx: Context) -> Draw:
        return dealing.with_traps(draw, ctx)

    def facts(self, puzzle: Puzzle) -> Facts:
        return Facts()  # only a possible hand has a level

    def dealt(self, ctx: Context) -> Events:
        yield replace(self, claims=())

    def way_to_hint(self) -> None:
        return None

    def claimed(self, ctx: Context) -> Events:
        if not self.can_score(self.live, ctx):
            yield self
            yield Note.CANNOT_SCORE
            return
        player = ctx.person.player
        others = tuple(other for other in self.claims if other.id != player.id)
        yield replace(self.taking_part(ctx), claims=(*others, player))
        yield Claimed(player)

    def has_stakes(self) -> bool:
        return bool(self.claims) or super().has_stakes()

    def awards(self, ctx: Context) -> list[Award]:
        claims = (Award(player, self._wins(player, self.live, ctx)) for player in self.claims)
        return [*super().awards(ctx), *claims]

    def without(self, user: int) -> Self:
        claims = tuple(player for player in self.claims if player.id != user)
        return replace(super().without(user), claims=claims)

    @staticmethod
    def _wins(player: Player, round: MatchRound, ctx: Context) -> int:
        """A wrong claim always costs, or a look-up would be insurance."""
        if round.puzzle.ways:
            return WRONG_CLAIM
        return 0 if scoring.looked_up(player.id, round.puzzle, round.dealt, ctx) else RIGHT_CLAIM
