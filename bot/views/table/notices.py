"""What a page shows that is no part of a game's state. The latest of each kind stands."""

from dataclasses import dataclass, replace

from bot.game.match.mode import Match
from bot.game.match.round import Award
from bot.game.model.chat import Origin
from bot.game.model.puzzle import Puzzle
from solver import Expression

EVERYONE = 0


@dataclass(frozen=True)
class TableOrigin(Origin):
    """The page that a request came from."""

    chat: int
    language: str
    socket: str = ""


@dataclass(frozen=True, kw_only=True)
class Notice:
    chat: int
    topic: int
    at: float
    player: int = EVERYONE


@dataclass(frozen=True, kw_only=True)
class Remark(Notice):
    """Words for one player, such as a verdict."""

    text: str  # plain
    cue: str  # of the game that they are shown with; empty if there is none


class Hints(Remark):
    """These stay in view for the rest of the hand."""


@dataclass(frozen=True, kw_only=True)
class Arrived(Notice):
    """A player's newest socket, for other workers to see."""

    socket: str


@dataclass(frozen=True, kw_only=True)
class Played(Notice):
    """How a hand of a match ended."""

    match: str
    number: int
    puzzle: Puzzle
    ending: str
    awards: tuple[Award, ...]
    reveal: tuple[Expression, ...]
    sides: dict[int, int | None]  # of everyone who was in the match by then
    hints: dict[int, int]

    def without(self, user: int) -> "Played":
        return replace(
            self,
            awards=tuple(award for award in self.awards if award.player.id != user),
            sides={id: side for id, side in self.sides.items() if id != user},
            hints={id: hints for id, hints in self.hints.items() if id != user},
        )


@dataclass(frozen=True, kw_only=True)
class Final(Notice):
    """A match that is over."""

    match: Match
