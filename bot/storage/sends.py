"""When each group was last sent messages, so that a sender that takes over keeps to its limit."""

from collections.abc import Sequence

from sqlalchemy import insert, select

from bot.storage.database import Transaction
from bot.storage.schema import sends

Send = tuple[int, float]  # the group, and when


def add(transaction: Transaction, new: Sequence[Send]) -> None:
    if new:
        transaction.execute(insert(sends), [{"chat": chat, "at": at} for chat, at in new])


def recent(transaction: Transaction) -> list[Send]:
    rows = transaction.execute(select(sends.c.chat, sends.c.at).order_by(sends.c.id))
    return [(chat, at) for chat, at in rows]
