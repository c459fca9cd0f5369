"""What a player can do in a run: answer, tap, ask for a hint, skip or stop."""

from dataclasses import dataclass, replace

import solver
from bot.game import hints, judge
from bot.game.model import actions
from bot.game.model.actions import Answer, Move
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.solo import flow, keypad
from bot.game.solo.mode import Run


@dataclass(frozen=True)
class KeyPressed(News):
    run: Run
    solved: bool = False


@dataclass(frozen=True)
class OnTrack(News):
    reachable: bool


def play(run: Run, move: Move, ctx: Context) -> Events:
    match move:
        case actions.Alarm():
            yield from flow.finish(run, ctx) if run.round else flow.deal(run, ctx)
        case actions.Stop() if run.pauses and not run.round:
            yield from flow.put_away(run, ctx)
            yield from run.pause(ctx)
        case actions.Stop():
            yield from flow.set_aside(run, ctx) if run.one_go else flow.finish(run, ctx)
        case actions.Pause():
            yield Note.NOTHING_TO_PAUSE
        case _ if run.round:
            yield from _play_hand(run, move, ctx)
            if ctx.request.by and isinstance(ctx.game, Run) and ctx.game.cue == run.cue:
                yield from ctx.game.moved(ctx)
        case Answer() | actions.Hint() | actions.Skip() | actions.Claim():
            yield from run.pause(ctx) if run.pauses else [Note.NO_HAND]


def _play_hand(run: Run, move: Move, ctx: Context) -> Events:
    match move:
        case Answer():
            yield from _answer(run, move.text, ctx)
        case actions.Press():
            yield from _press(run, move, ctx)
        case actions.Hint() if actions.Hint not in run.buttons:
            yield Note.NO_HINTS
        case actions.Hint():
            yield from _check_steps(run, ctx) if run.live.keypad.moves else _hint(run, ctx)
        case actions.Skip():
            yield from flow.mark(run, None, ctx)
        case actions.Claim():
            yield from run.claimed(ctx)
        case actions.Shown() if run.live.shown is None:
            round = replace(run.live, shown=ctx.request.at)
            yield replace(run, round=round)
            if round.deadline:
                yield ctx.alarm(run.cue, round.deadline)
        case actions.Unshown():
            yield from flow.put_away(run, ctx)


def _answer(run: Run, text: str, ctx: Context) -> Events:
    attempt = judge.attempt(text, run.live.puzzle, run.previous, run.live.steps)
    assert attempt, "there is a live hand"
    if attempt.late:
        yield Note.TOO_LATE
    elif attempt.way:
        yield from _right(run.tried(attempt.text, right=True), attempt.way, ctx)
    elif _are_other_cards(text, run):
        yield Note.USE_LOOK_UP
    elif len(solver.numbers_in(text)) < 2:
        yield Note.HOW_TO_ANSWER
    else:
        is_step = attempt.is_step or (len(attempt.verdict.left) > 2 and not attempt.near)
        run = run if is_step else run.tried(text, right=False)
        steps = attempt.steps or run.live.steps
        yield from _keeping_nearest(
            replace(run, round=replace(run.live, steps=steps)), attempt, ctx
        )
        fair = is_step or attempt.near
        yield judge.StepTaken(attempt) if fair else judge.Wrong(run.player, attempt)


def _right(run: Run, way: solver.Expression, ctx: Context) -> Events:
    yield from list(run.holds_open(way, ctx)) or flow.mark(run, way, ctx)


def _are_other_cards(text: str, run: Run) -> bool:
    try:
        cards = solver.read_hands(text)[0].cards
    except solver.HandError:
        return False
    return len(cards) > 2 and sorted(cards) != sorted(run.live.puzzle.cards)


def _keeping_nearest(run: Run, attempt: judge.Attempt | None, ctx: Context) -> Events:
    near, best, target = attempt and attempt.near, run.live.nearest, run.live.puzzle.target
    if near and (best is None or abs(near.value - target) < abs(best.value - target)):
        run = replace(run, round=replace(run.live, nearest=near))
        yield from run.came_near(near, ctx)
    yield run


def _press(run: Run, press: actions.Press, ctx: Context) -> Events:
    round, puzzle = run.live, run.live.puzzle
    try:
        pressed = keypad.press(puzzle, round.keypad, press.key, press.seen)
    except ArithmeticError as error:
        yield Note.NOT_WHOLE if isinstance(error, keypad.NotWhole) else Note.DIVIDES_BY_ZERO
        return
    if pressed == round.keypad:
        return
    run = replace(run, round=replace(round, keypad=pressed))
    position = keypad.position(puzzle.cards, pressed)
    attempt = judge.attempt(position.latest, puzzle) if position.latest else None
    stepped = len(pressed.moves) > len(round.keypad.moves)
    if attempt and stepped and (attempt.way or attempt.near or len(position.values) == 1):
        run = run.tried(attempt.text[1:-1], right=bool(attempt.way))
    if attempt and attempt.way:
        yield KeyPressed(run, solved=True)
        yield from _right(run, attempt.way, ctx)
    else:
        yield from _keeping_nearest(run, attempt, ctx)
        yield KeyPressed(ctx.game if isinstance(ctx.game, Run) else run)


def _hint(run: Run, ctx: Context) -> Events:
    round = run.live
    ladder = hints.ladder(run.unfound()[0], round.puzzle, run.hint_rule)
    if round.rungs < len(ladder):
        round = replace(round, rungs=round.rungs + 1, hints=round.hints + 1)
    elif run.last_hint_solves:
        yield from flow.mark(run, None, ctx)
        return
    yield replace(run, round=round)
    yield hints.hinted(ladder[: round.rungs], round.hints, run.hint_rule)


def _check_steps(run: Run, ctx: Context) -> Events:
    round, moves = run.live, run.live.keypad.moves
    values = list(keypad.position(round.puzzle.cards, round.keypad).values.values())
    if len(values) > solver.MAX_WAYS_CARDS:
        yield from _hint(run, ctx)
        return
    owed = round.hints + (round.checked != moves)
    yield replace(run, round=replace(round, checked=moves, hints=owed))
    yield OnTrack(
        solver.reachable(values, round.puzzle.target, rules=round.puzzle.rules.for_solver)
    )
