"""Judging an answer."""

from collections import Counter
from collections.abc import Sequence

from solver.expression import Expression, Number, Tree, leaves, ratio_of, value_of
from solver.hand import sorted_cards
from solver.reading import read_tree
from solver.tokens import Tokens
from solver.verdict import (
    AnswerError,
    DividesByZero,
    FalseStep,
    Problem,
    Reason,
    Unreadable,
    Verdict,
    WrongCards,
    WrongValue,
)
from solver.working import Working, lines


def check(text: str, cards: Sequence[int], target: int = 24) -> Verdict:
    """Judge any text as an answer: one expression, or steps."""
    hand = sorted_cards(cards, target)
    try:
        verdicts = [_judge(*reading, hand, target) for reading in _readings(text)]
    except AnswerError as error:
        return Verdict(error.reason)
    except ZeroDivisionError:
        return Verdict(DividesByZero())
    return next(filter(None, verdicts), verdicts[0])


def parse(text: str) -> Expression:
    """Read an answer without judging it. Raises AnswerError, a ValueError."""
    try:
        tree, false_step = _readings(text)[0]
        ratio_of(tree)
    except ZeroDivisionError:
        raise AnswerError(DividesByZero()) from None
    if false_step:
        raise AnswerError(false_step)
    return Expression(tree)


def _readings(text: str) -> list[tuple[Tree, FalseStep | None]]:
    tokens = Tokens(text)
    tokens.refuse_strays()
    found = lines(tokens)
    if not found:
        raise AnswerError(Unreadable(Problem.EMPTY, 0, ""))
    if len(found) == len(found[0]) == 1:
        return [(read_tree(tokens, found[0][0]), None)]
    chained, stated = Working(tokens), Working(tokens)
    for line in found:
        stated.add(line)
        for step in chained.unchained(line):
            chained.add(step)
    return [(each.tree, each.false_step) for each in (chained, stated)]


def _judge(tree: Tree, false_step: FalseStep | None, hand: tuple[int, ...], target: int) -> Verdict:
    top, bottom = ratio_of(tree)
    used = sorted(leaves(tree))
    reason: Reason | None = false_step
    if tuple(used) != hand:
        reason = false_step or _wrong_cards(used, hand)
    elif top != target * bottom:
        reason = WrongValue(value_of(tree))
    return Verdict(reason, Expression(tree))


def _wrong_cards(used: list[Number], hand: tuple[int, ...]) -> WrongCards:
    spare: Counter[Number] = Counter(hand)
    spare.subtract(used)
    return WrongCards(tuple(map(int, (+spare).elements())), tuple((-spare).elements()))
