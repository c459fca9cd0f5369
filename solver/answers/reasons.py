"""Why an answer is wrong. Each reason is data; its `str()` is plain English."""

from dataclasses import dataclass
from enum import StrEnum, auto
from fractions import Fraction
from typing import TypeAlias

from solver.expression import Step
from solver.hand import MAX_LENGTH, HandError, HandProblem

MAX_DEPTH = 30


class Forbidden(StrEnum):
    UNARY_MINUS = auto()
    POWER = auto()
    FACTORIAL = auto()
    ROOT = auto()
    DECIMAL = auto()
    OTHER = auto()


class Problem(StrEnum):
    EMPTY = auto()
    UNKNOWN = auto()
    UNCLOSED = auto()
    UNOPENED = auto()
    MISSING_SIGN = auto()
    MISSING_NUMBER = auto()


@dataclass(frozen=True, slots=True)
class WrongValue:
    value: Fraction

    def __str__(self) -> str:
        return f"that makes {self.value}"


@dataclass(frozen=True, slots=True)
class FalseStep:
    """`step` is as typed; `value` is what its working really makes."""

    step: str
    value: Fraction

    def __str__(self) -> str:
        return f"the step {self.step!r} is false: it makes {self.value}"


@dataclass(frozen=True, slots=True)
class WrongCards:
    unused: tuple[int, ...]
    extra: tuple[int | Fraction, ...]

    def __str__(self) -> str:
        faults = {"unused": self.unused, "not in the hand": self.extra}
        return "; ".join(
            f"{fault}: {' '.join(map(str, cards))}" for fault, cards in faults.items() if cards
        )


@dataclass(frozen=True, slots=True)
class NotAllowed:
    what: Forbidden
    sign: str

    def __str__(self) -> str:
        kind = "" if self.what is Forbidden.OTHER else f" ({self.what.replace('_', ' ')})"
        return f"{self.sign!r} is not allowed{kind}"


@dataclass(frozen=True, slots=True)
class NotWhole:
    """`step` is the first that makes a fraction or a negative number, where the rules forbid it."""

    step: Step

    def __str__(self) -> str:
        kind = "is negative" if self.step.value < 0 else "is a fraction"
        return f"the step {self.step} {kind}, and steps must be whole"


@dataclass(frozen=True, slots=True)
class Solvable:
    """The answer says that there is no way, and there is one."""

    def __str__(self) -> str:
        return "there is a way"


@dataclass(frozen=True, slots=True)
class DividesByZero:
    def __str__(self) -> str:
        return "that divides by zero"


@dataclass(frozen=True, slots=True)
class Ambiguous:
    """`part` is a product with no sign after a division, as in `12/2(1+3)`, or a bare 除."""

    part: str

    def __str__(self) -> str:
        advice = "write 除以 or /" if self.part == "除" else "add * or brackets"
        return f"{self.part!r} can be read in two ways: {advice}"


@dataclass(frozen=True, slots=True)
class Unreadable:
    """`part` stands at index `position` of the text as it was given."""

    problem: Problem
    position: int
    part: str

    def __str__(self) -> str:
        place = f"{self.part!r} at character {self.position + 1}"
        return {
            Problem.EMPTY: "there is no answer",
            Problem.UNKNOWN: f"{place} is no part of arithmetic",
            Problem.UNCLOSED: f"{place} is never closed",
            Problem.UNOPENED: f"{place} was never opened",
            Problem.MISSING_SIGN: f"a sign is missing before {place}",
            Problem.MISSING_NUMBER: f"a number is missing next to {place}",
        }[self.problem]


@dataclass(frozen=True, slots=True)
class TooLong:
    limit: int = MAX_LENGTH

    def __str__(self) -> str:
        return f"an answer takes at most {self.limit:,} characters"


@dataclass(frozen=True, slots=True)
class TooDeep:
    def __str__(self) -> str:
        return f"an answer takes at most {MAX_DEPTH} levels of brackets"


@dataclass(frozen=True, slots=True)
class BadHand:
    """The text states a hand that breaks the limits, or several hands. As in `HandError`."""

    problem: HandProblem
    part: str

    def __str__(self) -> str:
        return str(HandError(self.problem, self.part))


@dataclass(frozen=True, slots=True)
class NotFinal:
    """With `words`, a model took its answer back or offered another beside it."""

    words: str

    def __str__(self) -> str:
        return f"the answer is taken back, or is one of several: {self.words!r}"


Reason: TypeAlias = (
    WrongValue
    | FalseStep
    | WrongCards
    | NotAllowed
    | NotWhole
    | Solvable
    | DividesByZero
    | Ambiguous
    | Unreadable
    | TooLong
    | TooDeep
    | BadHand
    | NotFinal
)


class AnswerError(ValueError):
    """Text that is no expression under the rules of the game."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason
