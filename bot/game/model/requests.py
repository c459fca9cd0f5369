"""A request: an action, who made it, when, and where it came from."""

from dataclasses import dataclass
from enum import StrEnum, auto
from math import floor
from typing import Literal

from bot.game.model.actions import Action, Alarm, Greet, Morning, RoomExpires
from bot.game.model.chat import Origin, Player
from bot.game.model.puzzle import Found

STALE_AFTER = 120  # seconds; after that, whoever sent a request has probably left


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
class Request:
    chat: int
    action: Action
    at: float  # when it was sent, or when an alarm is due
    topic: int = 0
    by: Person | None = None
    origin: Origin | None = None
    addressed: bool = True  # False for a group message that may be meant for someone else
    secret: bool = False  # whether only its sender sees it, and can be answered unseen
    dated: bool = True  # False if `at` is only when it arrived, as for a tap
    # A rule that needs one of these defers the request, which comes back with it filled in.
    admin: bool | Literal["unknown"] | None = None
    found: Found | None = None

    @property
    def is_alarm(self) -> bool:
        return isinstance(self.action, Alarm | Greet | Morning | RoomExpires) and self.found is None

    @property
    def due(self) -> float:
        """Messages are dated to the second, and against a deadline get the benefit of the doubt."""
        return self.at if self.is_alarm else floor(self.at)

    def is_stale(self, now: float) -> bool:
        return now - self.at > STALE_AFTER
