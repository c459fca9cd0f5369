"""The course of a match: lobby, deal, the end of a hand, pause and the final standings."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.game import dealing, scoring
from bot.game.match.mode import Match, Stage
from bot.game.match.round import Award, Find, MatchRound
from bot.game.model.actions import Promoted
from bot.game.model.context import Context
from bot.game.model.events import CheckAdmin, Events, GameOver, News, Refused
from bot.game.model.options import Options
from bot.game.model.puzzle import Puzzle
from bot.game.model.requests import Request
from solver import Expression

BETWEEN_HANDS = 5
BEFORE_STANDINGS = 3  # long enough to name those just behind
IN_A_ROOM = 10  # instead of either, for a class to read the ways found
SILENT_HANDS = 2
LOBBY_WAITS = 10 * 60
PAUSE_WAITS = 24 * 3600


class Ending(Enum):
    DONE = auto()
    TIME = auto()
    SKIPPED = auto()
    SPOILED = auto()  # by a right answer from someone who cannot score
    PAUSED = auto()  # before anyone had scored, so the hand is not counted


@dataclass(frozen=True)
class Lobby(News):
    match: Match


@dataclass(frozen=True)
class MatchDeal(News):
    match: Match


@dataclass(frozen=True)
class HandOver(News):
    match: Match
    round: MatchRound
    ending: Ending
    reveal: tuple[Expression, ...]
    record: scoring.RecordBeaten | None


@dataclass(frozen=True)
class Paused(News):
    match: Match


@dataclass(frozen=True)
class MatchOver(News):
    match: Match


def start(mode: type[Match], options: Options, own: Puzzle | None, ctx: Context) -> Events:
    starter = ctx.person.id
    match = mode(
        id=ctx.token(), cue=ctx.token(), options=options, starter=starter, began=ctx.now, own=own
    )
    yield CheckAdmin(None, Request(ctx.chat.id, Promoted(), ctx.now))
    if match.stage is Stage.LOBBY:
        yield from _wait(match, ctx.now + LOBBY_WAITS, ctx)
        yield Lobby(match)
    else:
        yield from deal(match, ctx)


def deal(match: Match, ctx: Context) -> Events:
    yield match  # which waits like this if the hand takes a search
    own = match.own if match.previous is None else None
    draw = match.narrow(dealing.draw(match.options, ctx), ctx)
    try:
        puzzle = own or dealing.find(draw, ctx, match.cue)[0]
    except Refused as no_hand:
        yield no_hand.news
        yield from finish(match, ctx, quietly=not match.played)
        return
    out = (match.starter,) if own else ()
    round = MatchRound(puzzle=puzzle, dealt=ctx.now, limit=match.options.seconds, out=out)
    match = replace(match, round=round, posted=None, cue=ctx.token())
    yield dealing.remembering(ctx.chat, puzzle)
    yield match
    yield MatchDeal(match)
    yield from match.dealt(ctx)


def go_on(match: Match, ctx: Context) -> Events:
    """The time has come for whatever the match was waiting for."""
    if match.round:
        yield from close(match, Ending.TIME, ctx)
    elif match.stage is not Stage.PLAYING:
        yield from finish(match, ctx, quietly=True)
    elif match.then == "stop":
        yield from finish(match, ctx)
    elif match.played >= match.options.hands:
        anyone_behind = match.previous and match.previous.behind
        yield from finish(match, ctx, quietly=not (match.counts or anyone_behind))
    elif match.then or match.silences >= SILENT_HANDS or ctx.stale:
        yield from pause(match, ctx)
    else:
        yield from deal(match, ctx)


def shorten(match: Match, seconds: float, ctx: Context) -> Events:
    """Leave the live hand at most this much longer."""
    round = match.live
    limit = seconds + (0 if round.shown is None else ctx.request.at - round.shown)
    round = replace(round, limit=min(limit, round.limit or limit))
    yield replace(match, round=round)
    if round.deadline and round.deadline != match.live.deadline:
        yield ctx.alarm(match.cue, round.deadline)


def current(ctx: Context) -> Match:
    """The match as the events so far have left it."""
    assert isinstance(ctx.game, Match)
    return ctx.game


def close_if_over(match: Match, ctx: Context) -> Events:
    if match.round and match.is_over():
        yield from close(match, Ending.DONE, ctx)
    else:
        yield match


def close(match: Match, ending: Ending, ctx: Context) -> Events:
    """End the live hand: score it, show it, and set the alarm for what follows."""
    round = match.live
    near = sorted(round.nearest.values(), key=lambda find: find.off)
    awards = _after_hints([*match.awards(ctx), *map(round.award, near)], match)
    round = replace(round, awards=awards, steps={})
    reveal, roster, record = match.reveal(), match.roster, None
    for award in round.awards:
        roster = roster.scored(award.player, award.points)
    if match.counts:
        timed = _timed(round)
        yield from _onto_the_boards(round, timed, ctx)
        if quickest := min(timed, key=lambda find: find.seconds, default=None):
            record = scoring.record(quickest.player, round.puzzle, quickest.seconds, ctx)
            fastest = min(match.fastest or quickest, quickest, key=lambda find: find.seconds)
            match = replace(match, fastest=fastest)
    match = replace(
        match,
        cue=ctx.token(),
        round=None,
        previous=round,
        roster=roster,
        played=match.played + (ending not in (Ending.SPOILED, Ending.PAUSED)),
        silences=0 if round.heard else match.silences + 1,
    )
    yield from _wait(match, _next_step(match, ctx), ctx)
    yield HandOver(match, round, ending, reveal, record)
    yield from match.closed(round, ctx)


def pause(match: Match, ctx: Context) -> Events:
    match = replace(match, stage=Stage.PAUSED, cue=ctx.token(), round=None, silences=0)
    yield from _wait(match, ctx.now + PAUSE_WAITS, ctx)
    yield Paused(match)


def finish(match: Match, ctx: Context, quietly: bool = False) -> Events:
    yield GameOver()
    if match.counts and not ctx.chat.room:
        yield from scoring.rate(match.roster.standings(), ctx)
    yield from match.ended(ctx)
    if not quietly:
        yield MatchOver(match)


def _wait(match: Match, until: float, ctx: Context) -> Events:
    yield match
    yield ctx.alarm(match.cue, until)


def _next_step(match: Match, ctx: Context) -> float:
    if ctx.stale or match.then or match.silences >= SILENT_HANDS:
        return ctx.request.at  # at once, and as stale as this request
    if ctx.chat.room:
        return ctx.now + IN_A_ROOM
    return ctx.now + (BEFORE_STANDINGS if match.played >= match.options.hands else BETWEEN_HANDS)


def _after_hints(awards: list[Award], match: Match) -> tuple[Award, ...]:
    """Each player pays for hints once, out of their first find."""
    owed = dict(match.live.hints)

    def paid(award: Award, find: Find) -> Award:
        hints, least = owed.pop(award.player.id, 0), match.least_for(find)
        return replace(award, points=scoring.after_hints(award.points, hints, least))

    return tuple(paid(award, award.find) if award.find else award for award in awards)


def _solves(round: MatchRound) -> list[Find]:
    """A hand is solved once by each player, however many ways they find."""
    return list({find.player.id: find for find in reversed(round.scoring)}.values())


def _timed(round: MatchRound) -> list[Find]:
    """The solves whose times may set a record."""
    own = (find for find in _solves(round) if not round.is_copy(find))
    return [f for f in own if scoring.unaided(f.seconds, round.hints.get(f.player.id, 0))]


def _onto_the_boards(round: MatchRound, timed: list[Find], ctx: Context) -> Events:
    solves, times = set(_solves(round)), {find: find.seconds for find in timed}
    for award in round.awards:
        if award.points:
            puzzle = round.puzzle if award.find in solves else None
            seconds = times.get(award.find) if award.find else None
            yield scoring.scored(award.player, award.points, puzzle, seconds, ctx)
