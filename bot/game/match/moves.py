"""What people can do in a match, and what the delivery of its messages does to it."""

from dataclasses import dataclass, replace
from math import inf
from typing import Literal

from bot.game import hints
from bot.game.match import answers, flow
from bot.game.match.flow import Ending
from bot.game.match.mode import Match, Stage
from bot.game.match.roster import SIDES
from bot.game.model import actions
from bot.game.model.actions import Answer, Move
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note

LAST_CALL = 10  # seconds


@dataclass(frozen=True)
class SideTaken(News):
    side: int


@dataclass(frozen=True)
class LastCall(News):
    seconds: int


def play(match: Match, move: Move, ctx: Context) -> Events:
    match move:
        case Answer():
            yield from answers.answer(match, move, ctx)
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
            yield from answers.submit(heard, move, ctx)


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
    yield from flow.deal(replace(match, stage=Stage.PLAYING, cue=ctx.token(), then=None), ctx)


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
    if round and match.has_stakes():
        yield from _last_call(match, ctx)
        return
    if round:
        yield from flow.close(match, Ending.PAUSED if then == "pause" else Ending.SKIPPED, ctx)
        match = flow.current(ctx)
    over = then == "stop" or match.played >= match.options.hands
    yield from flow.finish(match, ctx) if over else flow.pause(match, ctx)


def _pass(match: Match, ctx: Context) -> Events:
    passed = tuple({*match.live.passed, ctx.person.id})
    match = replace(match.taking_part(ctx), round=replace(match.live, passed=passed))
    yield from flow.close_if_over(match, ctx)
    if flow.current(ctx).round:
        yield Note.PASSED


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
    called = replace(match, round=replace(match.live, last_call=True))
    yield from flow.shorten(called, LAST_CALL, ctx)
    if not match.live.last_call:
        left = (match.live.deadline or inf) - ctx.request.at
        yield LastCall(max(1, round(min(LAST_CALL, left))))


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
