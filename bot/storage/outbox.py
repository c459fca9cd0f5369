"""The outbox: replies and other errands, kept until they are done. And the ids of pictures."""

from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import bindparam, delete, false, func, insert, select, text, true, update

from bot.storage.database import SENDING, Transaction, is_postgresql, upsert
from bot.storage.schema import outbox, pictures

_INSERT = insert(outbox)
_DEPTH = select(func.count()).where(outbox.c.post.is_(None))
_TAKE = (
    update(outbox)
    .where(outbox.c.taken == false())
    .values(taken=true())
    .returning(outbox.c.id, outbox.c.body)
)
_TRY_TO_LEAD = text(f"SELECT pg_try_advisory_lock({SENDING})")
_DELETE = (
    delete(outbox).where(outbox.c.id.in_(bindparam("ids", expanding=True))).returning(outbox.c.id)
)


def add(transaction: Transaction, bodies: Sequence[str], now: float, posts: bool = False) -> None:
    if bodies:
        alike = {"made": now, "taken": False, "post": posts or None}
        transaction.execute(_INSERT, [{**alike, "body": body} for body in bodies])


def depth(transaction: Transaction) -> int:
    """The rows that somebody is waiting for. Of the others, a chat has one a day."""
    return transaction.execute(_DEPTH).scalar_one()


def leads(transaction: Transaction) -> bool:
    """Whether this worker is the one that sends. It stays so until its connection ends."""
    if not is_postgresql(transaction) or transaction.info.get("leads"):
        return True
    lasting = transaction.connection.record_info  # unlike `info`, it outlives a reconnection
    assert lasting is not None
    # Another worker may have led in the gap, so this one stands down before it tries again.
    won = not lasting.get("led") and transaction.scalar(_TRY_TO_LEAD)
    lasting["led"] = transaction.info["leads"] = won
    return bool(won)


def take(transaction: Transaction, again: bool) -> list[tuple[int, str]]:
    """The rows not handed out yet, oldest first; or all of them `again`."""
    if again:
        transaction.execute(update(outbox).values(taken=false()))
    return sorted((id, body) for id, body in transaction.execute(_TAKE))


def remove(transaction: Transaction, ids: Collection[int]) -> set[int]:
    """Returns those that were still there."""
    return set(transaction.scalars(_DELETE, {"ids": list(ids)})) if ids else set()


def file_ids(transaction: Transaction, most: int) -> dict[str, str]:
    newest = select(pictures.c.name, pictures.c.file_id).order_by(pictures.c.at.desc()).limit(most)
    return dict(reversed(transaction.execute(newest).all()))


def keep_file_ids(transaction: Transaction, new: Mapping[str, str], now: float) -> None:
    rows = [{"name": name, "file_id": file_id, "at": now} for name, file_id in new.items()]
    if rows:
        transaction.execute(upsert(transaction, pictures), rows)
