"""A way as an equation, and whether a hand has one."""

import solver
from bot.game.model.puzzle import Puzzle
from bot.views.languages import Words
from bot.views.modes import rules_title
from bot.views.text import numbers


def equation(way: solver.Expression) -> str:
    return f"{way.pretty()} = {solver.pretty_number(way.value)}"


def one_way(way: solver.Expression, puzzle: Puzzle, to: Words) -> str:
    """What is shown when nobody has solved a hand."""
    if puzzle.is_countdown:
        return to.say("The best possible: {way}", way=equation(way))
    return to.say("One way: {way}", way=equation(way))


def impossible(puzzle: Puzzle, to: Words) -> str:
    cards = numbers(puzzle.cards)
    words = to.say("❌ <b>{cards}</b> can’t make {target}.", cards=cards, target=puzzle.target)
    return _under_rules(words, puzzle, to)


def possible(puzzle: Puzzle, to: Words) -> str:
    cards = numbers(puzzle.cards)
    words = to.say("✅ <b>{cards}</b> can make {target}.", cards=cards, target=puzzle.target)
    return _under_rules(words, puzzle, to)


def _under_rules(words: str, puzzle: Puzzle, to: Words) -> str:
    title = rules_title(puzzle.rules, to)
    return f"{words} ({title})" if title else words
