"""One connection on one thread, and whole transactions sent to it."""

import asyncio
import logging
import re
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import cache
from importlib import import_module
from typing import Any, TypeVar, cast

from sqlalchemy import ColumnElement, Connection, Insert, Table, event, exc, inspect, text

from bot.errors import Damaged, SetupError
from bot.storage import engines
from bot.storage.schema import VERSION

T = TypeVar("T")
Transaction = Connection

# PostgreSQL advisory locks. Chats are locked by their id, in the other key space.
MIGRATING, SENDING = "24, 1", "24, 2"
# A worker asks ten times a second. One that is silent for this long has hung, and loses its locks.
HUNG_AFTER = "20s"

log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The database is locked, full, damaged or out of reach. What was asked is not at fault."""


class Database:
    def __init__(self, url: str) -> None:
        self.engine = engines.engine_for(url)
        self.shared = self.engine.name == "postgresql"  # other workers may write to it
        self.on_outage: Callable[[], None] = lambda: None
        self.damage: str | None = None  # once found, with the way back; it lasts until a restart
        self._thread = ThreadPoolExecutor(1, "database")
        self._held = ExitStack()
        if self.shared:
            event.listen(self.engine, "connect", _end_when_hung)

    async def open(self) -> None:
        """Take a SQLite file for this process alone, and bring the tables up to date."""
        self._held.enter_context(engines.sole_use(self.engine))
        with engines.explained():
            await self._commit(engines.check_pages)
            await self._commit(migrate)

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self.engine.dispose))
        self._thread.shutdown()
        self._held.close()

    async def run(self, work: Callable[..., T], *args: object, **options: bool) -> T:
        """Call `work(transaction, *args)` on the database's thread, and commit.

        With `durable=False` the commit does not wait for the disk, so a power cut may undo it,
        whole, until the next commit that does. With `bare=True` SQLite begins no transaction.
        """
        if self.damage:  # a restore would lose what is stored now, so let Telegram keep it
            raise Unavailable("the database is damaged")
        try:
            return await self._commit(work, *args, **options)
        except exc.DataError:  # a value that does not fit: the only error that is the caller's
            raise
        except exc.DBAPIError as error:
            if engines.is_damage(error):
                self.damage = str(Damaged(engines.cause(error)))
                log.critical(self.damage)
            self.on_outage()
            raise Unavailable(engines.cause(error)) from None

    async def _commit(self, work: Callable[..., T], *args: object, **options: bool) -> T:
        def transact() -> T:
            connection = self.engine.connect()
            with connection, connection.execution_options(**options).begin():
                return work(connection, *args)

        return await asyncio.wrap_future(self._thread.submit(transact))


def _end_when_hung(connection: Any, _: object) -> None:
    for name in ("idle_session_timeout", "idle_in_transaction_session_timeout"):
        connection.execute(f"SET {name} = '{HUNG_AFTER}'")
    connection.commit()


def is_outage(error: Exception) -> bool:
    # PostgreSQL reports a server that has turned read-only as an internal error.
    passing = exc.OperationalError | exc.InterfaceError | exc.InternalError
    return isinstance(error, passing) or engines.is_damage(error)


def is_postgresql(transaction: Transaction) -> bool:
    return transaction.dialect.name == "postgresql"


def version(transaction: Transaction) -> str | None:
    """The format of the tables, if there are any. One that this release cannot read is refused."""
    if not inspect(transaction).has_table("alembic_version"):
        return None
    found: str | None = transaction.scalar(text("SELECT version_num FROM alembic_version"))
    if found and not re.fullmatch("[0-9]{4}", found):
        raise SetupError("The database is another program's: give DATABASE_URL one of its own.")
    if found and found > VERSION:
        raise SetupError("The database was written by a newer release: upgrade twentyfour-bot.")
    return found


def keep_workers_out(transaction: Transaction) -> None:
    """Make workers that start now wait for the commit, and refuse if some run already."""
    if is_postgresql(transaction):
        transaction.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATING})"))
        if not transaction.scalar(text(f"SELECT pg_try_advisory_xact_lock({SENDING})")):
            raise SetupError("The tables cannot change while the bot runs: stop every worker.")


def migrate(transaction: Transaction, to: str = VERSION) -> None:
    if is_postgresql(transaction):  # workers that start together take turns
        transaction.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATING})"))
    if version(transaction) == to:
        return
    keep_workers_out(transaction)
    from alembic import command  # slow to import, and needed once in a release
    from alembic.config import Config

    config = Config(attributes={"connection": transaction})
    config.set_main_option("script_location", "bot.storage:migrations")
    command.upgrade(config, to)


def upsert(transaction: Transaction, table: Table, *adding: str, keep: bool = False) -> Insert:
    """An insert that overwrites a row with the same key, adds to its columns, or keeps it."""
    return _upsert(transaction.dialect.name, table, adding, keep)


def upsert_where(transaction: Transaction, table: Table, where: ColumnElement[bool]) -> Insert:
    """An insert that overwrites a row with the same key only if that row meets the condition."""
    return _upsert(transaction.dialect.name, table, (), False, where)


@cache
def _upsert(
    dialect: str,
    table: Table,
    adding: tuple[str, ...],
    keep: bool,
    where: ColumnElement[bool] | None = None,
) -> Insert:
    module = import_module(f"sqlalchemy.dialects.{dialect}")
    insert = module.insert(table)
    values = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
    values |= {name: table.c[name] + insert.excluded[name] for name in adding}
    if keep:
        return cast(Insert, insert.on_conflict_do_nothing())
    update = insert.on_conflict_do_update(
        index_elements=table.primary_key, set_=values, where=where
    )
    return cast(Insert, update)
