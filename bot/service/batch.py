"""One transaction's worth of requests: apply the rules, then store all that came of it."""

import logging
from dataclasses import dataclass, field
from functools import lru_cache
from math import inf
from random import Random

from bot.game import access, rules, stored
from bot.game.events import CheckAdmin, Event, News, Note, Search
from bot.game.requests import Flooded, Moved, Request
from bot.game.state import Chat
from bot.service.errands import Asked, Errand
from bot.storage import inbox, outbox
from bot.storage.chats import Chats
from bot.storage.database import Transaction, is_outage
from bot.storage.ledger import Ledger
from bot.storage.queries import Queries
from bot.views import render
from bot.views.audience import Audience, Identity
from bot.views.replies import Instant, Kind, Menu, Reply, Toast, Withdraw

OUTBOX_HOLDS = 5_000  # minutes of sending at Telegram's pace, and the sender keeps them in memory

log = logging.getLogger(__name__)


class Fault(Exception):
    """Applying this row raised the error that is this one's cause."""

    def __init__(self, row: inbox.Row) -> None:
        self.row = row


@dataclass(frozen=True)
class House:
    """What is the same for every request."""

    me: Identity
    allowed: frozenset[int]
    rng: Random


@dataclass
class Applied:
    count: int = 0
    instants: list[Instant] = field(default_factory=list)  # to send straight after the commit
    next_alarm: float | None = None
    more: bool = False  # whether another batch is due at once
    held_up: bool = False  # by a full outbox


def apply_due(
    transaction: Transaction, house: House, now: float, until: float, most: int, excuse: int | None
) -> Applied:
    """Apply what is due. The row with the id `excuse` gets an apology instead."""
    full = outbox.depth(transaction) >= OUTBOX_HOLDS
    rows = [] if full else inbox.claim(transaction, until, most)
    applied = Applied(len(rows), held_up=full)
    if rows:
        row = rows[0]  # takes the blame for a fault that is no one row's, once it is alone
        try:
            batch = _Batch(transaction, house, now, {r.chat for r in rows if r.id != excuse})
            for row in rows:
                batch.excuse(row) if row.id == excuse else batch.apply(row)
            row = rows[0]
            batch.save()
        except Exception as error:
            if is_outage(error):
                raise
            raise Fault(row) from error
        inbox.remove(transaction, rows)
        applied.instants = batch.instants
    message, applied.next_alarm = inbox.earliest(transaction)
    applied.more = bool(rows) and (message is not None or (applied.next_alarm or inf) <= until)
    return applied


class _Batch:
    def __init__(self, transaction: Transaction, house: House, now: float, ids: set[int]) -> None:
        self._transaction, self._house, self._now = transaction, house, now
        self._chats = Chats(transaction, ids)
        self._ledger = Ledger(transaction, self._chats)
        self._records = Queries(transaction, self._chats, self._ledger)
        self._requests: list[Request] = []
        self._errands: list[str] = []
        self.instants: list[Instant] = []

    def apply(self, row: inbox.Row) -> None:
        request, chat = stored.load(Request, row.body), self._chats.get(row.chat)
        if not access.serves(self._house.allowed, chat, request, self._records):
            _log_once_not_allowed(chat.id)
            return
        if isinstance(request.action, Moved):  # the one rule that writes to a second chat
            self._chats.lock(request.action.to)
        if deadline := rules.overdue(chat, request):
            chat = self._apply(chat, deadline)
        self._apply(chat, request)

    def excuse(self, row: inbox.Row) -> None:
        """Touch as little as can be: the request or the chat may be what cannot be read."""
        try:
            request = stored.load(Request, row.body)
        except (ValueError, LookupError):
            return
        self._settle(Chat(row.chat), request, [Note.SORRY])

    def save(self) -> None:
        self._chats.save()
        self._ledger.flush()
        inbox.add(self._transaction, self._requests)
        outbox.add(self._transaction, self._errands, self._now)

    def _apply(self, chat: Chat, request: Request) -> Chat:
        chat, events = rules.apply(chat, request, self._now, self._house.rng, self._records)
        self._chats.put(chat)
        self._settle(chat, request, events)
        return chat

    def _settle(self, chat: Chat, request: Request, events: list[Event]) -> None:
        audience = Audience(chat, request, self._house.me, self._now)
        answered = request.tap is None
        for event in events:
            if isinstance(event, News):
                for output in render(event, audience):
                    if not isinstance(output, Instant):
                        self._errands.append(stored.dump(Errand, _on_account(output, request)))
                    elif not (isinstance(output, Toast) and answered):
                        self.instants.append(output)
                        answered |= isinstance(output, Toast)
            elif isinstance(event, Request):
                self._requests.append(event)
            elif isinstance(event, Search | CheckAdmin):
                self._errands.append(stored.dump(Errand, event))
                answered |= event.request.tap is not None  # it is answered when it comes back
            else:
                self._ledger.write(event)
        if request.tap and not answered:
            self.instants.append(Toast(request.tap))


@lru_cache(maxsize=1000)
def _log_once_not_allowed(chat: int) -> None:
    """This is how a host learns a chat's id."""
    log.info("Chat %s is not in ALLOWED_CHATS", chat)


def _on_account(output: Reply | Withdraw | Menu, request: Request) -> Errand:
    """Name whoever asked for a reply in a group. A flood's warning must not wait behind it."""
    if not (isinstance(output, Reply) and output.kind is Kind.ANSWER and output.chat < 0):
        return output
    flooded = isinstance(request.action, Flooded)
    return Asked(request.by.id, output) if request.by and not flooded else output
