"""The answers to /24 and to inline queries."""

from bot.game.commands.lookup import Misread, Offer, Solution, Solutions
from bot.game.model.actions import LookUp
from bot.game.model.puzzle import Puzzle
from bot.views.audience import Audience
from bot.views.buttons import button, fits, rows
from bot.views.languages import Words, later
from bot.views.modes import level_title
from bot.views.registry import Outputs, view
from bot.views.replies import Article, Button, InlineResults
from bot.views.solutions import equation, impossible, possible
from bot.views.text import code, lines, numbers, plain
from solver import HandProblem

_MISREAD = {
    HandProblem.EMPTY: later("Send me the cards, and I’ll solve them: <code>/24 8 3 8 3</code>"),
    HandProblem.AMBIGUOUS: later("Which cards are in {part}? Put spaces between them."),
    HandProblem.NOT_WHOLE: later("Cards are whole numbers, and {part} isn’t one."),
    HandProblem.NEGATIVE: later("Cards can’t be negative, as {part} is."),
    HandProblem.UNKNOWN_WORD: later("I can’t read {part} as a card. Use numbers, or A J Q K."),
    HandProblem.TOO_FEW: later("I need at least two cards, with spaces between: 8 3 8 3."),
    HandProblem.TOO_MANY: later("That’s too many: eight cards at most."),
    HandProblem.CARD_TOO_BIG: later("{part} is too big: cards go up to 9999."),
    HandProblem.BAD_TARGET: later("After = comes one whole number, from 0 to 1000000000."),
    HandProblem.SEVERAL: later("That is {part} hands, and I need just one here."),
    HandProblem.TOO_LONG: later("That’s too long for a hand: eight cards at most."),
}


def _closest(puzzle: Puzzle, to: Words) -> str | None:
    return to.say("The closest is {way}", way=equation(puzzle.closest)) if puzzle.closest else None


def _summary(puzzle: Puzzle, to: Words) -> str | None:
    if not (puzzle.count and puzzle.level):
        return None
    return f"{to.count('{n} way', '{n} ways', puzzle.count)} · {level_title(puzzle.level, to)}"


def _ways(puzzle: Puzzle, show: str, to: Words) -> list[str]:
    ways = [equation(way) for way in puzzle.ways]
    if show == "steps":
        steps = puzzle.ways[0].steps()
        return [*ways, "", *(f"{n}) {step.pretty()}" for n, step in enumerate(steps, 1)), ""]
    if show == "ways" and (more := (puzzle.count or 0) - len(ways)) > 0:
        return [*ways, to.say("…and {n} more", n=more)]
    return ways


@view
def _solution(solution: Solution, to: Audience) -> Outputs:
    puzzle, show = solution.puzzle, solution.show
    if not puzzle.ways:
        yield from to.reply(lines(impossible(puzzle, to), _closest(puzzle, to)))
        return
    asked = f"{numbers(puzzle.cards)}={puzzle.target}"
    steps = (
        button(to.say("👣 Steps"), LookUp(asked, "steps", puzzle.rules))
        if show != "steps"
        else None
    )
    several = show != "ways" and (puzzle.count or 0) > 1
    ways = button(to.say("📜 All ways"), LookUp(asked, "ways", puzzle.rules)) if several else None
    words = lines(possible(puzzle, to), *_ways(puzzle, show, to), _summary(puzzle, to))
    yield from to.update(words.rstrip(), rows([b for b in (steps, ways) if b and fits(b)]))


@view
def _several(several: Solutions, to: Audience) -> Outputs:
    def line(puzzle: Puzzle) -> str:
        if puzzle.ways:
            return f"✅ <b>{numbers(puzzle.cards)}</b>: {equation(puzzle.ways[0])}"
        return f"{impossible(puzzle, to)} {_closest(puzzle, to)}"

    yield from to.reply(lines(*map(line, several.puzzles)))


@view
def _misread(misread: Misread, to: Audience) -> Outputs:
    yield from to.whisper(to.say(_MISREAD[misread.problem], part=code(misread.part, 30)), True)


@view
def _offer(offer: Offer, to: Audience) -> Outputs:
    puzzle = offer.puzzle
    if puzzle is None:
        hint = Button(to.say("Type 2 to 5 cards, or ask me in private"), "solve")
        yield InlineResults(offer.query, button=hint)
    elif not puzzle.ways:
        words = lines(impossible(puzzle, to), _closest(puzzle, to))
        article = Article(plain(impossible(puzzle, to)), _closest(puzzle, to) or "", words)
        yield InlineResults(offer.query, (article,))
    else:
        solutions = () if offer.fresh else _solutions(puzzle, to)
        yield InlineResults(offer.query, (*solutions, _puzzle(puzzle, to)))


def _solutions(puzzle: Puzzle, to: Audience) -> tuple[Article, ...]:
    way, verdict = equation(puzzle.ways[0]), possible(puzzle, to)
    hidden = lines(verdict, f"<tg-spoiler>{way}</tg-spoiler>")
    return (
        Article(to.say("Send the solution"), way, lines(verdict, way)),
        Article(to.say("Send it hidden"), to.say("They tap to see the solution"), hidden),
    )


def _puzzle(puzzle: Puzzle, to: Audience) -> Article:
    cards = numbers(puzzle.cards)
    words = to.say(
        "🧩 Can you make {target} from <b>{cards}</b>?\nUse each card once, with + − × ÷.",
        target=puzzle.target,
        cards=cards,
    )
    play = rows([to.link(to.say("▶️ Play it"), "hand", cards.replace(" ", "-"), puzzle.target)])
    return Article(to.say("Send as a puzzle"), cards, words, play)
