"""Getting what has been deleted out of a SQLite file and its write-ahead log.

`secure_delete` overwrites a deleted row, but not its earlier versions in the log, nor the copies
that are left behind when rows move between pages. Emptying the log is cheap, and is done often.
Only VACUUM removes those copies. It writes the whole file anew, so it waits for a /forget.
"""

import logging
import time

from bot.storage import inbox
from bot.storage.database import Database, Transaction, Unavailable, is_postgresql

REST = 20  # times as long as a VACUUM took, so that /forget cannot be used to stall the bot

log = logging.getLogger(__name__)


def ask_for_vacuum(transaction: Transaction) -> None:
    """The request is kept in the file's header, so it commits with the deletion."""
    if not is_postgresql(transaction):
        transaction.exec_driver_sql("PRAGMA user_version = 1")


class Scrubber:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._rests_until = 0.0

    async def scrub(self, now: float) -> None:
        if self._database.shared:
            return
        if now >= self._rests_until and await self._database.run(_vacuum_is_due):
            began = time.monotonic()
            try:
                await self._database.run(_vacuum, bare=True)
            except Unavailable as error:  # it needs room for two more copies of the data
                log.warning("Rewriting the database failed, and will be tried again: %s", error)
            self._rests_until = now + REST * (time.monotonic() - began)
        await self._database.run(_empty_log, bare=True)


def _vacuum_is_due(transaction: Transaction) -> bool:
    asked = transaction.exec_driver_sql("PRAGMA user_version").scalar_one()
    return bool(asked) and not inbox.waiting(transaction)  # groups may have yet to forget


def _vacuum(connection: Transaction) -> None:
    connection.exec_driver_sql("VACUUM")
    connection.exec_driver_sql("PRAGMA user_version = 0")


def _empty_log(connection: Transaction) -> None:
    """While a backup is reading the log, leave it for next time."""
    patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar_one()
    connection.exec_driver_sql("PRAGMA busy_timeout = 0")
    try:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {patience}")
