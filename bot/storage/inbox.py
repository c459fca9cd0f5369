"""The inbox: every request that is yet to be applied, and the ids of recent updates."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import bindparam, delete, false, func, insert, select, true, union_all

from bot.game.model.requests import Request
from bot.storage import codec
from bot.storage.database import Transaction, is_postgresql, upsert
from bot.storage.schema import inbox, updates


class Row(NamedTuple):
    id: int
    chat: int
    body: str


_MESSAGE, _ALARM = inbox.c.alarm == false(), inbox.c.alarm == true()
_ROWS = select(inbox.c.id, inbox.c.chat, inbox.c.body).limit(bindparam("most"))
_MESSAGES = _ROWS.where(_MESSAGE).order_by(inbox.c.id)
_ALARMS = _ROWS.where(_ALARM, inbox.c.due <= bindparam("until")).order_by(inbox.c.due, inbox.c.id)
_EARLIEST = select(
    *(select(func.min(inbox.c.due)).where(kind).scalar_subquery() for kind in (_MESSAGE, _ALARM))
)
_WAITING = select(func.count()).where(_MESSAGE)
_INSERT = insert(inbox)
_DELETE = delete(inbox).where(inbox.c.id.in_(bindparam("ids", expanding=True)))
_IN_CHATS = inbox.c.chat.in_(bindparam("chats", expanding=True))
_PLAY_OR_ANSWER = inbox.c.body.contains('"play"') | inbox.c.body.contains('"answer"')
_MOVES = select(inbox.c.body).where(_MESSAGE, _IN_CHATS, _PLAY_OR_ANSWER).order_by(inbox.c.id)
_LOOK_AHEAD = 5  # how many batches a worker looks past, for chats that no other has locked


def first_seen(transaction: Transaction, ids: Collection[int], now: float) -> set[int]:
    """Remember these updates, and return those that are not repeats."""
    statement = upsert(transaction, updates, keep=True).returning(updates.c.id)
    return set(transaction.scalars(statement, [{"id": id, "at": now} for id in sorted(ids)]))


def belong_to(transaction: Transaction, bot: int) -> None:
    """Forget the updates of another bot, whose ids this one may use too.

    A row that never expires names the bot by its negated id.
    """
    if transaction.scalar(select(updates.c.id).where(updates.c.id < 0, updates.c.id != -bot)):
        transaction.execute(delete(updates))
    transaction.execute(upsert(transaction, updates, keep=True), {"id": -bot, "at": 1e12})


def last_arrival(transaction: Transaction, before: float) -> float | None:
    latest = select(func.max(updates.c.at)).where(updates.c.at < before)
    found: float | None = transaction.scalar(latest)
    return found


def add(transaction: Transaction, requests: Sequence[Request]) -> None:
    rows = [
        {"chat": r.chat, "alarm": r.is_alarm, "due": r.due, "body": codec.dump(r)} for r in requests
    ]
    if rows:
        transaction.execute(_INSERT, rows)


def moves(transaction: Transaction, chats: Collection[int]) -> list[Request]:
    """Each /play and answer that is waiting in these chats, in order."""
    requests = []
    for body in transaction.scalars(_MOVES, {"chats": list(chats)}):
        with suppress(ValueError):
            requests.append(codec.load(Request, body))
    return requests


def waiting(transaction: Transaction) -> int:
    return transaction.execute(_WAITING).scalar_one()


def earliest(transaction: Transaction) -> tuple[float | None, float | None]:
    """When the oldest waiting message was sent, and when the next alarm is due."""
    message, alarm = transaction.execute(_EARLIEST).one()
    return message, alarm


def claim(transaction: Transaction, until: float, most: int) -> list[Row]:
    """What is due, in order, from chats that no other worker can touch until the commit.

    An alarm waits for every message sent before it, wherever: a right answer in a private chat
    may be on its way to the group whose deadline this is.
    """
    message, alarm = earliest(transaction)
    until = min(until, message or until)
    kinds = [_ALARMS] * (alarm is not None and alarm <= until) + [_MESSAGES] * bool(message)
    values: dict[str, Any] = {"until": until, "most": most}
    if kinds and is_postgresql(transaction):
        values["chats"] = _lock_chats(transaction, until, most)
        kinds = [kind.where(_IN_CHATS) for kind in kinds]
    return [Row(*row) for kind in kinds for row in transaction.execute(kind, values)][:most]


def _lock_chats(transaction: Transaction, until: float, most: int) -> Sequence[int]:
    due = union_all(_ALARMS, _MESSAGES).subquery()
    chats = select(due.c.chat).group_by(due.c.chat).order_by(func.min(due.c.id)).cte()
    chats = chats.prefix_with("MATERIALIZED")  # or every chat is locked before the limit applies
    free = select(chats.c.chat).where(func.pg_try_advisory_xact_lock(chats.c.chat)).limit(most)
    return transaction.scalars(free, {"until": until, "most": most * _LOOK_AHEAD}).all()


def remove(transaction: Transaction, rows: Sequence[Row]) -> None:
    transaction.execute(_DELETE, {"ids": [row.id for row in rows]})
