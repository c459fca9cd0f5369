"""An answer cut into numbers and signs, each of which can be traced back to the text."""

import re
from itertools import islice

from solver.answers.symbols import FACES, origin, plain
from solver.answers.verdict import (
    Ambiguous,
    AnswerError,
    Forbidden,
    NotAllowed,
    Problem,
    TooLong,
    Unreadable,
)
from solver.hand import MAX_LENGTH

_TOKEN = re.compile(
    r"""
      \d+ (?:\.\d+)? | \.\d+
    | \*\* | // | << | >> | ==? | [-+*/()]
    # A face letter or x stands alone, or next to the other kind as in QxA. Else it is a word.
    | [ajqk] (?= (?:x[ajqk])* x? (?![^\W\d]) )
    | x (?= (?:[ajqk]x)* [ajqk]? (?![^\W\d]) )
    | [^\W\d]+
    | [^ ]
    """,
    re.VERBOSE,
)
# What may follow an answer: `= 24!`, `= 24 :)`, `=?`, a full stop. After a card, ! is a factorial.
_ENDING = re.compile(r"(= *\d+)[ \n点點!?.,;:~)]+\Z|[ \n=?.,;]+\Z")
# Line ends next to a sign, which do not end a step, and the numbers of a list of steps.
_LAYOUT = re.compile(r"(?<=[-+*/=(x:])\s+|\s+(?=[+*/=)x:])|^ *\d[.)] (?= *[\d(])", re.MULTILINE)
_MEANINGS = {"x": "*", ":": "/", "==": "="} | {face: str(card) for face, card in FACES.items()}
BREAKS = frozenset(",;.\n")
_GRAMMAR = BREAKS.union("+-*/()=")
_FORBIDDEN = {
    **dict.fromkeys(("**", "^", "pow"), Forbidden.POWER),
    **dict.fromkeys(("!", "factorial"), Forbidden.FACTORIAL),
    **dict.fromkeys(("√", "∛", "∜", "sqrt", "根号", "根號"), Forbidden.ROOT),
    **dict.fromkeys(("//", "<<", ">>", "%", "&", "|", "~", "⌊", "⌈", "±"), Forbidden.OTHER),
    **dict.fromkeys(("mod", "log", "ln", "abs", "floor", "ceil", "round"), Forbidden.OTHER),
}


class Tokens:
    """`words` holds numbers in ASCII digits, + - * / ( ) = and whatever else was typed."""

    def __init__(self, text: str) -> None:
        if len(text) > MAX_LENGTH:
            raise AnswerError(TooLong())
        self._text = text
        self._plain = plain(text)
        if not self._plain[-1:].isdecimal():
            self._plain = _ENDING.sub(r"\1", self._plain)
        if "\n" in self._plain:
            self._plain = _LAYOUT.sub(lambda found: " " * len(found[0]), self._plain)
        self.words = _words(self._plain)

    def typed(self, start: int, stop: int) -> str:
        """Words `start` to `stop`, as they were typed."""
        return self._text[self._place(start, stop)]

    def unreadable(self, problem: Problem, index: int) -> AnswerError:
        place = self._place(index, index + 1)
        return AnswerError(Unreadable(problem, place.start, self._text[place]))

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
        found = list(islice(_TOKEN.finditer(self._plain), start, stop))
        return origin(self._text, found[0].start(), found[-1].end())


def numbers_in(text: str) -> tuple[int, ...]:
    """The whole numbers and face letters in any text, up to the length of an answer."""
    return tuple(int(word) for word in _words(plain(text[:MAX_LENGTH])) if word.isdecimal())


def is_number(word: str) -> bool:
    return word[-1:].isdecimal()


def _words(plain_text: str) -> list[str]:
    words = _TOKEN.findall(plain_text)
    return list(map(_MEANINGS.get, words, words))
