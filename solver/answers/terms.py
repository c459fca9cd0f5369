"""The arithmetic of an answer as a list of words, each of which can be traced back to the text."""

import re
from typing import Self

from solver.answers.reasons import (
    Ambiguous,
    AnswerError,
    Forbidden,
    NotAllowed,
    Problem,
    Unreadable,
)
from solver.text.tokens import Kind, Token
from solver.text.vocabulary import FUNCTIONS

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
    """`words` holds numbers in ASCII digits, + - * / ( ) =, commas and whatever else was typed."""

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
