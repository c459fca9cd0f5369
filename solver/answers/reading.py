"""Reading one expression: sums of products of numbers and brackets."""

from collections.abc import Container
from fractions import Fraction

from solver.answers.reasons import MAX_DEPTH, Ambiguous, AnswerError, Forbidden, Problem, TooDeep
from solver.answers.terms import Terms, is_number
from solver.expression import Number, Tree, as_number


def read_tree(
    terms: Terms, span: range, results: Container[Number] = (), is_claim: bool = False
) -> Tree:
    """Read the words in `span`.

    The `results` of earlier steps may be written as what they are: `−3`, `8/3`, `0.2`. A claim,
    which spends no cards, may hold any negative or decimal number.
    """
    try:
        return _Reader(terms, span, results, is_claim).whole()
    except AnswerError:
        terms.refuse_strays()  # a stray word says more than the muddle that it causes
        raise


class _Reader:
    def __init__(
        self, terms: Terms, span: range, results: Container[Number], is_claim: bool
    ) -> None:
        self.terms = terms
        self.words = [*terms.words[: span.stop], ""]
        self.span = span
        self.at = span.start
        self.results = results
        self.is_claim = is_claim

    def whole(self) -> Tree:
        tree = self.sum(depth=0)
        if word := self.words[self.at]:
            problem = Problem.UNOPENED if word == ")" else Problem.MISSING_SIGN
            raise self.terms.unreadable(problem, self.at)
        return tree

    def sum(self, depth: int) -> Tree:
        tree = self.product(depth)
        while (sign := self.words[self.at]) in ("+", "-"):
            self.at += 1
            tree = (tree, sign, self.product(depth))
        return tree

    def product(self, depth: int) -> Tree:
        start, sign = self.at, ""
        tree = self.factor(depth)
        while True:
            word = self.words[self.at]
            if word in ("*", "/"):
                self.at += 1
                sign = word
                tree = (tree, sign, self.factor(depth))
            elif word == "(" or (self.words[self.at - 1] == ")" and is_number(word)):
                tree = (tree, "*", self.factor(depth))
                if sign == "/":
                    raise AnswerError(Ambiguous(self.terms.typed(start, self.at)))
            else:
                return tree

    def factor(self, depth: int) -> Tree:
        word = self.words[self.at]
        if word == "(":
            return self.bracket(depth + 1)
        if (self.results or self.is_claim) and (result := self.result()) is not None:
            return result
        if word.isdecimal():
            self.at += 1
            return int(word)
        if word == "-":
            raise self.terms.not_allowed(Forbidden.UNARY_MINUS, self.at)
        if is_number(word):
            raise self.terms.not_allowed(Forbidden.DECIMAL, self.at)
        raise self.terms.unreadable(Problem.MISSING_NUMBER, self.at if word else self.at - 1)

    def bracket(self, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise AnswerError(TooDeep())
        opening = self.at
        self.at += 1
        tree = self.sum(depth)
        if not self.words[self.at]:
            raise self.terms.unreadable(Problem.UNCLOSED, opening)
        if self.words[self.at] != ")":
            raise self.terms.unreadable(Problem.MISSING_SIGN, self.at)
        self.at += 1
        return tree

    def result(self) -> Number | None:
        """Take an earlier result, if one stands here."""
        minus = self.words[self.at] == "-"
        for size in (3, 1):
            number = _number(self.words[self.at + minus : self.at + minus + size])
            # A fraction that stands alone is a step of its own, even if it was made before.
            if number is None or size == len(self.span) == 3:
                continue
            number = -number if minus else number
            if number in self.results or (self.is_claim and size == 1):
                self.at += minus + size
                return as_number(number)
        return None


def _number(words: list[str]) -> Fraction | None:
    match words:
        case [top, "/", bottom] if top.isdecimal() and bottom.isdecimal() and int(bottom):
            return Fraction(int(top), int(bottom)) if int(top) % int(bottom) else None
        case [word] if is_number(word):
            return Fraction(word)
    return None
