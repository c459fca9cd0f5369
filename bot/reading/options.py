"""The words after /play and its like: `10 hard sealed`, in any order and any of our languages."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches

from bot.game.model.options import MAX_HANDS, Choice
from bot.reading.words import in_english
from solver import Deck, Level

_TOKEN = re.compile(rf"(?<![\d-])(?:{'|'.join(Deck)})(?![\d-])|[^\W\d_]{{2,}}")
_TARGET = re.compile(r"=\s*(\d{1,9})\s*$")
_COUNT = re.compile(r"\d{1,3}")
_PUNCTUATION = " \n,.!、。"


@dataclass(frozen=True)
class Unknown:
    word: str
    ours: bool  # whether the rest suggests that this bot was meant


class BadCount:
    pass


def choose(words: str, modes: Collection[str]) -> Choice | Unknown | BadCount:
    words = re.sub(r"(?<=\d)[–—~](?=\d)", "-", in_english(words))
    tokens = [token.lower() for token in _TOKEN.findall(words) if not _is_faces(token)]
    known = [*modes, *Level, *Deck]
    rest = _TOKEN.sub(lambda token: token[0] if _is_faces(token[0]) else " ", words)
    if unknown := [token for token in tokens if token not in known]:
        misspelt = all(get_close_matches(word, known, cutoff=0.7) for word in unknown)
        among_ours = len(unknown) == 1 and (len(tokens) > 1 or any(map(str.isdigit, rest.split())))
        return Unknown(unknown[0], ours=misspelt or among_ours)
    choice = Choice()
    for token in tokens:
        if token in modes:
            choice = replace(choice, mode=token)
        elif token in list(Level):
            choice = replace(choice, level=Level(token))
        else:
            choice = replace(choice, deck=Deck(token))
    return _with_numbers(rest, choice)


def _is_faces(token: str) -> bool:
    return not token.upper().strip("AJQK")


def _with_numbers(text: str, choice: Choice) -> Choice | Unknown | BadCount:
    target = _TARGET.search(text)
    number = text[: target.start() if target else None].strip(_PUNCTUATION)
    if number and not _COUNT.fullmatch(number):
        are_cards = re.search(r"(?i)[\dajqk]", number)
        return replace(choice, own=text.strip()) if are_cards else Unknown(number, ours=False)
    if number and not 1 <= int(number) <= MAX_HANDS:
        return BadCount()
    hands = int(number) if number else None
    return replace(choice, hands=hands, target=int(target[1]) if target else None)
