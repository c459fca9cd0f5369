"""People, chats, messages and buttons, and how the Bot API describes them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from bot.terminal.markup import Json, Text

_ADMIN_RIGHTS = """be_edited manage_chat delete_messages manage_video_chats restrict_members
    promote_members change_info invite_users post_stories edit_stories delete_stories"""
_MEMBER_RIGHTS = """send_messages send_audios send_documents send_photos send_videos
    send_video_notes send_voice_notes send_polls send_other_messages add_web_page_previews
    react_to_messages edit_tag change_info invite_users pin_messages manage_topics"""


def present(**fields: object) -> Json:
    """The fields that have a value: Telegram leaves the others out."""
    return {name: value for name, value in fields.items() if value}


@dataclass(eq=False)
class User:
    """An account. An `admin` is one in every group that has not decided otherwise."""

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
        member: Json = {"status": status, "user": self.to_json()}
        if status in ("creator", "administrator"):
            member["is_anonymous"] = False
        if status in ("restricted", "kicked"):
            member["until_date"] = 0
        if status == "administrator":
            member |= {f"can_{right}": right == "manage_chat" for right in _ADMIN_RIGHTS.split()}
        if status == "restricted":
            member |= {f"can_{right}": False for right in _MEMBER_RIGHTS.split()}
            member["is_member"] = True
        return member


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    data: str | None = None
    url: str | None = None
    copy_text: str | None = None
    inline_query: str | None = None

    @classmethod
    def from_json(cls, button: Json) -> Button:
        query = button.get("switch_inline_query", button.get("switch_inline_query_current_chat"))
        copy_text = button.get("copy_text", {}).get("text")
        return cls(button["text"], button.get("callback_data"), button.get("url"), copy_text, query)


@dataclass(frozen=True, slots=True)
class Photo:
    file_id: str
    content: bytes = field(repr=False)

    def to_json(self) -> Json:
        return {"file_id": self.file_id, "file_unique_id": self.file_id, "width": 1, "height": 1}


@dataclass(eq=False, repr=False, kw_only=True)
class Content:
    """What a message shows: text or a captioned photo, over a keyboard."""

    body: Text = field(default_factory=Text)
    keyboard: list[list[Json]] = field(default_factory=list)
    photo: Photo | None = None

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
    """A message in a chat. `extra` holds the Bot API's rarer fields, as they are sent."""

    id: int
    chat: Chat
    sender: User
    date: float
    reply_to: Message | None = None
    topic: int | None = None
    edit_date: float | None = None
    extra: Json = field(default_factory=dict)

    def to_json(self) -> Json:
        # In a topic, a message that replies to nothing is shown as a reply to the opening one.
        quoted = self.reply_to or self.chat.by_id.get(self.topic or 0)
        if quoted is None or quoted is self:
            return self._own_json()
        return {**self._own_json(), "reply_to_message": quoted._own_json()}

    def _own_json(self) -> Json:
        entities = [entity.to_json(self.text) for entity in self.body.entities]
        if self.photo:
            shown = present(
                photo=[self.photo.to_json()], caption=self.text, caption_entities=entities
            )
        else:
            shown = present(text=self.text, entities=entities)
        optional = present(
            message_thread_id=self.topic or self._reply_thread(),
            is_topic_message=self.topic is not None,
            edit_date=int(self.edit_date or 0),
            reply_markup=self.keyboard and {"inline_keyboard": self.keyboard},
        )
        return {
            "message_id": self.id,
            "date": int(self.date),
            "chat": self.chat.to_json(),
            "from": self.sender.to_json(),
            **shown,
            **optional,
            **self.extra,
        }

    def _reply_thread(self) -> int | None:
        """Replies in a supergroup without topics have a thread too: their chain's first message."""
        if self.chat.kind != "supergroup" or self.chat.forum or not self.reply_to:
            return None
        first = self.reply_to
        while first.reply_to:
            first = first.reply_to
        return first.id


@dataclass(eq=False)
class Chat:
    id: int
    kind: str
    title: str
    forum: bool = False
    history: list[Message] = field(default_factory=list, repr=False)
    by_id: dict[int, Message] = field(default_factory=dict, repr=False)
    last_id: int = field(default=0, repr=False)
    statuses: dict[User, str] = field(default_factory=dict, repr=False)

    def status(self, user: User) -> str:
        runs_it = user.admin and self.kind != "private"
        return self.statuses.get(user, "administrator" if runs_it else "member")

    def to_json(self) -> Json:
        name = "first_name" if self.kind == "private" else "title"
        return {"id": self.id, "type": self.kind, name: self.title, **present(is_forum=self.forum)}


def find_button(messages: Iterable[Message], label: str) -> tuple[Message, Button] | None:
    """The button with this in its label on the first message that has one; a whole label wins."""
    for message in messages:
        if found := [each for each in message.buttons if label.lower() in each.label.lower()]:
            return message, next((each for each in found if each.label == label), found[0])
    return None
