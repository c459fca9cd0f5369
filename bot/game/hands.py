"""A hand with all that the rules need to know of it, and the searches that produce one."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from random import Random
from typing import Annotated

import solver
from bot.game.options import Options
from bot.game.stored import ByName
from solver import Level

Cards = tuple[int, ...]


@dataclass(frozen=True)
class Hand:
    cards: Cards
    target: int = 24
    ways: tuple[str, ...] = ()  # the first few, most natural first; none if it is impossible
    count: int | None = None  # of all its ways, where the hand is small enough to count them
    level: Level | None = None
    closest: str | None = None

    @property
    def key(self) -> str:
        return key(self.cards)

    @property
    def worth(self) -> int:
        """Points for solving it: harder hands are worth more."""
        return 3 + list(Level).index(self.level or Level.EASY)


def key(cards: Cards) -> str:
    """The same text for the same cards in any order."""
    return " ".join(map(str, sorted(cards)))


def hints_to(way: str) -> list[solver.Hint]:
    """The ladder of hints, short of the answer itself."""
    return solver.hints_to(solver.parse(way))[:-1]


class Weight(Enum):
    LIGHT = auto()  # quick enough to run inside a transaction
    MEDIUM = auto()
    BIG = auto()


@dataclass(frozen=True)
class Study:
    """Find out about given hands."""

    hands: tuple[Hand, ...]
    keep: int = 1  # how many ways to write out

    @property
    def weight(self) -> Weight:
        size = max(len(hand.cards) for hand in self.hands)
        if size > solver.MAX_WAYS_CARDS:
            return Weight.BIG
        return Weight.LIGHT if size <= 4 and len(self.hands) <= 5 else Weight.MEDIUM

    def run(self) -> tuple[Hand, ...]:
        return tuple(_with_closest(study(h.cards, h.target, self.keep)) for h in self.hands)


@dataclass(frozen=True)
class Draw:
    """Find fresh hands that fit the options. It finds none if nothing fits."""

    options: Options
    seed: int
    count: int = 1
    avoid: tuple[str, ...] = ()  # keys, oldest first
    ways: tuple[int, int] | None = None  # fewest and most
    possible: bool = True  # if every hand has a way, one of those will do
    any_level: bool = False  # whether another level will do if this one has no hands

    @property
    def weight(self) -> Weight:
        usual = (self.options.size, self.options.target, self.count) == (4, 24, 1)
        return Weight.LIGHT if usual and not self.ways else Weight.MEDIUM

    def run(self) -> tuple[Hand, ...]:
        rng = Random(self.seed)
        seen = [tuple(map(int, cards.split())) for cards in self.avoid]
        try:
            for _ in range(self.count):
                seen.append(self._least_recent(rng, seen))
        except solver.NoHands:
            return self._next_best()
        keep = self.ways[1] if self.ways else 1
        return tuple(study(cards, self.options.target, keep) for cards in seen[-self.count :])

    def _next_best(self) -> tuple[Hand, ...]:
        if not self.possible:
            return replace(self, possible=True).run()
        if self.any_level and self.options.level:
            return replace(self, options=replace(self.options, level=None)).run()
        return ()

    def _least_recent(self, rng: Random, seen: list[Cards]) -> Cards:
        cards = solver.deal(
            rng,
            deck=self.options.deck,
            size=self.options.size,
            target=self.options.target,
            level=self.options.level,
            ways=range(self.ways[0], self.ways[1] + 1) if self.ways else None,
            possible=self.possible,
            avoid=set(seen),
        )
        if cards in seen and len(seen) > 1:
            return self._least_recent(rng, seen[len(seen) // 2 :])
        return cards


Job = Annotated[Study | Draw, ByName()]


def study(cards: Cards, target: int, keep: int = 1) -> Hand:
    if len(cards) > solver.MAX_WAYS_CARDS:
        way = solver.solve(cards, target)
        return Hand(cards, target, (way.pretty(),) if way else ())
    ways = solver.solutions(cards, target)
    level = solver.level(cards, target) if ways else None
    return Hand(cards, target, tuple(way.pretty() for way in ways[:keep]), len(ways), level)


def _with_closest(hand: Hand) -> Hand:
    if hand.ways or len(hand.cards) > solver.MAX_CLOSEST_CARDS:
        return hand
    return replace(hand, closest=solver.closest(hand.cards, hand.target).pretty())
