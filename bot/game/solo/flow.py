"""The course of a run: begin, deal, mark each hand, set aside and finish."""

from dataclasses import dataclass, replace

from bot.game import dealing, scoring
from bot.game.model.chat import Mark
from bot.game.model.context import Context
from bot.game.model.events import Events, GameOver, News, Note, Refused
from bot.game.model.options import MAX_HANDS
from bot.game.solo.mode import Run, SoloRound
from solver import Expression

MOST_ASIDE = 5


@dataclass(frozen=True)
class RunDeal(News):
    run: Run


@dataclass(frozen=True)
class Marked(News):
    run: Run  # with that hand still live
    mark: Mark
    way: Expression | None  # the player's, if it counted
    record: scoring.RecordBeaten | None
    looked_up: bool


def waiting(ctx: Context) -> list[Run]:
    return [run for run in ctx.chat.aside if isinstance(run, Run)]


def begin(new: Run, ctx: Context) -> Events:
    """Make this the chat's game, unless a like run that is under way goes on in its place."""
    if isinstance(ctx.game, Run):
        yield from put_away(ctx.game, ctx)
    like = [run for run in waiting(ctx) if run.is_like(new)]
    others = [run for run in waiting(ctx) if not run.is_like(new)]
    for oldest in others[:-MOST_ASIDE]:
        yield from oldest.ended(ctx)
    yield replace(ctx.chat, aside=tuple(others[-MOST_ASIDE:]))
    run = next((run for run in like if run.goes_on_for(new, ctx)), new)
    if run.round:
        yield run
        yield RunDeal(run)
    else:
        yield from deal(run, ctx)


def put_away(run: Run, ctx: Context) -> Events:
    yield GameOver()
    if run.waits:
        yield replace(ctx.chat, aside=(*ctx.chat.aside, run))
    else:
        yield from run.put_away(ctx)


def set_aside(run: Run, ctx: Context) -> Events:
    yield Note.SET_ASIDE
    yield from put_away(run, ctx)


def deal(run: Run, ctx: Context) -> Events:
    if run.is_over():
        yield from finish(run, ctx)
        return
    yield run  # which waits like this if the hand takes a search, or comes from elsewhere
    coming = run.next_hand(ctx)
    try:
        puzzle = (
            dealing.find(coming, ctx, run.cue)[0] if isinstance(coming, dealing.Draw) else coming
        )
    except Refused as no_hand:
        yield no_hand.news
        yield from finish(run, ctx) if run.played else [GameOver()]
        return
    if puzzle:
        round = SoloRound(puzzle=puzzle, dealt=ctx.now, limit=run.limit())
        yield from show(replace(run, round=round, cue=ctx.token()), ctx)


def show(run: Run, ctx: Context) -> Events:
    yield dealing.remembering(ctx.chat, run.live.puzzle)
    yield run
    yield RunDeal(run)
    yield from run.dealt(ctx)


def mark(run: Run, way: Expression | None, ctx: Context, no_way: bool = False) -> Events:
    """End the live hand, and deal the next. `no_way` is a claim that was right."""
    round, puzzle = run.live, run.live.puzzle
    looked_up = bool(way or no_way) and run.looked_up(puzzle, round.dealt, ctx)
    solved = bool(way or no_way) and (run.forgives_look_ups or not looked_up)
    way = way if solved else None
    seconds = round.seconds(ctx.request.at) + round.hints * run.hint_rule.seconds
    result = Mark(
        puzzle.cards, puzzle.target, seconds if solved else None, puzzle.rules, puzzle.kids
    )
    record = None
    if solved and run.counts and not looked_up:
        timed = scoring.unaided(seconds, round.hints) if way else None
        points = scoring.after_hints(puzzle.worth, round.hints)
        yield scoring.scored(run.player, points, puzzle, timed, ctx)
        record = scoring.record(run.player, puzzle, timed, ctx) if timed else None
    elif round.nearest and run.counts and not run.looked_up(puzzle, round.dealt, ctx):
        points = scoring.after_hints(puzzle.points_for(round.nearest.value), round.hints)
        yield scoring.scored(run.player, points, None, None, ctx)
    yield Marked(run, result, way, record, looked_up and not solved)
    yield from run.marked(result, way, ctx)
    run = replace(
        run.after(result, ctx),
        cue=ctx.token(),
        round=None,
        previous=puzzle,
        played=run.played + 1,
        solved=run.solved + solved,
        marks=(*run.marks, result)[-MAX_HANDS:],
    )
    if run.pauses and not run.is_over():
        yield run
        yield from run.pause(ctx)
        return
    nobody_there = ctx.stale and run.one_go and not run.is_over()
    yield from set_aside(run, ctx) if nobody_there else deal(run, ctx)


def finish(run: Run, ctx: Context) -> Events:
    yield GameOver()
    yield from run.ended(ctx)
