"""A copy of all the data, in a form that goes back into either database.

It is gzipped JSON, one value a line: a heading, then for each table an object that names it and
its columns, and a list for each row; then the counts. gzip's checksum shows any damage.
"""

import gzip
import json
import re
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, islice
from typing import IO, Any

from sqlalchemy import Engine, MetaData, Table, func, insert, select

from bot.errors import SetupError
from bot.storage import engines, schema
from bot.storage.database import Transaction, is_postgresql, keep_workers_out, migrate, version

_MARK = "twentyfour backup"
_ROWS_AT_ONCE = 2_000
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
        with gzip.open(file, "wt", compresslevel=6, encoding="utf-8", newline="\n") as lines:
            print(json.dumps({_MARK: found}), file=lines)
            rows = Rows({t.name: _copy_out(transaction, t, lines) for t in _tables(transaction)})
            print(json.dumps({"rows": +rows}), file=lines)  # or a copy that failed would look whole
    return rows


def _copy_out(transaction: Transaction, table: Table, lines: IO[str]) -> int:
    print(json.dumps({"table": table.name, "columns": table.c.keys()}), file=lines)
    count = 0
    for row in transaction.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE)):
        print(json.dumps(list(row), ensure_ascii=False), file=lines)
        count += 1
    return count


def restore(engine: Engine, file: IO[bytes], replace: bool) -> Rows:
    """Put a backup in place of the data, all at once or not at all, and bring it up to date."""
    rows = Rows(table for table, _ in _rows(file))  # read to its end before anything is touched
    with engines.sole_use(engine), engines.explained(), engine.begin() as transaction:
        keep_workers_out(transaction)
        _clear(transaction, replace)
        migrate(transaction, _format(next(_lines(file))))
        _copy_in(transaction, file)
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


def _copy_in(transaction: Transaction, file: IO[bytes]) -> None:
    tables = {table.name: table for table in _tables(transaction)}
    for name, named_rows in groupby(_rows(file), key=lambda each: each[0]):
        rows = (row for _, row in named_rows)
        while some := list(islice(rows, _ROWS_AT_ONCE)):
            if name not in tables or some[0].keys() != set(tables[name].c.keys()):
                raise SetupError(_DAMAGED)
            transaction.execute(insert(tables[name]), some)
    if is_postgresql(transaction):  # SQLite counts on from the highest id by itself
        for table in tables.values():
            if (id := table.autoincrement_column) is not None:
                counter = func.pg_get_serial_sequence(table.name, id.name)
                transaction.execute(select(func.setval(counter, func.max(id))))


def _tables(transaction: Transaction) -> list[Table]:
    """Our tables as this database has them, which may be as an older release left them."""
    found = MetaData()
    found.reflect(transaction, only=lambda name, _: name in schema.metadata.tables)
    return found.sorted_tables


def _rows(file: IO[bytes]) -> Iterator[tuple[str, dict[str, Any]]]:
    lines, seen, whole = _lines(file), Rows(), False
    _format(next(lines, None))
    table, columns = "", list[str]()
    for line in lines:
        whole = line == {"rows": seen}
        match line:
            case {"table": str(table), "columns": list(columns)}:
                pass
            case list() if len(line) == len(columns):
                seen[table] += 1
                yield table, dict(zip(columns, line, strict=True))
    if not whole:
        raise SetupError(_DAMAGED)


def _format(heading: object) -> str:
    found = str(heading.get(_MARK)) if isinstance(heading, dict) else ""
    if not re.fullmatch("[0-9]{4}", found):
        raise SetupError(_DAMAGED)
    if found > schema.VERSION:
        raise SetupError("The backup was made by a newer release: upgrade twentyfour-bot.")
    return found


def _lines(file: IO[bytes]) -> Iterator[Any]:
    file.seek(0)
    try:
        with gzip.open(file, "rb") as lines:
            yield from map(json.loads, lines)
    except (gzip.BadGzipFile, EOFError, zlib.error, ValueError):
        raise SetupError(_DAMAGED) from None
