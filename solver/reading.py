"""Reading one expression: sums of products of numbers and brackets."""

from collections.abc import Container
from fractions import Fraction

from solver.expression import Tree
from solver.tokens import Tokens, is_number
from solver.verdict import MAX_DEPTH, Ambiguous, AnswerError, Forbidden, Problem, TooDeep


class AnyNumber:
    """Stands for `results` where nothing is spent, as after the = of a step."""

    def __contains__(self, number: object) -> bool:
        return True


def read_tree(tokens: Tokens, span: range, results: Container[Fraction] = ()) -> Tree:
    """Read the words in `span`.

    The results of earlier steps may be written as what they are: `−3`, `8/3`, `0.2`.
    """
    return _Reader(tokens, span, results).whole()


class _Reader:
    def __init__(self, tokens: Tokens, span: range, results: Container[Fraction]) -> None:
        self.tokens = tokens
        self.words = [*tokens.words[: span.stop], ""]
        self.span = span
        self.at = span.start
        self.results = results

    def whole(self) -> Tree:
        tree = self.sum(depth=0)
        if word := self.words[self.at]:
            problem = Problem.UNOPENED if word == ")" else Problem.MISSING_SIGN
            raise self.tokens.unreadable(problem, self.at)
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
                    raise AnswerError(Ambiguous(self.tokens.typed(start, self.at)))
            else:
                return tree

    def factor(self, depth: int) -> Tree:
        word = self.words[self.at]
        if word == "(":
            return self.bracket(depth + 1)
        if self.results and (result := self.result()) is not None:
            return result
        if word.isdecimal():
            self.at += 1
            return int(word)
        if word == "-":
            raise self.tokens.not_allowed(Forbidden.UNARY_MINUS, self.at)
        if is_number(word):
            raise self.tokens.not_allowed(Forbidden.DECIMAL, self.at)
        last = len(self.tokens.words) - 1
        raise self.tokens.unreadable(Problem.MISSING_NUMBER, min(self.at - (not word), last))

    def bracket(self, depth: int) -> Tree:
        if depth > MAX_DEPTH:
            raise AnswerError(TooDeep())
        opening = self.at
        self.at += 1
        tree = self.sum(depth)
        if not self.words[self.at]:
            raise self.tokens.unreadable(Problem.UNCLOSED, opening)
        if self.words[self.at] != ")":
            raise self.tokens.unreadable(Problem.MISSING_SIGN, self.at)
        self.at += 1
        return tree

    def result(self) -> Fraction | None:
        """Take an earlier result that is not written as a card is, if one stands here."""
        minus = self.words[self.at] == "-"
        for size in (3 + minus, 1 + minus):
            number = _number(self.words[self.at : self.at + size])
            is_alone = size == len(self.span) and not isinstance(self.results, AnyNumber)
            if number is not None and number in self.results and not is_alone:
                self.at += size
                return number
        return None


def _number(words: list[str]) -> Fraction | None:
    match words:
        case ["-", *rest]:
            number = _number(rest) if rest[:1] != ["-"] else None
            return -number if number else None
        case [top, "/", bottom] if top.isdecimal() and bottom.isdecimal() and int(bottom):
            return Fraction(int(top), int(bottom)) if int(top) % int(bottom) else None
        case [word] if is_number(word):
            return Fraction(word)
    return None
