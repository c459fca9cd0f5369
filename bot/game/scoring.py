"""Points, records and ratings. Points go one way: an award, less hints, then onto the boards."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.game.hints import HINT_COST
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events
from bot.game.model.history import Rated, Rating, Scored
from bot.game.model.puzzle import Puzzle

INTERRUPTED = 300  # seconds; a longer time is a break, not thought
AVERAGE_SKILL = 25.0  # where the rating model starts everyone


@dataclass(frozen=True)
class RecordBeaten:
    player: Player
    beaten: float
    same_cards: bool  # or else the fastest on any hand


def looked_up(user: int, puzzle: Puzzle, since: float, ctx: Context) -> bool:
    """Whoever has looked the cards up wins nothing on them from then on, whatever the target."""
    return ctx.history.looked_up(user, puzzle.key, since)


def after_hints(points: int, hints: int, least: int = 1) -> int:
    return max(least, points - HINT_COST * hints)


def unaided(seconds: float, hints: int) -> float | None:
    """The time, if it says something of the player. Only such a time sets a record or a badge."""
    return seconds if seconds <= INTERRUPTED and not hints else None


def scored(
    player: Player, points: int, puzzle: Puzzle | None, seconds: float | None, ctx: Context
) -> Scored:
    at = ctx.request.at
    return Scored(ctx.chat.id, player, at, ctx.chat.week(at), points, puzzle, seconds)


def record(player: Player, puzzle: Puzzle, seconds: float, ctx: Context) -> RecordBeaten | None:
    """The chat's record that this time beats: for any hand, or else for these cards."""
    for key in (None, puzzle.key):
        best = ctx.history.record(ctx.chat.id, puzzle.kind, key)
        if best is not None and seconds < best:
            return RecordBeaten(player, best, same_cards=key is not None)
    return None


def skills(users: Sequence[int], ctx: Context) -> dict[int, float]:
    """The best guess at each player's skill in this chat. A newcomer is taken to be average."""
    ratings = ctx.history.ratings(ctx.chat.id, users)
    return dict.fromkeys(users, AVERAGE_SKILL) | {rating.player.id: rating.mu for rating in ratings}


def rate(standings: Sequence[tuple[Player, int]], ctx: Context) -> Events:
    """Move the skill ratings of a match's players, if it had two or more."""
    if len(standings) < 2 or not any(points for _, points in standings):
        return
    from openskill.models import PlackettLuce  # slow to import, and seldom needed

    model, players = PlackettLuce(), [player for player, _ in standings]
    ratings = ctx.history.ratings(ctx.chat.id, [player.id for player in players])
    known = {rating.player.id: (rating.mu, rating.sigma) for rating in ratings}
    before = [[model.rating(*known.get(player.id, (model.mu, model.sigma)))] for player in players]
    after = model.rate(before, scores=[float(points) for _, points in standings])
    matches = {rating.player.id: rating.matches for rating in ratings}
    rated = (
        Rating(player, r.mu, r.sigma, matches.get(player.id, 0) + 1)
        for player, (r,) in zip(players, after, strict=True)
    )
    yield Rated(ctx.chat.id, tuple(rated))
