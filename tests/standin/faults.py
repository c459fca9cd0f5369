"""Things that go wrong between a bot and Telegram."""

import enum
from dataclasses import dataclass

from telegram.error import NetworkError, TimedOut

from bot.terminal.api import Refusal

RIVAL = "terminated by other getUpdates request; make sure that only one bot instance is running"


class Fault(enum.Enum):
    SERVER_ERROR = "a 502, and nothing is done"
    TIMEOUT_BEFORE = "no response, and nothing is done"
    TIMEOUT_AFTER = "no response, though the call takes effect"
    DROPPED = "the connection is cut, and nothing is done"
    CONFLICT = "a 409, as when a second copy of the bot polls"

    def error(self):
        match self:
            case Fault.SERVER_ERROR:
                return Refusal(status=502)
            case Fault.CONFLICT:
                return Refusal(RIVAL, 409)
            case Fault.DROPPED:
                return NetworkError("Server disconnected")
            case _:
                return TimedOut()


@dataclass
class PlannedFault:
    """A fault for the next `times` calls of a method, to a chat. None stands for any."""

    fault: Fault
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
