"""A live hand, alone or in a match."""

from collections.abc import Collection

from bot.game.hints import HintRule
from bot.game.match.everyone import EveryoneScores
from bot.game.match.mode import Match
from bot.game.model.actions import Action, Claim, Hint, Pass
from bot.game.model.chat import Game
from bot.game.model.puzzle import Facts, Puzzle
from bot.views import deals, modes
from bot.views.languages import Words
from bot.views.pictures import RANKS, suits_for
from bot.views.table.scenes import Json, action, given
from bot.views.table.words import bare


def cards(puzzle: Puzzle) -> list[Json]:
    if puzzle.is_countdown:
        return [{"value": tile} for tile in puzzle.cards]
    suits = suits_for(puzzle.cards)
    return [
        given(value=card, suit=suit.name.lower(), rank=RANKS.get(card))
        for card, suit in zip(puzzle.cards, suits, strict=True)
    ]


def moves(buttons: Collection[type[Action]], hints: HintRule, to: Words) -> list[Json]:
    offered = {
        Hint: action("hint", bare(deals.hint_label(hints, to))),
        Claim: action("claim", bare(to.say("🚫 No way")), kind="grave"),
        Pass: action("pass", bare(to.say("🏳 Pass"))),
    }
    return [move for kind, move in offered.items() if kind in buttons]


def screen(game: Game, facts: Facts, ways_left: int, ends: float | None, to: Words) -> Json:
    assert game.round, "a hand is in play"
    puzzle, title = game.round.puzzle, modes.title(game.name, to)
    progress = deals.progress(game.played, game.options.hands, to)
    hand = given(
        cards=cards(puzzle),
        target=puzzle.target,
        spare=not puzzle.rules.for_solver.all_cards,
        facts=deals.heading(
            progress and title,
            modes.level_title(facts.level, to) if facts.level else None,
            modes.rules_title(puzzle.rules, to),
            to.count("{n} way left", "{n} ways left", ways_left) if facts.ways else None,
        ),
        spoken=to.say(
            "Make {target} from {cards}.",
            target=puzzle.target,
            cards=to.listed([str(card) for card in puzzle.cards]),
        ),
        ends=ends,
        limit=game.round.limit or game.options.seconds,
    )
    how = None if game.played else to.say("Tap a card, a sign and a card.")
    rule = deals.rule(puzzle.rules, to) or _rule(game, to)
    notes = [bare(note) for note in (how, rule) if note]
    return {"screen": "hand", "title": progress or title, "hand": hand, "notes": notes}


def _rule(game: Game, to: Words) -> str | None:
    if isinstance(game, EveryoneScores) and not game.options.speed_bonus:
        return to.say("Everyone who is right scores, with more for a way of your own.")
    return deals.rule(game.name, to, alone=not isinstance(game, Match))
