"""Connecting to SQLite or PostgreSQL, and saying plainly why it cannot be done."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import Connection, Engine, create_engine, event, exc
from sqlalchemy.engine import make_url

from bot.errors import Damaged, SetupError, Unreachable

# One connection, so that a lock held by the session is held by every later transaction.
_POOL: dict[str, Any] = {"pool_size": 1, "max_overflow": 0, "hide_parameters": True}
# A peer that vanishes is noticed within seconds, so its locks do not outlive it for long.
_KEEPALIVES = {"keepalives_idle": 2, "keepalives_interval": 1, "keepalives_count": 3}
_CONNECTING = {"connect_timeout": 5, "tcp_user_timeout": 5000, "client_encoding": "utf8"}
# libpq gives no error code for a connection that the server turns down.
_WILL_NOT_PASS = re.compile(
    "authentication failed|no password supplied|pg_hba.conf|does not exist|permission denied"
    "|already exists|invalid .* value|readonly database|unable to open|SSL was required|certificate"
)


def engine_for(address: str) -> Engine:
    url = make_url(address)
    if url.get_backend_name() == "sqlite":
        if url.database in (None, "", ":memory:"):
            raise SetupError("DATABASE_URL must name a file, or every game is lost at a restart.")
        if sqlite3.sqlite_version_info < (3, 35):  # the first with RETURNING
            raise SetupError(
                f"This Python has SQLite {sqlite3.sqlite_version}, and the bot needs 3.35 or "
                "later: upgrade the system, or use the Docker image or PostgreSQL."
            )
        engine = create_engine(url, connect_args={"isolation_level": None, "timeout": 2}, **_POOL)
        event.listen(engine, "connect", _set_up_sqlite)
        event.listen(engine, "begin", _begin_sqlite)
        return engine
    try:
        engine = create_engine(
            url.set(drivername="postgresql+psycopg"),
            connect_args=_CONNECTING | _KEEPALIVES,
            isolation_level="READ COMMITTED",  # what is read after taking a lock must be current
            **_POOL,
        )
    except ImportError:
        raise SetupError(
            'PostgreSQL needs its driver: in the source folder, run pip install ".[postgres]".'
        ) from None
    event.listen(engine, "connect", _set_up_postgresql)
    return engine


@contextmanager
def opened(address: str) -> Iterator[Engine]:
    engine = engine_for(address)
    try:
        yield engine
    finally:
        engine.dispose()


def _set_up_sqlite(connection: Any, _: object) -> None:
    for pragma in ("journal_mode=WAL", "synchronous=FULL", "fullfsync=ON", "secure_delete=ON"):
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    options = connection.get_execution_options()
    if options.get("bare"):  # VACUUM and checkpoints cannot run in a transaction
        return
    synchronous = "FULL" if options.get("durable", True) else "NORMAL"
    connection.exec_driver_sql(f"PRAGMA synchronous={synchronous}")
    connection.exec_driver_sql("BEGIN" if options.get("reading") else "BEGIN IMMEDIATE")


def _set_up_postgresql(connection: Any, _: object) -> None:
    if connection.info.server_version < 14_00_00:
        raise SetupError("The server in DATABASE_URL is too old: use PostgreSQL 14 or later.")
    if connection.info.parameter_status("server_encoding") not in ("UTF8", "SQL_ASCII"):
        raise SetupError("The database cannot hold every name: create it with ENCODING 'UTF8'.")
    for name, value in _KEEPALIVES.items():
        connection.execute(f"SET tcp_{name} = {value}")
    connection.commit()


def file_of(engine: Engine) -> Path | None:
    return Path(engine.url.database or "").resolve() if engine.name == "sqlite" else None


def place(engine: Engine) -> str:
    """Where the data is, in words that hold no password."""
    url = engine.url
    server = f"PostgreSQL database {url.database or url.username} on {url.host or 'this machine'}"
    return str(file_of(engine) or server)


@contextmanager
def explained() -> Iterator[None]:
    """Turn the database's errors into a sentence for the operator."""
    try:
        yield
    except exc.DBAPIError as error:
        if is_damage(error):
            raise Damaged(cause(error)) from None
        lasting = not isinstance(error, exc.OperationalError) or _WILL_NOT_PASS.search(cause(error))
        if lasting:
            raise SetupError(
                f"The database cannot be used ({cause(error)}): check DATABASE_URL."
            ) from None
        raise Unreachable(
            f"The database does not answer ({cause(error)}): start it, or check DATABASE_URL."
        ) from None


def is_damage(error: Exception) -> bool:
    reported = getattr(error, "orig", None)
    name = getattr(reported, "sqlite_errorname", None) or getattr(reported, "sqlstate", None) or ""
    return name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB", "XX001", "XX002"))


def check_pages(connection: Connection) -> None:
    """Read a SQLite file through. PostgreSQL tells of damage only when it comes across it."""
    if connection.dialect.name == "sqlite":
        found = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar_one()
        if found != "ok":
            raise Damaged(found.splitlines()[-1])


def cause(error: exc.DBAPIError) -> str:
    """The gist: libpq begins with the address that it tried, and may go on for lines."""
    line = str(error.orig).strip().partition("\n")[0]
    return re.sub(r"^connection failed: .*? failed: (FATAL: +)?", "", line)


@contextmanager
def snapshot(engine: Engine) -> Iterator[Connection]:
    """A transaction that sees one moment of the data, and holds up no writer."""
    with explained(), engine.connect() as connection:
        if file_of(engine):
            connection.execution_options(reading=True)
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
        with connection.begin():
            yield connection


@contextmanager
def sole_use(engine: Engine) -> Iterator[None]:
    """Keep other copies of the bot away from a SQLite file, making its folder if need be."""
    path = file_of(engine)
    if path is None:
        yield
        return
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
