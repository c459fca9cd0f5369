"""Sealed: a match whose players join first, and answer from a seat in their own chat."""

from dataclasses import dataclass, replace
from typing import Self

from bot.game.match.everyone import EveryoneScores
from bot.game.match.mode import Stage
from bot.game.match.round import MatchRound
from bot.game.model.actions import Join, SeatDeal, SeatResult, Unseat
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused


@dataclass(frozen=True, kw_only=True)
class Sealed(EveryoneScores):
    name = "sealed"
    buttons = (Join,)

    stage: Stage = Stage.LOBBY
    seats: tuple[Player, ...] = ()

    def require_players(self) -> None:
        if not self.seats:
            raise Refused(Note.NOBODY_JOINED)

    def dealt(self, ctx: Context) -> Events:
        for player in self.seats:
            yield from self.deal_to(player.id, ctx)

    def deal_to(self, user: int, ctx: Context, shown: float | None = None) -> Events:
        round = self.live
        if user not in (*round.out, *round.solvers):
            deal = SeatDeal(self.id, self.cue, self.played, round.puzzle, round.dealt, shown)
            yield ctx.tell(user, deal)

    @property
    def answered_elsewhere(self) -> bool:
        return bool(self.seats)

    def missed(self, wrong: News, ctx: Context) -> Events:
        yield wrong if ctx.request.secret else Note.ANSWER_IN_PRIVATE

    def way_to_hint(self) -> None:
        return None  # hints are given, and counted, at the seats

    def is_over(self) -> bool:
        return {*self.live.solvers, *self.live.out} >= {player.id for player in self.seats}

    def closed(self, round: MatchRound, ctx: Context) -> Events:
        points = {award.player.id: award.points for award in round.awards}
        for player in self.seats:
            result = SeatResult(self.id, points.get(player.id, 0), round.puzzle.ways[0])
            yield ctx.tell(player.id, result)

    def ended(self, ctx: Context) -> Events:
        for player in self.seats:
            yield ctx.tell(player.id, Unseat(self.id))

    def without_seat(self, user: int) -> Self:
        return replace(self, seats=tuple(player for player in self.seats if player.id != user))

    def without(self, user: int) -> Self:
        return super().without(user).without_seat(user)
