"""Everything that can happen to a chat: what people ask, and what time and the front ends bring."""

from dataclasses import dataclass, field
from typing import Literal

from bot.game.model.chat import Player
from bot.game.model.days import Day
from bot.game.model.options import Choice, HouseRules, Options
from bot.game.model.puzzle import Puzzle
from solver import Expression


@dataclass(frozen=True)
class Action:
    pass


@dataclass(frozen=True)
class Move(Action):
    """An action in the live game. One with a `cue` is meant for that step of the game alone."""

    cue: str = ""


How = Literal["plain", "reply", "command", "forward"]


@dataclass(frozen=True, kw_only=True)
class Answer(Move):
    text: str
    how: How = "plain"  # what is forwarded is in the open, but is nobody's answer


class Claim(Move):
    """There is no way."""


class Hint(Move):
    pass


class Skip(Move):
    pass


class Stop(Move):
    pass


class Pass(Move):
    """Do not wait for me on this hand."""


class Pause(Move):
    pass


@dataclass(frozen=True)
class TakeSide(Move):
    side: int = 0


class Begin(Move):
    """Leave the lobby, or end a pause."""


@dataclass(frozen=True)
class Press(Move):
    key: str = ""
    seen: str = ""  # the state that the keypad showed


class Alarm(Move):
    """The time has come for whatever the game was waiting for."""


class Shown(Move):
    """The message for this step was delivered. It is the request's origin."""


@dataclass(frozen=True)
class Unshown(Move):
    expired: bool = False


@dataclass(frozen=True)
class Submit(Move):
    """How a hand is going at a seat of a sealed match."""

    way: Expression | None = None
    seconds: float | None = None  # from that player's own deal
    hints: int = 0
    plays_on: bool = False  # with no way, it has otherwise been given up


# Commands.


@dataclass(frozen=True)
class Start(Action):
    link: str = ""


@dataclass(frozen=True)
class Ask(Action):
    about: Literal[
        "help", "privacy", "forget", "me", "unknown", "stale", "range", "day", "name", "sheet"
    ]


@dataclass(frozen=True)
class UnknownWord(Action):
    word: str
    after: str  # the command


@dataclass(frozen=True)
class LookUp(Action):
    text: str
    show: Literal["verdict", "steps", "ways"] = "verdict"
    rules: HouseRules | None = HouseRules.USUAL  # None: the chat's


@dataclass(frozen=True)
class Check(Action):
    text: str
    rules: HouseRules | None = None


@dataclass(frozen=True)
class Inline(Action):
    query: str
    text: str


@dataclass(frozen=True)
class Play(Action):
    choice: Choice = field(default_factory=Choice)


@dataclass(frozen=True)
class Top(Action):
    board: Literal["week", "all", "skill"] = "all"
    fresh: bool = False  # in a message of its own, not in place of the tapped one


@dataclass(frozen=True)
class Configure(Action):
    name: str = ""
    value: str = ""


@dataclass(frozen=True)
class MakeChallenge(Action):
    """From this choice, or from the run with this id."""

    choice: Choice = field(default_factory=Choice)
    run: str = ""
    name: str = ""
    closes: Day | None = None


@dataclass(frozen=True)
class MakeSheet(Action):
    choice: Choice = field(default_factory=Choice)
    name: str = ""
    closes: Day | None = None
    seed: int | None = None
    paper: Literal["a4", "letter"] = "a4"
    qr: bool = False  # whether its hands become a challenge too


@dataclass(frozen=True)
class Accept(Action):
    challenge: str


@dataclass(frozen=True)
class Retry(Action):
    challenge: str


Part = Literal["all", "summary", "players", "hands", "progress"]


@dataclass(frozen=True)
class Results(Action):
    """`all` is the picture and the summary, in new messages. Other parts replace the tapped one."""

    challenge: str
    part: Part = "all"
    page: int = 0


@dataclass(frozen=True)
class ListChallenges(Action):
    page: int = 0
    name: str = ""  # if one has this name, its results are shown instead


@dataclass(frozen=True)
class Export(Action):
    """The challenge with this id, or with this name, or all, or else the latest."""

    challenge: str = ""
    all: bool = False
    name: str = ""


@dataclass(frozen=True)
class Manage(Action):
    challenge: str
    do: Literal["link", "a4", "letter", "close", "delete"]
    sure: bool = False


@dataclass(frozen=True)
class Forget(Action):
    user: int


# In a room at the table.


class RoomAction(Action):
    pass


class OpenRoom(RoomAction):
    pass


class EnterRoom(RoomAction):
    """Under the name that the request bears."""


@dataclass(frozen=True)
class HostMatch(RoomAction):
    options: Options


@dataclass(frozen=True)
class RemovePlayer(RoomAction):
    user: int


@dataclass(frozen=True)
class LockRoom(RoomAction):
    locked: bool


class CloseRoom(RoomAction):
    pass


@dataclass(frozen=True)
class RoomExpires(RoomAction):
    opened: float


# What time and the front ends bring.


class Arrive(Action):
    """Someone has opened the table. It changes no game."""


class Morning(Action):
    pass


@dataclass(frozen=True)
class Membership(Action):
    status: Literal["member", "admin", "gone"]


class Promoted(Action):
    """Whether the bot is an admin here, as the request's `admin` says."""


@dataclass(frozen=True)
class Moved(Action):
    to: int


@dataclass(frozen=True)
class Greet(Action):
    """Unless the chat turns out to be a group that was there already, under another id."""

    moved_from: int | None


class Flooded(Action):
    pass


# What chats tell each other. A request changes only its own chat.


@dataclass(frozen=True)
class ChallengePlayed(Action):
    challenge: str
    player: Player
    solved: int
    hands: int
    name: str = ""


@dataclass(frozen=True)
class Forgotten(Action):
    user: int


@dataclass(frozen=True)
class Seating(Action):
    """Between a sealed match, which has this id, and a player's private chat."""

    match: str


class Join(Seating):
    pass


class Leave(Seating):
    pass


@dataclass(frozen=True)
class Seated(Seating):
    chat: int
    topic: int
    options: Options


@dataclass(frozen=True)
class SeatDeal(Seating):
    cue: str
    played: int
    puzzle: Puzzle
    dealt: float
    shown: float | None = None  # for a late comer, who could see the cards in the group since


@dataclass(frozen=True)
class SeatResult(Seating):
    points: int
    way: Expression | None = None


@dataclass(frozen=True)
class Unseat(Seating):
    why: Literal["over", "no match", "full"] = "over"
