"""The messages between a sealed match and the private chats of its players."""

from dataclasses import dataclass, replace

from bot.game import requests, run
from bot.game.events import News, Note
from bot.game.match import deal_to_seat, mode
from bot.game.match_moves import close_if_over
from bot.game.modes.sealed import Seated
from bot.game.requests import Seating
from bot.game.state import Home, Match, Player, Run, SoloRound
from bot.game.turn import Turn

MOST_SEATS = 100


@dataclass(frozen=True)
class Joined(News):
    player: Player


@dataclass(frozen=True)
class SeatScored(News):
    points: int
    missed: bool


def apply(action: Seating, turn: Turn) -> None:
    game = turn.game
    match action:
        case requests.Join():
            _join(action.match, turn)
        case requests.Leave() if isinstance(game, Match) and game.id == action.match:
            game = replace(game, seated=tuple(u for u in game.seated if u != turn.person.id))
            turn.game = close_if_over(game, game.round, turn) if game.round else game
        case requests.Seat():
            _sit(action, turn)
        case requests.Unseat(refused=True):
            turn.emit(Note.STALE_LINK)
        case requests.SeatDeal() | requests.SeatResult() | requests.Unseat():
            if isinstance(game, Run) and game.home and game.home.match == action.match:
                turn.game = _at_seat(game, action, turn)


def _join(match_id: str, turn: Turn) -> None:
    match, person = turn.game, turn.person
    if not (
        isinstance(match, Match)
        and match.id == match_id
        and mode(match).private
        and (person.id in match.seated or len(match.seated) < MOST_SEATS)
    ):
        turn.forward(person.id, requests.Unseat(match_id, refused=True))
        return
    home = Home(turn.chat.id, turn.request.topic, match.id)
    turn.forward(person.id, requests.Seat(home, match.options), by=person)
    if round := match.round:
        deal_to_seat(match, round, person.id, turn)
        match = replace(match, round=replace(round, heard=True))
    if person.id not in match.seated:
        match = replace(match, seated=(*match.seated, person.id))
        turn.emit(Joined(person.player))
    turn.game = match


def _sit(seat: requests.Seat, turn: Turn) -> None:
    game = turn.game
    if not (isinstance(game, Run) and game.home and game.home.match == seat.home.match):
        run.begin(
            replace(Seated().new(seat.options, turn), home=seat.home, host=seat.home.chat), turn
        )
    turn.emit(Note.SEAT_TAKEN)


def _at_seat(seat: Run, action: Seating, turn: Turn) -> Run | None:
    match action:
        case requests.SeatDeal(cue=cue, hand=hand, dealt=dealt):
            same = seat.round if seat.cue == cue else None  # joining again keeps the hints owed
            round = same or SoloRound(hand=hand, dealt=dealt)
            return run.show(replace(seat, played=action.played), round, cue, turn)
        case requests.SeatResult(points=points):
            turn.emit(SeatScored(points, missed=seat.round is not None))
            previous = seat.round.hand if seat.round else seat.previous
            return replace(seat, round=None, previous=previous, cue=turn.token())
    turn.emit(Note.SEAT_LEFT)
    return None
