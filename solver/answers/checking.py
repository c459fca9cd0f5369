"""Judging an answer."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from solver.answers.reading import read_tree
from solver.answers.tokens import BREAKS, Tokens
from solver.answers.verdict import (
    AnswerError,
    DividesByZero,
    FalseStep,
    Verdict,
    WrongCards,
    WrongValue,
)
from solver.answers.working import workings
from solver.expression import Expression, Number, Tree, leaves, ratio_of, value_of
from solver.hand import sorted_cards

_COMMA_IN_NUMBER = re.compile(r"(?<=\d),(?=\d)")


def check(text: str | Expression, cards: Sequence[int], target: int = 24) -> Verdict:
    """Judge any text as an answer: one expression, or steps."""
    hand = list(sorted_cards(cards, target))
    text = str(text) if isinstance(text, Expression) else text
    verdict = _check(text, hand, target)
    if verdict.reason and "," in text and "=" in text:  # steps with decimal commas: 1:5=0,2; …
        return _check(_COMMA_IN_NUMBER.sub(".", text), hand, target) or verdict
    return verdict


def parse(text: str) -> Expression:
    """Read an answer for whatever cards and value it has. Raises AnswerError, a ValueError."""
    verdict = _check(text, None, None)
    if verdict.reason:
        raise AnswerError(verdict.reason)
    assert verdict.expression
    return verdict.expression


def _check(text: str, hand: list[int] | None, target: int | None) -> Verdict:
    try:
        tokens = Tokens(text)
        if lone := _lone_expression(tokens.words):
            return _check_expression(tokens, *lone, hand, target)
        return _check_steps(tokens, hand, target)
    except AnswerError as error:
        return Verdict(error.reason)
    except ZeroDivisionError:
        return Verdict(DividesByZero())


def _lone_expression(words: list[str]) -> tuple[range, int | None] | None:
    """Where the expression stands and the value claimed for it, if the answer has no steps."""
    size, equals = len(words), words.count("=")
    if not words or equals > 1 or not BREAKS.isdisjoint(words):
        return None
    if not equals:
        return range(size), None
    if size > 2 and words[-2] == "=" and words[-1].isdecimal():
        return range(size - 2), int(words[-1])
    if size > 2 and words[1] == "=" and words[0].isdecimal():
        return range(2, size), int(words[0])
    return None


def _check_expression(
    tokens: Tokens, span: range, claim: int | None, hand: list[int] | None, target: int | None
) -> Verdict:
    verdict = _judge(read_tree(tokens, span), hand, target)
    if verdict.ok and target is not None and claim not in (None, target):
        typed = tokens.typed(0, len(tokens.words))
        return Verdict(FalseStep(typed, Fraction(target)), verdict.expression)
    return verdict


def _check_steps(tokens: Tokens, hand: list[int] | None, target: int | None) -> Verdict:
    """The first way to take the steps that is right; else what is wrong with the likeliest."""
    wrong: list[Verdict] = []
    try:
        for working in workings(tokens):
            verdict = _judge(working.tree, hand, target)
            if verdict.ok and not working.false_step:
                return verdict
            wrong.append(Verdict(working.false_step or verdict.reason, verdict.expression))
    except (AnswerError, ZeroDivisionError):
        if not wrong:
            raise
    return wrong[0]


def _judge(tree: Tree, hand: list[int] | None, target: int | None) -> Verdict:
    """With no hand and no target, any cards and any value will do."""
    top, bottom = ratio_of(tree)
    used = sorted(leaves(tree))
    if used != hand:
        # A result such as 1/3 or −2, used more often than it was made, is no card of any hand.
        cards = [card for card in used if isinstance(card, int) and card >= 0]
        if cards != used:
            return Verdict(wrong_cards(used, hand or cards))
        if hand:
            return Verdict(wrong_cards(used, hand), Expression(tree))
    if target is not None and top != target * bottom:
        return Verdict(WrongValue(value_of(tree)), Expression(tree))
    return Verdict(None, Expression(tree))


def wrong_cards(used: Sequence[Number], hand: Sequence[int]) -> WrongCards:
    spare: Counter[Number] = Counter(hand)
    spare.subtract(used)
    return WrongCards(tuple(map(int, (+spare).elements())), tuple((-spare).elements()))
