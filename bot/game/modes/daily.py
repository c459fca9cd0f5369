"""Daily: one hand for everyone for each date, and the morning post that invites a group to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta

from bot.game.events import News
from bot.game.hands import Draw, Hand
from bot.game.modes.base import RunMode
from bot.game.options import Options
from bot.game.records import Entry, Guest
from bot.game.requests import Morning, Request
from bot.game.state import Run
from bot.game.turn import Turn
from solver import Level

POSTED_AT = time(8)
TOO_LATE_TO_POST = 4 * 3600
DAY = timedelta(days=1)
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


class Daily(RunMode):
    name = "daily"
    by_name = True
    waits = True
    hint_seconds = 15
    forgives_look_ups = True  # the streak goes on, without a rank

    def open(self, options: Options, turn: Turn) -> Run | None:
        day, user = turn.chat.day(turn.request.at), turn.person.id
        for entry in turn.records.entries(day.isoformat(), user):
            turn.emit(_result(entry, turn, stored=True))
            return None
        return replace(self.new(Options(), turn, (hand_of(day),)), series=day.isoformat())

    def open_in_group(self, turn: Turn) -> News:
        turn.chat = replace(turn.chat, secret=turn.chat.secret or turn.token())
        day = turn.chat.day(turn.now)
        return DailyPost(day, turn.records.guest_entries(turn.chat.id, (day - DAY).isoformat()))

    def looked_up(self, run: Run, hand: Hand, dealt: float, turn: Turn) -> bool:
        # The date begins 14 hours before UTC in the easternmost time zone.
        began = datetime.fromisoformat(run.series).replace(tzinfo=UTC) - timedelta(hours=14)
        return turn.has_looked_up(run.player.id, hand, began.timestamp())

    def finish(self, run: Run, turn: Turn) -> None:
        seconds = run.marks[-1].seconds if run.marks else None
        ranked = not self.looked_up(run, run.hands[0], turn.now, turn)
        entry = Entry(run.series, run.player, 0, seconds, ranked)
        turn.emit(entry)
        turn.emit(_result(entry, turn, stored=False))


def hand_of(day: date) -> Hand:
    return Draw(Options(level=LEVELS[day.weekday()]), seed=day.toordinal()).run()[0]


def streak(turn: Turn, user: int, last: date) -> int:
    """How many dates in a row the user solved, ending on `last`."""
    solved = set(turn.records.solved_series(user))
    days = 0
    while (last - days * DAY).isoformat() in solved:
        days += 1
    return days


def _result(entry: Entry, turn: Turn, stored: bool) -> DailyResult:
    day = date.fromisoformat(entry.series)
    if entry.seconds is None:
        return DailyResult(day, None, None, 0)
    faster, total = turn.records.rank(entry.series, entry.seconds)
    rank = (faster + 1, total if stored else total + 1) if entry.ranked else None
    return DailyResult(day, entry.seconds, rank, 1 + streak(turn, entry.player.id, day - DAY))


def welcome_guest(group: int, secret: str, turn: Turn) -> bool:
    """Put the player on a group's board for today, if the link is that group's own."""
    home = turn.records.chat(group)
    home = turn.records.chat(home.moved_to) if home.moved_to else home
    if not secret or home.secret != secret:
        return False
    settings = replace(turn.chat.settings, zone=turn.chat.settings.zone or home.settings.zone)
    turn.chat = replace(turn.chat, settings=settings)
    turn.emit(Guest(home.id, turn.chat.day(turn.request.at).isoformat(), turn.person.id))
    return True


def schedule_post(turn: Turn) -> None:
    """Set the alarm for the next morning. It outdates any earlier one."""
    due = None
    if turn.chat.settings.daily:
        today = turn.chat.day(turn.now)
        mornings = (datetime.combine(d, POSTED_AT, turn.chat.zone) for d in (today, today + DAY))
        due = next(at.timestamp() for at in mornings if at.timestamp() > turn.now)
        turn.emit(Request(turn.chat.id, Morning(), due, turn.chat.morning_topic))
    turn.chat = replace(turn.chat, morning=due)


def post(turn: Turn) -> None:
    request = turn.request
    if (request.at, request.topic) != (turn.chat.morning, turn.chat.morning_topic):
        return
    if turn.now - request.at < TOO_LATE_TO_POST:
        turn.emit(Daily().open_in_group(turn))
    schedule_post(turn)
