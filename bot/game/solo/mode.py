"""A run, and the hooks by which each mode differs. The defaults are the plainest game."""

from dataclasses import dataclass, field, replace
from typing import Any, ClassVar, Self

from bot.game import dealing, scoring
from bot.game.dealing import Draw
from bot.game.hints import TIMED, HintRule
from bot.game.model.actions import Action, Hint
from bot.game.model.chat import Game, LastRun, Mark, Player, Round
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.options import Options
from bot.game.model.puzzle import Facts, Puzzle
from bot.game.solo.keypad import Keypad, Merge
from solver import Expression


@dataclass(frozen=True, kw_only=True)
class SoloRound(Round):
    keypad: Keypad = field(default_factory=Keypad)
    rungs: int = 0  # of the ladder of hints
    checked: tuple[Merge, ...] = ()  # the steps last asked about
    hints: int = 0  # rungs and checks together
    steps: str = ""  # the working that has been typed so far
    nearest: Expression | None = None  # the best near miss, in Countdown


@dataclass(frozen=True)
class RunOver(News):
    run: "Run"


@dataclass(frozen=True)
class Missed(News):
    """A run ended with this hand still open."""

    puzzle: Puzzle
    ways: tuple[Expression, ...]


@dataclass(frozen=True)
class InPrivate(News):
    """A run was asked for in a group."""

    mode: str


@dataclass(frozen=True, kw_only=True)
class Run(Game):
    """Hands for one person."""

    counts: ClassVar[bool] = True  # for boards and records
    waits: ClassVar[bool] = False  # it is set aside, not ended, when something else starts
    one_go: ClassVar[bool] = False  # its hands cannot be had again, so even /stop sets it aside
    pauses: ClassVar[bool] = False  # between hands, until the player asks for the next
    timed: ClassVar[bool] = True  # so it must not start with nobody there
    hint_rule: ClassVar[HintRule] = HintRule()
    last_hint_solves: ClassVar[bool] = False  # where nothing is at stake
    buttons: ClassVar[tuple[type[Action], ...]] = (Hint,)  # what a deal offers, besides a skip
    shows_ways: ClassVar[bool] = True  # of a hand that is given up
    forgives_look_ups: ClassVar[bool] = False  # the hand is solved all the same, for no points

    player: Player
    solved: int = 0
    round: SoloRound | None = None
    previous: Puzzle | None = None
    marks: tuple[Mark, ...] = ()  # the latest

    @property
    def live(self) -> SoloRound:
        assert self.round, "a hand is in play"
        return self.round

    @property
    def group(self) -> int | None:
        """The group whose button led here."""
        return None

    @property
    def can_be_shared(self) -> bool:
        """As a challenge."""
        return bool(self.marks) and all(dealing.is_small(m.cards, m.rules) for m in self.marks)

    @classmethod
    def new(cls, options: Options, ctx: Context, **state: Any) -> Self:
        options, player = replace(options, mode=cls.name), ctx.person.player
        return cls(id=ctx.token(), cue=ctx.token(), options=options, player=player, **state)

    @classmethod
    def open(cls, options: Options, ctx: Context) -> Self:
        """The run that /play asks for, unless it is refused."""
        return cls.new(options, ctx)

    @classmethod
    def offer_to_group(cls, ctx: Context) -> Events:
        yield InPrivate(cls.name)

    def is_like(self, other: "Run") -> bool:
        """Whether the two take the same place among those that wait."""
        return self.name == other.name

    def goes_on_for(self, new: "Run", ctx: Context) -> bool:
        """Whether this goes on, when a like run is asked for."""
        return True

    def is_current(self, ctx: Context) -> bool:
        """Whether a bare /play should show this again."""
        return True

    def is_over(self) -> bool:
        return 0 < self.options.hands <= self.played

    def next_hand(self, ctx: Context) -> Puzzle | Draw | None:
        """The next hand, or how to find it. None if it will come from elsewhere."""
        return dealing.draw(self.options, ctx)

    def limit(self) -> float | None:
        """Seconds for the next hand."""
        return None

    def dealt(self, ctx: Context) -> Events:
        yield from ()

    def time_left(self, now: float) -> float | None:
        round = self.live
        return round.limit and (round.deadline or now + round.limit) - now

    def looked_up(self, puzzle: Puzzle, dealt: float, ctx: Context) -> bool:
        return scoring.looked_up(self.player.id, puzzle, dealt, ctx)

    def tried(self, answer: str, right: bool) -> Self:
        """The mode's own state once this whole answer has been typed or tapped out."""
        return self

    def moved(self, ctx: Context) -> Events:
        """Take note of a player's move that left the hand open."""
        yield from ()

    def pause(self, ctx: Context) -> Events:
        """Say how to go on, if it `pauses`."""
        yield from ()

    def facts(self) -> Facts:
        return Facts(self.live.puzzle.level_shown)

    def unfound(self) -> tuple[Expression, ...]:
        """The ways to hint at, and to show if the hand is given up."""
        return self.live.puzzle.ways[:1]

    def holds_open(self, way: Expression, ctx: Context) -> Events:
        """What a right answer brings about instead of ending the hand, if anything."""
        yield from ()

    def claimed(self, ctx: Context) -> Events:
        yield Note.HAS_A_WAY

    def came_near(self, way: Expression, ctx: Context) -> Events:
        yield from ()

    def marked(self, mark: Mark, way: Expression | None, ctx: Context) -> Events:
        """Take note of how the hand, which is still `round`, went."""
        yield from ()

    def after(self, mark: Mark, ctx: Context) -> Self:
        """The mode's own state once that hand is over."""
        return self

    def put_away(self, ctx: Context) -> Events:
        """Something else begins, and this run does not wait."""
        if self.played:
            yield from self.ended(ctx)

    def ended(self, ctx: Context) -> Events:
        yield from self.missed()
        if self.can_be_shared:
            yield replace(ctx.chat, last_run=LastRun(self.id, self.marks))
        yield from self.summary(ctx)

    def missed(self) -> Events:
        if self.round:
            yield Missed(self.round.puzzle, self.unfound())

    def summary(self, ctx: Context) -> Events:
        yield RunOver(self)


@dataclass(frozen=True, kw_only=True)
class SeriesRun(Run):
    """One go at fixed hands that others play too: a date's daily hand, or a challenge."""

    waits = one_go = True
    hint_rule = TIMED

    series: str  # the date, or the challenge's id
    puzzles: tuple[Puzzle, ...]

    def is_like(self, other: Run) -> bool:
        return isinstance(other, SeriesRun) and other.series == self.series

    def is_over(self) -> bool:
        return self.played >= len(self.puzzles)

    def next_hand(self, ctx: Context) -> Puzzle:
        return self.puzzles[self.played]
