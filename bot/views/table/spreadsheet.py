"""A room's match as CSV: a row for each player and hand."""

from bot.game.match.round import Award
from bot.game.model.room import Room
from bot.views.languages import Words
from bot.views.match import teams
from bot.views.spreadsheet import Cell, to_csv
from bot.views.table.notices import Played
from bot.views.text import numbers


def of(room: Room, hands: list[Played], to: Words) -> bytes:
    hands = [played for played in hands if played.ending not in ("paused", "spoiled")]
    sides = {id: side for played in hands for id, side in played.sides.items() if side is not None}
    heads = [
        to.say("Player"),
        *([to.say("Team")] if sides else []),
        to.say("Hand"),
        to.say("Cards"),
        to.say("Target"),
        to.say("Solved"),
        to.say("Seconds"),
        to.say("Answer"),
        to.say("Hints"),
        to.say("Points"),
        to.say("Total"),
    ]
    awards = dict[tuple[int, int], list[Award]]()
    for at, played in enumerate(hands):
        for award in played.awards:
            awards.setdefault((award.player.id, at), []).append(award)
    rows: list[list[Cell]] = []
    for id, name in sorted(room.names.items(), key=lambda each: each[1].casefold()):
        own = [awards.get((id, at), []) for at in range(len(hands))]
        total = sum(award.points for each in own for award in each)
        team = [teams.colour(sides[id], to) if id in sides else None] if sides else []
        rows += [[name, *team, *_cells(id, *hand), total] for hand in zip(hands, own, strict=True)]
    return to_csv([heads, *rows], to.language)


def _cells(player: int, played: Played, awards: list[Award]) -> list[Cell]:
    """A hand from before the player joined is left empty."""
    finds, there = [award.find for award in awards if award.find], player in played.sides
    return [
        played.number,
        numbers(played.puzzle.cards),
        played.puzzle.target,
        int(any(not find.off for find in finds)) if there else None,
        finds[0].seconds if finds else None,
        " | ".join(find.way.pretty() for find in finds) or None,
        played.hints.get(player, 0) if there else None,
        sum(award.points for award in awards),
    ]
