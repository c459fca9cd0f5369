"""What a view gives back. Replies are stored until Telegram has taken them."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Literal

from bot.game.model.chat import Origin
from bot.views.pictures import Picture


@dataclass(frozen=True)
class ChatOrigin(Origin):
    """The Telegram message that a request came from."""

    chat: int
    topic: int
    message: int | None = None
    photo: bool = False  # whether it is a picture
    in_thread: bool = False  # such as a post's comments, where only what quotes one of them shows
    tapped: bool = False  # whether it is ours, and its button was tapped
    tap: str | None = None  # the callback query, until it is answered
    ephemeral: int | None = None  # its id, if only its sender and the bot can see it


@dataclass(frozen=True)
class Button:
    label: str
    value: str
    kind: Literal["action", "link", "app"] = "action"


Keyboard = tuple[tuple[Button, ...], ...]


class Kind(StrEnum):
    """In the order of their claim on a group's budget."""

    RESULT = auto()
    DEAL = auto()
    RESPONSE = auto()  # to a command
    VERDICT = auto()  # those waiting in one slot are merged into one message
    EPHEMERAL = auto()  # only if Telegram turns out to count these at all
    POST = auto()  # nobody is waiting for it


@dataclass(frozen=True)
class Reply:
    chat: int
    text: str  # HTML
    topic: int = 0
    kind: Kind = Kind.RESPONSE
    buttons: Keyboard = ()
    picture: Picture | None = None
    reply_to: int | None = None
    edit: int | None = None  # the message that this one changes
    caption: bool = False  # whether that message is a picture
    slot: str | None = None  # a newer reply in the slot replaces this one while it is unsent
    cue: str | None = None  # of the deal whose delivery the game waits for
    expires: float | None = None
    updates: bool = False  # the message last sent in its slot, if there is one, is edited instead
    final: bool = False  # the last of those updates, which is not sent unless it is an edit
    quiet: bool = False  # the phone does not ring
    deals_to_come: int = 0  # after a result, which may share the next one's message

    def is_expired(self, now: float) -> bool:
        return self.expires is not None and now > self.expires


@dataclass(frozen=True, kw_only=True)
class Upload(Reply):
    """A file, with the text as its caption. It is made from a `Report`, and is never stored."""

    name: str
    content: bytes = field(repr=False)
    photo: bool = False


@dataclass(frozen=True)
class Asked:
    """A reply that one person has asked for in a group, whose budget is everyone's."""

    by: int
    reply: Reply


@dataclass(frozen=True)
class Withdraw:
    """Drop the unsent replies in these slots."""

    chat: int
    slots: tuple[str, ...]


@dataclass(frozen=True)
class Menu:
    """Give a chat its own command menu, or with no language the usual one."""

    chat: int
    language: str | None


@dataclass(frozen=True)
class Toast:
    """The answer to a tap, which only that person sees."""

    query: str
    text: str = ""  # plain
    alert: bool = False


@dataclass(frozen=True, kw_only=True)
class EphemeralReply(Reply):
    """The answer to an ephemeral message. If it is refused, it is never repeated in the open."""

    kind: Kind = Kind.EPHEMERAL
    user: int
    prompt: int  # that message's ephemeral id


@dataclass(frozen=True)
class Article:
    title: str
    description: str
    text: str
    buttons: Keyboard = ()


@dataclass(frozen=True)
class InlineResults:
    query: str
    articles: tuple[Article, ...] = ()
    button: Button | None = None  # its value is a start link


Instant = Toast | EphemeralReply | InlineResults  # worthless within seconds, so never stored
Output = Reply | Withdraw | Menu | Instant
