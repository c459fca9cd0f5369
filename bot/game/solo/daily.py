"""Daily: one hand for everyone for each date, with a rank and a streak."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, timedelta
from typing import Self

from bot.game import dealing, scoring
from bot.game.model.chat import WEEK, Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import DailyDealt, Entry, Place, Scored
from bot.game.model.options import Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo.mode import SeriesRun
from solver import Level

DAY = timedelta(days=1)
WINNERS = 3  # of a week
LEVELS = (Level.MEDIUM,) * 3 + (Level.HARD,) * 3 + (Level.EXPERT,)  # Monday first


@dataclass(frozen=True)
class DailyResult(News):
    day: date
    seconds: float | None
    rank: tuple[int, int] | None  # the place, and out of how many
    streak: int


@dataclass(frozen=True)
class DailyPost(News):
    day: date
    yesterday: Sequence[Entry]
    last_week: Sequence[Place]  # on a Monday


@dataclass(frozen=True, kw_only=True)
class Daily(SeriesRun):
    name = "daily"
    forgives_look_ups = True  # the streak goes on, without a rank

    led_by: int | None = None
    hints: int = 0  # once the hand is over

    @property
    def group(self) -> int | None:
        return self.led_by

    @classmethod
    def open(cls, options: Options, ctx: Context) -> Self:
        day, user = ctx.chat.day(ctx.request.at), ctx.person.id
        series = day.isoformat()
        if ctx.history.played_before_forgotten(user, series):
            raise Refused(Note.PLAYED_BEFORE)
        for entry in ctx.history.entries(series, user):
            raise Refused(_result(entry, ctx, stored=True))
        return cls.new(Options(hands=1), ctx, series=series, puzzles=(_hand_of(day, ctx),))

    @classmethod
    def offer_to_group(cls, ctx: Context) -> Events:
        yield replace(ctx.chat, secret=ctx.chat.secret or ctx.token())
        day = ctx.chat.day(ctx.now)
        yesterday = ctx.history.referred_entries(ctx.chat.id, (day - DAY).isoformat())
        week = (day - DAY).strftime(WEEK)
        board = ctx.history.board(ctx.chat.id, week, 0) if day.weekday() == 0 else ()
        yield DailyPost(day, yesterday, [p for p in board if p.rank <= WINNERS and p.score > 0])

    def dealt(self, ctx: Context) -> Events:
        yield DailyDealt(self.series, self.live.puzzle.cards)

    def looked_up(self, puzzle: Puzzle, dealt: float, ctx: Context) -> bool:
        # The date begins 14 hours before UTC in the easternmost time zone.
        began = datetime.fromisoformat(self.series).replace(tzinfo=UTC) - timedelta(hours=14)
        return scoring.looked_up(self.player.id, puzzle, began.timestamp(), ctx)

    def after(self, mark: Mark, ctx: Context) -> Self:
        return replace(self, hints=self.live.hints)

    def ended(self, ctx: Context) -> Events:
        seconds = self.marks[-1].seconds if self.marks else None
        ranked = not self.looked_up(self.puzzles[0], ctx.now, ctx)
        entry = Entry(self.series, self.player, 0, seconds, ranked, self.hints)
        yield entry
        for referral in ctx.history.referrals(self.series, user=self.player.id):
            yield from points_in(referral.chat, entry, ctx)
        yield _result(entry, ctx, stored=False)


def points_in(group: int, entry: Entry, ctx: Context) -> Events:
    """A solved daily hand scores on the board of a group whose button led to it."""
    if entry.seconds is not None and entry.ranked:
        day = date.fromisoformat(entry.series)
        points = scoring.after_hints(_hand_of(day, ctx).worth, entry.hints or 0)
        yield Scored(group, entry.player, ctx.request.at, day.strftime(WEEK), points, None, None)


def _hand_of(day: date, ctx: Context) -> Puzzle:
    """It is stored once dealt. Until then it follows from the date, so that workers agree."""
    if cards := ctx.history.daily(day.isoformat()):
        return dealing.study(Puzzle(cards))
    return dealing.Draw(Options(level=LEVELS[day.weekday()]), day.toordinal()).run().puzzles[0]


def streak(user: int, last: date, ctx: Context) -> int:
    """How many dates in a row the user solved, ending on `last`."""
    solved = set(ctx.history.solved_series(user))
    days = 0
    while (last - days * DAY).isoformat() in solved:
        days += 1
    return days


def _result(entry: Entry, ctx: Context, stored: bool) -> DailyResult:
    day = date.fromisoformat(entry.series)
    if entry.seconds is None:
        return DailyResult(day, None, None, 0)
    faster, total = ctx.history.rank(entry.series, entry.seconds)
    rank = (faster + 1, total if stored else total + 1) if entry.ranked else None
    return DailyResult(day, entry.seconds, rank, 1 + streak(entry.player.id, day - DAY, ctx))
