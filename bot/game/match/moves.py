"""What people can do in a match, and what the delivery of its messages does to it."""

from dataclasses import dataclass, replace
from math import inf
from typing import Literal

from bot.game import hints, judge
from bot.game.match import flow
from bot.game.match.flow import Ending
from bot.game.match.mode import Match, Stage
from bot.game.match.roster import SIDES
from bot.game.match.round import Find, MatchRound
from bot.game.model import actions
from bot.game.model.actions import Answer, Move
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.puzzle import Puzzle
from solver import Expression

JUST_BEHIND = 3  # seconds
MOST_BEHIND = 5
LAST_CALL = 10  # seconds


@dataclass(frozen=True)
class Late(News):
    player: Player


@dataclass(frozen=True)
class CameNear(News):
    find: Find
    puzzle: Puzzle


@dataclass(frozen=True)
class SideTaken(News):
    side: int


@dataclass(frozen=True)
class LastCall(News):
    seconds: int


def play(match: Match, move: Move, ctx: Context) -> Events:
    match move:
        case Answer():
            yield from _answer(match, move, ctx)
        case actions.Alarm():
            yield from flow.go_on(match, ctx)
        case actions.Shown():
            yield from _shown(replace(match, posted=ctx.request.origin), ctx)
        case actions.Stop():
            yield from _break_off(match, "stop", ctx)
        case actions.Pause() if match.stage is Stage.PLAYING:
            yield from _break_off(match, "pause", ctx)
        case actions.TakeSide(side=side) if match.options.teams and side in SIDES:
            yield from _take_side(match, side, ctx)
        case actions.Begin() if match.stage is not Stage.PLAYING:
            yield from _begin(match, ctx)
        case _ if match.round:
            yield from _play_hand(match, move, ctx)
        case actions.Skip() | actions.Hint() | actions.Claim() | actions.Pause():
            yield Note.NO_HAND


def _play_hand(match: Match, move: Move, ctx: Context) -> Events:
    heard = replace(match, round=replace(match.live, heard=True))
    match move:
        case actions.Unshown(expired=True):
            yield from flow.pause(match, ctx)
        case actions.Unshown():
            yield from flow.finish(match, ctx, quietly=True)
        case actions.Skip():
            yield from _skip(heard, ctx)
        case actions.Hint():
            yield from _hint(heard, ctx)
        case actions.Claim():
            yield from heard.claimed(ctx)
        case actions.Pass() if actions.Pass in match.buttons:
            yield from _pass(heard, ctx)
        case actions.Submit():
            yield from _submit(heard, move, ctx)


def _shown(match: Match, ctx: Context) -> Events:
    if match.round and match.round.shown is None:
        match = replace(match, round=replace(match.round, shown=ctx.request.at))
        yield ctx.alarm(match.cue, match.live.deadline or ctx.now)
    yield match


def _require_starter(match: Match, ctx: Context, again: Move | None = None) -> None:
    if ctx.person.id != match.starter:
        ctx.require_admin(Note.STARTER_ONLY, again)


def _begin(match: Match, ctx: Context) -> Events:
    """Only the starter opens a lobby, but anyone who is back may end a pause."""
    if match.stage is Stage.LOBBY:
        _require_starter(match, ctx)
    match.require_players()
    yield from flow.deal(replace(match, stage=Stage.PLAYING, cue=ctx.token()), ctx)


def _skip(match: Match, ctx: Context) -> Events:
    # With the cue, a skip that is deferred cannot fall on the next hand.
    _require_starter(match, ctx, actions.Skip(match.cue))
    if match.gives_last_call():
        yield from _last_call(match, ctx)
    else:
        yield from flow.close(match, Ending.SKIPPED, ctx)


def _break_off(match: Match, then: Literal["pause", "stop"], ctx: Context) -> Events:
    _require_starter(match, ctx)
    match, round = replace(match, then=then), match.round
    if round and round.scoring and match.keeps_ways:  # or a solver could shut the others out
        yield from _last_call(match, ctx)
        return
    if round:
        unplayed = then == "pause" and not any(find.scores for find in round.finds)
        yield from flow.close(match, Ending.PAUSED if unplayed else Ending.SKIPPED, ctx)
        match = _current(ctx)
    yield from flow.finish(match, ctx) if then == "stop" else flow.pause(match, ctx)


def _pass(match: Match, ctx: Context) -> Events:
    passed = tuple({*match.live.passed, ctx.person.id})
    yield Note.PASSED
    yield from flow.close_if_over(
        replace(match.taking_part(ctx), round=replace(match.live, passed=passed)), ctx
    )


def _take_side(match: Match, side: int, ctx: Context) -> Events:
    ctx.require_name()
    match = match.taking_part(ctx)
    member = match.roster.members[ctx.person.id]
    if member.points and member.side != side:
        yield Note.SIDE_IS_FIXED
    else:
        yield replace(match, roster=match.roster.on_side(ctx.person.id, side))
        yield SideTaken(side)


def _last_call(match: Match, ctx: Context) -> Events:
    yield from flow.shorten(
        replace(match, round=replace(match.live, last_call=True)), LAST_CALL, ctx
    )
    if not match.live.last_call:
        left = (match.live.deadline or inf) - ctx.request.at
        yield LastCall(max(1, round(min(LAST_CALL, left))))


def _answer(match: Match, answer: Answer, ctx: Context) -> Events:
    round, own = match.round, answer.how != "forward"
    steps = round.steps.get(ctx.person.id, "") if round and own else ""
    attempt = judge.attempt(answer.text, *match.puzzles, steps)
    if attempt is None:
        yield from [Note.NO_HAND] if answer.how == "command" else []
    elif attempt.late or not round:
        yield from _late(match, attempt.way, ctx) if own else []
    elif round.deadline and ctx.request.due > round.deadline:
        yield from [Late(ctx.person.player)] if attempt.way else []
    else:
        yield from _attempt(replace(match, round=replace(round, heard=True)), attempt, own, ctx)


def _attempt(match: Match, attempt: judge.Attempt, own: bool, ctx: Context) -> Events:
    if own and (attempt.steps or attempt.way):
        steps = {**match.live.steps, ctx.person.id: attempt.steps}
        match = replace(match, round=replace(match.live, steps=steps))
    if way := attempt.way or attempt.near:
        yield from _lawful(match, way, ctx, own)
    elif own and attempt.is_step:
        yield match.taking_part(ctx)
        yield judge.StepTaken(attempt)
    elif own:
        yield match.taking_part(ctx)
        yield from [] if ctx.stale else match.missed(judge.Wrong(ctx.person.player, attempt), ctx)


def _lawful(
    match: Match, way: Expression, ctx: Context, own: bool = True, seconds: float | None = None
) -> Events:
    """An answer that is worth points, from someone who may or may not win them."""
    round, at, may_score = match.live, ctx.request.at, own and match.can_score(match.live, ctx)
    first, seen = round.first_with(way), not ctx.request.secret
    off = int(abs(way.value - round.puzzle.target))
    find = Find(ctx.person.player, way, seconds or round.seconds(at), at, first, seen, off=off)
    find = replace(
        find, scores=may_score and (_is_nearer(find, round) if off else match.accepts(find))
    )
    if find.scores or (seen and round.open_since(first) is None):
        match = replace(match, round=replace(round, finds=(*round.finds, find)))
    if may_score:
        match = match.taking_part(ctx)
        yield match
        yield from [CameNear(find, round.puzzle)] if off else match.found(find, ctx)
    elif seen and not off and match.is_spoiled_by(find) and not round.nearest:
        yield from flow.close(match, Ending.SPOILED, ctx)
        return
    else:
        yield match
        yield from [Note.CANNOT_SCORE] if own else []
    yield from flow.close_if_over(_current(ctx), ctx)


def _is_nearer(find: Find, round: MatchRound) -> bool:
    best = round.nearest.get(find.player.id)
    return find.player.id not in round.solvers and (best is None or find.off < best.off)


def _current(ctx: Context) -> Match:
    """The match as the events so far have left it."""
    assert isinstance(ctx.game, Match)
    return ctx.game


def _late(match: Match, way: Expression | None, ctx: Context) -> Events:
    before, player = match.previous, ctx.person.player
    if not (before and way) or ctx.stale:
        return
    if player.id in before.solvers or any(find.player.id == player.id for find in before.behind):
        return
    find = Find(player, way, before.seconds(ctx.request.at))
    near = before.scoring and find.seconds - before.scoring[-1].seconds <= JUST_BEHIND
    if near and not match.round and match.can_score(before, ctx):
        before = replace(before, behind=(*before.behind, find)[:MOST_BEHIND])
        yield replace(match.taking_part(ctx), previous=before)
    else:
        yield Late(player)


def _submit(match: Match, submit: actions.Submit, ctx: Context) -> Events:
    round, user = match.live, ctx.person.id
    if user in round.solvers:  # in the group, so nothing at the seat may change that
        return
    round = replace(round, hints={**round.hints, user: max(submit.hints, round.hints.get(user, 0))})
    if submit.way and match.can_score(round, ctx):
        yield from _lawful(replace(match, round=round), submit.way, ctx, seconds=submit.seconds)
    else:
        given_up = replace(match, round=replace(round, out=(*round.out, user)))
        yield from flow.close_if_over(given_up.taking_part(ctx), ctx)


def _hint(match: Match, ctx: Context) -> Events:
    round, user = match.live, ctx.person.id
    ladder = hints.ladder(match.way_to_hint(), round.puzzle, hints.SHARED)
    if ladder and not ctx.request.secret:
        yield Note.HINT_BY_BUTTON
        return
    taken = min(len(ladder), round.hints.get(user, 0) + 1)
    if taken and not (match.keeps_ways and user in round.solvers):  # earned points stand
        yield replace(match, round=replace(round, hints={**round.hints, user: taken}))
    yield hints.hinted(ladder[:taken], taken, hints.SHARED)
