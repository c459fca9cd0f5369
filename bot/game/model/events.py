"""What a rule brings about. A rule is a generator of events, and changes nothing itself."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.game.model.chat import Chat, Game
from bot.game.model.history import Write
from bot.game.model.puzzle import Job
from bot.game.model.requests import Request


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
    STALE_MOVE = auto()
    STALE_BUTTON = auto()
    STALE_LINK = auto()
    NAMED_ONLY = auto()
    NO_GAME = auto()
    NO_HAND = auto()
    USE_LOOK_UP = auto()
    NO_HANDS = auto()
    SEARCH_CUT_SHORT = auto()
    OUT_OF_RANGE = auto()
    LIST_TOO_LONG = auto()
    HOW_TO_CHECK = auto()
    CHECKS_NO_LIVE_HAND = auto()
    TEAMS_NEED_EVERYONE = auto()
    PASSED = auto()
    RIGHT_BUT_CLOSED = auto()
    SIDE_IS_FIXED = auto()
    NOTHING_TO_PAUSE = auto()
    DAILY_POST_STOPPED = auto()
    NOT_WHOLE = auto()
    BUSY = auto()
    FLOODED = auto()
    SORRY = auto()
    GAME_LOST = auto()
    ADMINS_ONLY = auto()
    ADMIN_UNKNOWN = auto()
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
    PLAYED_BEFORE = auto()
    TOO_LATE = auto()
    HOW_TO_ANSWER = auto()
    DIVIDES_BY_ZERO = auto()
    SET_ASIDE = auto()
    BAD_SETTING = auto()
    CHALLENGE_TOO_BIG = auto()
    BAD_DAY = auto()
    PAST_DAY = auto()
    LONG_NAME = auto()
    CHALLENGE_GONE = auto()
    FINISH_FIRST = auto()
    SHEET_TOO_BIG = auto()


@dataclass(frozen=True)
class Search:
    """Run the job away from the transaction, then apply the request with `found` filled in."""

    job: Job
    request: Request


@dataclass(frozen=True)
class CheckAdmin:
    """Ask about the user (None: the bot), then apply the request with `admin` filled in."""

    user: int | None
    request: Request


class GameOver:
    """There is no game here from now on."""


# A `Chat` or a `Game` is the new state. `rules.apply` keeps those, and returns the effects.
Effect = News | Write | Request | Search | CheckAdmin
Events = Iterator[Effect | Chat | Game | GameOver]


class Refused(Exception):
    """The request goes no further, and this news says why."""

    def __init__(self, news: News) -> None:
        self.news = news


class Deferred(Exception):
    """The request cannot go on until this errand is done. It will then be applied again."""

    def __init__(self, errand: Search | CheckAdmin) -> None:
        self.errand = errand
