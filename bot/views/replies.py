"""What a view gives back. Replies are stored until Telegram has taken them."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Annotated, Literal

from bot.game.stored import ByName
from bot.views.pictures import Picture


@dataclass(frozen=True)
class Button:
    label: str
    value: str
    kind: Literal["action", "link"] = "action"


Keyboard = tuple[tuple[Button, ...], ...]


class Kind(StrEnum):
    """In the order of their claim on a group's budget."""

    RESULT = auto()
    DEAL = auto()
    ANSWER = auto()
    VERDICT = auto()  # those waiting in one slot are merged into one message
    POST = auto()  # nobody is waiting for it


@dataclass(frozen=True)
class Reply:
    chat: int
    text: str  # HTML
    topic: int = 0
    kind: Kind = Kind.ANSWER
    buttons: Keyboard = ()
    picture: Annotated[Picture, ByName()] | None = None
    reply_to: int | None = None
    edit: int | None = None  # the message that this one changes
    caption: bool = False  # whether that message is a picture
    slot: str | None = None  # a newer reply in the slot replaces this one while it is unsent
    cue: str | None = None  # of the deal whose delivery the game waits for
    expires: float | None = None
    quiet: bool = False  # the phone does not ring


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


Instant = Toast | InlineResults  # worthless within seconds, so never stored
Output = Reply | Withdraw | Menu | Instant
