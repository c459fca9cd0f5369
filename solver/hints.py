"""Hints: a ladder from a nudge to the answer, and whether a start can still lead anywhere."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from solver.answers.checking import parse, wrong_cards
from solver.answers.verdict import AnswerError, WrongCards
from solver.expression import Expression, Step, Tree, as_number
from solver.hand import (
    MAX_CARD,
    MAX_CARDS,
    MAX_WAYS_CARDS,
    HandError,
    HandProblem,
    check_size,
    check_target,
    sorted_cards,
)
from solver.search.backwards import routes
from solver.search.solving import solve


@dataclass(frozen=True, slots=True)
class NeedsFraction:
    """Every way goes through a fraction."""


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
    # With more cards, `solve` may give a fraction where there is a way without.
    if len(steps) < MAX_WAYS_CARDS and any(step.value.denominator > 1 for step in steps):
        ladder.append(NeedsFraction())
    if len(steps) > 1:
        ladder.append(FinishWith(steps[-1]))
    if len(steps) > 2:  # with fewer, the first and the last step are the whole answer
        ladder.append(StartWith(steps[0]))
    return [*ladder, Answer(expression)]


def leads_on(start: str | Expression, cards: Sequence[int], target: int = 24) -> bool:
    """Whether a start such as `8/3` or `3-8/3` can still lead to the target. Up to five cards.

    Raises AnswerError if it cannot be read, or uses cards that are not in the hand.
    """
    expression = parse(start) if isinstance(start, str) else start
    left_over = wrong_cards(expression.cards, sorted_cards(cards, target, MAX_WAYS_CARDS))
    if left_over.extra:
        raise AnswerError(WrongCards((), left_over.extra))
    return reachable([expression.value, *left_over.unused], target)


def reachable(values: Sequence[Fraction | int], target: int = 24) -> bool:
    """Whether the one to five numbers left on the table can still make the target."""
    check_size(len(values), 1, MAX_WAYS_CARDS)
    check_target(target)
    group = tuple(sorted(as_number(Fraction(value)) for value in values))
    if any(max(map(abs, value.as_integer_ratio())) > MAX_CARD**MAX_CARDS for value in group):
        raise HandError(HandProblem.CARD_TOO_BIG, "a number on the table")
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
