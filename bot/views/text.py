"""Putting people's own text into a message, and keeping a message within Telegram's limits."""

import html
import re
import unicodedata
from collections.abc import Iterable, Iterator

from bot.game.model.chat import Player

NAME_LENGTH = 24
MESSAGE_LENGTH = 4000

# Control and direction marks, and the three signs that only the game may use.
_UNSAFE = re.compile(r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069🃏✅❌]+")
# Telegram makes links of @names, #tags, $TAGS, /commands and addresses, unless a word joiner
# follows the sign.
_LINKING = re.compile(r"[@#$/:.](?=\S)")
_TAG = re.compile(r"<[^>]+>")


def clipped(text: str, most: int) -> str:
    text = " ".join(_UNSAFE.sub(" ", text).split())
    return text if len(text) <= most else text[: most - 1] + "…"


def name(player: Player) -> str:
    return escaped(player.name, NAME_LENGTH)


def escaped(text: str, most: int) -> str:
    """Plain text that pings nobody, and cannot turn the line it stands in around."""
    text = _LINKING.sub("\\g<0>\u2060", clipped(text, most)) or "?"
    if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
        text = f"\u2068{text}\u2069"
    return html.escape(text, quote=False)


def code(text: str, most: int = 60) -> str:
    return f"<code>{html.escape(clipped(text, most) or '…', quote=False)}</code>"


def plain(markup: str) -> str:
    return html.unescape(_TAG.sub("", markup))


def numbers(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def lines(*parts: str | None) -> str:
    """Those that are not None, one to a line."""
    return "\n".join(part for part in parts if part is not None)


def length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def pages(text: str) -> Iterator[str]:
    """The text in as few messages as will hold it, parted between lines."""
    page, used = list[str](), 0
    for line in text.split("\n"):
        if page and used + length(line) > MESSAGE_LENGTH:
            yield "\n".join(page)
            page, used = [], 0
        page.append(line)
        used += length(line) + 1
    yield "\n".join(page)
