"""Chats as a test reads them, and what Telegram would highlight in the bot's messages."""

import re
from dataclasses import dataclass, field

from bot.terminal.chats import Chat
from bot.terminal.markup import typed
from bot.terminal.messenger import BOT_ID

_HAND = re.compile(r"🃏((?: \d+)+)")
_MENTION = re.compile(r"(?<!\w)@(?a:\w{4,32})(?!\w)")


class Transcript:
    """The bot's side of a `history`."""

    @property
    def messages(self):
        return [message for message in self.history if message.sender.id == BOT_ID]

    @property
    def last_message(self):
        assert self.messages, "the bot has said nothing here"
        return self.messages[-1]

    @property
    def hand(self):
        """The cards of the newest deal."""
        hands = [hand for message in self.messages for hand in _HAND.findall(message.text)]
        assert hands, f"no hand has been dealt here: {self.messages}"
        return tuple(int(card) for card in hands[-1].split())


@dataclass(eq=False)
class StrictChat(Chat, Transcript):
    """A chat and its rules. `privacy` is the bot's mode as it stood when the bot was added."""

    privacy: bool = field(default=False, repr=False)
    photos_allowed: bool = field(default=True, repr=False)
    topics: dict = field(default_factory=dict, repr=False)
    last_bot: object = field(default=None, repr=False)


@dataclass(eq=False)
class Topic(Transcript):
    chat: StrictChat
    id: int
    closed: bool = False

    @property
    def history(self):
        return [message for message in self.chat.history if message.topic == self.id]


def mentions(message):
    """Whom a message would ping: each @username outside code and links, and each link to a user."""
    links = [each.url for each in message.body.entities if (each.url or "").startswith("tg://user")]
    return (
        _highlighted(message, (found.span() for found in _MENTION.finditer(message.text))) + links
    )


def commands(message):
    """What a reader could tap as a command."""
    return _highlighted(message, ((each.start, each.end) for each in typed(message.text).entities))


def _highlighted(message, spans):
    inert = [each for each in message.body.entities if each.kind in ("code", "pre", "text_link")]
    return [
        message.text[start:end]
        for start, end in spans
        if not any(each.start < end and start < each.end for each in inert)
    ]
