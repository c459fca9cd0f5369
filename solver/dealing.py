"""Dealing a hand to order."""

import random
from collections.abc import Collection
from enum import StrEnum
from itertools import combinations_with_replacement

from solver import rating
from solver.rating import Level
from solver.solving import solutions, solvable


class Deck(StrEnum):
    FULL = "1-13"
    TENS = "1-10"
    NINES = "1-9"
    DIGITS = "0-9"

    @property
    def cards(self) -> range:
        lowest, highest = map(int, self.split("-"))
        return range(lowest, highest + 1)


class NoHands(ValueError):
    """No hand of the deck is as asked."""


def deal(
    rng: random.Random,
    *,
    deck: Deck = Deck.FULL,
    size: int = 4,
    target: int = 24,
    level: Level | None = None,
    ways: range | None = None,
    possible: bool = True,
    avoid: Collection[tuple[int, ...]] = (),
) -> tuple[int, ...]:
    hands = list(combinations_with_replacement(deck.cards, size))
    rng.shuffle(hands)
    for hand in sorted(hands, key=set(avoid).__contains__):
        if solvable(hand, target) != possible:
            continue
        if not possible or (
            (level is None or rating.level(hand, target) == level)
            and (ways is None or len(solutions(hand, target)) in ways)
        ):
            return hand
    raise NoHands("no hand fits")
