"""When two answers are the same way.

An answer is brought to its core: sums and products lose their order and brackets, negative steps
are turned round, and whatever adds up to 0 in a sum or comes to 1 in a product is dropped.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from math import gcd
from typing import NamedTuple, TypeAlias

from solver.answers.interpretations import parse
from solver.expression import Expression, Ratio, Tree
from solver.hand import MAX_CARDS, check_size
from solver.rules import USUAL, Rules

# A part of a sum or product: whether it is subtracted or divides, and what it is.
Part: TypeAlias = "tuple[bool, Way]"


class Way(NamedTuple):
    """A card, or a sum or product of parts in a fixed order. Its value is never negative."""

    value: Ratio
    sign: str = ""
    parts: tuple[Part, ...] = ()


_NEUTRAL = {"+": (0, 1), "*": (1, 1)}
_FAMILY = {"+": "+", "-": "+", "*": "*", "/": "*"}


def same(a: str | Expression, b: str | Expression, *, rules: Rules = USUAL) -> bool:
    """Whether two answers make the same value from the same cards in the same way.

    Where cards may go unused, cards that only cancel make no difference: 3 × 8 is 3 × 8 × 1.
    """
    one, other = (parse(each) if isinstance(each, str) else each for each in (a, b))
    check_size(max(len(one.cards), len(other.cards)), 1, MAX_CARDS)
    return (
        (sorted(one.cards) == sorted(other.cards) or not rules.all_cards)
        and one.value == other.value
        and way_of(one.tree) == way_of(other.tree)
    )


def way_of(tree: Tree) -> Way:
    return _core(tree)[1]


@lru_cache(maxsize=8192)
def _core(tree: Tree) -> tuple[bool, Way]:
    """Whether the tree's value is negative, and its way."""
    if not isinstance(tree, tuple):
        return False, Way(tree.as_integer_ratio())
    sign = _FAMILY[tree[1]]
    parts: list[Part] = []
    is_negative = _gather(tree, sign, False, parts)
    n, d = _total(sign, parts)
    if n < 0:
        is_negative, n, parts = True, -n, _flipped(parts)
    if sign == "*" and n == 0:  # it does not matter what a zero is multiplied by
        return False, min(way for _, way in parts if way.value[0] == 0)
    common = gcd(n, d)
    value = n // common, d // common
    kept = _needed(sign, parts)
    if value == _NEUTRAL[sign]:  # a − b and a ÷ b then read both ways round
        kept = min(kept, _needed(sign, _flipped(parts)))
    if len(kept) == 1 and not kept[0][0]:
        return is_negative, kept[0][1]
    return is_negative, Way(value, sign, tuple(kept))


def _gather(tree: Tree, sign: str, is_inverse: bool, parts: list[Part]) -> bool:
    """Add the terms or factors of a tree to `parts`. Says whether a minus is left over."""
    if isinstance(tree, tuple) and _FAMILY[tree[1]] == sign:
        left = _gather(tree[0], sign, is_inverse, parts)
        return left ^ _gather(tree[2], sign, is_inverse ^ (tree[1] != sign), parts)
    is_negative, way = _core(tree)
    if sign == "+":
        is_inverse, is_negative = is_inverse ^ is_negative, False
    if way.sign == sign:
        parts += _flipped(way.parts) if is_inverse else way.parts
    else:
        parts.append((is_inverse, way))
    return is_negative


def _needed(sign: str, parts: list[Part]) -> list[Part]:
    """The parts without those that cancel: twins first, as in + c − c, then the smallest sets."""
    neutral = _NEUTRAL[sign]  # ÷ 1 is × 1, and − 0 is + 0
    parts = sorted([(is_inverse and way.value != neutral, way) for is_inverse, way in parts])
    for is_inverse, way in parts:
        if is_inverse and len(parts) > 2 and (False, way) in parts:
            return _needed(sign, _without(parts, [(False, way), (True, way)]))
    for size in range(1, len(parts)):
        for chosen in combinations(parts, size):
            n, d = _total(sign, chosen)
            if n == (d if sign == "*" else 0):
                return _needed(sign, _without(parts, chosen))
    return parts


def _total(sign: str, parts: Sequence[Part]) -> Ratio:
    n, d = _NEUTRAL[sign]
    for is_inverse, ((a, b), _, _) in parts:
        if sign == "+":
            n, d = (n * b - a * d if is_inverse else n * b + a * d), d * b
        else:
            n, d = (n * b, d * a) if is_inverse else (n * a, d * b)
    return n, d


def _flipped(parts: Sequence[Part]) -> list[Part]:
    return [(not is_inverse, way) for is_inverse, way in parts]


def _without(parts: list[Part], dropped: Sequence[Part]) -> list[Part]:
    kept = parts.copy()
    for part in dropped:
        kept.remove(part)
    return kept
