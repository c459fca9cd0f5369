"""Slowing one user who floods, without holding up anyone else."""

from collections import OrderedDict
from dataclasses import dataclass, replace

from bot.game.requests import Flooded, Inline, Request
from bot.tg.budgets import Bucket

BURST, PER_SECOND = 30, 2  # for messages; taps and keystrokes in inline mode cost less
CHEAP = 0.4


@dataclass
class _Sender:
    bucket: Bucket
    told: bool = False


class FloodGate:
    def __init__(self) -> None:
        self._senders: OrderedDict[int, _Sender] = OrderedDict()

    def admit(self, request: Request) -> Request | None:
        """The request; or, once for each flood, a warning in its place; or None.

        It goes by when requests were sent, so the backlog after an outage is no flood.
        """
        if request.by is None or not (request.message or isinstance(request.action, Inline)):
            return request
        at, inline = request.at, isinstance(request.action, Inline)
        sender = self._sender(request.by.id, at)
        sender.told &= not sender.bucket.is_full(at)
        if sender.bucket.ready(at) <= at:
            sender.bucket.spend(at, CHEAP if request.tapped or inline else 1)
            return request
        if sender.told or inline:
            return None
        sender.told = True
        return replace(request, action=Flooded())

    def _sender(self, user: int, at: float) -> _Sender:
        """Senders are kept in the order they were last heard, and forgotten from the front."""
        sender = self._senders.pop(user, None) or _Sender(Bucket(PER_SECOND, BURST))
        while self._senders and next(iter(self._senders.values())).bucket.is_full(at):
            self._senders.popitem(last=False)
        self._senders[user] = sender
        return sender
