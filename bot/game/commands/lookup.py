"""/24 and inline queries, and what looking a hand up costs where it is being played."""

from dataclasses import dataclass

import solver
from bot.game import dealing
from bot.game.model.actions import Inline, LookUp
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import LookedUp
from bot.game.model.options import Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo import flow
from bot.game.solo.mode import Run

MOST_WAYS_SHOWN = 40


@dataclass(frozen=True)
class Report(News):
    puzzle: Puzzle
    show: str = "verdict"


@dataclass(frozen=True)
class Misread(News):
    problem: solver.HandProblem
    part: str


@dataclass(frozen=True)
class Offer(News):
    """The answer to an inline query."""

    query: str
    puzzle: Puzzle | None = None  # None if the query is no hand yet, or is too big to answer inline
    fresh: bool = False


def read(text: str, target: int) -> Puzzle:
    """The cards in the text, or a refusal that says what is wrong with them."""
    try:
        hand = solver.read_hand(text, target)
    except solver.HandError as error:
        raise Refused(Misread(error.problem, error.part)) from None
    return Puzzle(hand.cards, hand.target)


def note(asked: tuple[Puzzle, ...], ctx: Context) -> Events:
    """Record a look-up, which bars its maker from those cards. In their group, it is refused."""
    for puzzle in asked:
        yield LookedUp(ctx.person.id, puzzle.key, ctx.now)
    live = {game.round.puzzle.key for game in ctx.chat.games.values() if game.round}
    if not ctx.chat.private and any(puzzle.key in live for puzzle in asked):
        raise Refused(Note.LIVE_HAND)


def look_up(action: LookUp, ctx: Context) -> Events:
    asked = read(action.text, ctx.chat.settings.options.target)
    yield from note((asked,), ctx)
    keep = MOST_WAYS_SHOWN if action.show == "ways" else 1
    yield Report(dealing.find(dealing.Study((asked,), keep), ctx)[0], action.show)
    if isinstance(run := ctx.game, Run) and run.round and run.round.puzzle.key == asked.key:
        yield from flow.mark(run, None, ctx)


def offer(action: Inline, ctx: Context) -> Events:
    """Inline queries come at every keystroke, so nothing is ever said in the chat about one."""
    if not action.text.strip():
        yield Offer(action.query, dealing.find(dealing.draw(Options(), ctx), ctx)[0], fresh=True)
        return
    try:
        asked = read(action.text, 24)
        if len(asked.cards) > solver.MAX_WAYS_CARDS:
            raise Refused(Note.BUSY)
        yield from note((asked,), ctx)
        yield Offer(action.query, dealing.find(dealing.Study((asked,)), ctx)[0])
    except Refused:
        yield Offer(action.query)
