"""Solving a hand."""

from collections.abc import Sequence
from functools import lru_cache

from solver.expression import Expression
from solver.hand import MAX_CLOSEST_CARDS, MAX_WAYS_CARDS, sorted_cards
from solver.sameness import way
from solver.search import trees, values


def solvable(cards: Sequence[int], target: int = 24) -> bool:
    return next(trees(sorted_cards(cards, target), (target, 1)), None) is not None


def solve(cards: Sequence[int], target: int = 24) -> Expression | None:
    if len(cards) <= MAX_WAYS_CARDS:
        return next(iter(solutions(cards, target)), None)
    return next(map(Expression, trees(sorted_cards(cards, target), (target, 1))), None)


def solutions(cards: Sequence[int], target: int = 24) -> list[Expression]:
    return list(_solutions(sorted_cards(cards, target, MAX_WAYS_CARDS), target))


@lru_cache(maxsize=4096)
def _solutions(cards: tuple[int, ...], target: int) -> tuple[Expression, ...]:
    ways: dict[str, Expression] = {}
    for each in sorted(map(Expression, trees(cards, (target, 1))), key=_cost):
        ways.setdefault(way(each.tree), each)
    return tuple(ways.values())


def _cost(expression: Expression) -> int:
    return sum(9 * (step.value.denominator > 1) + (step.sign == "/") for step in expression.steps())


def closest(cards: Sequence[int], target: int = 24) -> Expression:
    hand = sorted_cards(cards, target, MAX_CLOSEST_CARDS)
    best = min(values(hand), key=lambda value: abs(value[0] / value[1] - target))
    return solve(hand, target) or Expression(next(trees(hand, best)))
