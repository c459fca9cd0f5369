"""The chat at a keyboard: a prompt with history, above which timed messages appear."""

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import WordCompleter
from prompt_toolkit.patch_stdout import patch_stdout

from bot.terminal import screen
from bot.terminal.console import Console


async def converse(console: Console) -> None:
    completer = WordCompleter([f":{name}" for name in console.commands], sentence=True)
    session = PromptSession[str](completer=completer, complete_while_typing=False)
    screen.show(screen.BANNER)
    with patch_stdout():
        while not console.left:
            try:
                line = await session.prompt_async(console.prompt)
            except (EOFError, KeyboardInterrupt):
                return
            await console.enter(line)
