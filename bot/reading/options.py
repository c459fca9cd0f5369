"""The words after /play and its like: `10 hard sealed`, in any order and any of our languages."""

import re
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from typing import Any

import solver
from bot.game.model.options import LEVELS, MAX_HANDS, SECONDS, SIZES, Choice, HouseRules
from bot.reading import words
from solver import Deck

# `1-10`, `1到10`, `from 1 to 10`. The Spanish `1 a 10` is a deck only where it is not three cards.
_DECK = re.compile(
    r"(?i)(?:(?:from|del?|от|从|從)\s*)?(?<![\d-])([01])"
    r"(?:[-–—~]|\s*(?:to|al|до|到|至)\s*"
    r"|(?<!\d 1)(?<!\d 0) a (?=\d+\s*(?:$|[^\d\s])))(\d\d?)(?![\d-])"
)
_MEASURE = re.compile(r"(?<![\d.])(\d{1,4})\s*([^\W\d_]+)")  # `90s`, `2 min`, `3 cards`
_UNITS = {"seconds": ("seconds", 1), "minutes": ("seconds", 60), "cards": ("size", 1)}
_TARGET = re.compile(r"=\s*(\d{1,9})(?!\d)")
_WORD = re.compile(r"(?![AJQKajqk]+\b)[^\W\d_]{2,}")
_PUNCTUATION = " \n,.!:、。"


@dataclass(frozen=True)
class Unknown:
    word: str
    ours: bool  # whether the rest suggests that this bot was meant


class OutOfRange:
    pass


def choose(
    text: str, modes: Collection[str], most: int = MAX_HANDS
) -> Choice | Unknown | OutOfRange:
    named = _named(modes)
    found, text = words.take(text, named)
    chosen = dict(named[word] for word in found)
    text = _MEASURE.sub(lambda match: _measure(match, chosen), text)
    text = _DECK.sub(lambda match: _deck(match, chosen), text)
    english = words.in_english(text)
    count = _TARGET.sub("", english, 1).strip(_PUNCTUATION)
    if not count or re.fullmatch(r"\d{1,3}", count):
        target = _TARGET.search(english)
        chosen |= {"hands": int(count) if count else None, "target": target and int(target[1])}
    elif not _are_hands(text) and (unknown := _unknown(english, len(chosen), named)):
        return unknown
    elif target := _TARGET.match(english.strip()):  # before the cards, it is for every hand
        chosen |= {"target": int(target[1]), "own": count}
    else:
        chosen["own"] = (text if _are_hands(text) else english).strip()
    choice = Choice(**chosen)
    limits = (
        (choice.hands, range(1, most + 1)),
        (choice.seconds, SECONDS),
        (choice.size, SIZES),
    )
    return choice if all(n is None or n in allowed for n, allowed in limits) else OutOfRange()


def rules_and_hands(text: str) -> tuple[HouseRules | None, str]:
    """`whole 3 3 8 8`, as it comes after /24 or /check. Children's rules are whole steps."""
    named = {**{str(rules): rules for rules in HouseRules}, "kids": HouseRules.WHOLE}
    found, rest = words.take(text, named)
    return named[found[-1]] if found else None, rest.strip()


def _named(modes: Collection[str]) -> dict[str, tuple[str, Any]]:
    """Each word, with the option that it sets and the value."""
    values = {"mode": modes, "level": LEVELS, "rules": HouseRules}
    named = {str(value): (name, value) for name, each in values.items() for value in each}
    return named | ({"teams": ("teams", True)} if modes else {})


def _measure(match: re.Match[str], chosen: dict[str, Any]) -> str:
    if (unit := words.meaning(match[2])) not in _UNITS:
        return match[0]
    name, times = _UNITS[unit]
    chosen[name] = int(match[1]) * times
    return " "


def _deck(match: re.Match[str], chosen: dict[str, Any]) -> str:
    if (deck := f"{match[1]}-{match[2]}") not in list(Deck):
        return match[0]
    chosen["deck"] = Deck(deck)
    return " "


def _are_hands(text: str) -> bool:
    with suppress(solver.HandError):
        return bool(solver.read_hands(text))
    return False


def _unknown(text: str, known: int, named: Collection[str]) -> Unknown | None:
    """None if the text is more like cards with a mistake in them."""
    if unknown := [word.lower() for word in _WORD.findall(text)]:
        misspelt = all(get_close_matches(word, named, cutoff=0.7) for word in unknown)
        ours = known + any(map(str.isdigit, text.split()))
        return Unknown(unknown[0], ours=misspelt or ours >= len(unknown))
    return None if re.search(r"(?i)[\dajqk]", text) else Unknown(text.strip(), ours=known > 0)
