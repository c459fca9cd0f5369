"""What an answer does to a match: a step, a miss, a find, or one that comes too late."""

from dataclasses import dataclass, replace

from bot.game import judge
from bot.game.match import flow
from bot.game.match.mode import Match
from bot.game.match.round import Find, MatchRound, Steps
from bot.game.model.actions import Answer, Submit
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.puzzle import Puzzle
from solver import Expression

JUST_BEHIND = 3  # seconds
MOST_BEHIND = 5


@dataclass(frozen=True)
class Late(News):
    player: Player


@dataclass(frozen=True)
class CameNear(News):
    find: Find
    puzzle: Puzzle


def answer(match: Match, action: Answer, ctx: Context) -> Events:
    round = match.round
    steps = round.steps_of(ctx.person.id) if round else ""
    attempt = judge.attempt(action.text, *match.puzzles, steps)
    in_time = round and ctx.request.due <= (round.deadline or ctx.request.due)
    if attempt and round and in_time and not attempt.late:
        heard = replace(match, round=replace(round, heard=True))
        yield from (_forwarded if action.how == "forward" else _tried)(heard, attempt, ctx)
    elif attempt and action.how != "forward":
        yield from _late(match, attempt, ctx)
    elif action.how == "command":
        yield Note.NO_HAND


def submit(match: Match, action: Submit, ctx: Context) -> Events:
    """What a seat has judged already."""
    round, user = match.live, ctx.person.id
    if user in round.solvers:  # in the group, so nothing at the seat may change that
        return
    round = replace(round, hints={**round.hints, user: max(action.hints, round.hints.get(user, 0))})
    if action.plays_on and not action.way:
        yield replace(match, round=round)
    elif action.way and match.can_score(round, ctx):
        find = _find(round, action.way, ctx, action.seconds)
        yield from _found(replace(match, round=round), find, ctx)
    else:
        given_up = replace(match, round=replace(round, out=(*round.out, user)))
        yield from flow.close_if_over(given_up.taking_part(ctx), ctx)


def _forwarded(match: Match, attempt: judge.Attempt, ctx: Context) -> Events:
    if way := attempt.way or attempt.near:
        yield from _given_away(match, _find(match.live, way, ctx), ctx)


def _tried(match: Match, attempt: judge.Attempt, ctx: Context) -> Events:
    way, round = attempt.way or attempt.near, match.live
    earlier = round.steps.get(ctx.person.id, Steps())
    secret = ctx.request.secret or (attempt.follows_steps and earlier.secret)
    if attempt.steps or attempt.way:
        round = replace(round, steps={**round.steps, ctx.person.id: Steps(attempt.steps, secret)})
        match = replace(match, round=round)
    find = replace(_find(round, way, ctx), open=not secret) if way else None
    if find and match.can_score(round, ctx):
        yield from _found(match, find, ctx)
    elif find:
        yield from _given_away(match, find, ctx, Note.CANNOT_SCORE)
    else:
        yield match.taking_part(ctx)
        if attempt.is_step:
            yield judge.StepTaken(attempt)
        elif not ctx.stale:
            yield from match.missed(judge.Wrong(ctx.person.player, attempt), ctx)


def _find(round: MatchRound, way: Expression, ctx: Context, seconds: float | None = None) -> Find:
    at, off = ctx.request.at, int(abs(way.value - round.puzzle.target))
    seconds, seen = seconds or round.seconds(at), not ctx.request.secret
    return Find(ctx.person.player, way, seconds, at, round.first_with(way), seen, False, off)


def _found(match: Match, find: Find, ctx: Context) -> Events:
    find = replace(find, scores=match.live.is_nearer(find) if find.off else match.accepts(find))
    match = replace(match.taking_part(ctx), round=match.live.with_find(find))
    yield match
    if find.off:
        yield CameNear(find, match.live.puzzle)
    else:
        yield from match.found(find, ctx)
    yield from flow.close_if_over(flow.current(ctx), ctx)


def _given_away(match: Match, find: Find, ctx: Context, *otherwise: News) -> Events:
    """A way that is worth points, from someone who cannot win them."""
    match = replace(match, round=match.live.with_find(find))
    if find.open and not find.off and match.is_spoiled_by(find) and not match.live.nearest:
        yield from flow.close(match, flow.Ending.SPOILED, ctx)
    else:
        yield from otherwise
        yield from flow.close_if_over(match, ctx)


def _late(match: Match, attempt: judge.Attempt, ctx: Context) -> Events:
    """Those just behind are named later. Only a right answer is worth a reply in the open."""
    before, player = match.previous, ctx.person.player
    if attempt.way and not ctx.stale:  # so that the next hand waits for them
        yield (match := match.taking_part(ctx))
    named = before.solvers | {find.player.id for find in before.behind} if before else set()
    if ctx.stale or not attempt.way or (attempt.late and player.id in named):
        if ctx.request.secret:
            yield Note.TOO_LATE
        return
    if before and before.scoring and not match.round and match.can_score(before, ctx):
        find = Find(player, attempt.way, before.seconds(ctx.request.at))
        if find.seconds - before.scoring[-1].seconds <= JUST_BEHIND:
            before = replace(before, behind=(*before.behind, find)[:MOST_BEHIND])
            yield replace(match, previous=before)
            if not ctx.request.secret:
                return
    yield Late(player)
