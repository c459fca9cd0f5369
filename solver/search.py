"""The search: which values a group of cards can make, and how."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd
from typing import TypeAlias

from solver.expression import Number, Ratio, Tree

Group: TypeAlias = tuple[Number, ...]


@lru_cache(maxsize=4096)
def splits(group: Group) -> list[tuple[Group, Group]]:
    found = {}
    for size in range(1, len(group) // 2 + 1):
        for few, rest in zip(
            combinations(group, size),
            reversed(list(combinations(group, len(group) - size))),
            strict=True,
        ):
            if len(few) < len(rest) or few <= rest:
                found[few] = rest
    return list(found.items())


def _results(x: Ratio, y: Ratio) -> list[Ratio]:
    (a, b), (c, d) = x, y
    found = [
        (a * c, b * d),
        (a * d + b * c, b * d),
        (abs(a * d - b * c), b * d),
        (a * d, b * c),
        (b * c, a * d),
    ]
    return [(n // (g := gcd(n, m)), m // g) for n, m in found if m]


@lru_cache(maxsize=1024)
def values(group: Group) -> frozenset[Ratio]:
    if len(group) == 1:
        return frozenset([(abs(group[0].numerator), group[0].denominator)])
    return frozenset(
        z
        for few, rest in splits(group)
        for x in values(few)
        for y in values(rest)
        for z in _results(x, y)
    )


def trees(group: Group, wanted: Ratio) -> Iterator[Tree]:
    if len(group) <= 4 and wanted not in values(group):
        return
    if len(group) == 1:
        yield group[0]
    p, q = wanted
    for few, rest in splits(group):
        for x in sorted(values(few)):
            a, b = x
            for y in sorted(
                set(_results(wanted, x))
                if a or p
                else values(rest[:4])
                if len(rest) <= 4
                else {(int(sum(rest)), 1)}
            ):
                c, d = y
                for right in trees(rest, y):
                    for left in trees(few, x):
                        if a * c * q == p * b * d:
                            yield right, "*", left
                        if (a * d + b * c) * q == p * b * d:
                            yield right, "+", left
                        if abs(a * d - b * c) * q == p * b * d:
                            yield (left, "-", right) if a * d > b * c else (right, "-", left)
                        if c and a * d * q == p * b * c:
                            yield left, "/", right
                        if a and b * c * q == p * a * d:
                            yield right, "/", left
