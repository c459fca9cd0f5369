"""/sheet in the chat."""

from bot.game.commands.sheet import SheetHelp, SheetMade
from bot.game.model.actions import Manage
from bot.game.model.puzzle import Puzzle
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.commands.results import report
from bot.views.registry import Outputs, view
from bot.views.sheet import Paper, Sheet, SheetHand
from bot.views.text import lines


@view
def _help(_: SheetHelp, to: Audience) -> Outputs:
    if not to.private:
        link = to.link(to.say("🔒 Open in private"), "sheet")
        words = to.say("A sheet comes with its answers, so ask me for it in private.")
        yield from to.reply(words, rows([link]))
        return
    yield from to.reply(
        to.say(
            "🖨 A sheet to print, with the answers on a page of their own:\n"
            "<code>/sheet 20 kids</code>\n"
            "<code>/sheet 3 3 8 8; 1 5 5 5</code>\n"
            "You can add a title in quotes, <code>letter</code> for US paper, or <code>qr</code> "
            "for a code that opens the same hands as a challenge."
        )
    )


@view
def _made(made: SheetMade, to: Audience) -> Outputs:
    first = made.puzzles[0]
    sheet = Sheet(
        tuple(map(_hand, made.puzzles)),
        tiles=first.is_countdown,
        whole=first.rules.for_solver.whole,
        language=to.language,
        title=made.name,
        link=to.url("dare", made.challenge) if made.challenge else "",
        paper=Paper(made.paper),
    )
    repeats = made.seed is not None and len(set(made.puzzles)) < len(made.puzzles)
    again = to.say("To get these hands again, add <code>seed {seed}</code>.", seed=made.seed)
    words = lines(
        to.say("🖨 {hands}. The answers are at the end.", hands=to.hands(len(made.puzzles))),
        to.say("Few hands fit that choice, so some come twice.") if repeats else None,
        None if made.seed is None else again,
    )
    letter = button(to.say("🖨 On US Letter paper"), Manage(made.challenge, "letter"))
    buttons = rows([letter if made.challenge and sheet.paper is Paper.A4 else None])
    yield report(sheet, next(to.post(words, buttons)), to)


def _hand(puzzle: Puzzle) -> SheetHand:
    nearest = puzzle.closest if puzzle.is_countdown else None
    way = puzzle.ways[0] if puzzle.ways else nearest
    return SheetHand(puzzle.cards, puzzle.target, str(way) if way else None)
