"""The words that people type, in any of the languages, read as the English ones."""

import re
from collections.abc import Collection
from functools import cache

from bot.views import languages
from bot.views.languages import Words
from bot.views.typed import TYPED, typed

_LETTERS = re.compile(r"[^\W\d_]+")
LONGEST_REMARK = 15  # letters


def in_english(text: str) -> str:
    return _LETTERS.sub(lambda run: _replaced(run[0], _meanings(run[0])), text)


def take(text: str, wanted: Collection[str]) -> tuple[list[str], str]:
    """The wanted words that are in the text, in English, and the rest of it as it was typed."""
    found: list[str] = []

    def without_wanted(run: re.Match[str]) -> str:
        meanings = _meanings(run[0]) or []
        if not any(meaning in wanted for meaning in meanings):
            return run[0]
        found.extend(meaning for meaning in meanings if meaning in wanted)
        return _replaced(run[0], [meaning for meaning in meanings if meaning not in wanted])

    return found, _LETTERS.sub(without_wanted, text)


def meaning(text: str) -> str | None:
    """Which of our words the whole text is, if it is one. A question is none."""
    word = re.sub(r"[ ,'’]", "", text.strip(" .!¡~。…")).lower()
    return _vocabulary()[0].get(word) if word.isalpha() else None


def asks_for_hint(text: str) -> bool:
    """`I don't know?` or `还是不会啊😭`: a short remark that is, or holds, such a word."""
    letters, (english, chinese) = "".join(_LETTERS.findall(text)).lower(), _vocabulary()
    if len(letters) > LONGEST_REMARK or re.search(r"\d|不要|不用|[别別]", text):
        return False
    return any(english.get(word) == "hint" for word in (letters, *chinese.findall(letters)))


def _replaced(run: str, meanings: list[str] | None) -> str:
    return run if meanings is None else f" {' '.join(meanings)} "


def _meanings(run: str) -> list[str] | None:
    """None unless these letters are nothing but our words. Chinese puts no spaces between them."""
    letters = run.lower()
    if letters in TYPED:  # spares reading every catalogue, as the next test does
        return [letters]
    if not letters.strip("ajqkx"):
        return None
    english, pattern = _vocabulary()
    found = [letters] if letters in english else pattern.findall(letters)
    return [english[word] for word in found] if "".join(found) == letters else None


@cache
def _vocabulary() -> tuple[dict[str, str], re.Pattern[str]]:
    everyone = [Words(language) for language in languages.available()]
    english = {word: name for words in everyone for name in TYPED for word in typed(name, words)}
    chinese = (word for word in english if word >= "\u4e00")
    return english, re.compile("|".join(sorted(chinese, key=len, reverse=True)))
