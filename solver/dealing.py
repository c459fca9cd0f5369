"""Dealing a hand to order."""

import random
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations_with_replacement
from typing import TypeAlias

from solver.difficulty import Level
from solver.difficulty import level as level_of
from solver.hand import MAX_WAYS_CARDS, MIN_CARDS, check_size, check_target
from solver.search.solving import solutions, solvable

Cards: TypeAlias = tuple[int, ...]

# Rating every five-card hand would take too long, so a deal has a budget, counted in work rather
# than time to keep it repeatable. Solving a hand costs 1, which leaves enough to solve them all.
_BUDGET = 7000
_LEVEL_COST = 2
_WAYS_COST = 4  # and one more for every three ways found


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
    avoid: Collection[Cards] = (),
) -> Cards:
    """Two to five sorted cards. Every hand that fits is as likely as any other.

    `ways` bounds the number of different ways. With `possible=False` the hand has none, and `level`
    and `ways` are ignored. Hands in `avoid`, sorted as they were dealt, come only if no other fits.
    With five cards and `level` or `ways`, NoHands means that none fits in a large sample.
    """
    check_size(size, MIN_CARDS, MAX_WAYS_CARDS)
    check_target(target)
    order = _Order(target, possible, None if level is None else Level(level), ways)
    hands = list(combinations_with_replacement(Deck(deck).cards, size))
    avoided = frozenset(avoid)
    for is_repeat in (False, True):
        pile = (hand for hand in _shuffled(hands, rng) if (hand in avoided) == is_repeat)
        if hand := order.first_fit(pile):
            return hand
    raise NoHands(f"found no such hand of {size} cards from {deck} with the target {target}")


@dataclass(frozen=True, slots=True)
class _Order:
    target: int
    possible: bool
    level: Level | None
    ways: range | None

    def first_fit(self, pile: Iterable[Cards]) -> Cards | None:
        spent = 0
        for hand in pile:
            fits, cost = self._inspect(hand)
            if fits:
                return hand
            spent += cost
            if spent > _BUDGET and len(hand) == MAX_WAYS_CARDS:
                break
        return None

    def _inspect(self, hand: Cards) -> tuple[bool, int]:
        """Whether the hand fits, and what it cost to find out."""
        is_solvable, cost = solvable(hand, self.target), 1
        if not (is_solvable and self.possible):
            return is_solvable == self.possible, cost
        if self.level is not None:
            cost += _LEVEL_COST
            if level_of(hand, self.target) is not self.level:
                return False, cost
        if self.ways is None:
            return True, cost
        ways = len(solutions(hand, self.target))
        return ways in self.ways, cost + _WAYS_COST + ways // 3


def _shuffled(hands: list[Cards], rng: random.Random) -> Iterator[Cards]:
    """Shuffle only as far as the hands are looked at."""
    for end in reversed(range(len(hands))):
        pick = rng.randrange(end + 1)
        hands[pick], hands[end] = hands[end], hands[pick]
        yield hands[end]
