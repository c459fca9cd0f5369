"""`solver.check`: the verdict on an answer that a person wrote."""

from collections.abc import Sequence
from dataclasses import replace

from solver.answers.correctness import Question
from solver.answers.interpretations import judge_message
from solver.answers.reasons import (
    Problem,
    Solvable,
    Unreadable,
)
from solver.answers.verdict import Verdict
from solver.expression import Expression
from solver.hand import check_target, sorted_cards
from solver.rules import USUAL, Rules
from solver.search.solving import solvable
from solver.text.impossible import says_impossible


def check(
    text: str | Expression,
    cards: Sequence[int] | None = None,
    target: int = 24,
    *,
    rules: Rules = USUAL,
) -> Verdict:
    """Judge any text as an answer: one expression, steps, or a claim that there is no way.

    With no cards, its own numbers are the cards, and a result that it states is the target.
    """
    text = str(text) if isinstance(text, Expression) else text
    if cards is not None:
        return judge_answer(text, Question(list(sorted_cards(cards, target)), target, rules))
    check_target(target)
    verdict = judge_message(text, Question(None, target, rules))
    if verdict.expression and not isinstance(verdict.expression.tree, tuple):
        return replace(verdict, reason=Unreadable(Problem.EMPTY, 0, ""), expression=None)
    return verdict


def judge_answer(text: str, question: Question) -> Verdict:
    verdict = judge_message(text, question)
    if isinstance(verdict.reason, Unreadable) and says_impossible(text):
        assert question.hand and question.target is not None
        has_way = solvable(question.hand, question.target, rules=question.rules)
        return replace(verdict, reason=Solvable() if has_way else None, text=text.strip())
    return verdict
