"""/sheet: hands to print. A sheet comes with its key, so every hand on it is a look-up."""

from dataclasses import dataclass, replace

from bot.game import dealing
from bot.game.commands import challenge as challenges
from bot.game.commands import lookup
from bot.game.commands.challenge import ChallengeMade, HandsRead
from bot.game.model.actions import MakeSheet
from bot.game.model.context import Context
from bot.game.model.events import Deferred, Events, News, Note, Refused
from bot.game.model.history import Challenge
from bot.game.model.options import MAX_HANDS, MAX_SHEET_HANDS
from bot.game.model.puzzle import Puzzle

USUAL_HANDS = 20
SEEDS = 1_000_000


class SheetHelp(News):
    pass


@dataclass(frozen=True)
class SheetMade(News):
    puzzles: tuple[Puzzle, ...]
    name: str
    paper: str
    seed: int | None = None
    challenge: str = ""  # the id of one with the same hands


def make(action: MakeSheet, ctx: Context) -> Events:
    if action == MakeSheet() or not ctx.chat.private:
        yield SheetHelp()
        return
    closes, options = challenges.closing(action.closes, ctx), ctx.chat.settings.options
    options = action.choice.over(replace(options, hands=USUAL_HANDS))
    asked = challenges.own_hands(action.choice.own, options) if action.choice.own else ()
    if (len(asked) or options.hands) > (MAX_HANDS if action.qr else MAX_SHEET_HANDS):
        raise Refused(Note.SHEET_TOO_BIG)
    if asked and action.qr:
        challenges.require_small(asked)
    seed = ctx.rng.randrange(SEEDS) if action.seed is None else action.seed
    job = dealing.Study(asked) if asked else dealing.Draw(options, seed, options.hands)
    try:
        puzzles = dealing.find(job, ctx)
    except Deferred as deferred:  # it must come back knowing its seed
        again = replace(ctx.request, action=replace(action, seed=seed))
        raise Deferred(replace(deferred.errand, request=again)) from None
    yield from lookup.note(puzzles, ctx)
    sheet = SheetMade(puzzles, action.name, action.paper, None if asked else seed)
    if not action.qr:
        yield sheet
    elif all(puzzle.ways for puzzle in puzzles):
        challenge = challenges.new(puzzles, action.name, closes, ctx)
        yield challenge
        yield ChallengeMade(challenge)
        yield replace(sheet, challenge=challenge.id)
    else:
        yield HandsRead(puzzles)


def of_challenge(challenge: Challenge, paper: str, ctx: Context) -> Events:
    yield from lookup.note(challenge.puzzles, ctx)
    link = challenge.id if challenge.is_open(ctx.request.at) else ""
    yield SheetMade(challenge.puzzles, challenge.name, paper, challenge=link)
