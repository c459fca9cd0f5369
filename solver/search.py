"""The search, backwards from the value that is wanted.

`last_steps` is the search itself. The easiest tree, every tree, and a hand's difficulty are each
a few lines of recursion over it.
"""

from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from math import gcd
from typing import TypeAlias

from solver.expression import Ratio, Tree
from solver.values import ONE, SMALL, ZERO, Group, Values, small_values, splits

# A group and the value that it is to make.
Goal: TypeAlias = tuple[Group, Ratio]
# Each starts with its effort, which grows with the numbers handled and the awkwardness of signs.
LastStep: TypeAlias = tuple[int, Goal, str, Goal]
Route: TypeAlias = tuple[int, Tree]
# Half a last step: its effort, one side, its sign, and whether that side is the left.
_Half: TypeAlias = tuple[int, Goal, str, bool]

FRACTION_EFFORT = 10_000  # more than all the whole steps of any hand
_SIGN_EFFORT = {"+": 0, "*": 0, "-": 1, "/": 3}
_LEVEL = {"+": "+-", "*": "*/"}


def last_steps(goal: Goal) -> list[LastStep]:
    """Each last step by which two or more cards can reach the goal, the easiest first.

    Steps that only respell another are left out: x − 0, x ÷ 1, 0 ÷ x and most of 0 × x.
    """
    group, wanted = goal
    found: list[LastStep] = []
    for few, rest in splits(group):
        needed, halves = _partners(few, wanted)
        for y in needed & small_values(rest) if len(rest) <= SMALL else _made(rest, needed):
            other = rest, y
            for effort, one, sign, is_left in halves[y]:
                found.append((effort, one, sign, other) if is_left else (effort, other, sign, one))
    if wanted == ZERO:
        found += _times_zero(group)
    found.sort()
    return found


@lru_cache(maxsize=32768)
def easiest(goal: Goal) -> Route | None:
    """The tree that reaches the goal with the least effort."""
    group, wanted = goal
    if len(group) == 1:
        return (0, group[0]) if wanted in small_values(group) else None
    best = None
    for effort, left, sign, right in last_steps(goal):
        if best and effort >= best[0]:
            break
        one, other = easiest(left), easiest(right)
        assert one and other
        effort += one[0] + other[0]
        if not best or effort < best[0]:
            best = effort, one[1], sign, other[1]
    return best and (best[0], join(*best[1:]))


def routes(goal: Goal) -> list[Route]:
    """Every tree that reaches the goal. Some come more than once."""
    if len(goal[0]) == 1:
        return [route] if (route := easiest(goal)) else []
    return [
        (effort + one[0] + other[0], join(one[1], sign, other[1]))
        for effort, left, sign, right in last_steps(goal)
        for one in _inner_routes(left)
        for other in _inner_routes(right)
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


@lru_cache(maxsize=8192)
def _partners(few: Group, wanted: Ratio) -> tuple[Values, dict[Ratio, list[_Half]]]:
    """The values that one step joins with a value of `few` to make `wanted`, and those steps."""
    halves: dict[Ratio, list[_Half]] = {}
    p, q = wanted
    for x in small_values(few):
        (a, b), goal, effort = x, (few, x), _effort(x)
        for applies, n, d, sign, is_left in (
            (p * b >= a * q, p * b - a * q, b * q, "+", False),
            (a * q > p * b, a * q - p * b, b * q, "-", True),
            (a, a * q + p * b, b * q, "-", False),
            (a, p * b, a * q, "*", False),
            (a and p and x != wanted, a * q, p * b, "/", True),
            (a and p and x != ONE, a * p, b * q, "/", False),
        ):
            if applies:
                common = gcd(n, d)
                y = n // common, d // common
                half = effort + _SIGN_EFFORT[sign] + _effort(y), goal, sign, is_left
                halves.setdefault(y, []).append(half)
    return frozenset(halves), halves


def _made(group: Group, needed: Values) -> list[Ratio]:
    return [value for value in needed if easiest((group, value))]


def _times_zero(group: Group) -> Iterator[LastStep]:
    """Any value will do as the partner of a zero, and all are the same way. This takes the sum."""
    for few, rest in splits(group):
        if ZERO in small_values(few):
            y = sum(abs(Fraction(card)) for card in rest).as_integer_ratio()
            yield _effort(y), (few, ZERO), "*", (rest, y)


def _effort(value: Ratio) -> int:
    return value[0].bit_length() + FRACTION_EFFORT * (value[1] > 1)
