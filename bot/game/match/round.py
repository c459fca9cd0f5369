"""A hand that a group shares, and the right answers to it."""

from dataclasses import dataclass, field, replace

import solver
from bot.game.model.chat import Player, Round
from solver import Expression

NOBODY = Player(0, "")
COPIED_AFTER = 3  # seconds in the open; until then, the same way was being typed already


@dataclass(frozen=True)
class Find:
    """A right answer, or in Countdown one that is near enough to score."""

    player: Player
    way: Expression
    seconds: float
    at: float = 0
    first: int = 0  # the place, among the round's finds, of the earliest that is the same way
    open: bool = True  # whether the group could see it
    scores: bool = True  # if not, it is kept because it has given the way away
    off: int = 0  # from the target


@dataclass(frozen=True)
class Steps:
    """A player's working so far."""

    text: str = ""
    secret: bool = False  # whether any of it was


@dataclass(frozen=True)
class Award:
    player: Player
    points: int
    find: Find | None = None  # None if the points are not for solving the hand


@dataclass(frozen=True, kw_only=True)
class MatchRound(Round):
    finds: tuple[Find, ...] = ()
    behind: tuple[Find, ...] = ()  # right, but just too late
    hints: dict[int, int] = field(default_factory=dict)  # how many each player took
    steps: dict[int, Steps] = field(default_factory=dict)
    out: tuple[int, ...] = ()  # who set the hand or gave it up, and so cannot score
    passed: tuple[int, ...] = ()  # who is not waited for, but may still answer
    heard: bool = False  # whether anyone answered or tapped
    last_call: bool = False
    awards: tuple[Award, ...] = ()  # once it is over

    @property
    def scoring(self) -> list[Find]:
        return [find for find in self.finds if find.scores and not find.off]

    @property
    def solvers(self) -> set[int]:
        return {find.player.id for find in self.scoring}

    @property
    def ways(self) -> list[Expression]:
        """Each different way that has been found."""
        return [f.way for place, f in enumerate(self.finds) if f.first == place and not f.off]

    @property
    def nearest(self) -> dict[int, Find]:
        """The best of each player who has only come near, which is their latest that scores."""
        solvers = self.solvers
        return {f.player.id: f for f in self.finds if f.scores and f.player.id not in solvers}

    def steps_of(self, user: int) -> str:
        return self.steps.get(user, Steps()).text

    def first_with(self, way: Expression) -> int:
        """The place of the earliest find that is this way, or the next place if there is none."""
        firsts = (find for place, find in enumerate(self.finds) if find.first == place)
        rules = self.puzzle.rules.for_solver
        same = (f.first for f in firsts if f.way == way or solver.same(f.way, way, rules=rules))
        return next(same, len(self.finds))

    def open_since(self, first: int) -> float | None:
        """When the group first saw the way of the find in this place."""
        return min((f.at for f in self.finds if f.first == first and f.open), default=None)

    def with_find(self, find: Find) -> "MatchRound":
        """One that does not score is kept only if it is the first to show its way."""
        matters = find.scores or (find.open and self.open_since(find.first) is None)
        return replace(self, finds=(*self.finds, find)) if matters else self

    def is_nearer(self, find: Find) -> bool:
        """Whether a near miss is that player's best so far."""
        best = self.nearest.get(find.player.id)
        return find.player.id not in self.solvers and (best is None or find.off < best.off)

    def award(self, find: Find, bonus: int = 0) -> Award:
        """A copy of a way that was in the open earns half the points, and no bonus."""
        points = self.puzzle.points_for(find.way.value)
        if self.is_copy(find):
            return Award(find.player, points // 2, find)
        return Award(find.player, points + bonus, find)

    def is_copy(self, find: Find) -> bool:
        since = self.open_since(find.first)
        return since is not None and find.at - since >= COPIED_AFTER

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
            steps={other: text for other, text in self.steps.items() if other != user},
            passed=tuple(other for other in self.passed if other != user),
            out=tuple(other for other in self.out if other != user),
            awards=tuple(award for award in self.awards if award.player.id != user),
        )
