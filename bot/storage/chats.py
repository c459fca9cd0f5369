"""The chats that one transaction works on: read once, changed in memory, written once."""

from collections.abc import Collection

from sqlalchemy import BigInteger, bindparam, cast, delete, func, select

from bot.game import stored
from bot.game.state import Chat
from bot.storage.database import Transaction, is_postgresql, upsert
from bot.storage.schema import chats

_IDS = chats.c.id.in_(bindparam("ids", expanding=True))
_READ = select(chats.c.id, chats.c.state).where(_IDS)


class Chats:
    def __init__(self, transaction: Transaction, ids: Collection[int]) -> None:
        self._transaction = transaction
        self._states = self._fetch(ids)
        self._read: dict[int, Chat] = {}
        self._changed: dict[int, Chat] = {}

    def get(self, id: int) -> Chat:
        """A chat is parsed when it is asked for, so one that cannot be spoils no other."""
        if id not in self._changed and id not in self._read:
            state = (self._states if id in self._states else self._fetch([id]))[id]
            self._read[id] = stored.load(Chat, state) if state else Chat(id)
        return self._changed.get(id) or self._read[id]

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
            {"id": chat.id, "games": len(chat.games), "state": stored.dump(Chat, chat)}
            for chat in changed
            if chat.id not in blank
        ]
        if rows:
            self._transaction.execute(upsert(self._transaction, chats), rows)
        if blank:
            self._transaction.execute(delete(chats).where(_IDS), {"ids": blank})
        self._read |= self._changed

    def _fetch(self, ids: Collection[int]) -> dict[int, str | None]:
        states = dict(self._transaction.execute(_READ, {"ids": list(ids)}).all()) if ids else {}
        return {id: states.get(id) for id in ids}
