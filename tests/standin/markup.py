"""A message's text as Telegram reads it: HTML becomes plain text and entities."""

import html
import re
from dataclasses import dataclass

from bot.terminal.chats import Json

_KINDS = {
    **dict.fromkeys(["b", "strong"], "bold"),
    **dict.fromkeys(["i", "em"], "italic"),
    **dict.fromkeys(["u", "ins"], "underline"),
    **dict.fromkeys(["s", "strike", "del"], "strikethrough"),
    **dict.fromkeys(["tg-spoiler", "span"], "spoiler"),
    **{tag: tag for tag in ["code", "pre", "blockquote"]},
    "a": "text_link",
    "tg-time": "date_time",
}
_ATTRIBUTE = re.compile(r"""\s+([\w-]+)(?:\s*=\s*("[^"]*"|'[^']*'|[\w.-]+))?""")
_TAG = re.compile(rf"<(?P<end>/?)(?P<name>[\w-]+)(?P<attributes>(?:{_ATTRIBUTE.pattern})*)\s*>|<")
# Telegram knows no other named references: &nbsp; is shown as typed.
_REFERENCE = re.compile(r"&(?:lt|gt|amp|quot|#\d+|#x[\da-fA-F]+);")
_COMMAND = re.compile(r"(?<![\w/<>])/(?a:\w{1,64}(?:@\w{3,32}|(?!@)))(?![\w/<>])")


class BrokenHtml(ValueError):
    """HTML that Telegram refuses."""


@dataclass(frozen=True, slots=True)
class Entity:
    """A marked stretch of text, from `start` to `end` in characters."""

    kind: str
    start: int
    end: int
    url: str | None = None

    def to_json(self, text: str) -> Json:
        offset, length = utf16_length(text[: self.start]), utf16_length(text[self.start : self.end])
        link = {"url": self.url} if self.url else {}
        return {"type": self.kind, "offset": offset, "length": length, **link}


@dataclass(frozen=True, slots=True)
class Text:
    """What a reader sees, and the `source` that it was sent as."""

    plain: str = ""
    entities: tuple[Entity, ...] = ()
    source: str = ""


def utf16_length(text: str) -> int:
    """The length of a text in Telegram's units."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def typed(source: str) -> Text:
    """Read text without markup. Commands are found anywhere in it, even the /2 of (8+4)/2."""
    plain = source.strip()
    commands = (Entity("bot_command", *found.span()) for found in _COMMAND.finditer(plain))
    return Text(plain, tuple(commands), source)


def parse_html(source: str) -> Text:
    """Read Telegram's subset of HTML, in which a stray `<` or an unbalanced tag is an error."""
    plain, position = "", 0
    opened: list[tuple[re.Match[str], int]] = []
    entities: list[Entity] = []
    for tag in _TAG.finditer(source):
        plain += _unescape(source[position : tag.start()])
        position = tag.end()
        if not tag["end"]:
            _check_start(tag)
            opened.append((tag, len(plain)))
        elif opened and opened[-1][0]["name"].lower() == tag["name"].lower():
            start_tag, start = opened.pop()
            url = _attributes(start_tag).get("href")
            entities.append(Entity(_KINDS[tag["name"].lower()], start, len(plain), url))
        else:
            raise BrokenHtml(f"Unexpected end tag at byte offset {_byte_offset(tag)}")
    if opened:
        raise BrokenHtml(
            f'Can\'t find end tag corresponding to start tag "{opened[-1][0]["name"]}"'
        )
    return _trimmed(plain + _unescape(source[position:]), entities, source)


def _check_start(tag: re.Match[str]) -> None:
    name = (tag["name"] or "").lower()
    if name not in _KINDS:
        raise BrokenHtml(f'Unsupported start tag "{name}" at byte offset {_byte_offset(tag)}')
    if name == "span" and _attributes(tag).get("class") != "tg-spoiler":
        raise BrokenHtml('Tag "span" must have class "tg-spoiler"')


def _attributes(tag: re.Match[str]) -> dict[str, str]:
    pairs = _ATTRIBUTE.findall(tag["attributes"])
    return {name: _unescape(value.strip("\"'")) for name, value in pairs}


def _byte_offset(tag: re.Match[str]) -> int:
    return len(tag.string[: tag.start()].encode())


def _unescape(source: str) -> str:
    return _REFERENCE.sub(lambda reference: html.unescape(reference[0]), source)


def _trimmed(padded: str, entities: list[Entity], source: str) -> Text:
    plain, indent = padded.strip(), len(padded) - len(padded.lstrip())
    moved = (
        Entity(each.kind, max(each.start - indent, 0), min(each.end - indent, len(plain)), each.url)
        for each in sorted(entities, key=lambda entity: (entity.start, -entity.end))
    )
    return Text(plain, tuple(each for each in moved if each.start < each.end), source)
