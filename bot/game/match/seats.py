"""Joining and leaving a sealed match, as the group sees it. The player's side is `solo/seat.py`."""

from dataclasses import dataclass, replace

from bot.game.match import flow
from bot.game.match.mode import Stage
from bot.game.match.sealed import Sealed
from bot.game.model.actions import Seated, Unseat
from bot.game.model.context import Context
from bot.game.model.events import Events, News

MOST_SEATS = 100  # their deals go out within a few seconds


@dataclass(frozen=True)
class Joined(News):
    match: Sealed


def join(match_id: str, ctx: Context) -> Events:
    match, person = ctx.game, ctx.person
    if not (isinstance(match, Sealed) and match.id == match_id):
        yield ctx.tell(person.id, Unseat(match_id, "no match"))
        return
    new = all(player.id != person.id for player in match.seats)
    if new and len(match.seats) >= MOST_SEATS:
        yield ctx.tell(person.id, Unseat(match_id, "full"))
        return
    seated = Seated(match.id, ctx.chat.id, ctx.request.topic, match.options)
    yield ctx.tell(person.id, seated, by=person)
    if round := match.round:
        yield from match.deal_to(person.id, ctx, round.shown or round.dealt)
        match = replace(match, round=replace(round, heard=True))
    match = replace(match, seats=(*match.seats, person.player)) if new else match
    yield match
    if new and match.stage is Stage.LOBBY:
        yield Joined(match)


def leave(match_id: str, ctx: Context) -> Events:
    if isinstance(match := ctx.game, Sealed) and match.id == match_id:
        yield from flow.close_if_over(match.without_seat(ctx.person.id), ctx)
