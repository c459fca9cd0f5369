"""The chats that one transaction works on: read once, changed in memory, written once."""

import json
from collections import OrderedDict
from collections.abc import Collection
from contextlib import suppress

from pydantic_core import from_json
from sqlalchemy import BigInteger, bindparam, cast, delete, func, select

from bot.game.model.chat import Chat
from bot.storage import codec
from bot.storage.database import Transaction, is_postgresql, upsert
from bot.storage.schema import chats

_IDS = chats.c.id.in_(bindparam("ids", expanding=True))
_READ = select(chats.c.id, chats.c.state).where(_IDS)

# A class's match is long to decode, and is read again after every answer. A chat never changes
# in place, so one that is known with its text can stand for that text.
_LONG_STATE, _MOST_KNOWN = 4_000, 100
_known: OrderedDict[int, tuple[str, Chat]] = OrderedDict()


class Chats:
    def __init__(self, transaction: Transaction, ids: Collection[int]) -> None:
        self._transaction = transaction
        self._states = self._fetch(ids)
        self._read: dict[int, Chat] = {}
        self._changed: dict[int, Chat] = {}
        self.damaged: set[int] = set()

    def get(self, id: int) -> Chat:
        if id not in self._changed and id not in self._read:
            state = (self._states if id in self._states else self._fetch([id]))[id]
            self._read[id] = self._load(id, state) if state else Chat(id)
        return self._changed.get(id) or self._read[id]

    def mend(self, id: int) -> bool:
        """If part of the chat could not be read, keep the rest from now on, and say so."""
        chat = self.get(id)
        if id not in self.damaged:
            return False
        self.damaged.remove(id)
        del self._read[id]
        self.put(chat)
        return True

    def put(self, chat: Chat) -> None:
        self._changed[chat.id] = chat

    def lock(self, id: int) -> None:
        """Wait for a chat that was not claimed with the batch."""
        if is_postgresql(self._transaction):
            self._transaction.execute(select(func.pg_advisory_xact_lock(cast(id, BigInteger))))

    def save(self) -> None:
        """A chat with nothing to remember has no row."""
        changed = [chat for id, chat in self._changed.items() if chat != self._read.get(id)]
        blank = [chat.id for chat in changed if chat == Chat(chat.id)]
        rows = [
            {"id": chat.id, "games": len(chat.games), "state": _dumped(chat)}
            for chat in changed
            if chat.id not in blank
        ]
        if rows:
            self._transaction.execute(upsert(self._transaction, chats), rows)
        if blank:
            self._transaction.execute(delete(chats).where(_IDS), {"ids": blank})
        self._read |= self._changed

    def _load(self, id: int, state: str) -> Chat:
        if (known := _known.get(id)) and known[0] == state:
            return known[1]
        try:
            return codec.load(Chat, state)
        except ValueError:
            self.damaged.add(id)
            return _salvaged(id, state)

    def _fetch(self, ids: Collection[int]) -> dict[int, str | None]:
        states = dict(self._transaction.execute(_READ, {"ids": list(ids)}).all()) if ids else {}
        return {id: states.get(id) for id in ids}


def _dumped(chat: Chat) -> str:
    state = codec.dump(chat)
    _known.pop(chat.id, None)
    if len(state) > _LONG_STATE:
        _known[chat.id] = state, chat
        if len(_known) > _MOST_KNOWN:
            _known.popitem(last=False)
    return state


def _salvaged(id: int, state: str) -> Chat:
    """Every setting, game and other part of a chat that can still be read."""

    def reads(name: str, value: object) -> bool:
        with suppress(ValueError):
            return bool(codec.load(Chat, json.dumps({"id": id, name: value})))
        return False

    parts = {}
    with suppress(ValueError, TypeError):
        parts = dict(from_json(state, allow_partial=True))
    for name, part in parts.items():
        if isinstance(part, dict):
            parts[name] = {key: each for key, each in part.items() if reads(name, {key: each})}
        elif isinstance(part, list):
            parts[name] = [each for each in part if reads(name, [each])]
    kept = {name: part for name, part in parts.items() if reads(name, part)}
    return codec.load(Chat, json.dumps({**kept, "id": id}))
