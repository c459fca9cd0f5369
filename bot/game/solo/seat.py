"""A seat at a sealed match: hands come from the group, and answers go back to be scored there."""

from dataclasses import dataclass, replace

from bot.game import hints
from bot.game.model import actions
from bot.game.model.actions import Action, Leave, Seating, Submit
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, GameOver, News, Note
from bot.game.model.requests import Person, Request
from bot.game.solo import flow
from bot.game.solo.mode import Run, SoloRound
from solver import Expression


@dataclass(frozen=True)
class SeatScored(News):
    points: int
    missed: bool
    way: Expression | None


class NoSeat(News):
    """The match is full."""


@dataclass(frozen=True, kw_only=True)
class Seat(Run):
    name = "seated"
    counts = shows_ways = False  # the match does both
    hint_rule = hints.SHARED

    match: str
    chat: int  # where it is played
    topic: int

    @property
    def group(self) -> int:
        return self.chat

    def is_over(self) -> bool:
        return False

    def next_hand(self, ctx: Context) -> None:
        return None

    def time_left(self, now: float) -> float:
        return self.live.dealt + self.options.seconds - now

    def came_near(self, way: Expression, ctx: Context) -> Events:
        yield self._tell(
            Submit(self.cue, way, self.live.seconds(ctx.request.at), self.live.hints), ctx
        )

    def moved(self, ctx: Context) -> Events:
        """Hints are owed to the match at once, as the answer may reach it by another way."""
        if isinstance(ctx.request.action, actions.Hint):
            yield self._tell(Submit(self.cue, hints=self.live.hints, plays_on=True), ctx)

    def marked(self, mark: Mark, way: Expression | None, ctx: Context) -> Events:
        yield self._tell(Submit(self.cue, way, mark.seconds, self.live.hints), ctx)

    def put_away(self, ctx: Context) -> Events:
        return self.ended(ctx)

    def ended(self, ctx: Context) -> Events:
        yield self._tell(Leave(self.match), ctx)
        yield Note.SEAT_LEFT

    def _tell(self, action: Action, ctx: Context) -> Request:
        return ctx.tell(self.chat, action, self.topic, Person(self.player.id, self.player.name))


def hear(action: Seating, ctx: Context) -> Events:
    """What the match has to tell this player."""
    seat = ctx.game if isinstance(ctx.game, Seat) and ctx.game.match == action.match else None
    match action:
        case actions.Seated(match, chat, topic, options):
            if not seat:
                yield from flow.begin(
                    Seat.new(options, ctx, match=match, chat=chat, topic=topic), ctx
                )
            yield Note.SEAT_TAKEN
        case actions.Unseat(why="no match"):
            yield Note.STALE_LINK
        case actions.Unseat(why="full"):
            yield NoSeat()
        case actions.Unseat() if seat:
            yield GameOver()
            yield Note.SEAT_LEFT
        case actions.SeatDeal(_, cue, played, puzzle, dealt, shown) if seat:
            same = seat.round if seat.cue == cue else None  # joining again keeps the hints owed
            round = same or SoloRound(puzzle=puzzle, dealt=dealt, shown=shown)
            yield from flow.show(replace(seat, played=played, round=round, cue=cue), ctx)
        case actions.SeatResult(_, points, way) if seat:
            previous = seat.round.puzzle if seat.round else seat.previous
            yield replace(seat, round=None, previous=previous, cue=ctx.token())
            yield SeatScored(points, seat.round is not None, way)
