"""A challenge being played: fixed hands, one go each, with results for its maker."""

from dataclasses import dataclass
from typing import Self

from bot.game.model.actions import ChallengePlayed
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import Challenge, Entry
from bot.game.model.options import Options
from bot.game.solo.mode import SeriesRun
from solver import Expression


@dataclass(frozen=True)
class ChallengeOver(News):
    marks: tuple[Mark, ...]


class ChallengeRun(SeriesRun):
    name = "challenge"
    counts = False  # its maker may have chosen the hands

    @classmethod
    def accept(cls, challenge: Challenge, ctx: Context) -> Self:
        """The hands that this player has yet to play. With none left, it is refused."""
        if ctx.history.played_before_forgotten(ctx.person.id, challenge.id):
            raise Refused(Note.PLAYED_BEFORE)
        puzzles, entries = challenge.puzzles, ctx.history.entries(challenge.id, ctx.person.id)
        played = zip(puzzles, entries, strict=False)
        marks = tuple(Mark(puzzle.cards, puzzle.target, entry.seconds) for puzzle, entry in played)
        if len(marks) == len(puzzles):
            raise Refused(ChallengeOver(marks))
        solved = sum(mark.seconds is not None for mark in marks)
        so_far = {"marks": marks, "played": len(marks), "solved": solved}
        options = Options(hands=len(puzzles))
        return cls.new(options, ctx, series=challenge.id, puzzles=puzzles, **so_far)

    def marked(self, mark: Mark, way: Expression | None, ctx: Context) -> Events:
        yield Entry(self.series, self.player, self.played, mark.seconds, hints=self.live.hints)

    def ended(self, ctx: Context) -> Events:
        if self.round:  # ended from outside: the hand that was seen cannot be played again
            yield Entry(self.series, self.player, self.played, None, hints=self.round.hints)
        elif self.is_over():
            yield ChallengeOver(self.marks)
            challenge = ctx.history.challenge(self.series)
            if challenge and challenge.maker.id != self.player.id:
                played = ChallengePlayed(self.series, self.player, self.solved, len(self.puzzles))
                yield ctx.tell(challenge.maker.id, played)
