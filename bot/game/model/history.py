"""What outlives a game: the entries that rules write, and the questions they may ask of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

from bot.game.model.chat import Chat, Player
from bot.game.model.puzzle import Cards, Puzzle
from solver import Level

ALL_TIME = "all"
MATCHES_TO_RATE = 5  # before a player is on the skill board


@dataclass(frozen=True)
class Scored:
    chat: int
    player: Player
    at: float
    week: str
    points: int
    puzzle: Puzzle | None  # None if the points are not for solving it
    seconds: float | None  # None if the time says nothing of the player


@dataclass(frozen=True)
class LookedUp:
    user: int
    key: str
    at: float


@dataclass(frozen=True)
class Rating:
    player: Player
    mu: float
    sigma: float
    matches: int


@dataclass(frozen=True)
class Rated:
    chat: int
    ratings: tuple[Rating, ...]


class Outcome(StrEnum):
    SOLVED = auto()
    GIVEN_UP = auto()
    LOOKED_UP = auto()
    UNFINISHED = auto()  # dealt and still open, so the entry may yet be replaced
    NOT_REACHED = auto()  # there is no entry


@dataclass(frozen=True)
class Entry:
    """One player's go at one hand of a series: a date's daily hand, or a challenge."""

    series: str
    player: Player
    number: int
    seconds: float | None  # with the price of hints; None if it was not solved
    ranked: bool = True
    hints: int | None = 0  # None for what was played before hints were counted
    # The rest is kept for a challenge's maker. None is unknown.
    outcome: Outcome | None = None
    took: float | None = None  # seconds by the clock, solved or not
    wrong: int | None = None  # how many wrong answers were tried
    answers: str | None = None  # the first of them and the right one, a line each
    at: float | None = None


@dataclass(frozen=True)
class Referral:
    """Someone came to a day's hand through a group's button."""

    chat: int
    series: str
    user: int


@dataclass(frozen=True)
class Best:
    user: int
    game: str
    score: int


@dataclass(frozen=True)
class Challenge:
    id: str
    maker: Player
    puzzles: tuple[Puzzle, ...]
    made: float
    name: str = ""
    closes: float | None = None
    zone: str = "UTC"  # in which its closing day was meant

    def is_open(self, at: float) -> bool:
        return self.closes is None or at < self.closes


@dataclass(frozen=True)
class Closed:
    challenge: str
    at: float


@dataclass(frozen=True)
class Deleted:
    challenge: str


@dataclass(frozen=True)
class DailyDealt:
    day: str
    cards: Cards


@dataclass(frozen=True)
class Erased:
    """Delete a user's data. Nameless traces stay of what would otherwise buy a second go."""

    user: int
    at: float
    begun: tuple[str, ...] = ()  # series that were under way, and so have no entry yet


@dataclass(frozen=True)
class Migrated:
    old: int
    new: Chat


Write = (
    Scored
    | LookedUp
    | Rated
    | Entry
    | Referral
    | Best
    | Challenge
    | DailyDealt
    | Erased
    | Migrated
    | Closed
    | Deleted
)


@dataclass(frozen=True)
class Place:
    rank: int
    player: Player
    score: float


@dataclass(frozen=True)
class Solve:
    at: float
    level: Level | None
    seconds: float


class History(Protocol):
    """The past, as of the start of the request. It can only be read."""

    def chat(self, chat: int) -> Chat: ...

    def looked_up(self, user: int, key: str, since: float) -> bool:
        """Whether the user has looked these cards up, even if forgotten since."""

    def played_before_forgotten(self, user: int, series: str) -> bool: ...

    def groups_mentioning(self, user: int) -> Sequence[int]:
        """The rooms, and the groups with a game, that may involve the user."""

    def daily(self, day: str) -> Cards | None:
        """That date's hand, if it has been dealt."""

    def board(self, chat: int, period: str, user: int) -> Sequence[Place]:
        """The first ten by points, and the user."""

    def skill_board(self, chat: int, user: int) -> Sequence[Place]: ...

    def ratings(self, chat: int, users: Sequence[int]) -> Sequence[Rating]: ...

    def record(self, chat: int, kind: str | None, key: str | None) -> float | None:
        """The chat's fastest time on this kind of hand, with these cards or with any."""

    def totals(self, user: int) -> dict[Level | None, tuple[int, float | None]]:
        """Hands solved and the best time, by level."""

    def solves(self, user: int, most: int) -> Sequence[Solve]:
        """The latest timed ones, newest first."""

    def bests(self, user: int) -> dict[str, int]: ...

    def entries(self, series: str, user: int | None = None) -> Sequence[Entry]: ...

    def referred_entries(self, chat: int, series: str) -> Sequence[Entry]:
        """The ten fastest ranked entries among those who came through a group's button."""

    def referrals(
        self, series: str, *, chat: int | None = None, user: int | None = None
    ) -> Sequence[Referral]: ...

    def rank(self, series: str, seconds: float) -> tuple[int, int]:
        """How many ranked entries are faster, and how many there are."""

    def solved_series(self, user: int) -> Sequence[str]:
        """Those whose first hand the user solved."""

    def challenge(self, id: str) -> Challenge | None: ...

    def challenge_names(self, maker: int) -> dict[str, str]:
        """The name of each of the maker's challenges by its id, newest first."""

    def players(self, challenge: str) -> int:
        """How many have begun it."""
