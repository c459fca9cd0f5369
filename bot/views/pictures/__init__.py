"""Pictures as descriptions, which are cheap to store and compare. `draw` turns one into bytes."""

from dataclasses import dataclass
from enum import Enum, auto


@dataclass(frozen=True)
class Cards:
    """A hand of two to eight cards, laid out in this order above its target."""

    cards: tuple[int, ...]
    target: int = 24


@dataclass(frozen=True)
class Tiles:
    """Countdown's tiles, two to eight, laid out in this order above their target."""

    tiles: tuple[int, ...]
    target: int


@dataclass(frozen=True)
class Chart:
    """Up to twelve weeks, oldest first: each Monday's ISO date, and the typical seconds if any."""

    weeks: tuple[tuple[str, float | None], ...]


Picture = Cards | Tiles | Chart

RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Suit(Enum):
    SPADES = auto()
    HEARTS = auto()
    CLUBS = auto()
    DIAMONDS = auto()


def suits_for(numbers: tuple[int, ...]) -> list[Suit]:
    """Black and red in turn, except that a deck has no card twice."""
    suits = list(Suit)
    dealt: list[tuple[int, Suit]] = []
    for place, number in enumerate(numbers):
        in_turn = suits[place % 4 :] + suits[: place % 4]
        dealt.append((number, min(in_turn, key=lambda suit: dealt.count((number, suit)))))
    return [suit for _, suit in dealt]
