"""Chats as a test reads them, and what Telegram would highlight in the bot's messages."""

import re
from dataclasses import dataclass, field

from bot.terminal.chats import Chat, Message, present
from bot.terminal.messenger import BOT_ID
from tests.standin.markup import typed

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


@dataclass(eq=False, repr=False)
class StrictMessage(Message):
    """A message that may be in a topic, or in a thread of replies."""

    topic: int | None = None

    def __post_init__(self):
        if self.reply_to and self.topic is None:
            self.topic = self.reply_to.topic

    @property
    def thread_start(self):
        return self.reply_to.thread_start if self.reply_to else self

    def to_json(self):
        # In a topic, a message that replies to nothing is shown as a reply to the opening one.
        opening = self.chat.by_id.get(self.topic)
        if opening and opening is not self and not self.reply_to:
            return self.as_quoted() | {"reply_to_message": opening.as_quoted()}
        return super().to_json()

    def as_quoted(self):
        # Replies in a supergroup without topics have a thread too: their chain's first message.
        threaded = self.reply_to and self.chat.kind == "supergroup" and not self.chat.forum
        entities = [entity.to_json(self.text) for entity in self.body.entities]
        return super().as_quoted() | present(
            **{"caption_entities" if self.photo or self.document else "entities": entities},
            message_thread_id=self.topic or (threaded and self.thread_start.id),
            is_topic_message=self.topic is not None,
        )


@dataclass(eq=False)
class StrictChat(Chat, Transcript):
    """A chat and its rules. One that `hides_members` shows them only to a bot that is an admin."""

    forum: bool = False
    direct_messages: bool = field(default=False, repr=False)  # to a channel
    hides_members: bool = field(default=False, repr=False)
    photos_allowed: bool = field(default=True, repr=False)
    documents_allowed: bool = field(default=True, repr=False)
    topics: dict = field(default_factory=dict, repr=False)

    def to_json(self):
        kinds = present(is_forum=self.forum, is_direct_messages=self.direct_messages)
        return super().to_json() | kinds

    def status(self, user):
        status = super().status(user)
        return "administrator" if status == "creator" and user not in self.statuses else status

    def secrets_for(self, person):
        """The bot's ephemeral messages to this person."""
        return [m for m in self.secrets if m.receiver.id == person.id]


@dataclass(eq=False)
class Comments(Transcript):
    """What is shown under a channel's post: the replies to its copy in the discussion group."""

    chat: StrictChat
    post: StrictMessage

    @property
    def history(self):
        return [message for message in self.chat.history if message.thread_start is self.post]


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
