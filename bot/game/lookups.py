"""/24 and inline queries, and what looking a hand up costs where it is being played."""

from dataclasses import dataclass

import solver
from bot.game import run
from bot.game.events import News, Note
from bot.game.hands import Hand, Study
from bot.game.options import Options
from bot.game.records import LookedUp
from bot.game.requests import Inline, LookUp
from bot.game.state import Run
from bot.game.turn import Turn

MOST_WAYS_SHOWN = 40


@dataclass(frozen=True)
class Report(News):
    hand: Hand
    show: str


@dataclass(frozen=True)
class Misread(News):
    problem: solver.HandProblem
    part: str


@dataclass(frozen=True)
class Offer(News):
    """The answer to an inline query."""

    query: str
    hand: Hand | None = None  # None if the query is no hand yet, or is too big to answer inline
    fresh: bool = False


def read(text: str, target: int, turn: Turn) -> Hand | None:
    """The cards in the text, or None once the chat has been told what is wrong with them."""
    try:
        hand = solver.read_hand(text, target)
    except solver.HandError as error:
        turn.emit(Misread(error.problem, error.part))
        return None
    return Hand(hand.cards, hand.target)


def consult(hands: tuple[Hand, ...], turn: Turn, keep: int = 1) -> tuple[Hand, ...] | None:
    """Study hands for someone, who then cannot score on any of them that is live."""
    for hand in hands:
        turn.emit(LookedUp(turn.person.id, hand.key, turn.now))
    live = {game.round.hand.key for game in turn.chat.games.values() if game.round}
    if not turn.chat.private and any(hand.key in live for hand in hands):
        turn.emit(Note.LIVE_HAND)
        return None
    return turn.find(Study(hands, keep))


def look_up(action: LookUp, turn: Turn) -> None:
    asked = read(action.text, turn.chat.settings.options.target, turn)
    keep = MOST_WAYS_SHOWN if action.show == "ways" else 1
    if not (asked and (hands := consult((asked,), turn, keep))):
        return
    turn.emit(Report(hands[0], action.show))
    game = turn.game
    if isinstance(game, Run) and game.round and game.round.hand.key == asked.key:
        turn.game = run.mark(game, game.round, None, turn)


def offer(action: Inline, turn: Turn) -> None:
    """Inline queries come at every keystroke, so nothing is ever said in the chat about one."""
    if not action.text.strip():
        turn.emit(Offer(action.query, turn.draw(Options()).run()[0], fresh=True))
        return
    asked = read(action.text, 24, turn)
    hands = consult((asked,), turn) if asked and len(asked.cards) <= solver.MAX_WAYS_CARDS else ()
    turn.events = [event for event in turn.events if not isinstance(event, News)]
    if hands is not None:
        turn.emit(Offer(action.query, hands[0] if hands else None))
