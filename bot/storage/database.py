"""One connection on one thread, and whole transactions sent to it."""

import asyncio
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, Insert, Table, create_engine, event, exc, inspect, text
from sqlalchemy.engine import make_url

from bot.errors import SetupError, Unreachable
from bot.storage.schema import VERSION

T = TypeVar("T")
Transaction = Connection

# PostgreSQL advisory locks. Chats are locked by their id, in the other key space.
MIGRATING, SENDING = "24, 1", "24, 2"
# A peer that vanishes is noticed within seconds, so its locks do not outlive it for long.
_KEEPALIVES = {"keepalives_idle": 2, "keepalives_interval": 1, "keepalives_count": 3}


class Unavailable(Exception):
    """The database is locked, full or out of reach. Nothing is wrong with what was asked."""


class Database:
    def __init__(self, url: str) -> None:
        self.engine = engine_for(url)
        self.shared = self.engine.dialect.name == "postgresql"  # other workers may write to it
        self._thread = ThreadPoolExecutor(1, "database")
        self._held = ExitStack()

    async def open(self) -> None:
        """Take a SQLite file for this process alone, and bring the tables up to date."""
        if not self.shared:
            self._held.enter_context(sole_use(self.engine))
        try:
            await self.run(migrate)
        except (Unavailable, exc.DatabaseError) as error:
            cause = str(getattr(error, "orig", error)).splitlines()[0]
            kind = Unreachable if isinstance(error, Unavailable) else SetupError
            raise kind(f"The database cannot be opened ({cause}): check DATABASE_URL.") from None

    async def close(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self.engine.dispose))
        self._thread.shutdown()
        self._held.close()

    async def run(self, work: Callable[..., T], *args: object) -> T:
        """Call `work(transaction, *args)` on the database's thread, and commit."""
        return await asyncio.wrap_future(self._thread.submit(self._transact, work, args))

    def _transact(self, work: Callable[..., T], args: tuple[object, ...]) -> T:
        try:
            with self.engine.begin() as transaction:
                return work(transaction, *args)
        except exc.DBAPIError as error:
            if not is_outage(error):
                raise
            raise Unavailable(str(error.orig).strip().partition("\n")[0]) from None


def is_outage(error: Exception) -> bool:
    # PostgreSQL reports a server that has turned read-only as an internal error.
    return isinstance(error, exc.OperationalError | exc.InterfaceError | exc.InternalError)


def engine_for(address: str) -> Engine:
    url = make_url(address)
    # One connection, so that a lock held by the session is held by every later transaction.
    common: dict[str, Any] = {"pool_size": 1, "max_overflow": 0, "hide_parameters": True}
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise SetupError("DATABASE_URL must name a file, or every game is lost at a restart.")
        engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 2}, **common)
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_writing)
        return engine
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args={"connect_timeout": 5, "tcp_user_timeout": 5000, **_KEEPALIVES},
            **common,
        )
    except ImportError:
        raise SetupError('PostgreSQL needs its driver: run pip install ".[postgres]".') from None
    event.listen(engine, "connect", _set_up_postgresql)
    return engine


def _set_up_sqlite(connection: Any, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_writing(connection: Connection) -> None:
    connection.exec_driver_sql("BEGIN IMMEDIATE")


def _set_up_postgresql(connection: Any, _: object) -> None:
    for name, value in _KEEPALIVES.items():
        connection.execute(f"SET tcp_{name} = {value}")
    connection.commit()


@contextmanager
def sole_use(engine: Engine) -> Iterator[None]:
    """Keep other copies of the bot away from a SQLite file, making its folder if need be."""
    path = Path(engine.url.database or "").resolve()
    lock = FileLock(f"{path}.lock", timeout=0, thread_local=False)
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock.acquire()
        if not path.exists():
            path.touch(mode=0o600)
    except Timeout:
        raise SetupError(
            f"Another copy of the bot is using {path}: stop it, or change DATABASE_URL."
        ) from None
    except OSError as error:
        raise SetupError(
            f"{path} cannot be written ({error.strerror}): change DATABASE_URL."
        ) from None
    try:
        yield
    finally:
        lock.release()


def is_postgresql(transaction: Transaction) -> bool:
    return transaction.dialect.name == "postgresql"


def version(transaction: Transaction) -> str | None:
    if not inspect(transaction).has_table("alembic_version"):
        return None
    found: str | None = transaction.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def migrate(transaction: Transaction, to: str = VERSION) -> None:
    if is_postgresql(transaction):  # workers that start together take turns
        transaction.execute(text(f"SELECT pg_advisory_xact_lock({MIGRATING})"))
    found = version(transaction)
    if found == to:
        return
    if found and found > VERSION:
        raise SetupError("The database was written by a newer release: upgrade twentyfour-bot.")
    from alembic import command  # slow to import, and needed once in a release
    from alembic.config import Config

    config = Config(attributes={"connection": transaction})
    config.set_main_option("script_location", "bot.storage:migrations")
    command.upgrade(config, to)


def upsert(transaction: Transaction, table: Table, *adding: str, keep: bool = False) -> Insert:
    """An insert that overwrites a row with the same key, adds to its columns, or keeps it."""
    return _upsert(transaction.dialect.name, table, adding, keep)


@cache
def _upsert(dialect: str, table: Table, adding: tuple[str, ...], keep: bool) -> Insert:
    module = import_module(f"sqlalchemy.dialects.{dialect}")
    insert = module.insert(table)
    values = {c.name: insert.excluded[c.name] for c in table.c if not c.primary_key}
    values |= {name: table.c[name] + insert.excluded[name] for name in adding}
    if keep:
        return cast(Insert, insert.on_conflict_do_nothing())
    return cast(Insert, insert.on_conflict_do_update(index_elements=table.primary_key, set_=values))
