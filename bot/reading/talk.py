"""Whether a group's message is an answer or only talk, which gets no reply and is never stored."""

from collections.abc import Iterable

import solver
from bot.game import judge, sums
from bot.game.match.mode import Match
from bot.game.model.actions import Action, Answer, Play
from bot.game.model.chat import Game
from bot.game.model.puzzle import Puzzle
from bot.game.model.requests import Request

HIGHEST_CARD = 13


def is_plainly_talk(text: str) -> bool:
    """Most of a group's messages can be passed over without asking what hand is in play."""
    return len(solver.numbers_in(text)) < 2


def may_be_talk(request: Request) -> bool:
    action = request.action
    return request.chat < 0 and isinstance(action, Answer) and action.how != "command"


def is_talk(answer: Answer, game: Game | None, waiting: Iterable[Action]) -> bool:
    """`waiting` are the chat's actions that came earlier, and have yet to be applied."""
    live, previous = game.puzzles if isinstance(game, Match) else (None, None)
    for puzzles in [(live, previous), *((own, None) for own in _own_hands(waiting))]:
        attempt = judge.attempt(answer.text, *puzzles)
        if attempt and not _is_chatter(answer, attempt):
            return False
    return True


def _own_hands(actions: Iterable[Action]) -> Iterable[Puzzle]:
    """The only hands that can be answered before they are dealt."""
    for action in actions:
        if isinstance(action, Play) and action.choice.own:
            try:
                hand = solver.read_hand(action.choice.own)
            except solver.HandError:
                continue
            yield Puzzle(hand.cards, hand.target)


def _is_chatter(answer: Answer, attempt: judge.Attempt) -> bool:
    """Whether a group message is chatter that happens to hold numbers."""
    if attempt.verdict.ok or answer.how == "forward":
        return not attempt.verdict.ok
    hand, numbers = attempt.puzzle, solver.numbers_in(attempt.text)
    shared, size = judge.shared(attempt.text, hand), len(hand.cards)
    most_cards = shared >= min(3, size)
    if not sums.is_arithmetic(attempt.text):  # 13-1-1-1 may be an answer; 2-1 or a date is not
        readable = attempt.verdict.expression or attempt.verdict.reason == solver.DividesByZero()
        return not (readable and shared == len(numbers) == size and attempt.text == answer.text)
    if sums.has_prose(answer.text) or _has_strange_sign(attempt.verdict):
        return not most_cards or attempt.verdict.reason == solver.TooLong()
    if answer.how == "reply" or most_cards:
        return len(numbers) < 2
    expression = attempt.verdict.expression
    on_target = expression is not None and expression.value == hand.target
    could_be_a_hand = len(numbers) == size and max(numbers) <= HIGHEST_CARD
    return not (could_be_a_hand or (on_target and shared))


def _has_strange_sign(verdict: solver.Verdict) -> bool:
    reason = verdict.reason
    return isinstance(reason, solver.Unreadable) and reason.problem is solver.Problem.UNKNOWN
