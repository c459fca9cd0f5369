"""What people type, brought down to plain ASCII arithmetic."""

import unicodedata
from functools import lru_cache

FACES = {"a": 1, "j": 11, "q": 12, "k": 13}

_LOOKALIKES = {
    "+": "➕加",
    "-": "−–—―‐‑‒﹣➖ー减減",
    "*": "×✕✖⨯⨉❌·•∙⋅・∗✱乘",
    "/": "÷➗∕⁄∶",
    "=": "🟰",
    "(": "[{【〔〖「⟮",
    ")": "]}】〕〗」⟯",
    ",": "、،",
    ";": "؛。",
    ".": "٫",
    " 除 ": "除",
    "!": "❗❕",
    "?": "❓❔؟",
    "→": "➡⇒",
    "\n": "\n\r\v\f\x85\u2028\u2029",
    " ": "\"'`‘’“”«»¡¿\u3164",
    "x": "хХ",  # Cyrillic, like the next two
    "a": "А",
    "k": "К",
    "10": "🔟",
}
# Each is replaced by as many characters, so that places in the text stay as they were.
_CHINESE_WORDS = {
    "加上": "+ ",
    "减去": "- ",
    "減去": "- ",
    "乘以": "* ",
    "乘上": "* ",
    "除以": "/ ",
    "等于": "= ",
    "等於": "= ",
}


def plain(text: str) -> str:
    """The text in lower case, with ASCII digits and signs and nothing invisible."""
    return "".join(map(_plain_character, _without_chinese_words(text)))


def origin(text: str, start: int, stop: int) -> slice:
    """The part of `text` that became `plain(text)[start:stop]`."""
    places = [
        place
        for place, character in enumerate(_without_chinese_words(text))
        for _ in _plain_character(character)
    ][start:stop]
    return slice(places[0], places[-1] + 1) if places else slice(len(text), len(text))


def _without_chinese_words(text: str) -> str:
    if not text.isascii():
        for word, sign in _CHINESE_WORDS.items():
            text = text.replace(word, sign)
    return text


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
    return character.lower()
