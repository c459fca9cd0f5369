"""The course of a match: lobby, deal, the end of a hand, pause and the final standings."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from bot.game import scoring
from bot.game.events import CheckAdmin, News
from bot.game.hands import Hand
from bot.game.modes import MATCH_MODES
from bot.game.modes.base import Award, MatchMode
from bot.game.options import Options
from bot.game.requests import Promoted, Request, SeatDeal, SeatResult, Unseat
from bot.game.state import Match, Player, Score, SharedRound, Stage
from bot.game.turn import Turn

BETWEEN_HANDS = 5
BEFORE_STANDINGS = 3  # long enough to name those just behind
SILENT_HANDS = 2
LOBBY_WAITS = 10 * 60
PAUSE_WAITS = 24 * 3600


class Ending(Enum):
    DONE = auto()
    TIME = auto()
    SKIPPED = auto()
    SPOILED = auto()  # by a right answer from someone who cannot score


@dataclass(frozen=True)
class Lobby(News):
    match: Match


@dataclass(frozen=True)
class MatchDeal(News):
    match: Match
    round: SharedRound


@dataclass(frozen=True)
class HandOver(News):
    match: Match
    round: SharedRound
    ending: Ending
    awards: list[Award]
    reveal: tuple[str, ...]
    record: scoring.Record | None
    barred: list[Player]  # who had answered or claimed, and then looked the hand up


@dataclass(frozen=True)
class Paused(News):
    match: Match


@dataclass(frozen=True)
class MatchOver(News):
    match: Match


def mode(match: Match) -> MatchMode:
    return MATCH_MODES[match.options.mode]


def standings(match: Match) -> list[Score]:
    return sorted(match.scores.values(), key=lambda score: -score.points)


def start(options: Options, own: Hand | None, turn: Turn) -> Match | None:
    match = Match(
        id=turn.token(), cue=turn.token(), options=options, starter=turn.person.id, own=own
    )
    turn.emit(CheckAdmin(None, Request(turn.chat.id, Promoted(), turn.now)))
    if not mode(match).private:
        return deal(match, turn)
    match = _wait(replace(match, stage=Stage.LOBBY), LOBBY_WAITS, turn)
    turn.emit(Lobby(match))
    return match


def deal(match: Match, turn: Turn) -> Match | None:
    own = match.own if match.previous is None else None
    draw = mode(match).draw(turn.draw(match.options), turn)
    hands = (own,) if own else turn.find(draw, match.cue)
    if hands is None:
        return match
    if not hands:
        return finish(match, turn, quietly=not match.played)
    out = (match.starter,) if own else ()
    round = SharedRound(hand=hands[0], dealt=turn.now, limit=match.options.seconds, out=out)
    match = replace(match, round=round, cue=turn.token())
    turn.remember(round.hand)
    turn.emit(MatchDeal(match, round))
    for user in match.seated:
        deal_to_seat(match, round, user, turn)
    return match


def deal_to_seat(match: Match, round: SharedRound, user: int, turn: Turn) -> None:
    if user not in (*round.out, *(find.player.id for find in round.finds)):
        turn.forward(user, SeatDeal(match.id, match.cue, match.played, round.hand, round.dealt))


def ring(match: Match, turn: Turn) -> Match | None:
    """The time has come for whatever the match was waiting for."""
    if match.round:
        return close(match, match.round, Ending.TIME, turn)
    if match.stage is not Stage.PLAYING:
        return finish(match, turn, quietly=True)
    if match.played >= match.options.hands:
        nothing_to_add = bool(match.own and match.previous and not match.previous.behind)
        return finish(match, turn, quietly=nothing_to_add)
    if match.silences >= SILENT_HANDS or turn.stale:
        return pause(match, turn)
    return deal(match, turn)


def close(match: Match, round: SharedRound, ending: Ending, turn: Turn) -> Match:
    """End the live hand: score it, show it, and set the alarm for what follows."""
    void, barred = ending is Ending.SPOILED, _barred(round, turn)
    round, awards = _settled(mode(match), round, void, barred)
    first = round.finds[0] if round.finds and not match.own else None
    record = scoring.record(turn, first.player, round.hand, first.seconds) if first else None
    match = _scored(match, round, awards, turn)
    match = replace(
        match,
        round=None,
        previous=round,
        played=match.played + (not void),
        silences=0 if round.heard else match.silences + 1,
    )
    turn.emit(HandOver(match, round, ending, awards, mode(match).reveal(round), record, barred))
    for user in match.seated:
        points = sum(award.points for award in awards if award.player.id == user)
        turn.forward(user, SeatResult(match.id, points))
    last = match.played >= match.options.hands
    match = replace(match, cue=turn.token())
    if turn.stale or match.silences >= SILENT_HANDS:
        turn.alarm(match.cue, turn.request.at)  # at once, and as stale as this request
    else:
        turn.alarm(match.cue, turn.now + (BEFORE_STANDINGS if last else BETWEEN_HANDS))
    return match


def pause(match: Match, turn: Turn) -> Match:
    match = _wait(replace(match, stage=Stage.PAUSED, round=None, silences=0), PAUSE_WAITS, turn)
    turn.emit(Paused(match))
    return match


def finish(match: Match, turn: Turn, quietly: bool = False) -> Match | None:
    """Like every step, it returns the table's game from now on: here, none."""
    if not match.own:
        scoring.rate(turn, standings(match))
    for user in match.seated:
        turn.forward(user, Unseat(match.id))
    if not quietly:
        turn.emit(MatchOver(match))
    return None


def _wait(match: Match, seconds: float, turn: Turn) -> Match:
    match = replace(match, cue=turn.token())
    turn.alarm(match.cue, turn.now + seconds)
    return match


def _barred(round: SharedRound, turn: Turn) -> list[Player]:
    players = {p.id: p for p in (*(find.player for find in round.finds), *round.claims)}.values()
    return [player for player in players if turn.has_looked_up(player.id, round.hand, round.dealt)]


def _settled(
    rules: MatchMode, round: SharedRound, void: bool, barred: list[Player]
) -> tuple[SharedRound, list[Award]]:
    """What stands of the round. A wrong claim always costs, or a look-up would be insurance."""
    losses = [award for award in rules.awards(round) if award.points < 0]
    out = {player.id for player in barred}
    round = replace(
        round,
        finds=tuple(find for find in round.finds if not void and find.player.id not in out),
        claims=tuple(player for player in round.claims if player.id not in out),
    )
    gains = [award for award in rules.awards(round) if award.points > 0]
    return round, _after_hints(gains, round) + losses


def _after_hints(awards: list[Award], round: SharedRound) -> list[Award]:
    """Each player pays for hints once, out of their first find."""
    owed = dict(round.hints)
    return [
        replace(award, points=scoring.after_hints(award.points, owed.pop(award.player.id, 0)))
        for award in awards
    ]


def _scored(match: Match, round: SharedRound, awards: list[Award], turn: Turn) -> Match:
    scores, solvers = dict(match.scores), set()
    for award in awards:
        player = award.player
        solve = award.find if player.id not in solvers else None  # a hand is solved once each
        if solve:
            solvers.add(player.id)
        before = scores.get(player.id, Score(player))
        scores[player.id] = Score(player, before.points + award.points, before.hands + bool(solve))
        if not match.own:
            hand, seconds = (round.hand, solve.seconds) if solve else (None, None)
            scoring.score(turn, player, award.points, hand, seconds)
    finds = [find for find in (match.fastest, *round.finds) if find]
    fastest = min(finds, key=lambda find: find.seconds, default=None)
    return replace(match, scores=scores, fastest=fastest)
