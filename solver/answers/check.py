"""`solver.check`: the verdict on an answer that a person wrote."""

from collections.abc import Sequence
from dataclasses import replace

from solver.answers.correctness import Question
from solver.answers.interpretations import judge_message
from solver.answers.reasons import (
    BadHand,
    Problem,
    Solvable,
    Unreadable,
)
from solver.answers.verdict import Verdict
from solver.expression import Expression
from solver.hand import MAX_LENGTH, HandError, check_target, sorted_cards
from solver.rules import USUAL, Rules
from solver.search.solving import solvable
from solver.text.impossible import says_impossible
from solver.text.stated_hand import stated_hand


def check(
    text: str | Expression,
    cards: Sequence[int] | None = None,
    target: int = 24,
    *,
    rules: Rules = USUAL,
) -> Verdict:
    """Judge any text as an answer: one expression, steps, or a claim that there is no way.

    With no cards, a hand that the text states is the hand. If it states none, its own numbers are
    the cards, and a result that it states is the target.
    """
    text = str(text) if isinstance(text, Expression) else text
    if cards is not None:
        return judge_answer(text, Question(list(sorted_cards(cards, target)), target, rules))
    check_target(target)
    try:
        stated = stated_hand(text, target) if len(text) <= MAX_LENGTH else None
    except HandError as error:
        reason = BadHand(error.problem, error.part)
        return Verdict(reason, text=text.strip(), target=target, rules=rules)
    if stated:
        question = Question(sorted(stated.hand.cards), stated.hand.target, rules)
        # Callers ask `says_impossible` of the whole text to learn whether there will be a search.
        return (judge_answer if says_impossible(text) else judge_message)(stated.answer, question)
    verdict = judge_message(text, Question(None, target, rules))
    if verdict.expression and not isinstance(verdict.expression.tree, tuple):
        return replace(verdict, reason=Unreadable(Problem.EMPTY, 0, ""), expression=None, cards=())
    return verdict


def judge_answer(text: str, question: Question) -> Verdict:
    verdict = judge_message(text, question)
    if isinstance(verdict.reason, Unreadable) and says_impossible(text):
        assert question.hand and question.target is not None
        has_way = solvable(question.hand, question.target, rules=question.rules)
        return replace(verdict, reason=Solvable() if has_way else None, text=text.strip())
    return verdict
