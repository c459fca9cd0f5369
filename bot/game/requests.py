"""Everything that can happen to a chat: what people ask, and what time and Telegram bring."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import floor
from typing import Annotated, Literal

from bot.game.hands import Hand
from bot.game.options import Options
from bot.game.state import Home, Player
from bot.game.stored import ByName

STALE_AFTER = 120  # seconds; after that, whoever sent a request has probably left

# What people ask. A `cue` names the step of a game that a button belongs to; commands have none.


@dataclass(frozen=True)
class Start:
    link: str = ""


@dataclass(frozen=True)
class Ask:
    about: Literal["help", "privacy", "forget", "me", "unknown", "stale"]


@dataclass(frozen=True)
class LookUp:
    text: str
    show: Literal["verdict", "steps", "ways"] = "verdict"


@dataclass(frozen=True)
class Inline:
    query: str
    text: str


@dataclass(frozen=True)
class Play:
    words: str = ""


How = Literal["plain", "reply", "command"]


@dataclass(frozen=True)
class Answer:
    text: str
    how: How = "plain"


@dataclass(frozen=True)
class Claim:
    cue: str = ""


@dataclass(frozen=True)
class Hint:
    cue: str = ""


@dataclass(frozen=True)
class Skip:
    cue: str = ""


@dataclass(frozen=True)
class Stop:
    cue: str = ""


@dataclass(frozen=True)
class Begin:
    cue: str


@dataclass(frozen=True)
class Press:
    cue: str
    key: str


@dataclass(frozen=True)
class Top:
    board: Literal["week", "all", "skill"] = "all"
    fresh: bool = False  # in a message of its own, not in place of the tapped one


@dataclass(frozen=True)
class Configure:
    name: str = ""
    value: str = ""


@dataclass(frozen=True)
class Dare:
    """Make a challenge from these words, or from the run with this id."""

    words: str = ""
    run: str = ""


@dataclass(frozen=True)
class Accept:
    challenge: str


@dataclass(frozen=True)
class Results:
    challenge: str


@dataclass(frozen=True)
class Forget:
    user: int


# What time and Telegram bring.


@dataclass(frozen=True)
class Alarm:
    cue: str


@dataclass(frozen=True)
class Shown:
    """A deal was delivered, as the request's `message`."""

    cue: str


@dataclass(frozen=True)
class Unshown:
    cue: str
    expired: bool = False


@dataclass(frozen=True)
class Morning:
    pass


@dataclass(frozen=True)
class Membership:
    status: Literal["member", "admin", "gone"]


@dataclass(frozen=True)
class Promoted:
    """Telegram's word, in the request's `admin`, on whether the bot is an admin here."""


@dataclass(frozen=True)
class Moved:
    to: int


@dataclass(frozen=True)
class Flooded:
    pass


# What chats tell each other. A request changes only its own chat.


@dataclass(frozen=True)
class Join:
    match: str


@dataclass(frozen=True)
class Leave:
    match: str


@dataclass(frozen=True)
class Submit:
    cue: str
    way: str | None  # None: given up
    hints: int = 0


@dataclass(frozen=True)
class Seat:
    home: Home
    options: Options


@dataclass(frozen=True)
class SeatDeal:
    match: str
    cue: str
    played: int
    hand: Hand
    dealt: float


@dataclass(frozen=True)
class SeatResult:
    match: str
    points: int


@dataclass(frozen=True)
class Unseat:
    match: str
    refused: bool = False


@dataclass(frozen=True)
class ChallengePlayed:
    challenge: str
    player: Player
    solved: int
    hands: int


@dataclass(frozen=True)
class Forgotten:
    user: int
    looked_up: tuple[str, ...]


Move = Answer | Claim | Hint | Skip | Stop | Begin | Press | Alarm | Shown | Unshown | Submit
Command = Start | Ask | LookUp | Inline | Play | Top | Configure | Dare | Accept | Results | Forget
Tidings = Morning | Membership | Promoted | Moved | Flooded | ChallengePlayed | Forgotten
Seating = Join | Leave | Seat | SeatDeal | SeatResult | Unseat
Action = Annotated[Move | Command | Tidings | Seating, ByName()]


class Role(StrEnum):
    PLAYER = auto()
    ANONYMOUS_ADMIN = auto()
    OUTSIDER = auto()  # a channel or another bot


@dataclass(frozen=True)
class Person:
    id: int
    name: str
    language: str | None = None
    role: Role = Role.PLAYER

    @property
    def player(self) -> Player:
        return Player(self.id, self.name)


@dataclass(frozen=True)
class Found:
    hands: tuple[Hand, ...] = ()
    busy: bool = False


@dataclass(frozen=True)
class Request:
    chat: int
    action: Action
    at: float  # when it was sent, or when an alarm is due
    topic: int = 0
    by: Person | None = None
    ours: bool = True  # False for a group message that may be meant for another bot
    message: int | None = None
    quoted: int | None = None  # the one that it replies to
    photo: bool = False  # whether the message is a picture
    tapped: bool = False  # whether that message is ours, and its button was tapped
    tap: str | None = None  # the callback query, until it is answered
    # A rule that needs one of these sends the request out, and it comes back with the answer.
    admin: bool | None = None
    found: Found | None = None

    @property
    def is_alarm(self) -> bool:
        return isinstance(self.action, Alarm | Morning) and self.found is None

    @property
    def due(self) -> float:
        """Messages are dated to the second, and against a deadline get the benefit of the doubt."""
        return self.at if self.is_alarm else floor(self.at)

    def is_stale(self, now: float) -> bool:
        return now - self.at > STALE_AFTER
