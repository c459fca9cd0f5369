"""What a mode may change about a match or a run. The defaults are the plainest game."""

from dataclasses import dataclass, replace
from typing import ClassVar

from bot.game.events import News
from bot.game.hands import Draw, Hand
from bot.game.options import Options
from bot.game.state import Find, Mark, Match, Player, Run, SharedRound
from bot.game.turn import Turn


@dataclass(frozen=True)
class Award:
    player: Player
    points: int
    find: Find | None = None  # None for a claim
    shown_as: str | None = None  # the first answer that was the same way


class MatchMode:
    name: ClassVar[str]
    private: ClassVar[bool] = False  # players join, and answer in their own chats
    counts_ways: ClassVar[bool] = False  # the deal says how many there are
    claims: ClassVar[bool] = False  # a hand may be impossible, so no level or hint is given

    def draw(self, draw: Draw, turn: Turn) -> Draw:
        """Narrow down the next hand."""
        return draw

    def accepts(self, round: SharedRound, find: Find, turn: Turn) -> bool:
        """Whether a right answer counts."""
        return True

    def is_over(self, match: Match, round: SharedRound) -> bool:
        return bool(round.finds)

    def awards(self, round: SharedRound) -> list[Award]:
        """The points for a finished hand, before the cost of hints."""
        return [Award(find.player, round.hand.worth, find) for find in round.finds]

    def reveal(self, round: SharedRound) -> tuple[str, ...]:
        """The ways to show at the end, besides those that were found."""
        return () if round.finds else round.hand.ways[:1]


@dataclass(frozen=True)
class RunOver(News):
    run: Run


class RunMode:
    name: ClassVar[str]
    by_name: ClassVar[bool] = False  # its name is a command, and a word after /play
    counts: ClassVar[bool] = True  # for boards and records
    waits: ClassVar[bool] = False  # it is set aside, not ended, when something else starts
    hint_seconds: ClassVar[int] = 0
    forgives_look_ups: ClassVar[bool] = False

    def open(self, options: Options, turn: Turn) -> Run | None:
        """A new run, or None once the player has been told why not."""
        return self.new(options, turn)

    def open_in_group(self, turn: Turn) -> News:
        return InPrivate(self.name)

    def new(self, options: Options, turn: Turn, hands: tuple[Hand, ...] = ()) -> Run:
        options = replace(options, mode=self.name, hands=len(hands) or options.hands)
        player = turn.person.player
        return Run(id=turn.token(), cue=turn.token(), options=options, player=player, hands=hands)

    def is_over(self, run: Run) -> bool:
        return 0 < run.options.hands <= run.played

    def next_hand(self, run: Run, turn: Turn) -> Hand | Draw | None:
        """The next hand, or how to find it. None if it will come from elsewhere."""
        return run.hands[run.played] if run.hands else turn.draw(run.options)

    def looked_up(self, run: Run, hand: Hand, dealt: float, turn: Turn) -> bool:
        return turn.has_looked_up(run.player.id, hand, dealt)

    def marked(self, run: Run, mark: Mark, turn: Turn) -> Run:
        """Take note of how the hand, still in `run.round`, went."""
        return run

    def finish(self, run: Run, turn: Turn) -> None:
        turn.emit(RunOver(run))


@dataclass(frozen=True)
class InPrivate(News):
    """A run was asked for in a group."""

    mode: str
