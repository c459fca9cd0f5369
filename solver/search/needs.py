"""Whether cards make a target, for many choices of cards at once, with no tree built.

Go down any solution from its last step, always into the larger part. This ends at three cards, or
at two pairs. The cards spent on the way leave them a value to make, which depends on the spent
cards alone. So hands that have cards in common share nearly all the work.
"""

from collections.abc import Iterator
from typing import Generic

from solver.expression import Number
from solver.search.values import SMALL, Arithmetic, Group, Tables, V, picks, splits, usable


class Needs(dict[Group, frozenset[V]], Generic[V]):
    """For each group of spent cards, the values from which they lead to the target."""

    def __init__(self, arithmetic: Arithmetic[V], target: Number) -> None:
        self.arithmetic = arithmetic
        self.tables = Tables(arithmetic)
        self[()] = frozenset([arithmetic.value(target)])
        self._zero = frozenset([arithmetic.value(0)])
        self._two_pairs: dict[Group, frozenset[V]] = {}
        self._after_pair: dict[tuple[Group, Group], frozenset[V]] = {}

    def __missing__(self, spent: Group) -> frozenset[V]:
        found = self.undo(self.tables[spent], self[()])
        if len(spent) > 1:
            for few, rest in splits(spent):
                found += self.undo(self.tables[few], self[rest])
                found += self.undo(self.tables[rest], self[few])
        self[spent] = self.arithmetic.table(found)
        return self[spent]

    def undo(self, xs: frozenset[V], wanted: frozenset[V]) -> list[V]:
        """The values that one step joins with an x to make a wanted value.

        Zero is only added: 0 × (a + b) is found as 0 × a × b, where zero is the larger part.
        """
        if self._zero <= xs:
            return [*self.arithmetic.results(xs - self._zero, wanted), *wanted]
        return self.arithmetic.results(xs, wanted)

    def fewest(self, cards: Group, all_cards: bool) -> Group:
        """As few of the cards as make the target; none if it is out of reach."""
        for _, groups in usable(cards, all_cards):
            for group in groups:
                if any(self.meetings(group)):
                    return group
        return ()

    def meetings(self, cards: Group) -> Iterator[tuple[Group, Group, frozenset[V]]]:
        """Spent cards, the other cards, and values of those that lead to the target."""
        for rest, spent in picks(cards, min(len(cards), SMALL)):
            if common := self[spent] & self.tables[rest]:
                yield spent, rest, common
        for four, spent in picks(cards, 4) if len(cards) > SMALL else ():
            # Either the pairs are joined, or one is spent too: whichever makes the smaller table.
            if len(spent) > 1:
                if common := self[spent] & self._joined(four):
                    yield spent, four, common
                continue
            for pair, rest in _pairings(four):
                if common := self._needed_after(spent, pair) & self.tables[rest]:
                    yield spent + pair, rest, common

    def _joined(self, four: Group) -> frozenset[V]:
        if four not in self._two_pairs:
            found: list[V] = []
            for one, other in _pairings(four):
                found += self.arithmetic.results(self.tables[one], self.tables[other])
            self._two_pairs[four] = self.arithmetic.table(found)
        return self._two_pairs[four]

    def _needed_after(self, spent: Group, pair: Group) -> frozenset[V]:
        if (key := (spent, pair)) not in self._after_pair:
            self._after_pair[key] = self.arithmetic.table(self.undo(self.tables[pair], self[spent]))
        return self._after_pair[key]


def _pairings(four: Group) -> tuple[tuple[Group, Group], ...]:
    a, b, c, d = four
    return ((a, b), (c, d)), ((a, c), (b, d)), ((a, d), (b, c))
