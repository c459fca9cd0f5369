"""/top and /me."""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, datetime, time, timedelta
from statistics import median

from bot.game.events import News, Note
from bot.game.modes import daily
from bot.game.records import ALL_TIME, Place, Solve
from bot.game.requests import Role, Top
from bot.game.state import Player
from bot.game.turn import Turn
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
    streak: int
    blitz: int
    weeks: list[tuple[date, float | None]]  # each Monday, and that week's typical time


def top(asked: Top, turn: Turn) -> None:
    chat, user = turn.chat, turn.person.id
    if asked.board == "skill":
        places = turn.records.skill_board(chat.id, user)
    else:
        period = chat.week(turn.now) if asked.board == "week" else ALL_TIME
        places = turn.records.board(chat.id, period, user)
    turn.emit(Board(asked.board, places, asked.fresh))


def me(turn: Turn) -> None:
    if turn.person.role is not Role.PLAYER:
        turn.emit(Note.NAMED_ONLY)
        return
    user = turn.person.id
    totals, solves = turn.records.totals(user), turn.records.solves(user, SOLVES_CONSIDERED)
    levels = [
        LevelLine(level, count, _typical([s for s in solves if s.level is level]), best)
        for level in Level
        if level in totals
        for count, best in [totals[level]]
    ]
    today = turn.records.chat(user).day(turn.now)
    streak = daily.streak(turn, user, today) or daily.streak(turn, user, today - daily.DAY)
    blitz = max((n for game, n in turn.records.bests(user).items() if "blitz" in game), default=0)
    solved = sum(count for count, _ in totals.values())
    turn.emit(Profile(turn.person.player, solved, levels, streak, blitz, _weeks(solves, turn)))


def _typical(solves: Sequence[Solve]) -> float | None:
    return median(solve.seconds for solve in solves) if solves else None


def _weeks(solves: Sequence[Solve], turn: Turn) -> list[tuple[date, float | None]]:
    today = turn.chat.day(turn.now)
    mondays = [today - timedelta(today.weekday(), weeks=n) for n in reversed(range(CHART_WEEKS))]
    starts = [datetime.combine(monday, time(), turn.chat.zone).timestamp() for monday in mondays]
    by_week: dict[int, list[Solve]] = {}
    for solve in solves:
        by_week.setdefault(bisect(starts, solve.at) - 1, []).append(solve)
    first = min((week for week in by_week if week >= 0), default=CHART_WEEKS)
    return [(mondays[week], _typical(by_week.get(week, ()))) for week in range(first, CHART_WEEKS)]
