"""All that is remembered about a chat between requests: its settings and its live games."""

from dataclasses import dataclass, field
from datetime import date, datetime, tzinfo
from functools import cache
from typing import ClassVar
from zoneinfo import ZoneInfo

from bot.game.model.options import HouseRules, Options
from bot.game.model.puzzle import Cards, Puzzle
from bot.game.model.room import Room

WEEK = "%G-W%V"


@cache  # `ZoneInfo` itself keeps only the last few, and reads the others from disk again
def time_zone(name: str) -> tzinfo:
    """The zone with a name such as `Asia/Shanghai` or `UTC+05:30`."""
    offset = datetime.strptime(name[3:], "%z").tzinfo if name[:4] in ("UTC+", "UTC-") else None
    return offset or ZoneInfo(name)


@dataclass(frozen=True)
class Origin:
    """Where a request came from, in its front end's terms. The rules only pass it on."""


@dataclass(frozen=True)
class Player:
    id: int
    name: str


@dataclass(frozen=True, kw_only=True)
class Round:
    """A hand in play."""

    puzzle: Puzzle
    dealt: float
    shown: float | None = None  # when the deal was delivered: the clock starts here
    limit: float | None = None  # seconds from then

    @property
    def deadline(self) -> float | None:
        return None if self.shown is None or self.limit is None else self.shown + self.limit

    def seconds(self, at: float) -> float:
        return max(0.1, round(at - (self.shown or self.dealt), 1))


@dataclass(frozen=True, kw_only=True)
class Game:
    """A match or a run. Each mode is a subclass, which adds its own state and rules."""

    name: ClassVar[str]

    id: str
    cue: str  # changes at every step; a button or alarm with another cue is stale
    options: Options
    played: int = 0
    round: Round | None = None
    origin: Origin | None = None  # where it is being played


@dataclass(frozen=True)
class Mark:
    """How one hand of a run went."""

    cards: Cards
    target: int
    seconds: float | None = None  # None if it was not solved
    rules: HouseRules = HouseRules.USUAL
    kids: bool = False


@dataclass(frozen=True)
class LastRun:
    """The run that ended last, which can still be made into a challenge."""

    id: str
    marks: tuple[Mark, ...]


@dataclass(frozen=True)
class ChatSettings:
    options: Options = field(default_factory=Options)
    language: str | None = None
    zone: str | None = None
    pictures: bool = True
    starters: str = "anyone"
    daily: bool = False  # whether the daily hand is posted each day
    hour: int = 8  # at which it is


@dataclass(frozen=True)
class Chat:
    id: int  # a user's id for a private chat, negative for a group
    settings: ChatSettings = field(default_factory=ChatSettings)
    spoken: str | None = None  # the app's language, which stands in for a chosen one
    games: dict[int, Game] = field(default_factory=dict)  # by topic; 0 outside forums
    aside: tuple[Game, ...] = ()  # runs that wait while another is played
    last_run: LastRun | None = None
    recent: tuple[str, ...] = ()  # keys of the hands dealt lately
    skill: float = 0.5  # what practice deals: below 0 is kids, 0 is easy, 3 and up is expert
    present: bool = False  # whether the bot has greeted this group and not left since
    promoted: bool = False  # an admin bot hears plain messages
    secret: str = ""  # proves that a daily link came from this group
    morning: float | None = None  # when the daily hand is next posted
    morning_topic: int = 0
    unplayed_posts: int = 0  # in a row
    moved_to: int | None = None
    moved_from: int | None = None
    room: Room | None = None  # if it is no chat of Telegram's, but a room at the table

    @property
    def private(self) -> bool:
        return self.id > 0

    @property
    def zone(self) -> tzinfo:
        return time_zone(self.settings.zone or "UTC")

    def place(self, topic: int) -> int:
        """A topic's key in `games`. One person plays one game, in whichever topic they write."""
        return 0 if self.private else topic

    def game(self, topic: int) -> Game | None:
        return self.games.get(self.place(topic))

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, self.zone).date()

    def week(self, at: float) -> str:
        return self.day(at).strftime(WEEK)
