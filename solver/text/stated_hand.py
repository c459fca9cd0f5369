"""Parting a text that gives both a hand and its answer, such as `3 3 8 8: 8/(3-8/3)`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from solver.hand import Hand, HandError, HandProblem
from solver.text.cards import Excerpt
from solver.text.dictation import in_signs
from solver.text.hands import read_hand
from solver.text.markup import undressed, unnumbered
from solver.text.question_words import without_wording
from solver.text.symbols import plain, traced
from solver.text.tokens import Kind, Token, cut, ends_operand, neighbours, starts_operand

MAX_HAND = 400  # how far into a line its hand can reach

_COLON = re.compile(r"[:：](?!(?<= .) \d+ ?: )")
_CARD = r"(?:\d+|(?<![a-z])[ajqk](?![a-z]))"
# Three numbers or more with no signs between them, or a run such as 3388 that is no year.
_LIST = (
    rf"(?<![\d.]){_CARD}(?:[ ,]+{_CARD}){{2,}}|(?<![\d.])(?!20)[1-9]{{4}}(?!\d)"
    "|[一二三四五六七八九](?:[ ,]*[一二三四五六七八九]){3}(?!十)"
)


class Stated(NamedTuple):
    """`answer` is the text with spaces for the hand, so that its places stay as they were."""

    hand: Hand
    answer: str


def at_colons(line: str) -> Iterator[tuple[str, str]]:
    """What stands before and after each colon that may end a hand."""
    sign = re.search(r"[-−+*×/÷]", line[:MAX_HAND])
    head = line[: sign.start() if sign else MAX_HAND].partition("\t")[0]
    for colon in list(_COLON.finditer(head))[:3]:
        cards, answer = line[: colon.start()], line[colon.end() :]
        # In 3,3,8,8,8:(3-8:3) the colon divides, but in 3,5,9,9:9:3*5+9 the first one does not.
        may_divide = colon[0] == ":" and ":" in answer and not re.match(r" |\d+:", answer)
        if not (may_divide and re.search("[,;]", cards)):
            yield cards, answer


def stated_hand(text: str, target: int) -> Stated | None:
    """The hand before the working or after it. Raises HandError if it is bad, or one of several."""
    start, stop = _working(text)
    if result := re.search(rf"(?:\w+[ ,]+){{4}}({target} *= *)$", text[:start]):
        start = result.start(1)  # 1 2 3 4 24=1*2*3*4
    line = text.rfind("\n", 0, start) + 1
    colons = [len(cards) + 1 for cards, answer in at_colons(text) if not _divides(cards, answer)]
    for end in (line, *(colon for colon in colons if colon <= start), start):
        try:
            hand = read_hand(text[:end].rstrip(" \t\n:：=＝->→"), target)
        except HandError:
            continue
        if len(hand.cards) > 2 or (end in colons and ":" not in text[: end - 1]):
            return _only_hand(hand, text, end)
    if before := _among_words(text[:start], target):
        return _only_hand(before, text, start)
    if after := _among_words(text[stop:], target):
        return Stated(after, text[:stop])
    return None


def _only_hand(hand: Hand, text: str, end: int) -> Stated:
    """With several questions in one text, an answer could be held against the wrong one."""
    lists = re.findall(_LIST, plain(undressed(text[end:])))
    hands = {tuple(sorted(map(int, re.findall(r"\d+", each)))) for each in lists}
    others = {cards for cards in hands if len(cards) == len(hand.cards)}
    if others := others - {tuple(sorted(hand.cards))}:
        raise HandError(HandProblem.SEVERAL, str(1 + len(others)))
    return Stated(hand, " " * end + text[end:])


def _divides(before: str, after: str) -> bool:
    """As in `1200:50` and `1200 : 50`, but not in `3388: 3*8`."""
    is_label = after[:1] == " " and before[-1:] != " "
    return before.strip().isdecimal() and not is_label and not _has_cards(after, before)


def _has_cards(answer: str, cards: str) -> bool:
    return sum(number in list(cards) for number in re.findall(r"\d+", answer)) > 1


def _working(text: str) -> tuple[int, int]:
    """From the first number or bracket that a sign applies to, to the last. With no such sign,
    the end of the text."""
    tokens = in_signs(cut(unnumbered(undressed(text))))
    signs = [
        at
        for at, (before, token, after) in enumerate(neighbours(tokens))
        if (token.word in ("+", "-", "*", "/") or _starts_division(tokens, at))
        and ends_operand(before)
        and starts_operand(after)
    ]
    if not signs:
        return len(text), len(text)
    first, last = signs[0] - 1, signs[-1] + 1
    while first and (tokens[first].word == ")" or tokens[first - 1].word == "("):
        first -= 1
    if first and tokens[first].word == "(" and tokens[first - 1].stop == tokens[first].start:
        first -= tokens[first - 1].kind is Kind.NUMBER  # 4(1+2+3)
    while last + 1 < len(tokens) and (
        tokens[last].word in ("(", "=", ":") or tokens[last + 1].word in (")", "=", ":")
    ):
        last += 1
    return tokens[first].start, tokens[last].stop


def _starts_division(tokens: list[Token], at: int) -> bool:
    """Whether this is the colon of a step such as `9:3=3`, with no card just before it."""
    if at < 2 or [token.word for token in tokens[at : at + 3 : 2]] != [":", "="]:
        return False
    return tokens[at - 2].kind is not Kind.NUMBER and tokens[at - 2].word not in (",", "=")


def _among_words(text: str, target: int) -> Hand | None:
    """A list of cards in words that are not all known."""
    written = without_wording(Excerpt(text, *traced(unnumbered(undressed(text)))))
    stated = re.search(r"= *(\d+)", written.plain)
    lists = re.findall(_LIST, written.without(r"= *\d+", mark=";").plain)
    if len(lists) > 1:
        raise HandError(HandProblem.SEVERAL, str(len(lists)))
    cards = re.sub("[ ,]+", " ", lists[0]) if lists else ""
    return read_hand(cards, int(stated[1]) if stated else target) if cards else None
