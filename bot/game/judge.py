"""Which hand an answer is meant for, and whether it is right."""

from collections import Counter
from dataclasses import dataclass
from functools import lru_cache

import solver
from bot.game import sums
from bot.game.model.chat import Player
from bot.game.model.events import News
from bot.game.model.puzzle import Puzzle


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    late: bool  # meant for the hand before
    text: str  # the part of the message that was judged
    verdict: solver.Verdict

    @property
    def way(self) -> solver.Expression | None:
        """The answer, if it is right."""
        return self.verdict.expression if self.verdict.ok else None


@dataclass(frozen=True)
class Wrong(News):
    player: Player
    attempt: Attempt


@lru_cache(maxsize=1024)  # a group's answer is judged to tell it from talk, and again to apply it
def attempt(text: str, live: Puzzle | None, previous: Puzzle | None) -> Attempt | None:
    """The message judged against the hand that it fits best. None if there is no hand."""
    now = _judged(text, live, late=False) if live else None
    if (now and now.verdict.ok) or not previous:
        return now
    before = _judged(text, previous, late=True)
    if now is None or shared(before.text, previous) > max(2, shared(now.text, now.puzzle)):
        return before
    return now


def _judged(text: str, hand: Puzzle, late: bool) -> Attempt:
    """Right if any sum in the text is. Otherwise the verdict is on the likeliest one."""
    tries = []
    for part in sums.sums_in(text):
        tries.append(Attempt(hand, late, part, solver.check(part, hand.cards, hand.target)))
        if tries[-1].verdict.ok:
            return tries[-1]
    if not (sums.has_prose(text) and isinstance(tries[0].verdict.reason, solver.Unreadable)):
        return tries[0]
    return max(tries[1:] or tries, key=lambda each: shared(each.text, hand))


def shared(text: str, hand: Puzzle) -> int:
    """How many of the hand's cards the text holds."""
    return (Counter(solver.numbers_in(text)) & Counter(hand.cards)).total()
