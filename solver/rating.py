"""How hard a hand is for a person."""

from collections.abc import Sequence
from enum import StrEnum, auto
from math import inf

from solver.solving import solutions


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


def difficulty(cards: Sequence[int], target: int = 24) -> float:
    ways = solutions(cards, target)
    if not ways:
        return inf
    steps = ways[0].steps()
    fraction = any(step.value.denominator > 1 for step in steps)
    return 4 + 3 / len(ways) + 10 * fraction + float(max(step.value for step in steps)) / 24


def level(cards: Sequence[int], target: int = 24) -> Level:
    seconds = difficulty(cards, target)
    return list(Level)[sum(seconds > bound for bound in (6.2, 7.9, 8.2))]
