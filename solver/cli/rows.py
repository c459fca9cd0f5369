"""One hand of the input, with what came beside it."""

from dataclasses import dataclass, field

from solver.hand import Hand


@dataclass(slots=True)
class Row:
    """It has a `hand`, or else an `error`. `others` are the columns that pass through."""

    line: int
    hand: Hand | None = None
    answer: str = ""
    others: dict[str, object] = field(default_factory=dict)
    error: str = ""


@dataclass(frozen=True, slots=True)
class Wanted:
    """What a command needs of each row, and the columns that the user has named."""

    target: int
    answers: bool = False
    outputs: bool = False  # whether the answers are a model's whole outputs
    cards: str | None = None
    target_column: str | None = None
    answer_column: str | None = None
