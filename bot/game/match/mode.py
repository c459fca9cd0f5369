"""A match, and the hooks by which each mode differs. The defaults are the plainest game."""

from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import ClassVar, Literal, Self

from bot.game import scoring
from bot.game.dealing import Draw
from bot.game.match.roster import Roster
from bot.game.match.round import Award, Find, MatchRound
from bot.game.model.actions import Action, Answer, Hint, Submit
from bot.game.model.chat import Game, Origin
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.puzzle import Facts, Puzzle
from bot.game.model.requests import Role
from solver import Expression


class Stage(StrEnum):
    LOBBY = auto()
    PLAYING = auto()
    PAUSED = auto()


@dataclass(frozen=True, kw_only=True)
class Match(Game):
    """Hands shared by a group."""

    buttons: ClassVar[tuple[type[Action], ...]] = (Hint,)  # what a deal offers
    keeps_ways: ClassVar[bool] = False  # whether the ways found are kept back until the hand ends

    starter: int
    began: float
    stage: Stage = Stage.PLAYING
    round: MatchRound | None = None
    previous: MatchRound | None = None
    posted: Origin | None = None  # the message that shows the lobby or the live hand
    own: Puzzle | None = None  # set by the starter
    roster: Roster = field(default_factory=Roster)
    fastest: Find | None = None
    silences: int = 0  # hands in a row
    then: Literal["pause", "stop"] | None = None  # what has been asked for, after this hand

    @property
    def live(self) -> MatchRound:
        assert self.round, "a hand is in play"
        return self.round

    @property
    def counts(self) -> bool:
        """For boards, records and ratings. A hand of one's own may be chosen for a friend."""
        return self.own is None

    @property
    def puzzles(self) -> tuple[Puzzle | None, Puzzle | None]:
        """What an answer may be meant for: the live hand, or the one before."""
        previous = self.previous if self.stage is Stage.PLAYING else None
        return self.round.puzzle if self.round else None, previous.puzzle if previous else None

    def can_score(self, round: MatchRound, ctx: Context) -> bool:
        person, since = ctx.person, round.dealt if round.puzzle != self.own else self.began
        if person.role is not Role.PLAYER or person.id in round.out:
            return False
        return not scoring.looked_up(person.id, round.puzzle, since, ctx)

    def taking_part(self, ctx: Context) -> Self:
        """The match, with whoever has just tried the hand on its roster."""
        if ctx.person.role is not Role.PLAYER:
            return self
        answers = isinstance(ctx.request.action, Answer | Submit)
        roster, user = self.roster.trying(ctx.person.player, self.played, answers), ctx.person.id
        if self.options.teams and roster.members[user].side is None:
            roster = roster.on_side(
                user, roster.side_for(user, lambda ids: scoring.skills(ids, ctx))
            )
        return replace(self, roster=roster)

    def without(self, user: int) -> Self:
        """The match with no trace of a user."""
        return replace(
            self,
            starter=0 if self.starter == user else self.starter,
            round=self.round and self.round.without(user),
            previous=self.previous and self.previous.without(user),
            roster=self.roster.without(user),
            fastest=self.fastest if self.fastest and self.fastest.player.id != user else None,
        )

    # Before a hand.

    @classmethod
    def suits(cls, own: Puzzle) -> bool:
        """Whether a hand of one's own can be played this way."""
        return True

    @classmethod
    def narrow(cls, draw: Draw, ctx: Context) -> Draw:
        return draw

    def require_players(self) -> None:
        """Refuse to begin, if the match cannot yet."""

    def facts(self, puzzle: Puzzle) -> Facts:
        level = puzzle.level_shown
        return Facts(level, puzzle.worth if level and self.counts else None)

    def dealt(self, ctx: Context) -> Events:
        yield from ()

    # While it is in play.

    @property
    def answered_elsewhere(self) -> bool:
        """Whether answers that were sent in time may still be on their way from other chats."""
        return False

    def accepts(self, find: Find) -> bool:
        """Whether a right answer scores, from someone who may."""
        return True

    def is_spoiled_by(self, find: Find) -> bool:
        """Whether a way in the open, from someone who cannot score, leaves nothing to play for."""
        return True

    def found(self, find: Find, ctx: Context) -> Events:
        """Respond to a right answer, which is in the round already if it is new."""
        yield from ()

    def missed(self, wrong: News, ctx: Context) -> Events:
        yield wrong

    def claimed(self, ctx: Context) -> Events:
        yield Note.HAS_A_WAY

    def way_to_hint(self) -> Expression | None:
        return self.live.puzzle.ways[0]

    def is_over(self) -> bool:
        return bool(self.live.scoring)

    def has_stakes(self) -> bool:
        """Whether anyone might gain by ending the hand now, and so shutting the others out."""
        return any(find.scores for find in self.live.finds)

    def gives_last_call(self) -> bool:
        """Whether a skip leaves the others a moment, rather than ending the hand at once."""
        return self.has_stakes()

    # When it ends.

    def awards(self, ctx: Context) -> list[Award]:
        """The points for solving the hand, before the cost of hints."""
        return [self.live.award(find) for find in self.live.scoring]

    def least_for(self, find: Find) -> int:
        """The points that no hints can take away."""
        return 1

    def reveal(self) -> tuple[Expression, ...]:
        """The ways to show, besides those that scored."""
        return () if self.live.scoring else self.live.puzzle.ways[:1]

    def closed(self, round: MatchRound, ctx: Context) -> Events:
        yield from ()

    def ended(self, ctx: Context) -> Events:
        yield from ()
