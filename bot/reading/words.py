"""The words that people type, in any of the languages, read as the English ones."""

import re
from functools import cache

from bot.views import languages
from bot.views.languages import Words
from bot.views.typed import TYPED, typed

_LETTERS = re.compile(r"[^\W\d_]+")


def in_english(text: str) -> str:
    return _LETTERS.sub(lambda run: _translated(run[0]), text)


def meaning(text: str) -> str | None:
    """Which of our words the whole text is, if it is one. A question is none."""
    word = text.strip(" .!¡~。").replace(" ", "").lower()
    return _vocabulary()[0].get(word) if word.isalpha() else None


def _translated(run: str) -> str:
    letters = run.lower()
    if letters in TYPED or not letters.strip("ajqkx"):  # spares reading every catalogue
        return run
    english, pattern = _vocabulary()
    found = pattern.findall(letters)  # Chinese puts no spaces between words
    return f" {' '.join(english[word] for word in found)} " if "".join(found) == letters else run


@cache
def _vocabulary() -> tuple[dict[str, str], re.Pattern[str]]:
    everyone = [Words(language) for language in languages.available()]
    english = {word: name for words in everyone for name in TYPED for word in typed(name, words)}
    return english, re.compile("|".join(sorted(english, key=len, reverse=True)))
