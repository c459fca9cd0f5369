"""A challenge being played: fixed hands, one go each, with results for its maker."""

from dataclasses import dataclass, replace

from bot.game.events import News
from bot.game.modes.base import RunMode
from bot.game.options import Options
from bot.game.records import Challenge, Entry
from bot.game.requests import ChallengePlayed
from bot.game.state import Mark, Run
from bot.game.turn import Turn


@dataclass(frozen=True)
class ChallengeOver(News):
    marks: tuple[Mark, ...]


class ChallengeRun(RunMode):
    name = "challenge"
    waits = True
    counts = False  # its maker may have chosen the hands
    hint_seconds = 15

    def accept(self, challenge: Challenge, turn: Turn) -> Run | None:
        """The hands that this player has yet to play."""
        entries = turn.records.entries(challenge.id, turn.person.id)
        played = zip(challenge.hands, entries, strict=False)
        marks = tuple(Mark(hand.cards, hand.target, entry.seconds) for hand, entry in played)
        if len(marks) == len(challenge.hands):
            turn.emit(ChallengeOver(marks))
            return None
        run = self.new(Options(), turn, challenge.hands)
        solved = sum(mark.seconds is not None for mark in marks)
        return replace(run, series=challenge.id, marks=marks, played=len(marks), solved=solved)

    def marked(self, run: Run, mark: Mark, turn: Turn) -> Run:
        turn.emit(Entry(run.series, run.player, run.played, mark.seconds))
        return run

    def finish(self, run: Run, turn: Turn) -> None:
        if run.round:  # ended from outside: the hand that was seen cannot be played again
            turn.emit(Entry(run.series, run.player, run.played, None))
            return
        turn.emit(ChallengeOver(run.marks))
        challenge = turn.records.challenge(run.series)
        if challenge and challenge.maker.id != run.player.id:
            played = ChallengePlayed(run.series, run.player, run.solved, len(run.hands))
            turn.forward(challenge.maker.id, played)
