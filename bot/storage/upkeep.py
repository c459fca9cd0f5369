"""Deleting what is no longer needed, and counting what there is."""

from dataclasses import dataclass
from datetime import UTC, datetime

from sqlalchemy import delete, func, select

from bot.game.model.room import ROOM_IDS
from bot.storage import inbox, schema
from bot.storage.database import Transaction

DAY = 24 * 3600
UPDATES_KEPT = DAY + 3600  # Telegram repeats an update for at most a day
LOOKUPS_KEPT = 3 * DAY  # a date lasts 50 hours across the time zones
SENDS_KEPT = 65  # a group's limit is for a minute
PICTURES_KEPT = 90 * DAY
NOTICES_KEPT = 3600  # but a room's stay until it closes, as its results are made from them


@dataclass(frozen=True)
class Census:
    live_games: int
    inbox: int
    outbox: int
    oldest_reply: float | None


def prune(transaction: Transaction, now: float) -> None:
    for table, kept in (
        (schema.updates, UPDATES_KEPT),
        (schema.lookups, LOOKUPS_KEPT),
        (schema.sends, SENDS_KEPT),
        (schema.pictures, PICTURES_KEPT),
    ):
        transaction.execute(delete(table).where(table.c.at < now - kept))
    old = schema.notices.c.chat > ROOM_IDS[-1], schema.notices.c.at < now - NOTICES_KEPT
    transaction.execute(delete(schema.notices).where(*old))
    oldest = datetime.fromtimestamp(now - LOOKUPS_KEPT, UTC).date().isoformat()
    transaction.execute(delete(schema.referrals).where(schema.referrals.c.series < oldest))
    transaction.execute(delete(schema.dailies).where(schema.dailies.c.day < oldest))
    transaction.execute(delete(schema.traces).where(schema.traces.c.until < now))


def census(transaction: Transaction) -> Census:
    games = transaction.scalar(select(func.sum(schema.chats.c.games)))
    depth, oldest = transaction.execute(select(func.count(), func.min(schema.outbox.c.made))).one()
    return Census(games or 0, inbox.waiting(transaction), depth, oldest)
