"""A puzzle is a hand together with all that the rules need to know of it."""

from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from bot.game.model.options import KIDS, AnyLevel, HouseRules
from solver import Expression, Level

Cards = tuple[int, ...]

COUNTDOWN_POINTS = {0: 10, 5: 7, 10: 5}  # by the most that an answer may be off


@dataclass(frozen=True)
class Puzzle:
    cards: Cards
    target: int = 24
    ways: tuple[Expression, ...] = ()  # the first few, most natural first; none if it is impossible
    count: int | None = None  # of all its ways, where the hand is small enough to count them
    level: Level | None = None
    closest: Expression | None = None
    rules: HouseRules = HouseRules.USUAL
    kids: bool = False  # its first way is the gentle one

    @property
    def key(self) -> str:
        """The same text for the same cards in any order."""
        return " ".join(map(str, sorted(self.cards)))

    @property
    def worth(self) -> int:
        """Points for solving it: harder hands are worth more."""
        if self.is_countdown:
            return COUNTDOWN_POINTS[0]
        return 3 + list(Level).index(self.level or Level.EASY)

    @property
    def level_shown(self) -> AnyLevel | None:
        return KIDS if self.kids else self.level

    @property
    def is_countdown(self) -> bool:
        return self.rules is HouseRules.COUNTDOWN

    @property
    def kind(self) -> str | None:
        """Records stand only against hands of the same kind. None is the usual game."""
        if self.is_countdown:
            return str(self.rules)
        kind = f"{self.rules} {len(self.cards)} {self.target}{' kids' * self.kids}"
        return None if kind == "usual 4 24" else kind

    def points_for(self, value: Fraction) -> int:
        """For an answer that keeps the rules and makes this."""
        steps = COUNTDOWN_POINTS if self.is_countdown else {0: self.worth}
        return next((points for off, points in steps.items() if abs(value - self.target) <= off), 0)


@dataclass(frozen=True)
class Facts:
    """What a deal tells of its hand, besides the cards and the target."""

    level: AnyLevel | None = None
    points: int | None = None
    ways: int | None = None


@dataclass(frozen=True)
class Found:
    """What a job came back with, and why if that is nothing."""

    puzzles: tuple[Puzzle, ...] = ()
    busy: bool = False
    cut_short: bool = False


class Weight(Enum):
    LIGHT = auto()  # quick enough to run inside a transaction
    MEDIUM = auto()
    BIG = auto()


@dataclass(frozen=True)
class Job:
    """Work for the solver. The kinds are in `dealing`."""

    @property
    def weight(self) -> Weight:
        raise NotImplementedError

    def run(self) -> Found:
        raise NotImplementedError
