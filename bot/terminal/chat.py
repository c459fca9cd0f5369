"""`twentyfour chat`: the whole bot in a terminal, with no token, network or lasting data."""

import asyncio
import io
import random
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.app import App
from bot.terminal.api import BotApi, MemoryRequest
from bot.terminal.clock import OffsetClock
from bot.terminal.messenger import Messenger
from bot.terminal.seat import Seat
from bot.terminal.settings import isolated_settings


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
    clock = OffsetClock()
    telegram = Messenger(clock)
    settings = isolated_settings(database_url=f"sqlite:///{database.as_posix()}")
    request = MemoryRequest(BotApi(telegram))
    async with App(settings, request=request, clock=clock, rng=random.Random(), paced=False) as app:
        seat = Seat(app, telegram, clock)
        if sys.stdin.isatty():
            from bot.terminal.prompt import converse

            await converse(seat)
        else:
            await _read_pipe(seat)


async def _read_pipe(seat: Seat) -> None:
    while not seat.left and (line := sys.stdin.buffer.readline()):
        await seat.enter(line.decode("utf-8-sig", "replace"))
