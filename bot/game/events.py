"""What applying a request brings about, besides the chat's new state."""

from dataclasses import dataclass
from enum import Enum, auto

from bot.game.hands import Job
from bot.game.records import Write
from bot.game.requests import Request


class News:
    """Something to tell the chat. Each kind is defined beside its rule, and worded in `views`."""


class Note(News, Enum):
    """News that has no particulars."""

    WELCOME = auto()
    GREETING = auto()
    HELP = auto()
    PRIVACY = auto()
    UNKNOWN_COMMAND = auto()
    CONFIRM_FORGET = auto()
    FORGOTTEN = auto()
    NOT_YOURS = auto()
    STALE_BUTTON = auto()
    STALE_LINK = auto()
    NAMED_ONLY = auto()
    NO_GAME = auto()
    NO_HAND = auto()
    USE_LOOK_UP = auto()
    NO_HANDS = auto()
    BAD_COUNT = auto()
    BUSY = auto()
    FLOODED = auto()
    SORRY = auto()
    ADMINS_ONLY = auto()
    STARTER_ONLY = auto()
    GROUPS_ONLY = auto()
    LIVE_HAND = auto()
    HINT_BY_BUTTON = auto()
    NO_HINTS = auto()
    HAS_A_WAY = auto()
    CANNOT_SCORE = auto()
    NOBODY_JOINED = auto()
    ANSWER_IN_PRIVATE = auto()
    SEAT_TAKEN = auto()
    SEAT_LEFT = auto()
    TOO_LATE = auto()
    HOW_TO_ANSWER = auto()
    DIVIDES_BY_ZERO = auto()
    SET_ASIDE = auto()
    BAD_SETTING = auto()
    CHALLENGE_TOO_BIG = auto()


@dataclass(frozen=True)
class Search:
    """Run the job away from the transaction, then apply the request with `found` filled in."""

    job: Job
    request: Request


@dataclass(frozen=True)
class CheckAdmin:
    """Ask Telegram about the user (None: the bot), then apply the request with `admin` set."""

    user: int | None
    request: Request


Event = News | Write | Request | Search | CheckAdmin
