"""Hints: a ladder from a nudge to the answer, and whether a start can still lead anywhere."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from solver.answers.brackets import broken_step
from solver.answers.correctness import wrong_cards
from solver.answers.interpretations import parse
from solver.answers.reasons import AnswerError, WrongCards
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
from solver.rules import USUAL, Rules
from solver.search.needs import Needs
from solver.search.solving import every_route, most_cards, solve
from solver.search.values import WHOLES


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


def hints(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> list[Hint]:
    """Hints that each tell more than the one before; none if the hand is impossible."""
    solution = solve(cards, target, rules=rules)
    return hints_to(solution, cards) if solution else []


def hints_to(expression: Expression, cards: Sequence[int] = ()) -> list[Hint]:
    """The ladder to a solution which `solve` gave. Give the hand if cards may go unused."""
    steps = expression.steps()
    ladder: list[Hint] = []
    # With more cards, or some unused, `solve` may give a fraction where there is a way without.
    is_sure = len(cards) <= len(expression.cards) <= MAX_WAYS_CARDS
    if is_sure and any(step.value.denominator > 1 for step in steps):
        ladder.append(NeedsFraction())
    if len(steps) > 1:
        ladder.append(FinishWith(steps[-1]))
    if len(steps) > 2:  # with fewer, the first and the last step are the whole answer
        ladder.append(StartWith(steps[0]))
    return [*ladder, Answer(expression)]


def leads_on(
    start: str | Expression, cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL
) -> bool:
    """Whether the target is still in reach after a start such as `8/3` or `3-8/3`.

    Raises AnswerError if it cannot be read, or uses cards that are not in the hand.
    """
    expression = parse(start) if isinstance(start, str) else start
    left_over = wrong_cards(expression.cards, sorted_cards(cards, target, most_cards(rules)))
    if left_over.extra:
        raise AnswerError(WrongCards((), left_over.extra))
    if rules.whole and broken_step(expression):
        return False
    return reachable([expression.value, *left_over.unused], target, rules=rules)


def reachable(values: Sequence[Fraction | int], target: int = 24, *, rules: Rules = USUAL) -> bool:
    """Whether the numbers left on the table can still make the target.

    There may be one to five of them, or six with whole steps.
    """
    check_size(len(values), 1, most_cards(rules))
    check_target(target)
    table = tuple(sorted(as_number(Fraction(value)) for value in values))
    if any(max(map(abs, value.as_integer_ratio())) > MAX_CARD**MAX_CARDS for value in table):
        raise HandError(HandProblem.CARD_TOO_BIG, "a number on the table")
    if rules.whole:
        return _are_whole(table) and bool(Needs(WHOLES, target).fewest(table, rules.all_cards))
    return any(target in _signed(tree)[1] for _, tree in every_route(table, target, rules))


def _are_whole(values: Iterable[Fraction | int]) -> bool:
    return all(value >= 0 and value.denominator == 1 for value in values)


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
