"""The chat at a keyboard: a prompt with history, above which timed messages appear."""

import asyncio

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.patch_stdout import patch_stdout

from bot.terminal import screen
from bot.terminal.seat import Seat

# Keeps the loop from spinning on something that is due and cannot be done yet.
_SHORTEST_PAUSE = 0.05


async def converse(seat: Seat) -> None:
    completer = WordCompleter([f":{name}" for name in seat.commands], sentence=True)
    session = PromptSession[str](completer=completer, complete_while_typing=False)
    screen.show(screen.BANNER)
    with patch_stdout():
        while not seat.left:
            await seat.enter(await _next_line(session, seat))


async def _next_line(session: PromptSession[str], seat: Seat) -> str:
    typing = asyncio.create_task(_read(session, seat.prompt))
    try:
        while not typing.done():
            pause = await seat.catch_up()
            timeout = None if pause is None else max(pause, _SHORTEST_PAUSE)
            await asyncio.wait([typing], timeout=timeout)
        return typing.result()
    finally:
        # If the bot has failed, the prompt must still give the terminal back.
        typing.cancel()
        await asyncio.wait([typing])


async def _read(session: PromptSession[str], prompt: str) -> str:
    try:
        return await session.prompt_async(prompt)
    except (EOFError, KeyboardInterrupt):
        return ":quit"
