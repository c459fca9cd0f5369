"""The course of a run: begin, deal, mark each hand, set aside and finish."""

from dataclasses import dataclass, replace

from bot.game import scoring
from bot.game.events import News, Note
from bot.game.hands import Draw, Hand
from bot.game.modes import RUN_MODES
from bot.game.modes.base import RunMode
from bot.game.options import MAX_HANDS
from bot.game.state import Mark, Run, SoloRound
from bot.game.turn import Turn

MOST_ASIDE = 5


@dataclass(frozen=True)
class RunDeal(News):
    run: Run
    round: SoloRound


@dataclass(frozen=True)
class Marked(News):
    run: Run
    round: SoloRound
    mark: Mark
    record: scoring.Record | None
    looked_up: bool


@dataclass(frozen=True)
class Missed(News):
    """A run ended with this hand still open."""

    hand: Hand


def mode(run: Run) -> RunMode:
    return RUN_MODES[run.options.mode]


def begin(new: Run, turn: Turn, fresh: bool = False) -> None:
    """Make this the chat's game. A like run that is already under way goes on, unless `fresh`."""
    if isinstance(turn.game, Run):
        turn.game = put_away(turn.game, turn)
    like = [run for run in turn.chat.aside if _alike(run, new)]
    aside = [run for run in turn.chat.aside if run not in like]
    for oldest in aside[:-MOST_ASIDE]:
        mode(oldest).finish(oldest, turn)
    turn.chat = replace(turn.chat, aside=tuple(aside[-MOST_ASIDE:]))
    run = like[0] if like and not fresh else new
    if run.round:
        turn.emit(RunDeal(run, run.round))
    turn.game = run if run.round else deal(run, turn)


def _alike(a: Run, b: Run) -> bool:
    return (a.options.mode, a.series) == (b.options.mode, b.series)


def put_away(run: Run, turn: Turn) -> Run | None:
    if mode(run).waits:
        turn.chat = replace(turn.chat, aside=(*turn.chat.aside, run))
    elif run.played or run.home:
        finish(run, turn)
    return None


def deal(run: Run, turn: Turn) -> Run | None:
    if mode(run).is_over(run):
        return finish(run, turn)
    coming = mode(run).next_hand(run, turn)
    hands = turn.find(coming, run.cue) if isinstance(coming, Draw) else coming and (coming,)
    if hands is None:
        return run
    if not hands:
        return finish(run, turn) if run.played else None
    return show(run, SoloRound(hand=hands[0], dealt=turn.now, limit=run.clock), turn.token(), turn)


def show(run: Run, round: SoloRound, cue: str, turn: Turn) -> Run:
    run = replace(run, round=round, cue=cue)
    turn.remember(round.hand)
    turn.emit(RunDeal(run, round))
    return run


def mark(run: Run, round: SoloRound, way: str | None, turn: Turn) -> Run | None:
    """End the live hand, solved this way or given up, and deal the next."""
    hand, rules = round.hand, mode(run)
    looked_up = bool(way) and rules.looked_up(run, hand, round.dealt, turn)
    result, record = Mark(hand.cards, hand.target), None
    if way and (rules.forgives_look_ups or not looked_up):
        seconds = round.seconds(turn.request.at) + round.hints * rules.hint_seconds
        result = Mark(hand.cards, hand.target, seconds, way)
        record = _score(run, round, seconds, turn) if rules.counts and not looked_up else None
    run = rules.marked(replace(run, round=round), result, turn)
    turn.emit(Marked(run, round, result, record, looked_up and not result.way))
    run = replace(
        run,
        cue=turn.token(),
        round=None,
        previous=hand,
        played=run.played + 1,
        solved=run.solved + bool(result.way),
        marks=(*run.marks, replace(result, way=None))[-MAX_HANDS:],
    )
    if turn.stale and run.series and not rules.is_over(run):  # the next hand is timed, once only
        turn.emit(Note.SET_ASIDE)
        return put_away(run, turn)
    return deal(run, turn)


def _score(run: Run, round: SoloRound, seconds: float, turn: Turn) -> scoring.Record | None:
    timed = seconds <= scoring.INTERRUPTED and not round.hints
    points = scoring.after_hints(round.hand.worth, round.hints)
    scoring.score(turn, run.player, points, round.hand, seconds if timed else None)
    return scoring.record(turn, run.player, round.hand, seconds) if timed else None


def finish(run: Run, turn: Turn) -> Run | None:
    """Like every step, it returns the chat's game from now on: here, none."""
    if run.round and not (run.home or run.series):  # others may still be playing those
        turn.emit(Missed(run.round.hand))
    if run.marks and not (run.home or run.series):
        turn.chat = replace(turn.chat, last_run=replace(run, round=None, previous=None, hands=()))
    mode(run).finish(run, turn)
    return None
