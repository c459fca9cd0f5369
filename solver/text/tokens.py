"""A text cut into numbers, signs and words, each of which can be traced back to it."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from solver.text import answer_words, numerals
from solver.text.symbols import FACES, plain, traced


class Kind(Enum):
    NUMBER = auto()
    SIGN = auto()
    BRACKET = auto()
    STRAY = auto()  # looks like arithmetic, and is not ours
    PAUSE = auto()
    FILLER = auto()  # a word that is known to change nothing
    WORD = auto()
    # What these mean depends on what stands next to them.
    NUMERAL = auto()
    SPOKEN_SIGN = auto()
    EITHER_BRACKET = auto()
    RESULT = auto()
    AND = auto()
    LEADS_TO = auto()
    THEN = auto()


class Token(NamedTuple):
    """`word` is what `text[start:stop]` means: a number in ASCII digits, a sign or a word."""

    kind: Kind
    word: str
    start: int
    stop: int

    def read_as(self, kind: Kind, word: str | None = None) -> "Token":
        return Token(kind, word or self.word, self.start, self.stop)


EDGE = Token(Kind.PAUSE, "", 0, 0)  # stands before the first token and after the last

_HAN = "\u3400-\u9fff"
_LETTER = rf"[^\W\d{_HAN}〇¼-¾⅐-⅞]"
_PIECE = rf"""
      (?P<number> \d+ (?:\.\d+)? | (?<![\w.])\.\d+ )
    | \*\* | // | << | >> | [-=]{{1,2}}> | ==
    | (?P<link> https?://\S+ | @[a-z]\w* )
    # A face letter or x stands alone, or next to the other kind as in QxA. Else it is a word.
    | [ajqk] (?= (?:x[ajqk])* x? (?!{_LETTER}) )
    | x (?= (?:[ajqk]x)* [ajqk]? (?!{_LETTER}) )
    | [{numerals.CHINESE}]+ | \\? {_LETTER}+
    | [^ ]
"""
_SYMBOLS = {
    **{sign: (Kind.SIGN, sign) for sign in "+-*/=:"},
    **{bracket: (Kind.BRACKET, bracket) for bracket in "()"},
    **{pause: (Kind.PAUSE, pause) for pause in ",;.?\n"},
    **{face: (Kind.NUMBER, str(card)) for face, card in FACES.items()},
    **{word: (Kind.NUMERAL, str(value)) for word, value in numerals.WORDS.items()},
    **dict.fromkeys((r"\frac", r"\dfrac", r"\tfrac", r"\cfrac"), (Kind.STRAY, "frac")),
    "==": (Kind.SIGN, "="),
}


def cut(text: str, swaps: Mapping[int, str] | None = None) -> list[Token]:
    """The tokens of a text. The longest phrase that is known makes one token."""
    written, places = traced(text, swaps)
    pieces = list(re.finditer(_PIECE, written, re.VERBOSE))
    meanings, beginnings = _phrases()
    tokens: list[Token] = []
    at = 0
    while at < len(pieces):
        first = pieces[at]
        phrase = first[0]
        kind, word = meanings.get(phrase) or _unknown(first)
        ahead = at
        while phrase in beginnings and (ahead := ahead + 1) < len(pieces):
            phrase += " " + pieces[ahead][0]
            if phrase in meanings:
                (kind, word), at = meanings[phrase], ahead
        tokens.append(Token(kind, word, places[first.start()], places[pieces[at].end() - 1] + 1))
        at += 1
    return tokens


def neighbours(tokens: list[Token]) -> Iterator[tuple[Token, Token, Token]]:
    """Each token, between the one before it and the one after."""
    return zip([EDGE, *tokens], tokens, [*tokens[1:], EDGE], strict=False)


def ends_operand(token: Token) -> bool:
    return token.kind is Kind.NUMBER or token.word == ")"


def starts_operand(token: Token) -> bool:
    return token.kind is Kind.NUMBER or token.word in ("(", "frac")


def bracket_pairs(tokens: list[Token]) -> dict[int, int]:
    """For the index of each bracket that is closed, the index of the one that closes it."""
    pairs, opened = {}, []
    for index, token in enumerate(tokens):
        if token.word == "(":
            opened.append(index)
        elif token.word == ")" and opened:
            pairs[opened.pop()] = index
    return pairs


def _unknown(piece: re.Match[str]) -> tuple[Kind, str]:
    word = piece[0]
    if piece["number"]:
        return Kind.NUMBER, word
    if word[0] in numerals.CHINESE:
        return Kind.NUMERAL, word
    return Kind.WORD if word.isalpha() or piece["link"] else Kind.STRAY, word


@cache
def _phrases() -> tuple[dict[str, tuple[Kind, str]], set[str]]:
    """What each phrase means, and how the longer ones begin. Spaces part a phrase's pieces."""
    tables = {
        Kind.FILLER: {"": answer_words.FILLER},
        Kind.STRAY: {"": answer_words.UNREAD, **answer_words.OTHER_SIGNS},
        Kind.SPOKEN_SIGN: answer_words.SIGNS,
        Kind.BRACKET: answer_words.BRACKETS,
        Kind.EITHER_BRACKET: {"": answer_words.EITHER_BRACKET},
        Kind.RESULT: answer_words.RESULTS,
        Kind.AND: {"": answer_words.AND},
        Kind.LEADS_TO: {"": answer_words.LEADS_TO},
        Kind.THEN: {"": answer_words.THEN},
    }
    meanings, beginnings = dict(_SYMBOLS), set[str]()
    for kind, table in tables.items():
        for meaning, phrases in table.items():
            for phrase in plain(phrases).split(", "):
                pieces = [piece[0] for piece in re.finditer(_PIECE, phrase, re.VERBOSE)]
                meanings[" ".join(pieces)] = kind, meaning or phrase
                beginnings.update(" ".join(pieces[:size]) for size in range(1, len(pieces)))
    return meanings, beginnings
