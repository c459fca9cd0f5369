"""The search, backwards from the value that is wanted.

`last_steps` is the search itself. The easiest tree, every tree, and a hand's difficulty are each
a few lines of recursion over it. With `whole`, it leaves out the steps that take a fraction.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import TypeAlias

from solver.expression import Ratio, Tree
from solver.search.values import (
    ONE,
    SMALL,
    ZERO,
    Group,
    small_floats,
    small_values,
    small_wholes,
    splits,
)

# A group and the value that it is to make.
Goal: TypeAlias = tuple[Group, Ratio]
# Each starts with its effort, which grows with the numbers handled and the awkwardness of signs.
LastStep: TypeAlias = tuple[int, Goal, str, Goal]
Route: TypeAlias = tuple[int, Tree]
# Half a last step: its effort, one side, its sign, whether that side is the left, and the
# value that the other side needs.
_Half: TypeAlias = tuple[int, Goal, str, bool, Ratio]

FRACTION_EFFORT = 10_000  # more than all the whole steps of any hand
_GOOD_ENOUGH = 4  # a route that could save no more effort than this is not looked into
_SIGN_EFFORT = {"+": 0, "*": 0, "-": 1, "/": 3}
_LEVEL = {"+": "+-", "*": "*/"}


def last_steps(goal: Goal, whole: bool) -> list[LastStep]:
    """The last steps by which two or more cards may reach the goal, the easiest first.

    Each is exact, but whether its two sides reach their own goals is for the caller to find out.
    Steps that only respell another are left out: x − 0, x ÷ 1, 0 ÷ x and most of 0 × x.
    """
    group, wanted = goal
    found: list[LastStep] = []
    screen, most = (small_wholes, SMALL + 1) if whole else (small_floats, SMALL)
    for few, rest in splits(group):
        size = len(rest)
        needed, halves = _partners(few, wanted, size == 1, whole)
        for likely in needed & screen(rest) if size <= most else needed:
            for effort, one, sign, is_left, y in halves[likely]:
                other = rest, y
                found.append((effort, one, sign, other) if is_left else (effort, other, sign, one))
    if wanted == ZERO:
        found += _times_zero(group)
    found.sort()
    return found


@lru_cache(maxsize=32768)
def easiest(goal: Goal, whole: bool) -> Route | None:
    """A tree that reaches the goal with next to the least effort, and no avoidable fraction."""
    group, wanted = goal
    if len(group) == 1:
        return (0, group[0]) if wanted in small_values(group) else None
    best = None
    for effort, left, sign, right in last_steps(goal, whole):
        if best and effort + _GOOD_ENOUGH >= best[0]:
            break
        if (one := easiest(left, whole)) and (other := easiest(right, whole)):
            effort += one[0] + other[0]
            if not best or effort < best[0]:
                best = effort, one[1], sign, other[1]
    return best and (best[0], join(best[1], best[2], best[3]))


def routes(goal: Goal, whole: bool) -> list[Route]:
    """Every tree that reaches the goal. Some come more than once."""
    if len(goal[0]) == 1:
        return [route] if (route := easiest(goal, whole)) else []
    return [
        (effort + one[0] + other[0], join(one[1], sign, other[1]))
        for effort, left, sign, right in last_steps(goal, whole)
        for one in _inner_routes(left, whole)
        for other in _inner_routes(right, whole)
    ]


_inner_routes = lru_cache(maxsize=8192)(routes)


def join(left: Tree, sign: str, right: Tree) -> Tree:
    """One step on two trees, arranged so that it is worked in the order in which it is written."""
    level = _LEVEL.get(sign, "")
    if level and isinstance(left, int) and isinstance(right, int) and left > right:
        return right, sign, left
    if not (isinstance(right, tuple) and right[1] in level):
        return left, sign, right
    if not (isinstance(left, tuple) and left[1] in level):
        return right, sign, left
    return join(left, sign, right[0]), right[1], right[2]


@lru_cache(maxsize=3072)
def _partners(
    few: Group, wanted: Ratio, is_card: bool, whole: bool
) -> tuple[frozenset[float], dict[float, list[_Half]]]:
    """The values that one step joins with a value of `few` to make `wanted`, and those steps.

    `is_card` says that the partner is one card. A card takes no effort; a made number does.
    """
    halves: dict[float, list[_Half]] = {}
    p, q = wanted
    for x in [(n, 1) for n in small_wholes(few)] if whole else small_values(few):
        (a, b), goal = x, (few, x)
        x_effort = _effort(x) if len(few) > 1 else 0
        aq, pb, bq = a * q, p * b, b * q
        for applies, n, d, sign, is_left in (
            (pb >= aq, pb - aq, bq, "+", False),
            (aq > pb, aq - pb, bq, "-", True),
            (a, aq + pb, bq, "-", False),
            (a, pb, aq, "*", False),
            (a and p and x != wanted, aq, pb, "/", True),
            (a and p and x != ONE, a * p, bq, "/", False),
        ):
            if applies and not (whole and n % d):
                common = gcd(n, d)
                y = n // common, d // common
                effort = x_effort + _SIGN_EFFORT[sign] + (0 if is_card else _effort(y))
                half = effort, goal, sign, is_left, y
                halves.setdefault(y[0] if whole else n / d, []).append(half)
    return frozenset(halves), halves


def _times_zero(group: Group) -> Iterator[LastStep]:
    """Any value will do as the partner of a zero, and all are the same way. This takes the sum."""
    for few, rest in splits(group):
        if ZERO in small_values(few):
            y = sum(abs(Fraction(card)) for card in rest).as_integer_ratio()
            yield _effort(y), (few, ZERO), "*", (rest, y)


def _effort(value: Ratio) -> int:
    return value[0].bit_length() + FRACTION_EFFORT * (value[1] > 1)
