"""Things that go wrong between a bot and Telegram."""

import enum
from dataclasses import dataclass

from telegram.error import NetworkError, TimedOut

from bot.terminal.api import Refusal

RIVAL = "terminated by other getUpdates request; make sure that only one bot instance is running"


class LoggedOut(Refusal):
    def __str__(self):
        return "Logged out"


@dataclass
class Gateway(Exception):
    """A fault: something on the way answers in Telegram's place, and nothing is done."""

    status: int
    body: bytes

    def error(self):
        return Gateway(self.status, self.body)


@dataclass
class Held:
    """A fault: Telegram holds a call this long, and carries it out even if the bot has hung up."""

    seconds: float


class Fault(enum.Enum):
    SERVER_ERROR = "a 502, and nothing is done"
    TIMEOUT_BEFORE = "no response, and nothing is done"
    TIMEOUT_AFTER = "no response, though the call takes effect"
    DROPPED = "the connection is cut, and nothing is done"
    CONFLICT = "a 409, as when a second copy of the bot polls"
    TOO_MANY = "a 429 that asks for one second's wait"
    REFUSED = "a 400 that names no cause"
    LOGGED_OUT = "a 400, as after the bot has moved to a server of its own"

    def error(self):
        match self:
            case Fault.SERVER_ERROR:
                return Refusal(status=502)
            case Fault.CONFLICT:
                return Refusal(RIVAL, 409)
            case Fault.TOO_MANY:
                return Refusal("retry after 1", 429, retry_after=1)
            case Fault.REFUSED:
                return Refusal("refused")
            case Fault.LOGGED_OUT:
                return LoggedOut()
            case Fault.DROPPED:
                return NetworkError("Server disconnected")
            case _:
                return TimedOut()


@dataclass
class PlannedFault:
    """A fault for the next `times` calls of a method, to a chat. None stands for any."""

    fault: Fault | Gateway | Held
    method: str | None
    chat: object
    times: float

    def strikes(self, method, params):
        """Whether this call is hit, which uses up one of the times."""
        hit = (
            self.times > 0
            and self.method in (None, method)
            and (self.chat is None or self.chat.id == params.get("chat_id"))
        )
        self.times -= hit
        return hit
