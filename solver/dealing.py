"""Dealing a hand to order."""

import random
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from solver.difficulty import Level
from solver.difficulty import level as level_of
from solver.expression import Ratio
from solver.hand import MAX_WAYS_CARDS, MIN_CARDS, Hand, check_size, check_target
from solver.kids import MAX_KIDS_CARD, gentle_way
from solver.rules import COUNTDOWN, USUAL, Rules
from solver.search.needs import Needs
from solver.search.solving import solutions, solvable
from solver.search.values import FRACTIONS, WHOLES

Cards: TypeAlias = tuple[int, ...]

LARGE_TILES = (25, 50, 75, 100)
SMALL_TILES = (*range(1, 11),) * 2
_TILES_DRAWN = 6
_COUNTDOWN_TARGETS = range(101, 1000)
_MOST_DRAWS = 2000

# Rating every five-card hand would take too long, so a deal has a budget, counted in work rather
# than time to keep it repeatable. Finding out which hands are solvable is quick, and is free.
_BUDGET = 1200
_LEVEL_COST = 4
_KIDS_COST = 2
_WAYS_COST = 4  # and one more for every three ways found


class Deck(StrEnum):
    FULL = "1-13"
    TENS = "1-10"
    NINES = "1-9"
    DIGITS = "0-9"
    SIXES = "1-6"

    @property
    def cards(self) -> range:
        lowest, highest = map(int, self.split("-"))
        return range(lowest, highest + 1)


class NoHands(ValueError):
    """No hand of the deck is as asked."""


class CutShort(NoHands):
    """The search gave up before it had seen every hand. Another seed may find one."""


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
    rules: Rules = USUAL,
    kids: bool = False,
) -> Cards:
    """Two to five sorted cards. Every hand that fits is as likely as any other.

    `ways` bounds the number of different ways. `kids` asks for cards up to 9 and a gentle way.
    With `possible=False` the hand has no way, and `level` and `ways` are ignored. Hands in `avoid`,
    sorted as they were dealt, come only if no other fits. Only with five cards can it be CutShort.
    """
    check_size(size, MIN_CARDS, MAX_WAYS_CARDS)
    check_target(target)
    order = _Order(target, rules, possible, None if level is None else Level(level), ways, kids)
    cards = [card for card in Deck(deck).cards if card <= MAX_KIDS_CARD or not kids]
    hands = list(combinations_with_replacement(cards, size))
    avoided = frozenset(avoid)
    saw_all = True
    for is_repeat, budget in ((False, _BUDGET), (True, _BUDGET // 6)):
        pile = (hand for hand in _shuffled(hands, rng) if (hand in avoided) == is_repeat)
        try:
            if hand := order.first_fit(pile, budget):
                return hand
        except CutShort:
            saw_all = False
    wanted = f"hand of {size} cards from {deck} with the target {target}"
    if saw_all:
        raise NoHands(f"found no such {wanted}")
    raise CutShort(f"gave up the search for such a {wanted}")


def deal_countdown(
    rng: random.Random,
    *,
    large: int | None = None,
    level: Level | None = None,
    possible: bool | None = True,
) -> Hand:
    """Six of Countdown's tiles, the largest first, and a target from 101 to 999.

    `large` says how many of 25, 50, 75 and 100 there are; without it, they come as they fall.
    `possible=None` takes any target, in reach or not, as the show does.
    """
    if large is not None and large not in range(len(LARGE_TILES) + 1):
        raise ValueError(f"Countdown has 0 to {len(LARGE_TILES)} large tiles, not {large}")
    wanted = None if level is None or possible is False else Level(level)
    for _ in range(_MOST_DRAWS):
        if large is None:
            tiles = rng.sample(LARGE_TILES + SMALL_TILES, _TILES_DRAWN)
        else:
            tiles = rng.sample(LARGE_TILES, large) + rng.sample(SMALL_TILES, _TILES_DRAWN - large)
        target = rng.choice(_COUNTDOWN_TARGETS)
        if possible is not None and solvable(tiles, target, rules=COUNTDOWN) != possible:
            continue
        if wanted is None or level_of(tiles, target, rules=COUNTDOWN) is wanted:
            return Hand(tuple(sorted(tiles, reverse=True)), target)
    raise CutShort("gave up the search for such tiles: any that fit are rare")


@dataclass(frozen=True, slots=True)
class _Order:
    target: int
    rules: Rules
    possible: bool
    level: Level | None
    ways: range | None
    kids: bool

    def first_fit(self, pile: Iterable[Cards], budget: int) -> Cards | None:
        for hand in pile:
            if self._is_solvable(hand) != self.possible:
                continue
            if not self.possible:
                return hand
            if budget < 0 and len(hand) == MAX_WAYS_CARDS:
                raise CutShort
            fits, cost = self._inspect(hand)
            if fits:
                return hand
            budget -= cost
        return None

    def _is_solvable(self, hand: Cards) -> bool:
        if len(hand) < MAX_WAYS_CARDS and self.rules == USUAL:
            return solvable(hand, self.target)  # few enough to stay in the search's own cache
        return bool(_needs(self.target, self.rules.whole).fewest(hand, self.rules.all_cards))

    def _inspect(self, hand: Cards) -> tuple[bool, int]:
        """Whether a solvable hand fits, and what it cost to find out."""
        cost = 0
        if self.kids:
            cost += _KIDS_COST
            if not gentle_way(hand, self.target, rules=self.rules):
                return False, cost
        if self.level is not None:
            cost += _LEVEL_COST
            if level_of(hand, self.target, rules=self.rules) is not self.level:
                return False, cost
        if self.ways is None:
            return True, cost
        ways = len(solutions(hand, self.target, rules=self.rules))
        return ways in self.ways, cost + _WAYS_COST + ways // 3


@lru_cache(maxsize=2)
def _needs(target: int, whole: bool) -> Needs[int] | Needs[Ratio]:
    """One for all the hands of a deck, and for the next deal."""
    return Needs(WHOLES, target) if whole else Needs(FRACTIONS, target)


def _shuffled(hands: list[Cards], rng: random.Random) -> Iterator[Cards]:
    """Shuffle only as far as the hands are looked at."""
    for end in reversed(range(len(hands))):
        pick = rng.randrange(end + 1)
        hands[pick], hands[end] = hands[end], hands[pick]
        yield hands[end]
