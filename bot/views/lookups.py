"""The answers to /24 and to inline queries."""

import solver
from bot.game.hands import Hand
from bot.game.lookups import Misread, Offer, Report
from bot.game.requests import LookUp
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.languages import Words, later
from bot.views.modes import level_title
from bot.views.registry import Outputs, view
from bot.views.replies import Article, Button, InlineResults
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
    HandProblem.TOO_LONG: later("That’s too long for a hand: eight cards at most."),
}


def equation(way: str, hand: Hand) -> str:
    return f"{way} = {hand.target}"


def impossible(hand: Hand, to: Words) -> str:
    cards = numbers(hand.cards)
    return to.say("❌ <b>{cards}</b> can’t make {target}.", cards=cards, target=hand.target)


def _possible(hand: Hand, to: Words) -> str:
    cards = numbers(hand.cards)
    return to.say("✅ <b>{cards}</b> can make {target}.", cards=cards, target=hand.target)


def _closest(hand: Hand, to: Words) -> str | None:
    if hand.closest is None:
        return None
    value = solver.pretty_number(solver.parse(hand.closest).value)
    return to.say("The closest is {way} = {value}", way=hand.closest, value=value)


def _summary(hand: Hand, to: Words) -> str | None:
    if not (hand.count and hand.level):
        return None
    return f"{to.count('{n} way', '{n} ways', hand.count)} · {level_title(hand.level, to)}"


def _ways(hand: Hand, show: str, to: Words) -> list[str]:
    ways = [equation(way, hand) for way in hand.ways]
    if show == "steps":
        steps = solver.parse(hand.ways[0]).steps()
        return [*ways, "", *(f"{n}) {step.pretty()}" for n, step in enumerate(steps, 1)), ""]
    if show == "ways" and (more := (hand.count or 0) - len(ways)) > 0:
        return [*ways, to.say("…and {n} more", n=more)]
    return ways


@view
def _report(report: Report, to: Audience) -> Outputs:
    hand, show = report.hand, report.show
    if not hand.ways:
        yield from to.reply(lines(impossible(hand, to), _closest(hand, to)))
        return
    asked = f"{numbers(hand.cards)}={hand.target}"
    steps = button(to.say("👣 Steps"), LookUp(asked, "steps")) if show != "steps" else None
    several = show != "ways" and (hand.count or 0) > 1
    ways = button(to.say("📜 All ways"), LookUp(asked, "ways")) if several else None
    words = lines(_possible(hand, to), *_ways(hand, show, to), _summary(hand, to))
    yield from to.update(words.rstrip(), rows([steps, ways]))


@view
def _misread(misread: Misread, to: Audience) -> Outputs:
    yield from to.whisper(to.say(_MISREAD[misread.problem], part=code(misread.part, 30)), True)


@view
def _offer(offer: Offer, to: Audience) -> Outputs:
    hand = offer.hand
    if hand is None:
        hint = Button(to.say("Type 2 to 5 cards, or ask me in private"), "solve")
        yield InlineResults(offer.query, button=hint)
    elif not hand.ways:
        words = lines(impossible(hand, to), _closest(hand, to))
        article = Article(plain(impossible(hand, to)), _closest(hand, to) or "", words)
        yield InlineResults(offer.query, (article,))
    else:
        solutions = () if offer.fresh else _solutions(hand, to)
        yield InlineResults(offer.query, (*solutions, _puzzle(hand, to)))


def _solutions(hand: Hand, to: Audience) -> tuple[Article, ...]:
    way, verdict = equation(hand.ways[0], hand), _possible(hand, to)
    hidden = lines(verdict, f"<tg-spoiler>{way}</tg-spoiler>")
    return (
        Article(to.say("Send the solution"), way, lines(verdict, way)),
        Article(to.say("Send it hidden"), to.say("They tap to see the solution"), hidden),
    )


def _puzzle(hand: Hand, to: Audience) -> Article:
    cards = numbers(hand.cards)
    words = to.say(
        "🧩 Can you make {target} from <b>{cards}</b>?\nUse each card once, with + − × ÷.",
        target=hand.target,
        cards=cards,
    )
    play = rows([to.link(to.say("▶️ Play it"), "hand", cards.replace(" ", "-"), hand.target)])
    return Article(to.say("Send as a puzzle"), cards, words, play)
