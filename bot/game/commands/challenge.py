"""Making a challenge, being invited to one, and seeing how everyone did."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.game import dealing
from bot.game.commands import lookup
from bot.game.model.actions import ChallengePlayed, MakeChallenge
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import Challenge, Entry
from bot.game.model.options import MAX_HANDS, Choice, Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo import flow
from bot.game.solo.challenge import ChallengeRun


@dataclass(frozen=True)
class ChallengeMenu(News):
    made: Sequence[Challenge]


@dataclass(frozen=True)
class HandsRead(News):
    """A maker's own hands, as they were understood."""

    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class ChallengeMade(News):
    challenge: Challenge


@dataclass(frozen=True)
class Invitation(News):
    challenge: Challenge


@dataclass(frozen=True)
class ChallengeResults(News):
    challenge: Challenge
    entries: Sequence[Entry]


@dataclass(frozen=True)
class SomeonePlayed(News):
    played: ChallengePlayed


def make(action: MakeChallenge, ctx: Context) -> Events:
    ctx.require_name()
    options = action.choice.over(ctx.chat.settings.options)
    if action.run:
        yield from _from_run(action.run, ctx)
    elif action.choice == Choice():
        yield ChallengeMenu(ctx.history.challenges(ctx.person.id) if ctx.chat.private else ())
    elif action.choice.own:
        yield from _from_own_hands(action.choice.own, options, ctx)
    else:
        draw = replace(dealing.draw(options, ctx), count=options.hands)
        yield from _publish(dealing.find(draw, ctx), ctx.token(), ctx)


def _from_own_hands(text: str, options: Options, ctx: Context) -> Events:
    asked = lookup.read_all(text, options)
    _require_small(asked)
    yield from lookup.note(asked, ctx)
    puzzles = dealing.find(dealing.Study(asked), ctx)
    yield HandsRead(puzzles)
    if all(puzzle.ways for puzzle in puzzles):
        yield from _publish(puzzles, ctx.token(), ctx)


def _require_small(asked: tuple[Puzzle, ...]) -> None:
    if not 0 < len(asked) <= MAX_HANDS or not all(
        dealing.is_small(p.cards, p.rules) for p in asked
    ):
        raise Refused(Note.CHALLENGE_TOO_BIG)


def _from_run(run_id: str, ctx: Context) -> Events:
    """The run's id becomes the challenge's, so that a second tap finds the same one."""
    last, made = ctx.chat.last_run, ctx.history.challenge(run_id)
    if made and made.maker.id == ctx.person.id:
        yield ChallengeMade(made)
    elif not last or last.id != run_id:
        yield Note.STALE_BUTTON
    else:
        asked = tuple(Puzzle(mark.cards, mark.target, rules=mark.rules) for mark in last.marks)
        _require_small(asked)
        yield from _publish(dealing.find(dealing.Study(asked), ctx), run_id, ctx)
        for number, mark in enumerate(last.marks):
            yield Entry(run_id, ctx.person.player, number, mark.seconds)


def _publish(puzzles: tuple[Puzzle, ...], id: str, ctx: Context) -> Events:
    challenge = Challenge(id, ctx.person.player, puzzles, ctx.now)
    yield challenge
    yield ChallengeMade(challenge)


def invite(id: str, ctx: Context) -> Events:
    challenge = ctx.history.challenge(id)
    if challenge is None:
        raise Refused(Note.STALE_LINK)
    if challenge.maker.id != ctx.person.id:
        ChallengeRun.accept(challenge, ctx)  # which refuses whoever has had their go
    yield Invitation(challenge)


def accept(id: str, ctx: Context) -> Events:
    challenge = ctx.history.challenge(id)
    if not (challenge and ctx.chat.private):
        raise Refused(Note.STALE_BUTTON)
    yield from flow.begin(ChallengeRun.accept(challenge, ctx), ctx)


def results(id: str, ctx: Context) -> Events:
    challenge = ctx.history.challenge(id)
    if challenge and challenge.maker.id == ctx.chat.id:
        yield ChallengeResults(challenge, ctx.history.entries(id))
    else:
        yield Note.NOT_YOURS if challenge else Note.STALE_BUTTON
