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
from solver.search.backwards import Goal, Route, easiest, join
from solver.search.values import ZERO, Group, Tables, Values, floats, lowest, picks, results, splits


def big_routes(goal: Goal) -> Iterator[Route]:
    """Some trees that reach the goal, and none only if there is none."""
    cards, target = goal
    for spent, *parts in _Meetings(target).of(cards):
        numbers = [as_number(Fraction(*value)) for _, value in parts]
        effort, tree = _route((tuple(sorted([*spent, *numbers])), target))
        inner = list(map(_route, parts))
        branches = [(number, each[1]) for number, each in zip(numbers, inner, strict=True)]
        yield effort + sum(each[0] for each in inner), _tidy(graft(tree, branches))


class _Meetings:
    def __init__(self, target: Ratio) -> None:
        self.values = Tables()
        self.needs: dict[Group, Values] = {(): frozenset([target])}
        self.floats = cache(floats)

    def of(self, cards: Group) -> Iterator[tuple[Group, Goal, Goal]]:
        half = (len(cards) + 1) // 2
        for size in reversed(range(len(cards) - half)):
            for spent, unspent in picks(cards, size):
                for few, rest in splits(unspent):
                    if len(rest) <= half:
                        xs, ys = self.values[few], self.values[rest]
                        for x, y in self.pairs(xs, ys, self.need(spent)):
                            yield spent, (few, x), (rest, y)

    def need(self, spent: Group) -> Values:
        """The values from which the spent cards lead to the target."""
        if spent not in self.needs:
            self.needs[spent] = lowest(
                value
                for size in range(len(spent))
                for earlier, last in picks(spent, size)
                for value in _undo(self.values[last], self.need(earlier))
            )
        return self.needs[spent]

    def pairs(self, xs: Values, ys: Values, needs: Values) -> Iterator[tuple[Ratio, Ratio]]:
        """The x and y from which one step makes a needed value."""
        # Two tables are combined, and the results looked up in the largest.
        found, table = (results(xs, ys), needs) if len(ys) < len(needs) else (_undo(xs, needs), ys)
        if self.floats(table).isdisjoint(starmap(truediv, found)):
            return
        hits = lowest(found) & table
        for x in sorted(xs, key=_simplest_first):
            partners = lowest(_undo(frozenset([x]), hits)) & ys if table is needs else hits
            for y in sorted(partners, key=_simplest_first):
                if lowest(results([x], [y])) & needs:
                    yield x, y


def _undo(xs: Values, wanted: Values) -> list[Ratio]:
    """The values that one step joins with an x to make a wanted value. Zero can only be added."""
    return [*results(xs - {ZERO}, wanted), *wanted] if ZERO in xs else results(xs, wanted)


def _simplest_first(value: Ratio) -> Ratio:
    return value[::-1]


def _route(goal: Goal) -> Route:
    route = easiest(goal)
    assert route, "the tables hold only values that can be made"
    return route


def _tidy(tree: Tree) -> Tree:
    return join(_tidy(tree[0]), tree[1], _tidy(tree[2])) if isinstance(tree, tuple) else tree
