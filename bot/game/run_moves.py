"""What a player can do in a run: answer, tap, ask for a hint, skip or stop."""

from dataclasses import dataclass, replace

import solver
from bot.game import judge, pad, requests, scoring
from bot.game.events import News, Note
from bot.game.hands import hints_to, key
from bot.game.requests import Answer, Move
from bot.game.run import deal, finish, mark, mode, put_away
from bot.game.state import Run, SoloRound
from bot.game.turn import Turn


@dataclass(frozen=True)
class PadMoved(News):
    run: Run
    round: SoloRound
    solved: bool = False


@dataclass(frozen=True)
class OnTrack(News):
    reachable: bool


def play(run: Run, move: Move, turn: Turn) -> Run | None:
    match move:
        case requests.Alarm():
            return finish(run, turn) if run.round else deal(run, turn)
        case requests.Stop() if run.series:  # there is one go only, so it is kept
            turn.emit(Note.SET_ASIDE)
            return put_away(run, turn)
        case requests.Stop():
            return finish(run, turn)
        case _ if run.round:
            return _play_hand(run, run.round, move, turn)
        case Answer() | requests.Hint() | requests.Skip() | requests.Claim():
            turn.emit(Note.NO_HAND)
    return run


def _play_hand(run: Run, round: SoloRound, move: Move, turn: Turn) -> Run | None:
    match move:
        case Answer():
            return _answer(run, round, move, turn)
        case requests.Press(key=key):
            return _press(run, round, key, turn)
        case requests.Hint():
            return _check_steps(run, round, turn) if round.pad.moves else _hint(run, round, turn)
        case requests.Skip():
            return mark(run, round, None, turn)
        case requests.Claim():
            turn.emit(Note.HAS_A_WAY)
        case requests.Shown() if round.shown is None:
            round = replace(round, shown=turn.request.at)
            if round.deadline:
                turn.alarm(run.cue, round.deadline)
            return replace(run, round=round)
        case requests.Unshown():
            return put_away(run, turn)
    return run


def _answer(run: Run, round: SoloRound, answer: Answer, turn: Turn) -> Run | None:
    tried = judge.attempt(answer.text, round.hand, run.previous)
    assert tried, "there is a live hand"
    if tried.late:
        turn.emit(Note.TOO_LATE)
    elif tried.way:
        return mark(run, round, tried.way, turn)
    elif _other_cards(answer.text, round):
        turn.emit(Note.USE_LOOK_UP)
    elif len(solver.numbers_in(answer.text)) > 1:
        turn.emit(judge.Wrong(run.player, tried))
    else:
        turn.emit(Note.HOW_TO_ANSWER)
    return run


def _other_cards(text: str, round: SoloRound) -> bool:
    numbers = solver.numbers_in(text)
    return not text.strip("0123456789 ,") and len(numbers) > 2 and key(numbers) != round.hand.key


def _press(run: Run, round: SoloRound, key: str, turn: Turn) -> Run | None:
    cards = round.hand.cards
    try:
        pressed = replace(round, pad=pad.press(cards, round.pad, key))
    except ZeroDivisionError:
        turn.emit(Note.DIVIDES_BY_ZERO)
        return run
    if pressed == round:
        return run
    answer = pad.position(cards, pressed.pad).answer
    tried = judge.attempt(answer, round.hand, None) if answer else None
    way = tried.way if tried else None
    turn.emit(PadMoved(run, pressed, solved=bool(way)))
    return mark(run, pressed, way, turn) if way else replace(run, round=pressed)


def _hint(run: Run, round: SoloRound, turn: Turn) -> Run | None:
    ladder = hints_to(round.hand.ways[0])[: scoring.MOST_HINTS if run.home else None]
    if round.rungs < len(ladder):
        round = replace(round, rungs=round.rungs + 1, hints=round.hints + 1)
    elif not (run.home or run.series or run.clock):  # nothing is at stake: the last rung
        return mark(run, round, None, turn)
    cost = round.hints * scoring.HINT_COST if run.home else 0
    hinted = scoring.Hinted(ladder[: round.rungs], cost, round.hints * mode(run).hint_seconds)
    turn.emit(hinted if ladder else Note.NO_HINTS)
    return replace(run, round=round)


def _check_steps(run: Run, round: SoloRound, turn: Turn) -> Run | None:
    values = list(pad.position(round.hand.cards, round.pad).values.values())
    if len(values) > solver.MAX_WAYS_CARDS:
        return _hint(run, round, turn)
    turn.emit(OnTrack(solver.reachable(values, round.hand.target)))
    hints = round.hints + (round.checked != round.pad.moves)
    return replace(run, round=replace(round, checked=round.pad.moves, hints=hints))
