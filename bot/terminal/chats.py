"""People, chats, messages and buttons, and how the Bot API describes them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

Json = dict[str, Any]


def present(**fields: object) -> Json:
    """The fields that have a value: Telegram leaves the others out."""
    return {name: value for name, value in fields.items() if value}


@dataclass(eq=False)
class User:
    """An account. An `admin` runs every group."""

    id: int
    name: str
    language: str | None = None
    username: str | None = None
    is_bot: bool = False
    admin: bool = False

    def to_json(self) -> Json:
        optional = present(username=self.username, language_code=self.language)
        return {"id": self.id, "is_bot": self.is_bot, "first_name": self.name, **optional}

    def as_member(self, status: str) -> Json:
        return {"status": status, "user": self.to_json(), "is_anonymous": False}


@dataclass(frozen=True, slots=True)
class Text:
    plain: str = ""  # what a reader sees
    source: str = ""  # what was sent


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    web_app: str | None = None  # its address

    @classmethod
    def from_json(cls, button: Json) -> Button:
        web_app = button.get("web_app", {}).get("url")
        return cls(button["text"], button.get("callback_data"), button.get("url"), web_app)


@dataclass(frozen=True, slots=True)
class File:
    file_id: str
    name: str
    content: bytes = field(repr=False)

    def to_json(self) -> Json:
        return {"file_id": self.file_id, "file_unique_id": self.file_id}


@dataclass(eq=False, repr=False, kw_only=True)
class Content:
    """What a message shows: text, or a captioned photo or document, over a keyboard."""

    body: Text = field(default_factory=Text)
    keyboard: list[list[Json]] = field(default_factory=list)
    photo: File | None = None
    document: File | None = None

    @property
    def text(self) -> str:
        return self.body.plain

    @property
    def html(self) -> str:
        return self.body.source

    @property
    def rows(self) -> list[list[Button]]:
        return [[Button.from_json(button) for button in row] for row in self.keyboard]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.rows for button in row]

    def __repr__(self) -> str:
        return f"<{self.text!r}{''.join(f' [{button.label}]' for button in self.buttons)}>"


@dataclass(eq=False, repr=False)
class Message(Content):
    """A message in a chat. `extra` holds the Bot API's rarer fields, as they are sent.

    An ephemeral one has the id 0, and is seen only by its sender and its `receiver`.
    """

    id: int
    chat: Chat
    sender: User
    date: float
    reply_to: Message | None = None
    receiver: User | None = None
    edit_date: float | None = None
    extra: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        quoted = self.reply_to and self.reply_to.as_quoted()
        return self.as_quoted() | present(reply_to_message=quoted)

    def as_quoted(self) -> Json:
        optional = present(
            **{"caption" if self.photo or self.document else "text": self.text},
            photo=self.photo and [self.photo.to_json() | {"width": 1, "height": 1}],
            document=self.document and self.document.to_json(),
            receiver_user=self.receiver and self.receiver.to_json(),
            edit_date=int(self.edit_date or 0),
            reply_markup=self.keyboard and {"inline_keyboard": self.keyboard},
        )
        return {
            "message_id": self.id,
            "date": int(self.date),
            "chat": self.chat.to_json(),
            "from": self.sender.to_json(),
            **optional,
            **self.extra,
        }


@dataclass(eq=False)
class Chat:
    id: int
    kind: str
    title: str
    privacy: bool = False  # the bot's privacy mode, as it stood when the bot was added
    history: list[Message] = field(default_factory=list, repr=False)
    secrets: list[Message] = field(default_factory=list, repr=False)  # the ephemeral messages
    by_id: dict[int, Message] = field(default_factory=dict, repr=False)
    last_id: int = field(default=0, repr=False)
    last_bot: User | None = field(default=None, repr=False)  # to have written here
    statuses: dict[User, str] = field(default_factory=dict, repr=False)

    def status(self, user: User) -> str:
        runs_it = user.admin and self.kind != "private"
        return self.statuses.get(user, "creator" if runs_it else "member")

    def to_json(self) -> Json:
        name = "first_name" if self.kind == "private" else "title"
        return {"id": self.id, "type": self.kind, name: self.title}


def find_button(messages: Iterable[Message], label: str) -> tuple[Message, Button] | None:
    """The button with this in its label on the first message that has one; a whole label wins."""
    for message in messages:
        if found := [each for each in message.buttons if label.lower() in each.label.lower()]:
            return message, next((each for each in found if each.label == label), found[0])
    return None
