"""Big hands: meeting in the middle, to cut a hand down to what the search takes at once.

Go down any solution from its last step, always into the part with more than half the cards. This
ends at a step whose two parts have at most half each. The cards spent on the way there, fewer than
half, leave that step a value to make. So three small tables meet in every solution.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache
from itertools import starmap
from operator import truediv

from solver.expression import Ratio, Tree, as_number, graft
from solver.hand import MAX_WAYS_CARDS
from solver.search.backwards import Goal, Route, easiest, join
from solver.search.needs import Needs
from solver.search.values import FRACTIONS, Group, Values, floats, lowest, picks, results, splits


def big_routes(goal: Goal) -> Iterator[Route]:
    """Some trees that reach the goal, and none only if there is none."""
    cards, target = goal
    for spent, *parts in _Meetings(target).of(cards):
        numbers = [as_number(Fraction(*value)) for _, value in parts]
        effort, tree = _route((tuple(sorted([*spent, *numbers])), target))
        inner = list(map(_route, parts))
        branches = [(number, each[1]) for number, each in zip(numbers, inner, strict=True)]
        yield effort + sum(each[0] for each in inner), _tidy(graft(tree, branches))


def whole_tree(cards: Group, needs: Needs[int]) -> Tree:
    """A tree of whole steps, for cards that are known to meet the needs."""
    (target,) = needs[()]
    if len(cards) <= MAX_WAYS_CARDS:
        return _route((cards, (target, 1)), whole=True)[1]
    spent, rest, values = next(needs.meetings(cards))
    value = min(values)
    outer = whole_tree(tuple(sorted([*spent, value])), needs)
    return _tidy(graft(outer, [(value, _route((rest, (value, 1)), whole=True)[1])]))


class _Meetings:
    def __init__(self, target: Ratio) -> None:
        self.needs = Needs(FRACTIONS, Fraction(*target))
        self.values = self.needs.tables
        self.floats = cache(floats)

    def of(self, cards: Group) -> Iterator[tuple[Group, Goal, Goal]]:
        half = (len(cards) + 1) // 2
        for size in reversed(range(len(cards) - half)):
            for spent, unspent in picks(cards, size):
                for few, rest in splits(unspent):
                    if len(rest) <= half:
                        xs, ys = self.values[few], self.values[rest]
                        for x, y in self.pairs(xs, ys, self.needs[spent]):
                            yield spent, (few, x), (rest, y)

    def pairs(self, xs: Values, ys: Values, needs: Values) -> Iterator[tuple[Ratio, Ratio]]:
        """The x and y from which one step makes a needed value."""
        # Two tables are combined, and the results looked up in the largest.
        undo = self.needs.undo
        found, table = (results(xs, ys), needs) if len(ys) < len(needs) else (undo(xs, needs), ys)
        if self.floats(table).isdisjoint(starmap(truediv, found)):
            return
        hits = lowest(found) & table
        for x in sorted(xs, key=_simplest_first):
            partners = lowest(undo(frozenset([x]), hits)) & ys if table is needs else hits
            for y in sorted(partners, key=_simplest_first):
                if lowest(results([x], [y])) & needs:
                    yield x, y


def _simplest_first(value: Ratio) -> Ratio:
    return value[::-1]


def _route(goal: Goal, whole: bool = False) -> Route:
    route = easiest(goal, whole)
    assert route, "the tables hold only values that can be made"
    return route


def _tidy(tree: Tree) -> Tree:
    return join(_tidy(tree[0]), tree[1], _tidy(tree[2])) if isinstance(tree, tuple) else tree
