"""Slowing one user who floods, without holding up anyone else."""

from collections import OrderedDict
from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.game.model.actions import Answer, Claim, Flooded, Inline
from bot.game.model.requests import Request
from bot.service.buckets import Bucket
from bot.views.replies import ChatOrigin

REMEMBERED = 2_000  # updates, which come again after a commit that failed


class Pace(Enum):
    """How many of a kind one user may send in a second, and how many at once."""

    MESSAGES = (1, 30)
    GROUP_COMMANDS = (0.25, 15)  # each reply takes one of the group's 20 messages a minute
    TAPS = (5, 75)
    KEYSTROKES = (10, 100)  # in inline mode


class _Ruling(Enum):
    PASS = auto()
    WARN = auto()
    DROP = auto()


@dataclass
class _Sender:
    bucket: Bucket
    heard: float = 0.0
    told: bool = False


class FloodGate:
    def __init__(self) -> None:
        self._senders: OrderedDict[tuple[int, Pace], _Sender] = OrderedDict()
        self._rulings: OrderedDict[int, _Ruling] = OrderedDict()

    def admit(self, update: int, request: Request) -> Request | None:
        """The request; or, once for each flood, a warning in its place; or None."""
        if update not in self._rulings:
            self._rulings[update] = self._rule(request)
            if len(self._rulings) > REMEMBERED:
                self._rulings.popitem(last=False)
        if self._rulings[update] is _Ruling.WARN:
            return replace(request, action=Flooded())
        return request if self._rulings[update] is _Ruling.PASS else None

    def _rule(self, request: Request) -> _Ruling:
        """It goes by when requests were sent, so the backlog after an outage is no flood."""
        if not (request.by and (pace := _pace(request))):
            return _Ruling.PASS
        sender = self._sender(request.by.id, pace, request.at)
        # A webhook may bring one chat's messages after later ones from another.
        at = sender.heard = max(sender.heard, request.at)
        sender.told &= not sender.bucket.is_full(at)
        if sender.bucket.ready(at) <= at:
            sender.bucket.spend(at)
            return _Ruling.PASS
        if sender.told or pace is Pace.KEYSTROKES:
            return _Ruling.DROP
        sender.told = True
        return _Ruling.WARN

    def _sender(self, user: int, pace: Pace, at: float) -> _Sender:
        """Senders are kept in the order they were last heard, and forgotten from the front."""
        sender = self._senders.pop((user, pace), None) or _Sender(Bucket(*pace.value))
        while self._senders and next(iter(self._senders.values())).bucket.is_full(at):
            self._senders.popitem(last=False)
        self._senders[user, pace] = sender
        return sender


def _pace(request: Request) -> Pace | None:
    """Taps have no date, so they are counted apart from messages, which do."""
    origin = request.origin if isinstance(request.origin, ChatOrigin) else None
    if origin and origin.tap:
        return Pace.TAPS
    if isinstance(request.action, Inline):
        return Pace.KEYSTROKES
    if not origin:
        return None
    is_command = request.chat < 0 and not isinstance(request.action, Answer | Claim)
    return Pace.GROUP_COMMANDS if is_command else Pace.MESSAGES
