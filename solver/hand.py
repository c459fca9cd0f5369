"""Hands and their limits."""

import operator
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

MIN_CARDS = 2
MAX_CARDS = 8
MAX_WAYS_CARDS = 5
MAX_CLOSEST_CARDS = 6
MAX_CARD = 9999
MAX_TARGET = 10**9
MAX_LENGTH = 300
MAX_LIST_LENGTH = 5000


@dataclass(frozen=True, slots=True)
class Hand:
    """`has_target` says whether the text that it was read from gave the target."""

    cards: tuple[int, ...]
    target: int
    has_target: bool = field(default=False, compare=False, repr=False)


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
    SEVERAL = auto()  # given to a function that reads one hand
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
    HandProblem.SEVERAL: "these are {part} hands: give one at a time",
    HandProblem.TEXT: "cards are a list of numbers, not the text {part!r}: read_hand reads that",
    HandProblem.TOO_LONG: (
        f"a hand takes at most {MAX_LENGTH} characters, and a list of hands {MAX_LIST_LENGTH:,}"
    ),
}
_APART = "{part!r} can be read in more than one way: put = before a target, and ; between hands"


class HandError(ValueError):
    """Bad cards or a bad target. `part` is the text at fault; for TOO_MANY, the limit."""

    def __init__(self, problem: HandProblem, part: str = "") -> None:
        super().__init__(problem, part)
        self.problem = problem
        self.part = part

    def __str__(self) -> str:
        if self.problem is HandProblem.AMBIGUOUS and " " in self.part:
            return _APART.format(part=self.part)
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
