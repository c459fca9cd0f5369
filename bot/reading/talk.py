"""Whether a group's message is an answer or only talk, which gets no reply and is never stored."""

from collections.abc import Sequence
from contextlib import suppress

import solver
from bot.game import judge
from bot.game.match.mode import Match
from bot.game.model.actions import Answer, Play
from bot.game.model.chat import Chat
from bot.game.model.puzzle import Puzzle
from bot.game.model.requests import Request

HIGHEST_CARD = 13


def is_plainly_talk(text: str) -> bool:
    """Most of a group's messages can be passed over without asking what hand is in play."""
    return len(solver.numbers_in(text)) < 2


def may_be_talk(request: Request) -> bool:
    action = request.action
    return request.chat < 0 and isinstance(action, Answer) and action.how != "command"


def is_talk(request: Request, chat: Chat, waiting: Sequence[Request]) -> bool:
    """`waiting` are the requests that came earlier in this place, and have yet to be applied."""
    assert isinstance(request.action, Answer) and request.by
    game, user = chat.game(request.topic), request.by.id
    live, previous = game.puzzles if isinstance(game, Match) else (None, None)
    steps = game.round.steps_of(user) if isinstance(game, Match) and game.round else ""
    for earlier in waiting:
        if isinstance(earlier.action, Play) and not live:
            live = _own_hand(earlier.action, chat)
        elif isinstance(earlier.action, Answer) and earlier.by and earlier.by.id == user:
            attempt = judge.attempt(earlier.action.text, live, previous, steps)
            steps = (attempt.steps if attempt else "") or steps
    attempt = judge.attempt(request.action.text, live, previous, steps)
    return attempt is None or _is_chatter(request.action, attempt)


def _own_hand(play: Play, chat: Chat) -> Puzzle | None:
    """The only kind of hand that can be answered before it is dealt."""
    options = play.choice.over(chat.settings.options)
    with suppress(solver.HandError):
        hand = solver.read_hand(play.choice.own, options.target)
        return Puzzle(hand.cards, hand.target, rules=options.rules)
    return None


def _is_chatter(answer: Answer, attempt: judge.Attempt) -> bool:
    verdict, puzzle = attempt.verdict, attempt.puzzle
    if attempt.way or attempt.near or answer.how == "forward":
        return not (attempt.way or attempt.near)
    if attempt.is_step or attempt.follows_steps:
        return False
    numbers, size = verdict.numbers, len(puzzle.cards)
    shared = judge.shared(numbers, puzzle)
    most_cards = shared >= min(3, size)
    if not verdict.is_arithmetic:  # 13-1-1-1 may be an answer; 2-1 or a date is not
        readable = verdict.expression or verdict.reason == solver.DividesByZero()
        return not (readable and shared == len(numbers) == size and verdict.text == answer.text)
    if verdict.has_words or _has_strange_sign(verdict):
        return not most_cards or verdict.reason == solver.TooLong()
    if answer.how == "reply" or most_cards:
        return len(numbers) < 2
    on_target = verdict.expression is not None and verdict.expression.value == puzzle.target
    could_be_a_hand = len(numbers) == size and max(numbers) <= HIGHEST_CARD
    return not (could_be_a_hand or (on_target and shared))


def _has_strange_sign(verdict: solver.Verdict) -> bool:
    reason = verdict.reason
    return isinstance(reason, solver.Unreadable) and reason.problem is solver.Problem.UNKNOWN
