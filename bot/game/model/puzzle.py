"""A puzzle is a hand together with all that the rules need to know of it."""

from dataclasses import dataclass
from enum import Enum, auto

from solver import Expression, Level

Cards = tuple[int, ...]


@dataclass(frozen=True)
class Puzzle:
    cards: Cards
    target: int = 24
    ways: tuple[Expression, ...] = ()  # the first few, most natural first; none if it is impossible
    count: int | None = None  # of all its ways, where the hand is small enough to count them
    level: Level | None = None
    closest: Expression | None = None

    @property
    def key(self) -> str:
        """The same text for the same cards in any order."""
        return " ".join(map(str, sorted(self.cards)))

    @property
    def worth(self) -> int:
        """Points for solving it: harder hands are worth more."""
        return 3 + list(Level).index(self.level or Level.EASY)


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
