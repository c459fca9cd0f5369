"""Making a challenge, being invited to one, and playing it."""

from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta

from bot.game import dealing
from bot.game.commands import lookup
from bot.game.model.actions import ChallengePlayed, MakeChallenge
from bot.game.model.context import Context
from bot.game.model.days import Day
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import Challenge, Entry
from bot.game.model.options import KIDS, MAX_HANDS, Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo import flow
from bot.game.solo.challenge import ChallengeRun
from bot.game.solo.retry import RetryRun

IN_MENU = 3


@dataclass(frozen=True)
class Listed:
    challenge: Challenge
    number: int  # the maker's first is 1
    players: int


@dataclass(frozen=True)
class ChallengeMenu(News):
    latest: list[Listed]


@dataclass(frozen=True)
class HandsRead(News):
    """A challenge's hands, for its maker. If one has no way, no challenge is made."""

    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class ChallengeMade(News):
    challenge: Challenge


@dataclass(frozen=True)
class Invitation(News):
    challenge: Challenge


@dataclass(frozen=True)
class SomeonePlayed(News):
    played: ChallengePlayed


def make(action: MakeChallenge, ctx: Context) -> Events:
    ctx.require_name()
    if action.run:
        yield from _from_run(action.run, ctx)
        return
    if action == MakeChallenge():
        yield ChallengeMenu(listed(0, IN_MENU, ctx) if ctx.chat.private else [])
        return
    closes, options = closing(action.closes, ctx), action.choice.over(ctx.chat.settings.options)
    if action.choice.own:
        asked = own_hands(action.choice.own, options)
        require_small(asked)
        yield from lookup.note(asked, ctx)
        puzzles = dealing.find(dealing.Study(asked), ctx)
    else:
        puzzles = dealing.find(replace(dealing.draw(options, ctx), count=options.hands), ctx)
    yield HandsRead(puzzles)
    if all(puzzle.ways for puzzle in puzzles):
        yield from _publish(new(puzzles, action.name, closes, ctx))


def new(puzzles: tuple[Puzzle, ...], name: str, closes: float | None, ctx: Context) -> Challenge:
    zone = ctx.chat.settings.zone or "UTC"
    return Challenge(ctx.token(), ctx.person.player, puzzles, ctx.now, name, closes, zone)


def closing(day: Day | None, ctx: Context) -> float | None:
    """The end of that day, in the chat's time zone."""
    if day is None:
        return None
    last = day.on_or_after(ctx.chat.day(ctx.request.at))
    if last is None:
        raise Refused(Note.PAST_DAY)
    return datetime.combine(last + timedelta(1), time(), ctx.chat.zone).timestamp()


def listed(skip: int, most: int, ctx: Context) -> list[Listed]:
    """Some of this person's challenges, newest first."""
    ids = list(ctx.history.challenge_names(ctx.person.id))
    return [
        Listed(challenge, len(ids) - place, ctx.history.players(id))
        for place, id in enumerate(ids[skip : skip + most], skip)
        if (challenge := ctx.history.challenge(id))
    ]


def own_hands(text: str, options: Options) -> tuple[Puzzle, ...]:
    kids = options.level == KIDS
    return tuple(replace(puzzle, kids=kids) for puzzle in lookup.read_all(text, options))


def require_small(asked: tuple[Puzzle, ...]) -> None:
    small = all(dealing.is_small(puzzle.cards, puzzle.rules) for puzzle in asked)
    if not (small and 0 < len(asked) <= MAX_HANDS):
        raise Refused(Note.CHALLENGE_TOO_BIG)


def _from_run(run_id: str, ctx: Context) -> Events:
    """The run's id becomes the challenge's, so that a second tap finds the same one."""
    last, made = ctx.chat.last_run, ctx.history.challenge(run_id)
    if made and made.maker.id == ctx.person.id:
        yield ChallengeMade(made)
    elif not last or last.id != run_id:
        yield Note.STALE_BUTTON
    else:
        asked = tuple(Puzzle(m.cards, m.target, rules=m.rules, kids=m.kids) for m in last.marks)
        require_small(asked)
        puzzles = dealing.find(dealing.Study(asked), ctx)
        yield from _publish(replace(new(puzzles, "", None, ctx), id=run_id))
        for number, mark in enumerate(last.marks):
            yield Entry(run_id, ctx.person.player, number, mark.seconds, hints=None)


def _publish(challenge: Challenge) -> Events:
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
    """Begin, or go on to the next hand."""
    yield from flow.begin(ChallengeRun.accept(_playable(id, ctx), ctx), ctx)


def retry(id: str, ctx: Context) -> Events:
    yield from flow.begin(RetryRun.after_go(_playable(id, ctx), ctx), ctx)


def _playable(id: str, ctx: Context) -> Challenge:
    challenge = ctx.history.challenge(id)
    if not (challenge and ctx.chat.private):
        raise Refused(Note.STALE_BUTTON if challenge else Note.CHALLENGE_GONE)
    return challenge
