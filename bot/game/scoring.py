"""Points, records and ratings: what a solved hand and a finished match leave behind."""

from dataclasses import dataclass

import solver
from bot.game.events import News
from bot.game.hands import Hand
from bot.game.records import Rated, Rating, Scored
from bot.game.state import Player, Score
from bot.game.turn import Turn

INTERRUPTED = 300  # seconds; a longer time is a break, not thought
HINT_COST = 1
MOST_HINTS = 2  # for each player and hand, where others play it too


@dataclass(frozen=True)
class Record(News):
    player: Player
    seconds: float
    beaten: float
    hand: Hand | None  # None: the fastest on any hand


@dataclass(frozen=True)
class Hinted(News):
    hints: list[solver.Hint]  # all that the player has had for this hand
    cost: int = 0  # in points
    seconds: int = 0


def after_hints(points: int, hints: int) -> int:
    return max(1, points - HINT_COST * hints)


def score(
    turn: Turn, player: Player, points: int, hand: Hand | None, seconds: float | None
) -> None:
    at = turn.request.at
    turn.emit(Scored(turn.chat.id, player, at, turn.chat.week(at), points, hand, seconds))


def record(turn: Turn, player: Player, hand: Hand, seconds: float) -> Record | None:
    """The chat's record that this time beats: for any hand, or else for these cards."""
    for same in (None, hand):
        best = turn.records.record(turn.chat.id, same.key if same else None)
        if best is not None and seconds < best:
            return Record(player, seconds, best, same)
    return None


def rate(turn: Turn, scores: list[Score]) -> None:
    """Move the skill ratings of a match's players, if it had two or more."""
    if len(scores) < 2 or not any(score.points for score in scores):
        return
    from openskill.models import PlackettLuce  # slow to import, and seldom needed

    model = PlackettLuce()
    users = [score.player.id for score in scores]
    known = {r.player.id: (r.mu, r.sigma) for r in turn.records.ratings(turn.chat.id, users)}
    teams = [[model.rating(*known.get(user, (model.mu, model.sigma)))] for user in users]
    rated = model.rate(teams, scores=[float(score.points) for score in scores])
    ratings = (Rating(s.player, r.mu, r.sigma) for s, (r,) in zip(scores, rated, strict=True))
    turn.emit(Rated(turn.chat.id, tuple(ratings)))
