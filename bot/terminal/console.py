"""The terminal's side of the chat: who is typing, in which chat, and what a line does."""

import re
import unicodedata
from collections.abc import Awaitable, Callable, Sequence
from itertools import count
from math import inf
from pathlib import Path
from typing import Self, TypeVar

from bot.app import App
from bot.service.clock import Clock
from bot.terminal import screen
from bot.terminal.api import BotApi, MemoryRequest
from bot.terminal.chats import Button, Chat, File, Message, User, find_button
from bot.terminal.driver import Driver, OffsetClock
from bot.terminal.messenger import InlineResult, Messenger
from bot.terminal.settings import isolated_settings
from bot.tg.outbound.menus import introduce

_T = TypeVar("_T")
_SECONDS = {"": 1, "s": 1, "m": 60, "min": 60, "h": 3600, "d": 86_400}
_LONGEST_WAIT = 31 * _SECONDS["d"]


class Mistake(Exception):
    """A line that cannot be carried out. The message says what would work."""


class Console:
    def __init__(self, database: Path, downloads: Path) -> None:
        self._downloads, self._clock = downloads, OffsetClock()
        self.telegram = telegram = Messenger(self._clock)
        settings = isolated_settings(database_url=f"sqlite:///{database.as_posix()}")
        request, clock = MemoryRequest(BotApi(telegram)), Clock(self._clock, self._clock())
        self._driver = Driver(lambda: App(settings, request, clock, paced=False), self._clock)
        self._player = telegram.user("Ann", admin=True)
        self._players = {"ann": self._player}
        self._group = telegram.group()
        self._in_group = False
        self._shown: list[Message] = []
        self._results: list[InlineResult] = []
        self.left = False
        self.commands: dict[str, Callable[[str], Awaitable[None]]] = {
            "as": self._switch_player,
            "group": self._go_to_group,
            "private": self._go_private,
            "tap": self._tap,
            "reply": self._reply,
            "inline": self._ask_inline,
            "pick": self._pick,
            "open": self._open,
            "privacy": self._set_privacy,
            "lang": self._set_language,
            "wait": self._wait,
            "help": self._help,
            "quit": self._quit,
        }
        telegram.watchers.append(self._show)

    async def __aenter__(self) -> Self:
        await self._driver.start()
        await self._driver.settle()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._driver.stop()

    @property
    def prompt(self) -> str:
        return f"{self._player.name}{' in the group' if self._in_group else ''}> "

    @property
    def _chat(self) -> Chat:
        return self._group if self._in_group else self.telegram.chats[self._player.id]

    async def enter(self, line: str) -> None:
        try:
            await self._carry_out(line.strip())
        except Mistake as mistake:
            screen.show(f"({mistake})")
        await self._driver.settle()

    async def _carry_out(self, line: str) -> None:
        meta = re.fullmatch(r"[:：]\s*(\S*)\s*(.*)", line, re.DOTALL)
        if meta is None:
            self._say(line)
        elif (name := _plain(meta[1])) in self.commands:
            await self.commands[name](meta[2])
        elif name.isdecimal():
            message = self._newest("buttons", buttons=True)
            await self._press(message, _numbered(message.buttons, name, "button"))
        else:
            raise Mistake(f"There is no :{name}. Type :help for the list.")

    def _say(self, text: str, reply_to: Message | None = None) -> None:
        if len(text.encode("utf-16-le", "replace")) // 2 > 4096:
            raise Mistake("A Telegram message holds at most 4,096 characters.")
        if not text:
            return
        message = self.telegram.say(self._player, text, self._chat, reply_to=reply_to)
        if message.receiver:
            screen.show("(the others do not see this)")
        elif not self.telegram.hears(message):
            screen.show("(privacy mode keeps this from the bot; :reply gets through)")

    def _show(self, message: Message) -> None:
        remarks = ["edited"] if message.edit_date else []
        if message.chat is not self._chat:
            to_group = message.chat is self._group
            remarks.append("in the group" if to_group else f"to {message.chat.title} in private")
        if message.receiver:
            remarks.append(f"only {message.receiver.name} sees this")
        if message.document:
            remarks.append(_save(message.document, self._downloads))
        self._shown.append(message)
        screen.show(screen.message_text(message, remarks))

    def _in_view(self) -> list[Message]:
        """What this player has been shown in this chat."""
        here = (message for message in self._shown if message.chat is self._chat)
        return [message for message in here if message.receiver in (None, self._player)]

    def _newest(self, what: str, buttons: bool = False) -> Message:
        if messages := [each for each in self._in_view() if each.buttons or not buttons]:
            return messages[-1]
        raise Mistake(f"This chat has no {what} yet. Try /play.")

    async def _press(self, message: Message, button: Button) -> None:
        if button.data is not None:
            tap = self.telegram.tap(self._player, message, button.data)
            await self._driver.settle()
            if tap.answer:
                screen.show(f"(only {self._player.name} sees this)\n{tap.answer}")
        elif button.web_app:
            screen.show(f"(a Mini App, which Telegram would open)\n{button.web_app}")
        elif button.url and self.telegram.is_start_link(button.url):
            await self._open(button.url)
        else:
            screen.show(f"(a link)\n{button.url}")

    async def _switch_player(self, name: str) -> None:
        if not name:
            raise Mistake("Name a player, as in :as Bo.")
        self._player = self._player_named(name[:64])

    def _player_named(self, name: str) -> User:
        if _plain(name) not in self._players:
            self._players[_plain(name)] = self.telegram.user(name, self._player.language)
        return self._players[_plain(name)]

    async def _go_to_group(self, _: str) -> None:
        self._in_group = True
        if not self._group.history:
            await introduce(self._driver.app.api)  # which says what commands are secret
            self.telegram.add_bot(self._player, self._group)

    async def _go_private(self, _: str) -> None:
        self._in_group = False

    async def _tap(self, label: str) -> None:
        found = label and find_button(reversed(self._in_view()), label)
        if not found:
            raise Mistake(f"No button in this chat says “{label}”.")
        await self._press(*found)

    async def _reply(self, text: str) -> None:
        self._say(text, self._newest("message from the bot"))

    async def _ask_inline(self, text: str) -> None:
        query = self.telegram.ask_inline(self._player, text)
        await self._driver.settle()
        self._results = query.results or []
        screen.show(screen.results_text(self._results))

    async def _pick(self, number: str) -> None:
        if not self._results:
            raise Mistake("There is nothing to pick yet. Try :inline 8 3 8 3.")
        result = _numbered(self._results, number, "result")
        self._show(self.telegram.pick(self._player, result, self._chat))

    async def _open(self, link: str) -> None:
        if not self.telegram.open_link(self._player, link):
            raise Mistake("That is not a link to this bot.")
        if self._in_group:
            screen.show(f"(now in {self._player.name}'s private chat; :group goes back)")
        self._in_group = False

    async def _set_privacy(self, switch: str) -> None:
        if _plain(switch) not in ("on", "off"):
            raise Mistake("Type :privacy on, or :privacy off.")
        await self._driver.stop()  # the bot learns of it when it starts
        self.telegram.set_privacy(_plain(switch) == "on")
        await self._driver.start()

    async def _set_language(self, code: str) -> None:
        language = _plain(code).replace("_", "-")
        if not re.fullmatch(r"[a-z]{2,3}(-[a-z0-9]+)*", language):
            raise Mistake("Give a language code, as in :lang zh-hans.")
        self._player.language = language

    async def _wait(self, duration: str) -> None:
        seconds = _seconds(duration) if duration else self._driver.next_due() - self._clock()
        if seconds == inf:
            raise Mistake("Nothing is due. To let time pass anyway, try :wait 1d.")
        await self._driver.pass_time(seconds)

    async def _help(self, _: str) -> None:
        screen.show(screen.HELP)

    async def _quit(self, _: str) -> None:
        self.left = True


def _save(document: File, folder: Path) -> str:
    """Says where it went. A file that is there already stays as it is."""
    first = folder / Path(document.name).name
    names = (first.with_stem(f"{first.stem}-{n}") if n > 1 else first for n in count(1))
    path = next(name for name in names if not name.exists())
    try:
        with path.open("xb") as file:
            file.write(document.content)
    except OSError as error:
        return f"cannot save {path}: {error.strerror}"
    return f"saved as {path}"


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).lower()


def _numbered(choices: Sequence[_T], number: str, what: str) -> _T:
    by_number = {str(position): choice for position, choice in enumerate(choices, 1)}
    if _plain(number) not in by_number:
        raise Mistake(f"Choose a {what} from 1 to {len(choices)}.")
    return by_number[_plain(number)]


def _seconds(duration: str) -> float:
    parts = re.fullmatch(r"(\d+(?:\.\d+)?)\s*([a-z]*)", _plain(duration))
    if not parts or parts[2] not in _SECONDS:
        raise Mistake("Give a time such as 90, 5m, 2h or 1d.")
    if (seconds := float(parts[1]) * _SECONDS[parts[2]]) > _LONGEST_WAIT:
        raise Mistake("Wait at most 31d at a time.")
    return seconds
