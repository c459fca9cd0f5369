"""/top and /me."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median

from bot.game.model.actions import Top
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News
from bot.game.model.history import ALL_TIME, Place, Solve
from bot.game.solo import daily
from solver import Level

SOLVES_CONSIDERED = 500  # typical times and the chart come from the latest ones
CHART_WEEKS = 12


@dataclass(frozen=True)
class Board(News):
    name: str
    places: Sequence[Place]
    fresh: bool


@dataclass(frozen=True)
class LevelLine:
    level: Level
    solved: int
    typical: float | None
    best: float | None


@dataclass(frozen=True)
class Profile(News):
    player: Player
    solved: int
    levels: list[LevelLine]
    points: int  # from playing alone
    streak: int
    blitz: int
    weeks: list[tuple[date, float | None]]  # each Monday, and that week's typical time


def top(asked: Top, ctx: Context) -> Events:
    chat, user = ctx.chat, ctx.person.id
    if chat.private:  # a board of one is no board
        yield from me(ctx)
        return
    if asked.board == "skill":
        places = ctx.history.skill_board(chat.id, user)
    else:
        period = chat.week(ctx.now) if asked.board == "week" else ALL_TIME
        places = ctx.history.board(chat.id, period, user)
    yield Board(asked.board, places, asked.fresh)


def me(ctx: Context) -> Events:
    ctx.require_name()
    user = ctx.person.id
    totals, solves = ctx.history.totals(user), ctx.history.solves(user, SOLVES_CONSIDERED)
    levels = [
        LevelLine(level, count, _typical([s for s in solves if s.level is level]), best)
        for level in Level
        if level in totals
        for count, best in [totals[level]]
    ]
    today = ctx.history.chat(user).day(ctx.now)
    streak = daily.streak(user, today, ctx) or daily.streak(user, today - daily.DAY, ctx)
    blitz = max((n for game, n in ctx.history.bests(user).items() if "blitz" in game), default=0)
    points = sum(int(place.score) for place in ctx.history.board(user, ALL_TIME, user))
    solved = sum(count for count, _ in totals.values())
    yield Profile(ctx.person.player, solved, levels, points, streak, blitz, _weeks(solves, ctx))


def _typical(solves: Sequence[Solve]) -> float | None:
    return median(solve.seconds for solve in solves) if solves else None


def _weeks(solves: Sequence[Solve], ctx: Context) -> list[tuple[date, float | None]]:
    today = ctx.chat.day(ctx.now)
    mondays = [today - timedelta(today.weekday(), weeks=n) for n in reversed(range(CHART_WEEKS))]
    starts = [datetime.combine(monday, time(), ctx.chat.zone).timestamp() for monday in mondays]
    by_week: dict[int, list[Solve]] = {}
    for solve in solves:
        by_week.setdefault(bisect(starts, solve.at) - 1, []).append(solve)
    first = min((week for week in by_week if week >= 0), default=CHART_WEEKS)
    return [(mondays[week], _typical(by_week.get(week, ()))) for week in range(first, CHART_WEEKS)]
