"""What can be chosen about a game."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Final, Literal

import solver
from solver import Deck, Level

MAX_HANDS = 30
MAX_SHEET_HANDS = 200
SECONDS = range(10, 601)  # for a hand of a match
SIZES = (3, 4, 5)
KIDS: Final = "kids"  # the level below easy: small cards, and a way with small whole steps
LEVELS: tuple["AnyLevel", ...] = (KIDS, *Level)

AnyLevel = Level | Literal["kids"]


class HouseRules(StrEnum):
    USUAL = auto()
    WHOLE = auto()  # no step is a fraction or negative
    COUNTDOWN = auto()  # whole steps on six tiles, which may go unused; a near miss scores

    @property
    def for_solver(self) -> solver.Rules:
        return solver.Rules(self is not HouseRules.USUAL, self is not HouseRules.COUNTDOWN)


@dataclass(frozen=True)
class Options:
    mode: str = "party"
    hands: int = 5  # 0 for a run without end
    seconds: int = 90
    deck: Deck = Deck.FULL
    size: int = 4
    target: int = 24
    level: AnyLevel | None = None
    rules: HouseRules = HouseRules.USUAL
    teams: bool = False
    speed_bonus: bool = True


@dataclass(frozen=True)
class Choice:
    """What the words after a command ask for. None leaves an option as the chat has it."""

    mode: str | None = None
    hands: int | None = None
    seconds: int | None = None
    deck: Deck | None = None
    size: int | None = None
    target: int | None = None
    level: AnyLevel | None = None
    rules: HouseRules | None = None
    teams: bool | None = None
    own: str = ""  # cards of one's own, still as typed

    def over(self, options: Options) -> Options:
        chosen = {name: getattr(self, name, None) for name in vars(options)}
        return replace(options, **{name: v for name, v in chosen.items() if v is not None})

    @classmethod
    def of(cls, options: Options, usual: Options) -> "Choice":
        """The choice that gives the same game again, in a chat whose settings are `usual`."""
        named = (name for name in vars(cls()) if hasattr(options, name))
        differing = {
            n: getattr(options, n) for n in named if getattr(options, n) != getattr(usual, n)
        }
        return cls(**{**differing, "mode": options.mode, "hands": options.hands or None})
