"""A hand that a group shares, and the right answers to it."""

from dataclasses import dataclass, field, replace

import solver
from bot.game.model.chat import Player, Round
from solver import Expression

NOBODY = Player(0, "")


@dataclass(frozen=True)
class Find:
    """A right answer."""

    player: Player
    way: Expression
    seconds: float
    at: float = 0
    first: int = 0  # the place, among the round's finds, of the earliest that is the same way
    open: bool = True  # whether the group could see it
    scores: bool = True  # if not, it is kept because it has given the way away


@dataclass(frozen=True)
class Award:
    player: Player
    points: int
    find: Find | None = None  # None if the points are not for solving the hand
    timed: bool = True  # whether the find's time may set a record


@dataclass(frozen=True, kw_only=True)
class MatchRound(Round):
    finds: tuple[Find, ...] = ()
    behind: tuple[Find, ...] = ()  # right, but just too late
    hints: dict[int, int] = field(default_factory=dict)  # how many each player took
    out: tuple[int, ...] = ()  # who set the hand or gave it up, and so cannot score
    heard: bool = False  # whether anyone answered or tapped
    last_call: bool = False
    awards: tuple[Award, ...] = ()  # once it is over

    @property
    def scoring(self) -> list[Find]:
        return [find for find in self.finds if find.scores]

    @property
    def solvers(self) -> set[int]:
        return {find.player.id for find in self.scoring}

    @property
    def ways(self) -> list[Expression]:
        """Each different way that has been found."""
        return [find.way for place, find in enumerate(self.finds) if find.first == place]

    def first_with(self, way: Expression) -> int:
        """The place of the earliest find that is this way, or the next place if there is none."""
        firsts = (find for place, find in enumerate(self.finds) if find.first == place)
        same = (find.first for find in firsts if find.way == way or solver.same(find.way, way))
        return next(same, len(self.finds))

    def open_since(self, first: int) -> float | None:
        """When the group first saw the way of the find in this place."""
        return min((f.at for f in self.finds if f.first == first and f.open), default=None)

    def without(self, user: int) -> "MatchRound":
        """Their ways stay, without a name, as others may have seen them."""
        return replace(
            self,
            finds=tuple(
                replace(find, player=NOBODY, scores=False) if find.player.id == user else find
                for find in self.finds
            ),
            behind=tuple(find for find in self.behind if find.player.id != user),
            hints={other: taken for other, taken in self.hints.items() if other != user},
            out=tuple(other for other in self.out if other != user),
            awards=tuple(award for award in self.awards if award.player.id != user),
        )
