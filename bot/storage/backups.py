"""A copy of all the data, in a form that goes back into either database.

It is gzipped JSON, one value a line: a heading, then for each table an object that names it and
its columns, and a list for each row; then the counts. gzip's checksum shows any damage.
"""

import gzip
import re
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import IO, Any

from pydantic_core import from_json, to_json
from sqlalchemy import Engine, MetaData, Table, exc, func, select

from bot.errors import SetupError
from bot.storage import engines, schema
from bot.storage.database import Transaction, is_postgresql, keep_workers_out, migrate, version

LONGEST_LINE = 16_000_000  # bytes; the longest rows are chats, of a few thousand for each game

_MARK = "twentyfour backup"
_ROWS_AT_ONCE = 2_000
_BYTES_AT_ONCE = 200_000
_DAMAGED = "The file is damaged or is no backup, so nothing was changed: try another."

Rows = Counter[str]  # how many, by table


def write(engine: Engine, file: IO[bytes]) -> Rows:
    """Copy one moment of the data, in whatever format it has, while the bot goes on."""
    nothing = SetupError(f"The bot has no data in {engines.place(engine)}: check DATABASE_URL.")
    if (path := engines.file_of(engine)) and not path.exists():
        raise nothing
    with engines.snapshot(engine) as transaction:
        if (found := version(transaction)) is None:
            raise nothing
        with gzip.GzipFile("", "wb", compresslevel=1, fileobj=file) as lines:
            lines.write(_as_lines([{_MARK: found}]))
            rows = Rows({t.name: _copy_out(transaction, t, lines) for t in _tables(transaction)})
            lines.write(_as_lines([{"rows": +rows}]))  # or a copy that failed would look whole
    return rows


def _copy_out(transaction: Transaction, table: Table, lines: gzip.GzipFile) -> int:
    lines.write(_as_lines([{"table": table.name, "columns": table.c.keys()}]))
    count, found = 0, transaction.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
    for rows in found.partitions():
        lines.write(_as_lines(map(tuple, rows)))
        count += len(rows)
    return count


def _as_lines(values: Iterable[object]) -> bytes:
    return b"\n".join(map(to_json, values)) + b"\n"


def restore(engine: Engine, file: IO[bytes], replace: bool) -> Rows:
    """Put a backup in place of the data, all at once or not at all, and bring it up to date."""
    parts = _parts(file)
    found = _format(next(parts, None))
    with engines.sole_use(engine), engines.explained(), engine.begin() as transaction:
        keep_workers_out(transaction)
        _clear(transaction, replace)
        migrate(transaction, found)
        try:
            rows = _copy_in(transaction, parts)
        except (exc.DataError, exc.IntegrityError, exc.ProgrammingError, OverflowError):
            raise SetupError(_DAMAGED) from None
        migrate(transaction)
    return rows


def _clear(transaction: Transaction, replace: bool) -> None:
    if version(transaction) is None:
        return
    tables = _tables(transaction)
    if not replace and any(transaction.execute(select(t).limit(1)).first() for t in tables):
        raise SetupError(
            f"There is data in {engines.place(transaction.engine)} already: "
            "add --replace to overwrite it."
        )
    for table in (*tables, Table("alembic_version", MetaData())):
        table.drop(transaction)


def _copy_in(transaction: Transaction, parts: Iterator[Any]) -> Rows:
    tables = {table.name: table for table in _tables(transaction)}
    indexes = [index for table in tables.values() for index in table.indexes]
    for index in indexes:  # making one afresh is much quicker than adding to it row by row
        index.drop(transaction)
    rows, name, columns, whole = Rows(), "", list[Any](), False
    for part in parts:
        whole = part == {"rows": rows}
        match part:
            case {"table": str(name), "columns": list(columns)} if name in tables:
                if sorted(map(str, columns)) != sorted(tables[name].c.keys()):
                    raise SetupError(_DAMAGED)
            case list() if name:
                _insert(transaction, name, columns, part)
                rows[name] += len(part)
            case _ if not whole:
                raise SetupError(_DAMAGED)
    if not whole:
        raise SetupError(_DAMAGED)
    for index in indexes:
        index.create(transaction)
    if is_postgresql(transaction):  # SQLite counts on from the highest id by itself
        for table in tables.values():
            if (id := table.autoincrement_column) is not None:
                counter = func.pg_get_serial_sequence(table.name, id.name)
                transaction.execute(select(func.setval(counter, func.max(id))))
    return rows


def _insert(transaction: Transaction, table: str, columns: list[str], rows: list[Any]) -> None:
    """By the driver's own quickest way, which takes the values as JSON gave them."""
    target = '"{}" ("{}")'.format(table, '", "'.join(columns))
    if not is_postgresql(transaction):
        statement = f"INSERT INTO {target} VALUES ({', '.join('?' * len(columns))})"
        transaction.exec_driver_sql(statement, list(map(tuple, rows)))
        return
    cursor: Any = transaction.connection.cursor()
    driver_error = transaction.dialect.loaded_dbapi.Error
    try:
        with cursor, cursor.copy(f"COPY {target} FROM STDIN") as copy:
            for row in rows:
                copy.write_row(row)
    except driver_error as error:
        raise exc.DBAPIError.instance(None, None, error, driver_error) from None


def _tables(transaction: Transaction) -> list[Table]:
    """Our tables as this database has them, which may be as an older release left them."""
    found = MetaData()
    found.reflect(transaction, only=lambda name, _: name in schema.metadata.tables)
    return found.sorted_tables


def _format(heading: object) -> str:
    found = str(heading.get(_MARK)) if isinstance(heading, dict) else ""
    if not re.fullmatch("[0-9]{4}", found):
        raise SetupError(_DAMAGED)
    if found > schema.VERSION:
        raise SetupError("The backup was made by a newer release: upgrade twentyfour-bot.")
    return found


def _parts(file: IO[bytes]) -> Iterator[Any]:
    """The file's objects one by one, and its rows in lists of many."""
    try:
        with gzip.GzipFile(mode="rb", fileobj=file) as lines:
            while block := lines.read(_BYTES_AT_ONCE) + lines.readline(LONGEST_LINE):
                if len(block) - 1 - block.rfind(b"\n", 0, -1) > LONGEST_LINE:
                    raise SetupError(
                        f"The file has a line of over {LONGEST_LINE // 10**6} MB, which no backup "
                        "has, so nothing was changed: try another."
                    )
                values = from_json(b"[%b]" % block.rstrip().replace(b"\n", b","))
                for kind, some in groupby(values, type):
                    alike = list(some)
                    yield from [alike] if kind is list else alike
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise SetupError(_DAMAGED) from None
