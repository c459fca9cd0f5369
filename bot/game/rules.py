"""The one way into the game: a chat and a request in, the new chat and its events out."""

from dataclasses import replace
from random import Random

import solver
from bot.game import (
    boards,
    challenges,
    lookups,
    match_moves,
    preferences,
    presence,
    requests,
    run_moves,
    seating,
    starting,
)
from bot.game.events import Event, Note
from bot.game.modes import daily
from bot.game.records import Records
from bot.game.requests import Answer, Command, Dare, Move, Request, Seating, Start, Tidings
from bot.game.state import Chat, Match
from bot.game.turn import Turn

_ABOUT = {
    "help": Note.HELP,
    "privacy": Note.PRIVACY,
    "forget": Note.CONFIRM_FORGET,
    "stale": Note.STALE_BUTTON,
    "unknown": Note.UNKNOWN_COMMAND,
}


def apply(
    chat: Chat, request: Request, now: float, rng: Random, records: Records
) -> tuple[Chat, list[Event]]:
    turn, action = Turn(chat, request, now, rng, records), request.action
    if chat.moved_to:
        if not isinstance(action, requests.Moved):
            turn.emit(replace(request, chat=chat.moved_to, message=None, tap=None))
    elif isinstance(action, Move):
        _move(action, turn)
    elif isinstance(action, Command):
        _command(action, turn)
    elif isinstance(action, Seating):
        seating.apply(action, turn)
    else:
        _tidings(action, turn)
    _follow_language(chat, turn)
    return turn.chat, turn.events


def overdue(chat: Chat, request: Request) -> Request | None:
    """The deadline that had passed when this request was sent, to be applied before it."""
    if request.tapped or isinstance(request.action, requests.Inline):
        return None  # these have no date, so prove no deadline past: an answer in time may follow
    game = chat.games.get(request.topic)
    deadline = game.round.deadline if game and game.round else None
    if not (game and request.by and deadline and deadline < request.due):
        return None
    if isinstance(game, Match) and game.seated and not isinstance(request.action, requests.Submit):
        return None  # answers that were sent in time may still be on their way from the seats
    return Request(chat.id, requests.Alarm(game.cue), deadline, request.topic)


def may_be_talk(request: Request) -> bool:
    action = request.action
    return request.chat < 0 and isinstance(action, Answer) and action.how != "command"


def is_talk(chat: Chat, request: Request) -> bool:
    """Whether a group message is nothing to the game, and so must not even be stored."""
    game = chat.games.get(request.topic)
    assert isinstance(request.action, Answer)
    return not (isinstance(game, Match) and match_moves.attempt(game, request.action))


def _move(move: Move, turn: Turn) -> None:
    game = turn.game
    cue = "" if isinstance(move, Answer) else move.cue
    if (cue or turn.request.tap) and (not game or game.cue != cue):
        if turn.request.tap:
            turn.emit(Note.STALE_BUTTON)
    elif isinstance(game, Match):
        turn.game = match_moves.play(game, move, turn)
    elif game:
        turn.game = run_moves.play(game, move, turn)
    elif isinstance(move, Answer) and turn.chat.private and _looks_like_cards(move.text):
        lookups.look_up(requests.LookUp(move.text), turn)
    elif not may_be_talk(turn.request):
        turn.emit_if_ours(Note.NO_GAME)


def _looks_like_cards(text: str) -> bool:
    try:
        solver.read_hand(text)
    except solver.HandError as error:
        has_signs = any(sign in text for sign in "+*/×÷(（")
        near = error.problem is not solver.HandProblem.UNKNOWN_WORD
        return not has_signs and len(solver.numbers_in(text)) >= (1 if near else 3)
    return True


def _command(command: Command, turn: Turn) -> None:
    match command:
        case requests.LookUp():
            lookups.look_up(command, turn)
        case requests.Inline():
            lookups.offer(command, turn)
        case requests.Play(words):
            starting.play(words, turn)
        case requests.Start(link):
            starting.follow(link, turn)
        case requests.Top():
            boards.top(command, turn)
        case requests.Ask("me"):
            boards.me(turn)
        case requests.Ask(about):
            turn.emit(_ABOUT[about])
        case requests.Configure():
            preferences.configure(command, turn)
        case requests.Dare():
            challenges.make(command, turn)
        case requests.Accept(challenge):
            challenges.accept(challenge, turn)
        case requests.Results(challenge):
            challenges.results(challenge, turn)
        case requests.Forget(user):
            presence.forget(user, turn)


def _tidings(tidings: Tidings, turn: Turn) -> None:
    match tidings:
        case requests.Morning():
            daily.post(turn)
        case requests.Membership(status):
            presence.membership(status, turn)
        case requests.Promoted():
            turn.chat = replace(turn.chat, promoted=bool(turn.request.admin))
        case requests.Moved(to):
            presence.move(to, turn)
        case requests.Flooded():
            turn.emit(Note.FLOODED)
        case requests.ChallengePlayed():
            turn.emit(challenges.SomeonePlayed(tidings))
        case requests.Forgotten():
            presence.forgotten(tidings, turn)


def _follow_language(before: Chat, turn: Turn) -> None:
    """Remember the language for what is said later, when nobody has just spoken.

    A group keeps that of whoever first addressed the bot. A private chat follows its user, but
    is not stored for a mere look-up.
    """
    chat, by = turn.chat, turn.request.by
    if chat.moved_to:
        return
    if chat.private:
        follows = chat.spoken or chat.games or isinstance(turn.request.action, Start | Dare)
    else:
        follows = chat.spoken is None and bool(turn.events)
    if follows and by and by.language and by.language != chat.spoken:
        turn.chat = chat = replace(chat, spoken=by.language)
    if (chat.settings.language, chat.spoken) != (before.settings.language, before.spoken):
        turn.emit(preferences.LanguageChanged(before))
