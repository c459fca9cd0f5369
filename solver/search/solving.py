"""Solving a hand: one way, every way, or the nearest miss."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import islice
from operator import itemgetter

from solver.expression import Expression, Ratio, Tree
from solver.hand import MAX_CLOSEST_CARDS, MAX_WAYS_CARDS, sorted_cards
from solver.sameness import Way, way_of
from solver.search.backwards import FRACTION_EFFORT, Goal, easiest, routes
from solver.search.meeting import big_routes
from solver.search.values import Group, Tables, results, splits

# How many of a big hand's solutions are looked through for one without a fraction.
_TRIES = 40


def solvable(cards: Sequence[int], target: int = 24) -> bool:
    """Whether the cards can make the target."""
    return _solve((sorted_cards(cards, target), (target, 1)), tries=1) is not None


def solve(cards: Sequence[int], target: int = 24) -> Expression | None:
    """A solution, if there is one. Up to five cards it is the most natural."""
    return _solve((sorted_cards(cards, target), (target, 1)))


def solutions(cards: Sequence[int], target: int = 24) -> list[Expression]:
    """Each different way once, the most natural first. Up to five cards."""
    return list(_solutions((sorted_cards(cards, target, MAX_WAYS_CARDS), (target, 1))))


def closest(cards: Sequence[int], target: int = 24) -> Expression:
    """A solution, or else the nearest miss; of two as near, the lower. Up to six cards."""
    return _closest(sorted_cards(cards, target, MAX_CLOSEST_CARDS), target)


def _solve(goal: Goal, tries: int = _TRIES) -> Expression | None:
    if len(goal[0]) <= MAX_WAYS_CARDS:
        route = easiest(goal)
        return Expression(route[1]) if route else None
    first = None
    for effort, tree in islice(big_routes(goal), tries):
        if effort < FRACTION_EFFORT:
            return Expression(tree)
        first = first or Expression(tree)
    return first


@lru_cache(maxsize=2048)
def _solutions(goal: Goal) -> tuple[Expression, ...]:
    first = easiest(goal)
    if not first:
        return ()
    trees = dict.fromkeys(tree for _, tree in [first, *sorted(routes(goal), key=itemgetter(0))])
    ways: dict[Way, Tree] = {}
    for tree in trees:
        ways.setdefault(way_of(tree), tree)
    return tuple(map(Expression, ways.values()))


@lru_cache(maxsize=2048)
def _closest(cards: Group, target: int) -> Expression:
    solution = _solve((cards, (target, 1)))
    if solution is None:
        solution = _solve((cards, _nearest_value(cards, target)))
    assert solution, "the nearest value is one that the cards make"
    return solution


def _nearest_value(cards: Group, target: int) -> Ratio:
    best, per = next(near := _near_values(cards, target))
    for n, d in near:
        if (abs(n - target * d) * per, n * per) < (abs(best - target * per) * d, best * d):
            best, per = n, d
    return Fraction(best, per).as_integer_ratio()


def _near_values(cards: Group, target: int) -> Iterator[Ratio]:
    """Values of the cards, among which is the nearest to the target.

    With one side of the last step fixed, the result only gets further from the target as the other
    side gets further from the value that would hit it. So that value's two neighbours are enough.
    """
    tables = Tables()
    for few, rest in splits(cards):
        ys = sorted(tables[rest], key=_rank)
        ranks = list(map(_rank, ys))
        for x in tables[few]:
            places = [bisect(ranks, _rank(ideal)) for ideal in results([x], [(target, 1)])]
            near = {y for place in [*places, len(ys)] for y in ys[max(place - 1, 0) : place + 1]}
            yield from results([x], near)


def _rank(value: Ratio) -> int:
    """A whole number that sorts as the value does: within the limits, no two are 2⁻²⁵⁶ apart."""
    return (value[0] << 256) // value[1]
