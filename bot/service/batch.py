"""One transaction's worth of requests: apply the rules, then store all that came of it."""

import logging
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import lru_cache
from math import inf
from random import Random

from bot.game import rules
from bot.game.commands import access
from bot.game.model.actions import Moved
from bot.game.model.chat import Chat, Game
from bot.game.model.events import Effect, Note
from bot.game.model.requests import Request
from bot.service import table
from bot.service.publish import Public, publish
from bot.storage import codec, inbox, notices, outbox
from bot.storage.chats import Chats
from bot.storage.database import Transaction, is_outage
from bot.storage.ledger import Ledger
from bot.storage.queries import Queries
from bot.views.audience import Audience, Identity
from bot.views.replies import Instant, Kind, Reply
from bot.views.table.notices import Notice

OUTBOX_HOLDS = 5_000  # minutes of sending at Telegram's pace, and the sender keeps them in memory

log = logging.getLogger(__name__)


class Fault(Exception):
    """Applying this row raised the error that is this one's cause."""

    def __init__(self, row: inbox.Row) -> None:
        self.row = row


@dataclass(frozen=True)
class Config:
    """What is the same for every request."""

    me: Identity
    allowed: frozenset[int]
    rng: Random


@dataclass
class Applied:
    count: int = 0
    chats: set[int] = field(default_factory=set)
    instants: list[Instant] = field(default_factory=list)  # to send straight after the commit
    next_alarm: float | None = None
    more: bool = False  # whether another batch is due at once
    held_up: bool = False  # by a full outbox


def apply_due(
    transaction: Transaction,
    config: Config,
    now: float,
    until: float,
    most: int,
    failed: int | None,
) -> Applied:
    """Apply what is due. The row with the id `failed` gets an apology instead."""
    full = outbox.depth(transaction) >= OUTBOX_HOLDS
    rows = [] if full else inbox.claim(transaction, until, most)
    applied = Applied(len(rows), {row.chat for row in rows}, held_up=full)
    if rows:
        row = rows[0]  # takes the blame for a fault that is no one row's, once it is alone
        try:
            batch = _Batch(transaction, config, now, {r.chat for r in rows if r.id != failed})
            for row in rows:
                batch.apologise(row) if row.id == failed else batch.apply(row)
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
    def __init__(self, transaction: Transaction, config: Config, now: float, ids: set[int]) -> None:
        self._transaction, self._config, self._now = transaction, config, now
        self._chats = Chats(transaction, ids)
        self._ledger = Ledger(transaction, self._chats)
        self._history = Queries(transaction, self._chats, self._ledger)
        self._requests: list[Request] = []
        self._errands: list[str] = []
        self._posts: list[str] = []
        self._notices: list[Notice] = []
        self._closed_rooms: set[int] = set()
        self.instants: list[Instant] = []

    def apply(self, row: inbox.Row) -> None:
        request, chat = codec.load(Request, row.body), self._chats.get(row.chat)
        if not access.serves(self._config.allowed, chat, request, self._history):
            _log_once_not_allowed(chat.id)
            return
        if self._chats.mend(chat.id):
            log.error("Part of chat %s could not be read, and was dropped", chat.id)
            self._carry_out([Note.GAME_LOST], chat, replace(request, origin=None))
        if isinstance(request.action, Moved):  # the one rule that writes to a second chat
            self._chats.lock(request.action.to)
        if deadline := rules.overdue(chat, request):
            chat = self._apply(chat, deadline)
        self._apply(chat, request)

    def apologise(self, row: inbox.Row) -> None:
        """Touch as little as can be: the request or the chat may be what is at fault."""
        with suppress(ValueError):
            self._carry_out([Note.SORRY], Chat(row.chat), codec.load(Request, row.body))

    def save(self) -> None:
        self._chats.save()
        self._ledger.flush()
        inbox.add(self._transaction, self._requests)
        outbox.add(self._transaction, self._errands, self._now)
        outbox.add(self._transaction, self._posts, self._now, posts=True)
        notices.add(self._transaction, self._notices)
        notices.clear(self._transaction, self._closed_rooms)

    def _apply(self, before: Chat, request: Request) -> Chat:
        chat, effects = rules.apply(before, request, self._now, self._config.rng, self._history)
        self._chats.put(chat)
        if before.room and not chat.room:
            self._closed_rooms.add(chat.id)
        game = chat.game(request.topic) or before.game(request.topic)
        shown = table.shown(self._carry_out(effects, chat, request, game))
        return self._apply(chat, shown) if shown else chat

    def _carry_out(
        self, effects: list[Effect], chat: Chat, request: Request, game: Game | None = None
    ) -> Audience:
        public: list[Public] = []
        for effect in effects:
            if isinstance(effect, Public):
                public.append(effect)
            elif isinstance(effect, Request):
                self._requests.append(effect)
            else:
                self._ledger.write(effect)
        audience = Audience(
            chat, request, self._config.me, self._now, game.origin if game else None
        )
        public, for_pages = table.part(public, audience)
        self._notices += for_pages
        errands, instants = publish(public, audience)
        for errand in errands:
            is_post = isinstance(errand, Reply) and errand.kind is Kind.POST
            (self._posts if is_post else self._errands).append(codec.dump(errand))
        self.instants += instants
        return audience


@lru_cache(maxsize=1000)
def _log_once_not_allowed(chat: int) -> None:
    """This is how a host learns a chat's id."""
    log.info("Chat %s is not in ALLOWED_CHATS", chat)
