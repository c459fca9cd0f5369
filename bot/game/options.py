"""What can be chosen about a game, and how the words after /play choose it."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches

from solver import Deck, Level

MAX_HANDS = 30
_TOKEN = re.compile(r"(?<![\d-])(?:1-13|1-10|1-9|0-9)(?![\d-])|[^\W\d_]{2,}")
_TARGET = re.compile(r"=\s*(\d{1,9})\s*$")
_COUNT = re.compile(r"\d{1,3}")
_PUNCTUATION = " \n,.!、。"


@dataclass(frozen=True)
class Options:
    mode: str = "race"
    hands: int = 5
    seconds: int = 90
    deck: Deck = Deck.FULL
    size: int = 4
    target: int = 24
    level: Level | None = None

    @property
    def words(self) -> str:
        """What to put after /play for the same game again."""
        count = self.hands or ""
        return f"{self.mode} {count} {self.deck} {self.level or ''} ={self.target}"


@dataclass(frozen=True)
class Choice:
    options: Options
    own: str = ""  # cards of one's own, still as typed


@dataclass(frozen=True)
class UnknownWord:
    word: str
    ours: bool  # whether the rest suggests that this bot was meant


class BadCount:
    pass


def choose(words: str, options: Options, modes: Collection[str]) -> Choice | UnknownWord | BadCount:
    """Read `10 hard sealed`, in any order, over the given defaults."""
    words = re.sub(r"(?<=\d)[–—~](?=\d)", "-", words)
    tokens = [token.lower() for token in _TOKEN.findall(words) if not _is_faces(token)]
    known = [*modes, *Level, *Deck]
    rest = _TOKEN.sub(lambda token: token[0] if _is_faces(token[0]) else " ", words)
    if unknown := [token for token in tokens if token not in known]:
        misspelt = all(get_close_matches(word, known, cutoff=0.7) for word in unknown)
        among_ours = len(unknown) == 1 and (len(tokens) > 1 or any(map(str.isdigit, rest.split())))
        return UnknownWord(unknown[0], ours=misspelt or among_ours)
    for token in tokens:
        if token in modes:
            options = replace(options, mode=token)
        elif token in list(Level):
            options = replace(options, level=Level(token))
        else:
            options = replace(options, deck=Deck(token))
    return _with_numbers(rest, options)


def _is_faces(token: str) -> bool:
    return not token.upper().strip("AJQK")


def _with_numbers(text: str, options: Options) -> Choice | UnknownWord | BadCount:
    if target := _TARGET.search(text):
        options, text = replace(options, target=int(target[1])), text[: target.start()]
    number = text.strip(_PUNCTUATION)
    if _COUNT.fullmatch(number):
        hands = int(number)
        return Choice(replace(options, hands=hands)) if 1 <= hands <= MAX_HANDS else BadCount()
    if number and not re.search(r"(?i)[\dajqk]", number):
        return UnknownWord(number, ours=False)
    return Choice(options, own=text if number else "")
