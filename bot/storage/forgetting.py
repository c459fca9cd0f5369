"""Erasing users and challenges, and the traces that keep /forget from buying a second go."""

import hashlib
from collections.abc import Iterator
from datetime import UTC, datetime

from sqlalchemy import delete, select, update

from bot.game.model.history import Erased
from bot.storage import notices, schema, scrubbing
from bot.storage.database import Transaction, upsert
from bot.storage.schema import challenges, dailies, entries, lookups, traces
from bot.storage.upkeep import LOOKUPS_KEPT

DAY_ENDS = 36 * 3600  # after its midnight in UTC, in the westernmost time zone

Trace = tuple[str, float, float | None, str | None]


def digest(user: int, what: str) -> str:
    return hashlib.sha256(f"{user} {what}".encode()).hexdigest()[:32]


def erase(transaction: Transaction, erased: Erased) -> None:
    scrubbing.ask_for_vacuum(transaction)
    rows = [
        {"digest": digest(erased.user, what), "at": at, "until": until, "challenge": challenge}
        for what, at, until, challenge in _traces(transaction, erased)
        if until is None or until > erased.at
    ]
    if rows:
        transaction.execute(upsert(transaction, traces), rows)
    made = select(challenges.c.id).where(challenges.c.player == erased.user)
    transaction.execute(delete(entries).where(entries.c.series.in_(made)))
    transaction.execute(delete(traces).where(traces.c.challenge.in_(made)))
    notices.forget(transaction, erased.user)
    for table in schema.metadata.sorted_tables:
        if "player" in table.c:
            transaction.execute(delete(table).where(table.c.player == erased.user))


def close_challenge(transaction: Transaction, id: str, at: float) -> None:
    """Nobody can have a go at it now, so no trace of it is needed."""
    transaction.execute(update(challenges).where(challenges.c.id == id).values(closes=at))
    transaction.execute(delete(traces).where(traces.c.challenge == id))


def delete_challenge(transaction: Transaction, id: str) -> None:
    transaction.execute(delete(challenges).where(challenges.c.id == id))
    transaction.execute(delete(entries).where(entries.c.series == id))
    transaction.execute(delete(traces).where(traces.c.challenge == id))


def _traces(transaction: Transaction, erased: Erased) -> Iterator[Trace]:
    series = select(entries.c.series).where(entries.c.player == erased.user)
    played = {*transaction.scalars(series), *erased.begun}
    for day in played.intersection(transaction.scalars(select(dailies.c.day))):
        yield day, 0, datetime.fromisoformat(day).replace(tzinfo=UTC).timestamp() + DAY_ENDS, None
    ending = select(challenges.c.id, challenges.c.closes).where(challenges.c.id.in_(played))
    for id, closes in transaction.execute(ending).all():
        yield id, 0, closes, id
    looked_up = select(lookups.c.cards, lookups.c.at).where(lookups.c.player == erased.user)
    for cards, at in transaction.execute(looked_up).all():
        yield cards, at, at + LOOKUPS_KEPT, None  # the cards may be in anyone's challenge
