"""Which hand an answer is meant for, and whether it is right, a true step, or wrong."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import solver
from bot.game.model.chat import Player
from bot.game.model.events import News
from bot.game.model.puzzle import Puzzle


@dataclass(frozen=True)
class Attempt:
    puzzle: Puzzle
    text: str  # all that was judged: the message, after any earlier steps
    verdict: solver.Verdict
    late: bool = False  # meant for the hand before
    follows_steps: bool = False

    @property
    def way(self) -> solver.Expression | None:
        """The answer, if it is right."""
        return self.verdict.expression if self.verdict.ok else None

    @property
    def near(self) -> solver.Expression | None:
        """The answer, if it misses the target but is near enough to score."""
        value = None if self.verdict.ok else self.verdict.value
        return self.verdict.expression if value and self.puzzle.points_for(value) else None

    @property
    def steps(self) -> str:
        """The working so far, if it is true and can be carried on in another message."""
        return self.verdict.text if self.verdict.left else ""

    @property
    def is_step(self) -> bool:
        """Whether it says what it makes so far, as in `7÷7=1`, and so is no wrong answer."""
        made = self.verdict.expression
        if not (self.verdict.left and made):
            return False
        if made.value == self.puzzle.target:  # by itself, that is an answer with cards left over
            return self.follows_steps
        return self.verdict.in_steps or len(self.verdict.numbers) > len(made.cards)


@dataclass(frozen=True)
class Wrong(News):
    player: Player
    attempt: Attempt


@dataclass(frozen=True)
class StepTaken(News):
    attempt: Attempt


@lru_cache(maxsize=1024)  # a group's answer is needed twice: to tell it from talk, and to apply it
def attempt(
    text: str, live: Puzzle | None, previous: Puzzle | None = None, steps: str = ""
) -> Attempt | None:
    """The message judged against the hand that it fits best. None if there is no hand."""
    now = _after_steps(text, live, steps) if live else None
    if not previous or (now and (now.way or now.is_step)):
        return now
    numbers = solver.numbers_in(text)
    if now and shared(numbers, previous) <= max(2, shared(numbers, now.puzzle)):
        return now
    return _checked(text, previous, late=True)


def shared(numbers: Iterable[int], puzzle: Puzzle) -> int:
    """How many of the hand's cards are among these numbers."""
    return (Counter(numbers) & Counter(puzzle.cards)).total()


def _after_steps(text: str, puzzle: Puzzle, steps: str) -> Attempt:
    """A message carries on from the player's steps if it can, and otherwise starts afresh."""
    alone = _checked(text, puzzle)
    if alone.way or not steps:
        return alone
    joined = replace(_checked(f"{steps}\n{text}", puzzle), follows_steps=True)
    if joined.verdict.text == steps:  # the message added nothing to them
        return alone
    if joined.way or joined.steps:
        return joined
    return joined if _has_strange_cards(alone) and not _has_strange_cards(joined) else alone


def _has_strange_cards(attempt: Attempt) -> bool:
    reason = attempt.verdict.reason
    return isinstance(reason, solver.WrongCards) and bool(reason.extra)


def _checked(text: str, puzzle: Puzzle, late: bool = False) -> Attempt:
    if solver.says_impossible(text):  # which `check` would settle by a search, and so give away
        unread = solver.Unreadable(solver.Problem.UNKNOWN, 0, text)
        return Attempt(puzzle, text, solver.Verdict(unread), late)
    verdict = solver.check(text, puzzle.cards, puzzle.target, rules=puzzle.rules.for_solver)
    return Attempt(puzzle, text, verdict, late)
