"""/24, /check and inline queries, and what looking a hand up costs where it is being played."""

from collections import Counter
from dataclasses import dataclass

import solver
from bot.game import dealing, judge
from bot.game.model.actions import Check, Inline, LookUp
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import LookedUp
from bot.game.model.options import MAX_HANDS, Choice, HouseRules, Options
from bot.game.model.puzzle import Puzzle
from bot.game.solo import flow
from bot.game.solo.mode import Run

MOST_WAYS_SHOWN = 40


@dataclass(frozen=True)
class Solution(News):
    puzzle: Puzzle
    show: str = "verdict"


@dataclass(frozen=True)
class Solutions(News):
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True)
class Checked(News):
    """An answer outside a game. If it states no hand, its own numbers are the cards."""

    attempt: judge.Attempt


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


def read_all(text: str, options: Options) -> tuple[Puzzle, ...]:
    """The hands in the text, or a refusal that says what is wrong with them."""
    try:
        hands = solver.read_hands(text, options.target)
    except solver.HandError as error:
        raise Refused(Misread(error.problem, error.part)) from None
    return tuple(_puzzle(hand, options.rules) for hand in hands)


def _puzzle(hand: solver.Hand, rules: HouseRules) -> Puzzle:
    """Countdown has six tiles, so a seventh number is the target."""
    if rules is HouseRules.COUNTDOWN and len(hand.cards) == 7 and not hand.has_target:
        return Puzzle(hand.cards[:-1], hand.cards[-1], rules=rules)
    return Puzzle(hand.cards, hand.target, rules=rules)


def read(text: str, options: Options) -> Puzzle:
    first, *others = read_all(text, options)
    if others:
        raise Refused(Misread(solver.HandProblem.SEVERAL, str(1 + len(others))))
    return first


def note(asked: tuple[Puzzle, ...], ctx: Context) -> Events:
    """Record a look-up, which bars its maker from those cards. In their group, it is refused."""
    shown = [each for puzzle in asked for each in _shown_by(puzzle)]
    for puzzle in shown:
        yield LookedUp(ctx.person.id, puzzle.key, ctx.now)
    if not ctx.chat.private and any(_is_live(puzzle, ctx) for puzzle in shown):
        raise Refused(Note.LIVE_HAND)


def _shown_by(puzzle: Puzzle) -> set[Puzzle]:
    """The hand, and what it is without cards that change nothing: a 0, a 1 or a pair."""
    shown, cards = {Puzzle(tuple(sorted(puzzle.cards)))}, Counter(puzzle.cards)
    for idle in (Counter({card: 1 if card < 2 else 2}) for card in cards):
        if len(puzzle.cards) > 4 and idle <= cards:
            shown |= _shown_by(Puzzle(tuple((cards - idle).elements())))
    return shown


def _is_live(puzzle: Puzzle, ctx: Context) -> bool:
    return any(
        game.round and game.round.puzzle.key == puzzle.key for game in ctx.chat.games.values()
    )


def look_up(action: LookUp, ctx: Context) -> Events:
    options = ctx.chat.settings.options
    asked = read_all(
        action.text, Choice(rules=action.rules).over(options) if action.rules else options
    )
    too_big = any(len(puzzle.cards) > solver.MAX_CLOSEST_CARDS for puzzle in asked)
    if len(asked) > (1 if too_big else MAX_HANDS):
        raise Refused(Note.LIST_TOO_LONG)
    yield from note(asked, ctx)
    found = dealing.find(dealing.Study(asked, MOST_WAYS_SHOWN if action.show == "ways" else 1), ctx)
    yield Solution(found[0], action.show) if len(found) == 1 else Solutions(found)
    if isinstance(ctx.game, Run) and any(_is_live(puzzle, ctx) for puzzle in asked):
        yield from flow.mark(ctx.game, None, ctx)


def check(action: Check, ctx: Context) -> Events:
    """It tells no more than a calculator would, so it bars nobody from a hand."""
    options = ctx.chat.settings.options
    rules = action.rules or options.rules
    if solver.says_impossible(action.text):
        yield from look_up(LookUp(action.text, rules=action.rules), ctx)  # it takes a search
        return
    verdict = solver.check(action.text, None, options.target, rules=rules.for_solver)
    if isinstance(verdict.reason, solver.BadHand):
        raise Refused(Misread(verdict.reason.problem, verdict.reason.part))
    cards = verdict.cards or verdict.numbers
    puzzle = Puzzle(cards, verdict.target, rules=rules)
    if not cards:
        yield Note.HOW_TO_CHECK
    elif _is_live(puzzle, ctx) or _uses_live_tiles(puzzle, ctx):
        yield Note.CHECKS_NO_LIVE_HAND
    else:
        yield Checked(judge.Attempt(puzzle, action.text, verdict))


def _uses_live_tiles(tried: Puzzle, ctx: Context) -> bool:
    """Where cards may go unused, an answer to the live hand holds only some of them."""
    live = (game.round.puzzle for game in ctx.chat.games.values() if game.round)
    some = (puzzle for puzzle in live if not puzzle.rules.for_solver.all_cards)
    return any(judge.shared(tried.cards, puzzle) == len(tried.cards) for puzzle in some)


def volunteered(text: str, ctx: Context) -> Events:
    """A private message when no game is on: cards are solved, and an answer is checked."""
    try:
        solver.read_hands(text)
    except solver.HandError as error:
        verdict = solver.Verdict() if solver.says_impossible(text) else solver.check(text)
        numbers = len(solver.numbers_in(text))
        if numbers > 1 and (verdict.expression or verdict.is_arithmetic):
            return check(Check(text), ctx)
        if numbers < (3 if error.problem is solver.HandProblem.UNKNOWN_WORD else 1):
            raise Refused(Note.NO_GAME) from None
    return look_up(LookUp(text, rules=None), ctx)


def offer(action: Inline, ctx: Context) -> Events:
    """Inline queries come at every keystroke, so nothing is ever said in the chat about one."""
    if not action.text.strip():
        yield Offer(action.query, dealing.find(dealing.draw(Options(), ctx), ctx)[0], fresh=True)
        return
    try:
        asked = read(action.text, Options())
        if len(asked.cards) > solver.MAX_WAYS_CARDS:
            raise Refused(Note.BUSY)
        yield from note((asked,), ctx)
        yield Offer(action.query, dealing.find(dealing.Study((asked,)), ctx)[0])
    except Refused:
        yield Offer(action.query)
