"""Which hand a message is meant for, whether it is right, and whether it is only talk."""

from collections import Counter
from dataclasses import dataclass

import solver
from bot.game import sums
from bot.game.events import News
from bot.game.hands import Hand
from bot.game.requests import Answer
from bot.game.state import Player

HIGHEST_CARD = 13


@dataclass(frozen=True)
class Attempt:
    hand: Hand
    late: bool  # meant for the hand before
    text: str  # the part of the message that was judged
    verdict: solver.Verdict

    @property
    def way(self) -> str | None:
        """The answer, if it is right."""
        expression = self.verdict.expression
        return expression.pretty() if self.verdict.ok and expression else None


@dataclass(frozen=True)
class Wrong(News):
    player: Player
    attempt: Attempt


def attempt(text: str, live: Hand | None, previous: Hand | None) -> Attempt | None:
    """The message judged against the hand that it fits best. None if there is no hand."""
    now = _judged(text, live, late=False) if live else None
    if (now and now.verdict.ok) or not previous:
        return now
    before = _judged(text, previous, late=True)
    if now is None or _shared(before.text, previous) > max(2, _shared(now.text, now.hand)):
        return before
    return now


def _judged(text: str, hand: Hand, late: bool) -> Attempt:
    """Right if any sum in the text is. Otherwise the verdict is on the likeliest one."""
    tries = []
    for part in sums.sums_in(text):
        tries.append(Attempt(hand, late, part, solver.check(part, hand.cards, hand.target)))
        if tries[-1].verdict.ok:
            return tries[-1]
    if not (sums.has_prose(text) and isinstance(tries[0].verdict.reason, solver.Unreadable)):
        return tries[0]
    return max(tries[1:] or tries, key=lambda each: _shared(each.text, hand))


def is_talk(answer: Answer, attempt: Attempt) -> bool:
    """Whether a group message is chatter that happens to hold numbers."""
    if attempt.verdict.ok or answer.how == "command":
        return False
    hand, numbers = attempt.hand, solver.numbers_in(attempt.text)
    shared, size = _shared(attempt.text, hand), len(hand.cards)
    most_cards = shared >= min(3, size)
    if not sums.is_arithmetic(attempt.text):  # 13-1-1-1 may be an answer; 2-1 or a date is not
        readable = attempt.verdict.expression or attempt.verdict.reason == solver.DividesByZero()
        return not (readable and shared == len(numbers) == size and attempt.text == answer.text)
    if sums.has_prose(answer.text) or _has_strange_sign(attempt.verdict):
        return not most_cards or attempt.verdict.reason == solver.TooLong()
    if answer.how == "reply" or most_cards:
        return len(numbers) < 2
    expression = attempt.verdict.expression
    on_target = expression is not None and expression.value == hand.target
    could_be_a_hand = len(numbers) == size and max(numbers) <= HIGHEST_CARD
    return not (could_be_a_hand or (on_target and shared))


def _has_strange_sign(verdict: solver.Verdict) -> bool:
    reason = verdict.reason
    return isinstance(reason, solver.Unreadable) and reason.problem is solver.Problem.UNKNOWN


def _shared(text: str, hand: Hand) -> int:
    """How many of the hand's cards the text holds."""
    return (Counter(solver.numbers_in(text)) & Counter(hand.cards)).total()
