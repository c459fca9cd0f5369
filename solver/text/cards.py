"""Reading the cards of one hand."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from solver.hand import HandError, HandProblem
from solver.text import numerals
from solver.text.symbols import FACES

_HAN = re.compile("[\u3400-\u9fff]{2}")


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A part of `text` in its plain form, with the place that each character came from."""

    text: str
    plain: str
    places: Sequence[int]

    @property
    def typed(self) -> str:
        return self.text[self.places[0] : self.places[-1] + 1].strip() if self.places else ""

    @property
    def phrase(self) -> str:
        """As typed, with the Chinese characters on each side, since no space ends their words."""
        start, stop = self.places[0], self.places[-1] + 1
        while start and _HAN.fullmatch(self.text[start - 1 : start + 1]):
            start -= 1
        while _HAN.fullmatch(self.text[stop - 1 : stop + 1]):
            stop += 1
        return self.text[start:stop].strip()

    def __getitem__(self, part: slice) -> "Excerpt":
        return Excerpt(self.text, self.plain[part], self.places[part])

    def split(self, mark: str) -> list["Excerpt"]:
        """The parts between the marks, except those that hold only punctuation."""
        cuts = [0, *(end for found in re.finditer(mark, self.plain) for end in found.span())]
        spans = zip(cuts[::2], [*cuts[1::2], len(self.plain)], strict=True)
        return [self[a:b] for a, b in spans if self.plain[a:b].strip(" \n,;:|().!?")]

    def stripped(self, characters: str) -> "Excerpt":
        start = len(self.plain) - len(self.plain.lstrip(characters))
        return self[start : len(self.plain.rstrip(characters))]

    def without(self, pattern: str, mark: str = "") -> "Excerpt":
        """With `mark` and spaces in the place of each match, except one of a group named `keep`."""
        plain = re.sub(
            pattern,
            lambda found: found[0] if found.lastgroup == "keep" else mark.ljust(len(found[0])),
            self.plain,
        )
        return Excerpt(self.text, plain, self.places)


def read_cards(written: Excerpt) -> tuple[int, ...]:
    words = written.split(r"[\s,;:|()]+")
    is_spelled = not re.search(r"\d", written.plain)  # 1 2 three 4 is more likely a slip
    cards: list[int] = []
    for word in words:
        if is_spelled and word.plain in numerals.WORDS:
            found: list[int] | HandProblem = [numerals.WORDS[word.plain]]
        else:
            found = _read_run(word.plain) if len(words) == 1 else _read_word(word.plain)
        if isinstance(found, HandProblem):
            if found is HandProblem.UNKNOWN_WORD:
                raise unknown_word(word)
            raise HandError(found, word.typed)
        cards += found
    _refuse_decimal_commas(written)
    return tuple(cards)


def unknown_word(word: Excerpt) -> HandError:
    han = re.search("[\u3400-\u9fff]+", word.plain)
    part = word[han.start() : han.end()].phrase if han else word.typed
    return HandError(HandProblem.UNKNOWN_WORD, part)


def _refuse_decimal_commas(written: Excerpt) -> None:
    """Where something else parts the cards, a comma between digits may be a decimal comma."""
    if re.search(r"\w\s+\w|;.*,|,.*;", written.plain.strip(",; ")):
        for comma in re.finditer(r"\d+,\d+" if "," in written.plain else r"\d+;\d+", written.plain):
            if re.search("[,，;；]", typed := written[comma.start() : comma.end()].typed):
                raise HandError(HandProblem.AMBIGUOUS, typed)


def _read_run(run: str) -> list[int] | HandProblem:
    """A whole hand with no spaces in it: `8383`, `10JQK`, `8-3-8-3`, `三三八八`."""
    if re.fullmatch(r"\d{4}", run) or re.fullmatch(r"[1-9ajqk]{4}", run):
        return [_card(character) for character in run]
    if joined := re.fullmatch(r"(?:\d+|[ajqk])([-./])(?:(?:\d+|[ajqk])\1){2,}(?:\d+|[ajqk])", run):
        return [_card(word) for word in run.split(joined[1])]
    # Face letters part the cards, as long as the run cannot also be four single cards.
    if re.fullmatch(r"(10|\d)?([ajqk](10|\d)?)+", run) and len(run) != 4:
        return [_card(word) for word in re.findall(r"10|.", run)]
    # 十一 may be one card or two.
    if re.fullmatch(r"(?:[零〇一二三四五六七八九]|十(?![一二三])){4}", run):
        return [numerals.chinese_number(character) or 0 for character in run]
    if re.fullmatch(r"[\dajqk]{2,}", run):
        return HandProblem.AMBIGUOUS
    return _read_word(run)


def _read_word(word: str) -> list[int] | HandProblem:
    if re.fullmatch(r"0\d\d+", word):  # the tail of 1,000 or 1 000
        return HandProblem.AMBIGUOUS
    if card := re.fullmatch(r"(\d+|[ajqk])(\.0*)?", word):
        return [_card(card[1])]
    if re.fullmatch(r"\d(\.\d+)?e\+0\d", word):  # a spreadsheet's 1.2E+01
        value = Fraction(word)
        return [int(value)] if value.denominator == 1 else HandProblem.NOT_WHOLE
    if not word.strip(numerals.CHINESE):
        number = numerals.chinese_number(word)
        return HandProblem.AMBIGUOUS if number is None else [number]
    if re.fullmatch(r"-[\d./]*\d", word):
        return HandProblem.NEGATIVE
    if re.fullmatch(r"\d*[./]\d+|\d*[¼-¾⅐-⅞]", word):
        return HandProblem.NOT_WHOLE
    return HandProblem.UNKNOWN_WORD


def _card(word: str) -> int:
    return FACES.get(word) or int(word)
