"""Whether arithmetic is right: its cards, its steps and its value."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from solver.answers.brackets import broken_step
from solver.answers.grammar import BREAK, Terms, read_tree
from solver.answers.reasons import (
    AnswerError,
    DividesByZero,
    FalseStep,
    NotWhole,
    Reason,
    WrongCards,
    WrongValue,
)
from solver.answers.steps import Working, workings
from solver.expression import Expression, Number, Tree, as_number, leaves, ratio_of, value_of
from solver.rules import Rules


class Question(NamedTuple):
    """With no hand, the answer's own numbers are the cards, and a result that it states is the
    target. With no target either, any value will do."""

    hand: list[int] | None
    target: int | None
    rules: Rules
    # Whether a right answer stops counting once other working follows it.
    last_only: bool = False


class Finding(NamedTuple):
    reason: Reason | None
    expression: Expression | None = None
    target: int | None = None
    left: tuple[Number, ...] = ()
    in_steps: bool = False


def judge(terms: Terms, question: Question) -> Finding:
    try:
        if lone := _lone_expression(terms.words):
            return _judge_expression(terms, *lone, question)
        return _judge_steps(terms, question)
    except AnswerError as error:
        return Finding(error.reason)
    except ZeroDivisionError:
        return Finding(DividesByZero())


def is_whole_answer(expression: Expression | None, hand: list[int] | None) -> bool:
    """Whether it has numbers enough for the hand, be they the right ones or not."""
    return expression is not None and len(leaves(expression.tree)) >= len(hand or ())


def _lone_expression(words: list[str]) -> tuple[range, int | None] | None:
    """Where the expression stands and the value claimed for it, if the answer has no steps."""
    size, equals = len(words), words.count("=")
    if not words or equals > 1 or BREAK in words:
        return None
    if not equals:
        return range(size), None
    if size > 2 and words[-2] == "=" and words[-1].isdecimal():
        return range(size - 2), int(words[-1])
    if size > 2 and words[1] == "=" and words[0].isdecimal():
        return range(2, size), int(words[0])
    return None


def _judge_expression(terms: Terms, span: range, claim: int | None, question: Question) -> Finding:
    tree = read_tree(terms, span)
    if question.hand is None and None not in (claim, question.target):
        question = question._replace(target=claim)
    reason, expression = _fault(tree, question)
    if reason is None and (claim in (None, question.target) or question.target is None):
        return Finding(None, expression, question.target)
    left = _left([tree], question) if reason else ()
    is_step = isinstance(reason, WrongCards) and left
    if (is_step or not reason) and claim is not None and claim != value_of(tree):
        return Finding(FalseStep(terms.typed(0, len(terms.words)), value_of(tree)), expression)
    if left and claim is not None and claim != value_of(tree):
        left = ()
    return Finding(reason, expression, question.target, left)


def _judge_steps(terms: Terms, question: Question) -> Finding:
    """The first way to take the steps that is right; else what is wrong with the likeliest."""
    wrong: list[Finding] = []
    try:
        for working in workings(terms):
            for tree in _answers(working, question):
                target = _stated_target(terms, tree, question)
                reason, expression = _fault(tree, question._replace(target=target))
                if not (reason := working.false_step or reason):
                    return Finding(None, expression, target, in_steps=True)
                left = () if working.false_step else _left(working.trees, question)
                wrong.append(Finding(reason, expression, target, left, in_steps=True))
    except (AnswerError, ZeroDivisionError):
        if not wrong:
            raise
    return wrong[0]


def _answers(working: Working, question: Question) -> Iterator[Tree]:
    """The last step, and then the earlier ones, until one of them is a whole answer."""
    last = working.trees[-1]
    for tree in reversed(working.trees):
        if tree is last or not question.last_only or explains(last, tree):
            yield tree
        if is_whole_answer(Expression(tree), question.hand):
            return


def explains(later: Tree, answer: Tree) -> bool:
    """As in `(1+2+3)*4 = 24, since 6*4 = 24`."""
    steps = Expression(later).steps()
    return bool(steps) and steps[-1] in Expression(answer).steps()


def _stated_target(terms: Terms, tree: Tree, question: Question) -> int | None:
    if question.hand is None and question.target is not None and terms.words[-2:-1] == ["="]:
        return int(terms.words[-1]) if terms.words[-1].isdecimal() else question.target
    return question.target


def _fault(tree: Tree, question: Question) -> tuple[Reason | None, Expression | None]:
    hand, target, rules, _ = question
    top, bottom = ratio_of(tree)
    used = sorted(leaves(tree))
    expression = Expression(tree)
    unused = None
    if used != hand:
        # A result such as 1/3 or −2, used more often than it was made, is no card of any hand.
        cards = [card for card in used if isinstance(card, int) and card >= 0]
        wrong = wrong_cards(used, hand or cards)
        if wrong.extra:
            shown = wrong if rules.all_cards else WrongCards((), wrong.extra)
            return shown, expression if cards == used else None
        unused = wrong if wrong.unused and rules.all_cards else None
    if rules.whole and (step := broken_step(expression)):
        return NotWhole(step), expression
    if not unused and target is not None and top != target * bottom:
        return WrongValue(Fraction(top, bottom)), expression
    return unused, expression


def _left(trees: list[Tree], question: Question) -> tuple[Number, ...]:
    """The numbers on the table after lawful steps, unless only one is."""
    used = [card for tree in trees for card in leaves(tree)]
    if not question.hand or not len(trees) < len(used) < len(question.hand) + len(trees) - 1:
        return ()
    wrong = wrong_cards(used, question.hand)
    if wrong.extra or (question.rules.whole and any(broken_step(Expression(t)) for t in trees)):
        return ()
    return tuple(sorted([*wrong.unused, *(as_number(value_of(tree)) for tree in trees)]))


def wrong_cards(used: Sequence[Number], hand: Sequence[int]) -> WrongCards:
    spare: Counter[Number] = Counter(hand)
    spare.subtract(used)
    return WrongCards(tuple(map(int, (+spare).elements())), tuple((-spare).elements()))
