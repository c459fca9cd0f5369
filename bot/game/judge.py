"""Which hand a message is meant for, if any, and whether it is right."""

import re
from collections import Counter
from dataclasses import dataclass

import solver
from bot.game.events import News
from bot.game.hands import Hand
from bot.game.requests import Answer
from bot.game.state import Player

# From the first card or bracket to the last, when words or emoji stand around them.
_AMID_WORDS = re.compile(
    r"(?:[^\d(\[{]*?(?:[^\W\d_][\s:,.!]+|[\u4e00-\u9fff\U0001f300-\U0001faff][\s:,]*))?"
    r"(?P<sum>[\d(\[{].*[\d)\]}])"
    r"[\s,.!?~。]*(?:(?:(?<=\s)[^\W\d_]{2}|[\u4e00-\u9fff\U0001f300-\U0001faff])\D*)?",
    re.DOTALL,
)
# A score, a range, a time, a date or a phone number.
_FIGURES = re.compile(r"\+?(?:\(\d{3,}\)|\d)(?:[\d\s.,:/–-]|\(\d{3,}\))*[!?]*")


@dataclass(frozen=True)
class Wrong(News):
    player: Player
    text: str
    hand: Hand
    reason: solver.Reason


@dataclass(frozen=True)
class Attempt:
    hand: Hand
    late: bool  # meant for the hand before
    way: str | None  # if it is right
    reason: solver.Reason | None


def attempt(answer: Answer, live: Hand | None, previous: Hand | None) -> Attempt | None:
    """The answer judged against the hand that its numbers fit best. None if there is no hand."""
    numbers = Counter(solver.numbers_in(answer.text))
    if previous and (not live or _shared(numbers, previous) > max(2, _shared(numbers, live))):
        return _judged(answer.text, previous, late=True)
    return _judged(answer.text, live, late=False) if live else None


def is_talk(answer: Answer, attempt: Attempt) -> bool:
    """Whether a group message is chatter that happens to hold numbers."""
    if attempt.way or answer.how == "command":
        return False
    text = _sum_in(answer.text)
    numbers = Counter(solver.numbers_in(text))
    shared = _shared(numbers, attempt.hand)
    if _has_words(attempt.reason) or numbers.total() < 2:
        return True
    if _FIGURES.fullmatch(text):
        return shared < len(attempt.hand.cards) or numbers.total() > shared or _no_signs(text)
    if text != answer.text.strip():  # a sum inside a sentence
        return shared < 3
    return answer.how == "plain" and shared < 2 and numbers.total() != len(attempt.hand.cards)


def _judged(text: str, hand: Hand, late: bool) -> Attempt:
    verdict = solver.check(text, hand.cards, hand.target)
    if _has_words(verdict.reason):
        inner = solver.check(_sum_in(text), hand.cards, hand.target)
        verdict = verdict if isinstance(inner.reason, solver.Unreadable) else inner
    way = verdict.expression.pretty() if verdict.ok and verdict.expression else None
    return Attempt(hand, late, way, verdict.reason)


def _sum_in(text: str) -> str:
    found = _AMID_WORDS.fullmatch(text.strip())
    return found["sum"] if found else text.strip()


def _has_words(reason: solver.Reason | None) -> bool:
    if isinstance(reason, solver.Unreadable):
        return reason.problem is solver.Problem.UNKNOWN or reason.part.isalpha()
    return isinstance(reason, solver.TooLong)


def _no_signs(text: str) -> bool:
    return not re.search(r"[:/–-]", text)


def _shared(numbers: Counter[int], hand: Hand) -> int:
    return (numbers & Counter(hand.cards)).total()
