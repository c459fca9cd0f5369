"""`twentyfour chat`: the whole bot in a terminal, with no token, network or lasting data."""

import asyncio
import io
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.terminal.console import Console


def main() -> int:
    # On Windows, pipes default to a code page that has no 🃏.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    with TemporaryDirectory(prefix="twentyfour-chat-") as folder:
        try:
            asyncio.run(_chat(Path(folder) / "chat.db"))
        except KeyboardInterrupt:
            return 130
    return 0


async def _chat(database: Path) -> None:
    async with Console(database, Path.cwd()) as console:
        if sys.stdin.isatty():
            from bot.terminal.prompt import converse

            await converse(console)
        else:
            await _read_pipe(console)


async def _read_pipe(console: Console) -> None:
    while not console.left and (line := sys.stdin.buffer.readline()):
        await console.enter(line.decode("utf-8-sig", "replace"))
