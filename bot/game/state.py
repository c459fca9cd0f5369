"""All that is remembered about a chat between requests: its settings and its live games."""

from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum, auto
from functools import cache
from typing import Annotated
from zoneinfo import ZoneInfo

from bot.game.hands import Cards, Hand
from bot.game.options import Options
from bot.game.pad import Merge, Pad
from bot.game.stored import ByName


@cache
def time_zone(name: str) -> ZoneInfo:
    """`ZoneInfo` itself keeps only the last few, and reads the others from disk again."""
    return ZoneInfo(name)


@dataclass(frozen=True)
class Player:
    id: int
    name: str


@dataclass(frozen=True, kw_only=True)
class Round:
    """A hand in play."""

    hand: Hand
    dealt: float
    shown: float | None = None  # when Telegram took the deal: the clock starts here
    limit: float | None = None
    message: int | None = None

    @property
    def deadline(self) -> float | None:
        return None if self.shown is None or self.limit is None else self.shown + self.limit

    def seconds(self, at: float) -> float:
        return max(0.1, round(at - (self.shown or self.dealt), 1))


@dataclass(frozen=True)
class Find:
    player: Player
    way: str
    seconds: float


@dataclass(frozen=True, kw_only=True)
class SharedRound(Round):
    finds: tuple[Find, ...] = ()
    behind: tuple[Find, ...] = ()  # right, but just too late
    claims: tuple[Player, ...] = ()  # who said that there is no way
    hints: dict[int, int] = field(default_factory=dict)  # how many each player took
    out: tuple[int, ...] = ()  # who can no longer score on it
    heard: bool = False  # whether anyone answered or tapped


@dataclass(frozen=True, kw_only=True)
class SoloRound(Round):
    pad: Pad = field(default_factory=Pad)
    rungs: int = 0  # of the ladder of hints
    checked: tuple[Merge, ...] = ()  # the steps last asked about
    hints: int = 0  # rungs and checks together


@dataclass(frozen=True)
class Score:
    player: Player
    points: int = 0
    hands: int = 0


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()


@dataclass(frozen=True, kw_only=True)
class Match:
    """Hands shared by a group."""

    id: str
    cue: str  # changes at every step; a button or alarm with another cue is stale
    options: Options
    starter: int
    stage: Stage = Stage.PLAYING
    played: int = 0
    round: SharedRound | None = None
    previous: SharedRound | None = None
    own: Hand | None = None  # set by the starter; such a match counts for no board
    seated: tuple[int, ...] = ()  # who answers in private
    scores: dict[int, Score] = field(default_factory=dict)
    fastest: Find | None = None
    silences: int = 0  # hands in a row


@dataclass(frozen=True)
class Mark:
    """How one hand of a run went."""

    cards: Cards
    target: int
    seconds: float | None = None  # None if it was not solved
    way: str | None = None


@dataclass(frozen=True)
class Home:
    """Where a match is played, for those who answer it in private."""

    chat: int
    topic: int
    match: str


@dataclass(frozen=True, kw_only=True)
class Run:
    """Hands for one person."""

    id: str
    cue: str
    options: Options  # `hands` is 0 for a run without end
    player: Player
    played: int = 0
    solved: int = 0
    round: SoloRound | None = None
    previous: Hand | None = None
    marks: tuple[Mark, ...] = ()  # the latest
    hands: tuple[Hand, ...] = ()  # where they are fixed beforehand
    series: str = ""  # the date or the challenge that others play too
    clock: float | None = None  # seconds left, where the whole run is timed
    home: Home | None = None
    host: int | None = None  # the group whose button led here


Game = Annotated[Match | Run, ByName()]


@dataclass(frozen=True)
class Settings:
    options: Options = field(default_factory=Options)
    language: str | None = None
    zone: str | None = None
    pictures: bool = True
    starters: str = "anyone"
    daily: bool = False  # whether the daily hand is posted each morning


@dataclass(frozen=True)
class Chat:
    id: int  # Telegram's: a user's id for a private chat, negative for a group
    settings: Settings = field(default_factory=Settings)
    spoken: str | None = None  # the Telegram language that stands in for a chosen one
    games: dict[int, Game] = field(default_factory=dict)  # by topic; 0 outside forums
    aside: tuple[Run, ...] = ()
    last_run: Run | None = None  # it can still be made into a challenge
    recent: tuple[str, ...] = ()  # keys of the hands dealt lately
    skill: float = 0.5  # what practice deals: 0 is easy, 3 and up is expert
    present: bool = False  # whether the bot has greeted this group and not left since
    promoted: bool = False  # an admin bot hears plain messages
    secret: str = ""  # proves that a daily link came from this group
    morning: float | None = None  # when the daily hand is next posted
    morning_topic: int = 0
    moved_to: int | None = None
    moved_from: int | None = None

    @property
    def private(self) -> bool:
        return self.id > 0

    @property
    def zone(self) -> ZoneInfo:
        return time_zone(self.settings.zone or "UTC")

    def day(self, at: float) -> date:
        return datetime.fromtimestamp(at, self.zone).date()

    def week(self, at: float) -> str:
        return self.day(at).strftime("%G-W%V")
