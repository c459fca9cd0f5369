"""What people type, brought down to plain ASCII arithmetic."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache

FACES = {"a": 1, "j": 11, "q": 12, "k": 13}
# A spreadsheet runs a cell that begins like this.
FORMULA = r"""[\s"]*[-=+@＝＋－＠]|[\t\r]"""

_LOOKALIKES = {
    "+": "➕",
    "-": "−–—―‐‑‒﹣➖ー",
    "*": "×✕✖⨯⨉❌·•∙⋅・∗✱",
    "/": "÷➗∕⁄∶",
    "=": "🟰",
    "(": "[{【〔〖「⟮",
    ")": "]}】〕〗」⟯",
    ",": "、،",
    ";": "؛。",
    ".": "٫",
    "!": "❗❕",
    "?": "❓❔؟",
    "→": "➡⇒⟶⟹➔➜",
    "\n": "\n\r\v\f\x85\u2028\u2029",
    " ": "\"'`‘’“”«»《》¡¿\u3164_",
    "10": "🔟",
}
# Cyrillic letters that look like A, K and x, where they are no part of a word.
_CYRILLIC = re.compile(r"(?<![Ѐ-ӿ])[АКХх]+(?![Ѐ-ӿ])")
_AS_LATIN = str.maketrans("АКХх", "akxx")


def plain(text: str) -> str:
    """The text in lower case, with ASCII digits and signs, no accents and nothing invisible."""
    return traced(text)[0]


def traced(text: str, swaps: Mapping[int, str] | None = None) -> tuple[str, Sequence[int]]:
    """`plain(text)`, and the place in `text` that each of its characters came from.

    `swaps` says what to read in place of the characters at some places.
    """
    if text.isascii() and not swaps:
        return text.translate(_ascii()), range(len(text))
    text = _CYRILLIC.sub(lambda letters: letters[0].translate(_AS_LATIN), text)
    pieces = list(map(_plain_character, text))
    for place, swap in (swaps or {}).items():
        pieces[place] = swap
    return "".join(pieces), [place for place, piece in enumerate(pieces) for _ in piece]


def blank(found: re.Match[str]) -> str:
    """Spaces for a match, so that the places after it stay as they were."""
    return " " * len(found[0])


@cache
def _ascii() -> str:
    return "".join(_plain_character(chr(code)) for code in range(128))


@lru_cache(maxsize=4096)
def _plain_character(character: str) -> str:
    for meaning, lookalikes in _LOOKALIKES.items():
        if character in lookalikes:
            return meaning
    category = unicodedata.category(character)
    form = unicodedata.decomposition(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category in ("Cf", "Mn", "Me"):  # direction marks, joiners, emoji selectors, keycaps
        return ""
    if character == "\ufffd":  # what was there is lost
        return character
    if category == "So" or character.isspace() or "🏻" <= character <= "🏿":  # suits, emoji
        return " "
    if form.startswith("<super>") and category != "Lo":
        return "^"
    if form.startswith(("<wide>", "<narrow>", "<small>", "<font>")) or character in "…‼⁉":
        return plain(unicodedata.normalize("NFKC", character))
    if category in ("Ll", "Lu"):
        return unicodedata.normalize("NFD", character.lower())[0]
    return character
