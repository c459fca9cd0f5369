"""Hands: their limits, and reading one as people type it."""

import operator
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto

from solver.answers.symbols import FACES, origin, plain

MIN_CARDS = 2
MAX_CARDS = 8
MAX_WAYS_CARDS = 5
MAX_CLOSEST_CARDS = 6
MAX_CARD = 9999
MAX_TARGET = 10**9
MAX_LENGTH = 300


@dataclass(frozen=True, slots=True)
class Hand:
    cards: tuple[int, ...]
    target: int


class HandProblem(StrEnum):
    EMPTY = auto()
    AMBIGUOUS = auto()
    NOT_WHOLE = auto()
    NEGATIVE = auto()
    UNKNOWN_WORD = auto()
    TOO_FEW = auto()
    TOO_MANY = auto()
    CARD_TOO_BIG = auto()
    BAD_TARGET = auto()
    TOO_LONG = auto()
    TEXT = auto()  # given to a function that takes numbers


_EXPLANATIONS = {
    HandProblem.EMPTY: "no cards: give them like 8 3 8 3",
    HandProblem.AMBIGUOUS: "{part!r} can be read in more than one way: put spaces between cards",
    HandProblem.NOT_WHOLE: "cards are whole numbers, and {part!r} is not",
    HandProblem.NEGATIVE: "cards are not negative, and {part!r} is",
    HandProblem.UNKNOWN_WORD: "{part!r} is not a card",
    HandProblem.TOO_FEW: "too few cards",
    HandProblem.TOO_MANY: "too many cards: the limit is {part}",
    HandProblem.CARD_TOO_BIG: f"cards go up to {MAX_CARD}, and {{part}} is more",
    HandProblem.BAD_TARGET: f"the target is a whole number from 0 to {MAX_TARGET}, not {{part!r}}",
    HandProblem.TEXT: "cards are a list of numbers, not the text {part!r}: read_hand reads that",
    HandProblem.TOO_LONG: f"a hand takes at most {MAX_LENGTH} characters",
}


class HandError(ValueError):
    """Bad cards or a bad target. `part` is the text at fault; for TOO_MANY, the limit."""

    def __init__(self, problem: HandProblem, part: str = "") -> None:
        super().__init__(problem, part)
        self.problem = problem
        self.part = part

    def __str__(self) -> str:
        return _EXPLANATIONS[self.problem].format(part=self.part)


def sorted_cards(cards: Sequence[int], target: int, most: int = MAX_CARDS) -> tuple[int, ...]:
    """The cards in order, once they and the target are known to be within the limits."""
    if isinstance(cards, str):
        raise HandError(HandProblem.TEXT, cards)
    check_size(len(cards), MIN_CARDS, most)
    check_target(target)
    try:
        ordered = sorted(map(operator.index, cards))
    except TypeError:
        stray = next(card for card in cards if not isinstance(card, int))
        raise HandError(HandProblem.NOT_WHOLE, str(stray)) from None
    if ordered[0] < 0:
        raise HandError(HandProblem.NEGATIVE, str(ordered[0]))
    if ordered[-1] > MAX_CARD:
        raise HandError(HandProblem.CARD_TOO_BIG, str(ordered[-1]))
    return tuple(ordered)


def check_size(size: int, least: int, most: int) -> None:
    if size > most:
        raise HandError(HandProblem.TOO_MANY, str(most))
    if size < least:
        raise HandError(HandProblem.TOO_FEW if size else HandProblem.EMPTY)


def check_target(target: int) -> None:
    if not (isinstance(target, int) and 0 <= target <= MAX_TARGET):
        raise HandError(HandProblem.BAD_TARGET, str(target))


def read_hand(text: str, target: int = 24) -> Hand:
    """Read `8 3 8 3`, `8383`, `[A, J, Q, 10]` or `25 50 75 100 3 6 = 952`."""
    if len(text) > MAX_LENGTH:
        raise HandError(HandProblem.TOO_LONG)
    typed = plain(text).rstrip(" \n.;!?")
    written, *targets = re.split(r"=>|->|=+|→", typed, maxsplit=1)
    if targets and (wanted := targets[0].strip(" \n,;").removesuffix(".0")):
        if not wanted.isdecimal():
            raise HandError(HandProblem.BAD_TARGET, wanted)
        target = int(wanted)
    cards = _read_cards(text, written)
    sorted_cards(cards, target)
    return Hand(cards, target)


def _read_cards(text: str, written: str) -> tuple[int, ...]:
    words = list(re.finditer(r"[^\s,;:|()]+", written))
    cards: list[int] = []
    for word in words:
        found = _read_run(word[0]) if len(words) == 1 else _read_word(word[0])
        if isinstance(found, HandProblem):
            raise HandError(found, text[origin(text, *word.span())])
        cards += found
    # Where something else parts the cards, a comma between digits may be a decimal comma.
    if re.search(r"\w\s+\w|;.*,|,.*;", written.strip(",; ")) and (
        comma := re.search(r"\d+,\d+", written) or re.search(r"\d+;\d+", written)
    ):
        raise HandError(HandProblem.AMBIGUOUS, text[origin(text, *comma.span())])
    return tuple(cards)


def _read_run(run: str) -> list[int] | HandProblem:
    """A whole hand with no spaces in it: `8383`, `10JQK`, `8-3-8-3`."""
    if re.fullmatch(r"\d{4}", run) or re.fullmatch(r"[1-9ajqk]{4}", run):
        return [_card(character) for character in run]
    if joined := re.fullmatch(r"(?:\d+|[ajqk])([-./])(?:(?:\d+|[ajqk])\1){2,}(?:\d+|[ajqk])", run):
        return [_card(word) for word in run.split(joined[1])]
    # Face letters part the cards, as long as the run cannot also be four single cards.
    if re.fullmatch(r"(10|\d)?([ajqk](10|\d)?)+", run) and len(run) != 4:
        return [_card(word) for word in re.findall(r"10|.", run)]
    if re.fullmatch(r"[\dajqk]{2,}", run):
        return HandProblem.AMBIGUOUS
    return _read_word(run)


def _read_word(word: str) -> list[int] | HandProblem:
    if re.fullmatch(r"0\d\d+", word):  # the tail of 1,000 or 1 000
        return HandProblem.AMBIGUOUS
    if card := re.fullmatch(r"(\d+|[ajqk])(\.0?)?", word):
        return [_card(card[1])]
    if re.fullmatch(r"-[\d./]*\d", word):
        return HandProblem.NEGATIVE
    if re.fullmatch(r"\d*[./]\d+|\d*[¼-¾⅐-⅞]", word):
        return HandProblem.NOT_WHOLE
    return HandProblem.UNKNOWN_WORD


def _card(word: str) -> int:
    return FACES.get(word) or int(word)
