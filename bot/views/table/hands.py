"""A live hand, alone or in a match."""

from bot.game.model.chat import Game
from bot.game.model.puzzle import Puzzle
from bot.views import deals, modes
from bot.views.languages import Words
from bot.views.pictures import RANKS, suits_for
from bot.views.table.scenes import Json, given
from bot.views.table.words import bare
from bot.views.text import lines


def cards(puzzle: Puzzle) -> list[Json]:
    if puzzle.is_countdown:
        return [{"value": tile} for tile in puzzle.cards]
    suits = suits_for(puzzle.cards)
    return [
        given(value=card, suit=suit.name.lower(), rank=RANKS.get(card))
        for card, suit in zip(puzzle.cards, suits, strict=True)
    ]


def screen(game: Game, facts: list[str | None], ends: float | None, to: Words) -> Json:
    assert game.round, "a hand is in play"
    puzzle, title = game.round.puzzle, modes.title(game.name, to)
    progress = deals.progress(game.played, game.options.hands, to)
    hand = given(
        cards=cards(puzzle),
        target=puzzle.target,
        spare=not puzzle.rules.for_solver.all_cards,
        facts=deals.heading(progress and title, *facts, modes.rules_title(puzzle.rules, to)),
        spoken=to.say(
            "Make {target} from {cards}.",
            target=puzzle.target,
            cards=to.listed([str(card) for card in puzzle.cards]),
        ),
        ends=ends,
        limit=game.round.limit or game.options.seconds,
    )
    how = None if game.played else to.say("Tap a card, a sign and a card.")
    note = deals.rule(puzzle.rules, to) or lines(how, deals.rule(game.name, to))
    return {"screen": "hand", "title": progress or title, "hand": hand, "note": bare(note)}
