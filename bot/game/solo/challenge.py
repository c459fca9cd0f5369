"""A challenge being played: fixed hands, one go each, with every hand noted for its maker."""

from dataclasses import dataclass, field, replace
from typing import Self

from bot.game import scoring
from bot.game.model.actions import ChallengePlayed, LookUp
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, GameOver, News, Note, Refused
from bot.game.model.history import Challenge, Entry, Outcome
from bot.game.model.options import Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo.mode import SeriesRun
from solver import Expression

WRONG_ANSWERS_KEPT = 10
LONGEST_ANSWER_KEPT = 80


@dataclass(frozen=True)
class NextHand(News):
    run: "ChallengeRun"


@dataclass(frozen=True)
class ChallengeOver(News):
    """For this player: they have played every hand, or it has closed."""

    challenge: Challenge
    times: tuple[float | None, ...]  # of the hands that they finished in time
    began: bool = True


@dataclass(frozen=True)
class Effort:
    """What the player has done on the live hand."""

    wrong: int | None = None  # None for a hand that was dealt before answers were kept
    answers: tuple[str, ...] = ()
    heard: float | None = None  # their last move
    interrupted: bool = False


def times_of(challenge: Challenge, ctx: Context) -> ChallengeOver:
    entries = ctx.history.entries(challenge.id, ctx.person.id)
    finished = (entry.seconds for entry in entries if entry.outcome is not Outcome.UNFINISHED)
    return ChallengeOver(challenge, tuple(finished), began=bool(entries))


@dataclass(frozen=True, kw_only=True)
class ChallengeRun(SeriesRun):
    name = "challenge"
    counts = False  # its maker may have chosen the hands
    pauses = True

    effort: Effort = field(default_factory=Effort)

    @classmethod
    def accept(cls, challenge: Challenge, ctx: Context) -> Self:
        """The hands that this player has yet to play. With none left, it is refused."""
        if ctx.history.played_before_forgotten(ctx.person.id, challenge.id):
            raise Refused(Note.PLAYED_BEFORE)
        puzzles, so_far = challenge.puzzles, times_of(challenge, ctx)
        if len(so_far.times) == len(puzzles) or not challenge.is_open(ctx.request.at):
            raise Refused(so_far)
        played = zip(puzzles, so_far.times, strict=False)
        marks = tuple(Mark(p.cards, p.target, seconds, p.rules, p.kids) for p, seconds in played)
        solved = sum(mark.seconds is not None for mark in marks)
        state = {"marks": marks, "played": len(marks), "solved": solved, "puzzles": puzzles}
        return cls.new(
            Options(hands=len(puzzles), rules=puzzles[0].rules), ctx, series=challenge.id, **state
        )

    def dealt(self, ctx: Context) -> Events:
        run = replace(self, effort=Effort(wrong=0))
        yield run
        yield from run._enter(Outcome.UNFINISHED, None, ctx)

    def looked_up(self, puzzle: Puzzle, dealt: float, ctx: Context) -> bool:
        """A player may have had the cards from a friend or a sheet. Its maker had them anyway."""
        challenge = ctx.history.challenge(self.series)
        since = challenge.made if challenge and challenge.maker.id != self.player.id else dealt
        return scoring.looked_up(self.player.id, puzzle, since, ctx)

    def tried(self, answer: str, right: bool) -> Self:
        effort, answer = self.effort, " ".join(answer.replace("\0", "").split())
        if len(answer) > LONGEST_ANSWER_KEPT:
            answer = answer[: LONGEST_ANSWER_KEPT - 1] + "…"
        if right or len(effort.answers) < WRONG_ANSWERS_KEPT:
            effort = replace(effort, answers=(*effort.answers, answer))
        if not right and effort.wrong is not None:
            effort = replace(effort, wrong=effort.wrong + 1)
        return replace(self, effort=effort)

    def moved(self, ctx: Context) -> Events:
        effort = replace(self.effort, heard=ctx.request.at, interrupted=self._interrupted(ctx))
        run = replace(self, effort=effort)
        yield run
        yield from run._enter(Outcome.UNFINISHED, None, ctx)

    def holds_open(self, way: Expression, ctx: Context) -> Events:
        challenge = ctx.history.challenge(self.series)
        if challenge and not challenge.is_open(ctx.request.at):
            yield Note.RIGHT_BUT_CLOSED
            yield from self.pause(ctx)

    def marked(self, mark: Mark, way: Expression | None, ctx: Context) -> Events:
        if way:
            return self._enter(Outcome.SOLVED, mark.seconds, ctx)
        just_now = isinstance(ctx.request.action, LookUp)  # which the history has yet to hear of
        looked_up = just_now or self.looked_up(self.live.puzzle, self.live.dealt, ctx)
        return self._enter(Outcome.LOOKED_UP if looked_up else Outcome.GIVEN_UP, None, ctx)

    def after(self, mark: Mark, ctx: Context) -> Self:
        return replace(self, effort=Effort())

    def pause(self, ctx: Context) -> Events:
        challenge = ctx.history.challenge(self.series)
        if challenge and challenge.is_open(ctx.request.at):
            yield NextHand(self)
        else:
            yield GameOver()
            yield times_of(challenge, ctx) if challenge else Note.CHALLENGE_GONE

    def ended(self, ctx: Context) -> Events:
        if self.round:  # ended from outside: the hand that was seen cannot be played again
            yield from self._enter(Outcome.GIVEN_UP, None, ctx)
        elif self.is_over():
            yield from self._finished(ctx.history.challenge(self.series), ctx)

    def _finished(self, challenge: Challenge | None, ctx: Context) -> Events:
        if challenge is None:
            yield Note.CHALLENGE_GONE
        elif not challenge.is_open(ctx.request.at):
            yield times_of(challenge, ctx)
        else:
            yield ChallengeOver(challenge, tuple(mark.seconds for mark in self.marks))
            if challenge.maker.id != self.player.id:
                score = self.solved, len(self.puzzles)
                played = ChallengePlayed(self.series, self.player, *score, challenge.name)
                yield ctx.tell(challenge.maker.id, played)

    def _interrupted(self, ctx: Context) -> bool:
        """Long work with tries or hints along the way is thought. A long silence is a break."""
        last = self.effort.heard or self.live.shown or self.live.dealt
        return self.effort.interrupted or ctx.request.at - last > scoring.INTERRUPTED

    def _enter(self, outcome: Outcome, seconds: float | None, ctx: Context) -> Events:
        """Once a challenge is closed or deleted, nothing more is kept of it."""
        challenge, round, at = ctx.history.challenge(self.series), self.live, ctx.request.at
        if challenge and challenge.is_open(at):
            yield Entry(
                self.series,
                self.player,
                self.played,
                seconds,
                ranked=not self._interrupted(ctx),
                hints=round.hints,
                outcome=outcome,
                took=None if outcome is Outcome.UNFINISHED else round.seconds(at),
                wrong=self.effort.wrong,
                answers="\n".join(self.effort.answers),
                at=at,
            )
