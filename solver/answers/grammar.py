"""The grammar of one expression: numbers, signs and brackets, read into a tree."""

import re
from collections.abc import Container
from fractions import Fraction
from typing import Self

from solver.answers.reasons import (
    MAX_DEPTH,
    Ambiguous,
    AnswerError,
    Forbidden,
    NotAllowed,
    Problem,
    TooDeep,
    Unreadable,
)
from solver.expression import Number, Tree, as_number
from solver.text.answer_words import FUNCTIONS
from solver.text.tokens import Kind, Token

BREAK = ","
_GRAMMAR = frozenset("+-*/()=" + BREAK)
_FORBIDDEN = {
    **dict.fromkeys(("**", "^"), Forbidden.POWER),
    "!": Forbidden.FACTORIAL,
    **dict.fromkeys("√∛∜", Forbidden.ROOT),
    **dict.fromkeys(("//", "<<", ">>", *"%&|~⌊⌈±", *FUNCTIONS), Forbidden.OTHER),
}
_WORD = re.compile(r"[0-9]+|[^ ]")


class Terms:
    """An answer's arithmetic as a list of words, each of which can be traced back to the text.

    `words` holds numbers in ASCII digits, + - * / ( ) =, commas and whatever else was typed.
    """

    __slots__ = ("_spans", "text", "words")

    def __init__(self, text: str, words: list[str], spans: list[tuple[int, int]] | None) -> None:
        self.text = text
        self.words = words
        self._spans = spans

    @classmethod
    def bare(cls, text: str) -> Self:
        """Of a text that holds only digits, spaces, brackets and signs."""
        written = text.replace("×", "*").replace("÷", "/").replace("−", "-")
        return cls(text, _WORD.findall(written), None)

    @classmethod
    def of(cls, text: str, runs: list[list[Token]]) -> Self:
        tokens = runs[0][:] if runs else []
        for run in runs[1:]:
            tokens += [run[0].read_as(Kind.PAUSE), *run]
        words = [BREAK if t.kind is Kind.PAUSE else t.word.replace(":", "/") for t in tokens]
        return cls(text, words, [(token.start, token.stop) for token in tokens])

    def typed(self, start: int, stop: int) -> str:
        """Words `start` to `stop`, as they were typed."""
        return self.text[self._place(start, stop)]

    def unreadable(self, problem: Problem, index: int) -> AnswerError:
        place = self._place(index, index + 1)
        return AnswerError(Unreadable(problem, place.start, self.text[place]))

    def not_allowed(self, what: Forbidden, index: int) -> AnswerError:
        return AnswerError(NotAllowed(what, self.typed(index, index + 1)))

    def refuse_strays(self) -> None:
        """Raise for the first word that has no place in any answer."""
        for index, word in enumerate(self.words):
            if word in _FORBIDDEN:
                raise self.not_allowed(_FORBIDDEN[word], index)
            if word == "除":  # 3除6 is 6 ÷ 3 at school, and often 3 ÷ 6 in speech
                raise AnswerError(Ambiguous(word))
            if word not in _GRAMMAR and not is_number(word):
                raise self.unreadable(Problem.UNKNOWN, index)

    def _place(self, start: int, stop: int) -> slice:
        spans = self._spans or [word.span() for word in _WORD.finditer(self.text)]
        return slice(spans[start][0], spans[stop - 1][1])


def is_number(word: str) -> bool:
    return word[-1:].isdecimal()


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
