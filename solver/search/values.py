"""The values that a group of cards can make.

Only values of zero or more are kept. That loses nothing: where a step is negative, turning the
subtraction round and mending the signs above it gives the same formula with no negative step.
"""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations, starmap
from math import gcd
from operator import itemgetter, methodcaller, truediv
from typing import Generic, TypeAlias, TypeVar

from solver.expression import Number, Ratio

# Cards in order. Part-way through a hand they may be fractions, or negative: the sign is ignored.
Group: TypeAlias = tuple[Number, ...]
Values: TypeAlias = frozenset[Ratio]
_Picker: TypeAlias = Callable[[Group], Group]
# A value: a Ratio where steps may be fractions, an int where they are whole.
V = TypeVar("V")

ZERO: Ratio = (0, 1)
ONE: Ratio = (1, 1)
# The most cards whose values are kept between searches: three make some 50, four some 700.
SMALL = 3


def picks(group: Group, size: int) -> Iterable[tuple[Group, Group]]:
    """Each different choice of `size` cards, with the cards that it leaves."""
    left_over = [*combinations(group, len(group) - size)][::-1]
    return dict(zip(combinations(group, size), left_over, strict=True)).items()


def usable(group: Group, all_cards: bool) -> Iterator[tuple[int, Iterable[Group]]]:
    """The choices of cards that an answer may use, by their size, the fewest first.

    High cards come before low ones, as they reach more targets.
    """
    for size in range(len(group) if all_cards else 1, len(group) + 1):
        yield size, reversed(dict.fromkeys(combinations(group, size)))


@lru_cache(maxsize=1024)
def splits(group: Group) -> Iterable[tuple[Group, Group]]:
    """The ways to part a group in two, the smaller part first."""
    return {few(group): rest(group) for few, rest in _cuts(len(group))}.items()


@cache
def _cuts(size: int) -> list[tuple[_Picker, _Picker]]:
    parts = [_picker(places) for n in range(1, size) for places in combinations(range(size), n)]
    # In this order, the nth part from the start and the nth from the end make up the group.
    return list(zip(parts[: len(parts) // 2], reversed(parts), strict=False))


def _picker(places: tuple[int, ...]) -> _Picker:
    if len(places) == 1:  # with one index, itemgetter gives no tuple
        return itemgetter(slice(places[0], places[0] + 1))
    return itemgetter(*places)


def results(xs: Collection[Ratio], ys: Collection[Ratio]) -> list[Ratio]:
    """What one step makes of an x and a y, not in lowest terms."""
    found: list[Ratio] = []
    for a, b in xs:
        for c, d in ys:
            ad, bc, bd = a * d, b * c, b * d
            if a and c:
                found += (ad + bc, bd), (abs(ad - bc), bd), (a * c, bd), (ad, bc), (bc, ad)
            else:
                found += (ad + bc, bd), ZERO
    return found


def lowest(ratios: Iterable[Ratio]) -> Values:
    return frozenset([(n // (common := gcd(n, d)), d // common) for n, d in ratios])


def floats(ratios: Iterable[Ratio]) -> frozenset[float]:
    """A cheap screen. Equal ratios divide to equal floats; what the screen lets by is checked."""
    return frozenset(starmap(truediv, ratios))


def whole_results(xs: Collection[int], ys: Collection[int]) -> list[int]:
    """What one whole step makes of an x and a y."""
    found: list[int] = []
    for a in xs:
        for b in ys:
            if a > b:
                found += a + b, a - b, a * b
                if b and not a % b:
                    found.append(a // b)
            else:
                found += a + b, b - a, a * b
                if a and not b % a:
                    found.append(b // a)
    return found


@dataclass(frozen=True, slots=True, eq=False)
class Arithmetic(Generic[V]):
    """The values that the rules allow, and how to work with them."""

    value: Callable[[Number], V]
    results: Callable[[Collection[V], Collection[V]], list[V]]
    table: Callable[[Iterable[V]], frozenset[V]]
    small: Callable[[Group], frozenset[V]]

    def tabulate(self, group: Group, values_of: Callable[[Group], frozenset[V]]) -> list[V]:
        """The values of a group, from the values of its parts."""
        if len(group) == 1:
            return [self.value(max(group[0], -group[0]))]
        found: list[V] = []
        for few, rest in splits(group):
            found += self.results(values_of(few), values_of(rest))
        return found


@lru_cache(maxsize=2048)
def small_values(group: Group) -> Values:
    return lowest(FRACTIONS.tabulate(group, small_values))


@lru_cache(maxsize=2048)
def small_floats(group: Group) -> frozenset[float]:
    return floats(FRACTIONS.tabulate(group, small_values))


@lru_cache(maxsize=2048)
def small_wholes(group: Group) -> frozenset[int]:
    return frozenset(WHOLES.tabulate(group, small_wholes))


FRACTIONS: Arithmetic[Ratio] = Arithmetic(
    methodcaller("as_integer_ratio"), results, lowest, small_values
)
WHOLES: Arithmetic[int] = Arithmetic(int, whole_results, frozenset, small_wholes)


class Tables(dict[Group, frozenset[V]]):
    """The values of groups of any size, worked out on demand and kept for one search."""

    def __init__(self, arithmetic: Arithmetic[V]) -> None:
        self.arithmetic = arithmetic

    def __missing__(self, group: Group) -> frozenset[V]:
        arithmetic = self.arithmetic
        if len(group) <= SMALL:
            self[group] = arithmetic.small(group)
        else:
            self[group] = arithmetic.table(arithmetic.tabulate(group, self.__getitem__))
        return self[group]
