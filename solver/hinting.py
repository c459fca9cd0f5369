"""Hints: a ladder from a nudge to the answer, and whether a start can still lead anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from solver.expression import Expression, Step, Tree
from solver.hand import MAX_WAYS_CARDS, check_size, check_target
from solver.search import routes
from solver.solving import solve


@dataclass(frozen=True, slots=True)
class NeedsFraction:
    pass


@dataclass(frozen=True, slots=True)
class FinishWith:
    step: Step


@dataclass(frozen=True, slots=True)
class StartWith:
    step: Step


@dataclass(frozen=True, slots=True)
class Answer:
    expression: Expression


Hint: TypeAlias = NeedsFraction | FinishWith | StartWith | Answer


def hints(cards: Sequence[int], target: int = 24) -> list[Hint]:
    """Hints that each tell more than the one before; none if the hand is impossible."""
    solution = solve(cards, target)
    return hints_to(solution) if solution else []


def hints_to(expression: Expression) -> list[Hint]:
    """The ladder that leads to a solution which `solve` gave."""
    steps = expression.steps()
    ladder: list[Hint] = []
    if any(step.value.denominator > 1 for step in steps):
        ladder.append(NeedsFraction())
    if len(steps) > 1:
        ladder.append(FinishWith(steps[-1]))
    if len(steps) > 2:  # with fewer, the first and the last step are the whole answer
        ladder.append(StartWith(steps[0]))
    return [*ladder, Answer(expression)]


def reachable(values: Sequence[Fraction | int], target: int = 24) -> bool:
    """Whether the one to five numbers left on the table can still make the target."""
    check_size(len(values), 1, MAX_WAYS_CARDS)
    check_target(target)
    group = tuple(sorted(int(value) if value.denominator == 1 else value for value in values))
    return any(target in _signed(tree)[1] for _, tree in routes((group, (target, 1))))


def _signed(tree: Tree) -> tuple[Fraction, set[Fraction]]:
    """The search ignores signs. This gives its value, and which of ± that a player can make."""
    if not isinstance(tree, tuple):
        return abs(Fraction(tree)), {Fraction(tree)}
    (a, lefts), sign, (b, rights) = _signed(tree[0]), tree[1], _signed(tree[2])
    pairs = [(x, y) for x in lefts for y in rights]
    if sign == "*":
        return a * b, {x * y for x, y in pairs}
    if sign == "/":
        return a / b, {x / y for x, y in pairs}
    size = a + b if sign == "+" else a - b
    return size, {z for x, y in pairs for z in (x + y, x - y, y - x) if abs(z) == size}
