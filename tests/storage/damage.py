"""What a failing disk does to a SQLite file."""

import sqlite3
from contextlib import closing
from pathlib import Path


def overwrite_page(path, table, byte=b"\xff"):
    """Overwrite the first page of a table, as a connection that is open will see too."""
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("PRAGMA application_id = 24")  # a write makes others drop their cached pages
        other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        (size,) = other.execute("PRAGMA page_size").fetchone()
        where = "SELECT rootpage FROM sqlite_master WHERE name = ?"
        (page,) = other.execute(where, [table]).fetchone()
    with Path(path).open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(byte * size)
