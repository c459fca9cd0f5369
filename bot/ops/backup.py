"""`twentyfour backup` and `twentyfour restore`. In place of a file, `-` is stdout or stdin."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import IO

from bot.errors import SetupError
from bot.settings import Settings
from bot.storage import backups, engines


def backup(settings: Settings, name: str | None) -> int:
    name = name or f"twentyfour-{datetime.now():%Y-%m-%d-%H%M%S}.jsonl.gz"
    try:
        with engines.opened(settings.database_url.get_secret_value()) as engine:
            with _to_write(name) as file:
                rows = backups.write(engine, file)
            _report(f"Saved {_summary(rows)} from {engines.place(engine)} to {name}")
    except OSError as error:
        raise SetupError(f"{name} cannot be written ({error.strerror}): name another.") from None
    return 0


def restore(settings: Settings, name: str, replace: bool) -> int:
    try:
        with engines.opened(settings.database_url.get_secret_value()) as engine:
            with sys.stdin.buffer if name == "-" else Path(name).expanduser().open("rb") as file:
                rows = backups.restore(engine, file, replace)
            _report(f"Restored {_summary(rows)} into {engines.place(engine)}")
    except OSError as error:
        raise SetupError(f"{name} cannot be read ({error.strerror}): check the name.") from None
    return 0


def _summary(rows: backups.Rows) -> str:
    return f"{rows.total():,} rows (chats: {rows['chats']:,}, players: {rows['players']:,})"


def _report(line: str) -> None:
    print(line, file=sys.stderr)  # stdout may be the backup


@contextmanager
def _to_write(name: str) -> Iterator[IO[bytes]]:
    """A file that only its owner can read, and that gets its name once it is whole."""
    if name == "-":
        if sys.stdout.isatty():
            raise SetupError("A backup is not text: name a file, or redirect the output to one.")
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    path = Path(name).expanduser()
    if path.exists():
        raise SetupError(f"{name} exists already: name a new file.")
    with tempfile.TemporaryDirectory(prefix=".twentyfour-", dir=path.parent) as folder:
        part = Path(folder, path.name)
        part.touch(mode=0o600)
        with part.open("wb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        part.rename(path)
