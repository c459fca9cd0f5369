"""How a class did on a challenge, hand by hand, and the figures that follow from that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf
from statistics import fmean, median
from typing import NamedTuple

from bot.game.model.chat import Player
from bot.game.model.history import Challenge, Outcome
from bot.game.scoring import INTERRUPTED


class Go(NamedTuple):
    """One player on one hand. None is unknown, or does not apply."""

    outcome: Outcome
    seconds: float | None = None  # as ranked: with the price of hints, and only if solved
    took: float | None = None
    interrupted: bool = False
    hints: int | None = None
    wrong: int | None = None
    answers: str | None = None
    at: float | None = None

    @classmethod
    def bare(cls, seconds: float | None, hints: int | None) -> "Go":
        """From a time alone: one stored by an earlier release, or the maker's own from a run."""
        outcome = Outcome.GIVEN_UP if seconds is None else Outcome.SOLVED
        return cls(outcome, seconds, seconds, (seconds or 0) > INTERRUPTED, hints)

    @property
    def helped(self) -> bool:
        return bool(self.hints or self.wrong)


NOT_REACHED = Go(Outcome.NOT_REACHED)


class Tally:
    """The sums of one player's goes, or of all the goes at one hand."""

    def __init__(self, goes: Iterable[Go]) -> None:
        reached = [go for go in goes if go is not NOT_REACHED]
        outcomes = Counter(go.outcome for go in reached)
        self.reached = len(reached)
        self.finished = self.reached - outcomes[Outcome.UNFINISHED]
        self.solved, self.looked_up = outcomes[Outcome.SOLVED], outcomes[Outcome.LOOKED_UP]
        self.given_up = outcomes[Outcome.GIVEN_UP]
        self.hints = sum(go.hints or 0 for go in reached)
        self.wrong = sum(go.wrong or 0 for go in reached)
        self.unknown = any(go.hints is None for go in reached)
        self.interrupted = sum(go.interrupted for go in reached)
        self.times = [go.seconds for go in reached if go.seconds and not go.interrupted]

    @property
    def help(self) -> int:
        return self.hints + self.wrong + self.given_up + self.looked_up

    @property
    def typical(self) -> float | None:
        return median(self.times) if self.times else None


@dataclass(frozen=True)
class Pupil:
    player: Player
    goes: Sequence[Go]  # one for each hand

    @cached_property
    def tally(self) -> Tally:
        return Tally(self.goes)


@dataclass(frozen=True)
class Gradebook:
    challenge: Challenge
    pupils: Sequence[Pupil]

    @cached_property
    def ranked(self) -> list[Pupil]:
        """By the mean time and not the sum, so that a break neither costs a place nor wins one."""

        def standing(pupil: Pupil) -> tuple[int, float, str]:
            tally = pupil.tally
            return -tally.solved, fmean(tally.times) if tally.times else inf, pupil.player.name

        return sorted(self.pupils, key=standing)

    @cached_property
    def hands(self) -> list[Tally]:
        numbers = range(len(self.challenge.puzzles))
        return [Tally(pupil.goes[number] for pupil in self.pupils) for number in numbers]

    def unfinished(self) -> list[Pupil]:
        behind = (pupil for pupil in self.pupils if pupil.tally.finished < len(pupil.goes))
        return sorted(behind, key=lambda pupil: (pupil.tally.finished, pupil.player.name))

    def helped(self) -> list[Pupil]:
        """Most help first."""
        helped = (pupil for pupil in reversed(self.ranked) if pupil.tally.help)
        return sorted(helped, key=lambda pupil: -pupil.tally.help)

    def hardest(self) -> list[int]:
        """The numbers of the hands that were reached: by the share solved, then help, then time."""

        def ease(number: int) -> tuple[float, float, float]:
            hand = self.hands[number]
            return hand.solved / hand.reached, -hand.help / hand.reached, -(hand.typical or 0)

        return sorted((n for n, hand in enumerate(self.hands) if hand.reached), key=ease)

    def common_mistake(self, number: int) -> tuple[str, int] | None:
        """The wrong answer that most players gave to a hand, if more than one did."""
        given: Counter[str] = Counter()
        for go in (pupil.goes[number] for pupil in self.pupils):
            given.update(set((go.answers or "").replace(" ", "").split()[: go.wrong or 0]))
        most = min(given.items(), key=lambda each: (-each[1], each[0]), default=None)
        return most if most and most[1] > 1 else None


@dataclass(frozen=True)
class Progress:
    """One player across a maker's challenges."""

    player: Player
    scores: dict[str, tuple[int, int]]  # hands solved and hints taken, by the challenge's id
