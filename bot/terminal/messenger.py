"""Telegram in memory, as people see it: what they do here becomes the bot's updates."""

import html
import itertools
import re
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import unquote

from bot.terminal.chats import Chat, Content, File, Json, Message, Text, User

BOT_ID = 2424242424
TOKEN = f"{BOT_ID}:in-memory-token-that-opens-nothing0"


@dataclass(eq=False)
class Tap:
    """A press of a callback button. `answer` stays None until the bot has answered."""

    date: float
    answer: str | None = None
    alert: bool = False


@dataclass(eq=False, repr=False)
class InlineResult(Content):
    title: str
    description: str


@dataclass(eq=False)
class InlineQuery:
    """What was typed after the bot's name. `results` stays None until the bot has answered."""

    user: User
    text: str
    date: float
    results: list[InlineResult] | None = None
    button: Json | None = None


class Messenger:
    """One bot, the people round it and their chats. `watchers` see what the bot sends or edits."""

    chat_class, message_class = Chat, Message

    def __init__(self, clock: Callable[[], float]) -> None:
        self.clock = clock
        self.bot = User(BOT_ID, "24", username="twentyfour_bot", is_bot=True)
        self.users = {self.bot.id: self.bot}
        self.chats: dict[int, Chat] = {}
        self.privacy = False  # the switch at BotFather
        self.ephemeral_commands: set[str] = set()  # as the bot has declared them
        self.files: dict[str, File] = {}
        self.taps: dict[str, Tap] = {}
        self.queries: dict[str, InlineQuery] = {}
        self.updates: deque[Json] = deque()
        self.next_update_id = 500_000_000
        self.watchers: list[Callable[[Message], None]] = []
        # Real ids no longer fit in 32 bits.
        self.serials = itertools.count(5_000_000_001)

    def user(self, name: str, language: str | None = "en", **traits: Any) -> User:
        user = User(next(self.serials), name, language, **traits)
        self.users[user.id] = user
        self.chats[user.id] = self.chat_class(user.id, "private", name)
        return user

    def group(self, title: str = "Group") -> Chat:
        id = -(10**12) - next(self.serials)
        return self.chats.setdefault(id, self.chat_class(id, "supergroup", title, self.privacy))

    def set_privacy(self, on: bool) -> None:
        """Switch privacy mode at BotFather, and in every group so far."""
        self.privacy = on
        for chat in self.chats.values():
            chat.privacy = on and chat.kind != "private"

    def read(self, source: str, is_html: bool = False) -> Text:
        plain = html.unescape(re.sub("<[^>]*>", "", source)) if is_html else source
        return Text(plain.strip(), source)

    def say(self, user: User, text: str, to: Chat | None = None, **fields: Any) -> Message:
        """Write in a chat, by default the user's private one. `fields` are a message's."""
        chat, body = to or self.chats[user.id], self.read(text)
        name, bot = _command(body.plain)
        for_us = chat.kind != "private" and bot in ("", self.bot.username)
        fields.setdefault(
            "receiver", self.bot if for_us and name in self.ephemeral_commands else None
        )
        message = self.record(chat, user, body=body, **fields)
        self.announce("message", message)
        return message

    def tap(self, user: User, message: Message, data: str) -> Tap:
        query_id = str(next(self.serials))
        tap = self.taps[query_id] = Tap(self.clock())
        query = {"id": query_id, "from": user.to_json(), "chat_instance": str(message.chat.id)}
        self.push("callback_query", {**query, "data": data, **self.tapped(message)})
        return tap

    def tapped(self, message: Message) -> Json:
        """How a tap names its message. A bot is not shown one that was sent in inline mode."""
        if "via_bot" in message.extra:
            return {"inline_message_id": f"{message.chat.id}:{message.id}"}
        return {"message": message.to_json()}

    def is_start_link(self, url: str) -> bool:
        return url.removeprefix("https://").startswith(f"t.me/{self.bot.username}?start=")

    def open_link(self, user: User, text: str) -> Message | None:
        """Follow the start link to the bot in a text or a share link, if there is one."""
        link = re.search(rf"t\.me/{self.bot.username}\?start=([\w-]*)", unquote(text), re.I | re.A)
        return self.say(user, f"/start {link[1]}") if link else None

    def ask_inline(self, user: User, text: str) -> InlineQuery:
        query_id = str(next(self.serials))
        query = self.queries[query_id] = InlineQuery(user, text[:256], self.clock())
        update = {"id": query_id, "from": user.to_json(), "query": query.text, "offset": ""}
        self.push("inline_query", update)
        return query

    def pick(self, user: User, result: InlineResult, to: Chat) -> Message:
        """Send an inline result to a chat."""
        shown = {"body": result.body, "keyboard": result.keyboard}
        message = self.record(to, user, extra={"via_bot": self.bot.to_json()}, **shown)
        self.announce("message", message)
        return message

    def set_status(self, by: User, chat: Chat, user: User, status: str) -> None:
        """Change someone's standing in a chat. The bot is told about its own."""
        before, chat.statuses[user] = chat.status(user), status
        if user is self.bot:
            change = {
                "chat": chat.to_json(),
                "from": by.to_json(),
                "date": int(self.clock()),
                "old_chat_member": user.as_member(before),
                "new_chat_member": user.as_member(status),
            }
            self.push("my_chat_member", change)

    def add_bot(self, by: User, chat: Chat) -> None:
        """Add the bot to a group, which tells it twice: by its status and by a service message."""
        chat.statuses[self.bot], chat.privacy = "left", self.privacy
        self.set_status(by, chat, self.bot, "member")
        self.say(by, "", chat, extra={"new_chat_members": [self.bot.to_json()]})

    def record(self, chat: Chat, sender: User, **fields: Any) -> Message:
        message = self.message_class(0, chat, sender, self.clock(), **fields)
        if message.receiver:
            chat.secrets.append(message)
            # Telegram may use such an id again, so this one does.
            message.extra["ephemeral_message_id"] = len(chat.secrets) % 100 + 1
            return message
        message.id = chat.last_id = chat.last_id + 1
        chat.history.append(message)
        chat.by_id[message.id] = message
        if sender.is_bot and sender.id in self.users:
            chat.last_bot = sender
        return message

    def announce(self, kind: str, message: Message) -> None:
        if self.hears(message):
            self.push(kind, message.to_json())

    def hears(self, message: Message) -> bool:
        """Whether privacy mode lets a message through to the bot."""
        chat = message.chat
        if not chat.privacy or chat.status(self.bot) == "administrator":
            return True
        is_service = not message.text and not message.photo
        replies = message.reply_to is not None and message.reply_to.sender is self.bot
        via_us = message.extra.get("via_bot") == self.bot.to_json()
        name, bot = _command(message.text)
        commands = bot == self.bot.username if bot else bool(name) and chat.last_bot is self.bot
        return is_service or replies or via_us or commands or message.receiver is self.bot

    def push(self, kind: str, payload: Json) -> None:
        self.updates.append({"update_id": self.next_update_id, kind: payload})
        self.next_update_id += 1


def _command(text: str) -> tuple[str, str]:
    """The command that a text starts with, and the bot that it names. Either may be empty."""
    found = re.match(r"/(?a:(\w{1,64})(?:@(\w{3,32}))?)(?![\w/<>@])", text.lower())
    return (found[1], found[2] or "") if found else ("", "")
