"""The one way into the game: a chat and a request in, the new chat and its effects out."""

from dataclasses import replace
from random import Random

from bot.game.commands import (
    boards,
    challenge,
    daily,
    forget,
    lookup,
    membership,
    play,
    results,
    room,
    settings,
    sheet,
)
from bot.game.match import moves as match_moves
from bot.game.match import seats
from bot.game.match.mode import Match
from bot.game.model import actions
from bot.game.model.actions import Answer, Move
from bot.game.model.chat import Chat, Game
from bot.game.model.context import Context
from bot.game.model.events import Deferred, Effect, Events, GameOver, Note, Refused
from bot.game.model.history import History, Write
from bot.game.model.requests import Request
from bot.game.model.room import ROOM_IDS
from bot.game.solo import moves as solo_moves
from bot.game.solo import seat
from bot.game.solo.mode import Run

_ABOUT = {
    "help": Note.HELP,
    "privacy": Note.PRIVACY,
    "forget": Note.CONFIRM_FORGET,
    "stale": Note.STALE_BUTTON,
    "unknown": Note.UNKNOWN_COMMAND,
    "range": Note.OUT_OF_RANGE,
    "day": Note.BAD_DAY,
    "name": Note.LONG_NAME,
    "sheet": Note.SHEET_TOO_BIG,
}


def apply(
    chat: Chat, request: Request, now: float, rng: Random, history: History
) -> tuple[Chat, list[Effect]]:
    """Every change of state is made here, as it is yielded, and the rule sees it from then on."""
    ctx, effects = Context(chat, request, now, rng, history), list[Effect]()
    for event in _events(ctx):
        match event:
            case Chat():
                ctx.chat = event
            case Game():
                ctx.chat = _with_game(ctx.chat, event, request)
            case GameOver():
                ctx.chat = _with_game(ctx.chat, None, request)
            case _ if not (chat.room and isinstance(event, Write)):  # a room leaves no history
                effects.append(event)
    after = _following_language(ctx.chat, request, bool(effects))
    if (after.settings.language, after.spoken) != (chat.settings.language, chat.spoken):
        effects += [] if after.moved_to else [settings.LanguageChanged(chat)]
    return after, effects


def overdue(chat: Chat, request: Request) -> Request | None:
    """The deadline that had passed when this request was sent, to be applied before it."""
    game = chat.game(request.topic)
    deadline = game.round.deadline if game and game.round else None
    # Without a date, a request proves no deadline past: an answer that was in time may follow.
    if not (game and request.by and request.dated and deadline and deadline < request.due):
        return None
    waits = isinstance(game, Match) and game.answered_elsewhere
    if waits and not isinstance(request.action, actions.Submit):
        return None
    return Request(chat.id, actions.Alarm(game.cue), deadline, request.topic)


def _events(ctx: Context) -> Events:
    try:
        if ctx.chat.id in ROOM_IDS:
            room.require_rights(ctx.request.action, ctx)
        if not ctx.chat.moved_to:
            yield from _rule_for(ctx.request.action, ctx)
        elif not isinstance(ctx.request.action, actions.Moved):
            yield replace(ctx.request, chat=ctx.chat.moved_to)
    except Refused as refused:
        yield refused.news
    except Deferred as deferred:
        yield deferred.errand


def _rule_for(action: actions.Action, ctx: Context) -> Events:
    match action:
        case actions.LookUp():
            yield from lookup.look_up(action, ctx)
        case Move():
            yield from _move(action, ctx)
        case actions.Check():
            yield from lookup.check(action, ctx)
        case actions.Inline():
            yield from lookup.offer(action, ctx)
        case actions.Play(choice):
            yield from play.play(choice, ctx)
        case actions.Start(link):
            yield from play.follow(link, ctx)
        case actions.UnknownWord():
            yield play.NotAnOption(action.word, action.after)
        case actions.Top():
            yield from boards.top(action, ctx)
        case actions.Ask("me"):
            yield from boards.me(ctx)
        case actions.Ask(about):
            yield _ABOUT[about]
        case actions.Configure():
            yield from settings.configure(action, ctx)
        case actions.MakeChallenge():
            yield from challenge.make(action, ctx)
        case actions.Accept(id):
            yield from challenge.accept(id, ctx)
        case actions.Retry(id):
            yield from challenge.retry(id, ctx)
        case actions.Results():
            yield from results.show(action, ctx)
        case actions.ListChallenges():
            yield from results.list_all(action, ctx)
        case actions.Export():
            yield from results.export(action, ctx)
        case actions.Manage():
            yield from results.manage(action, ctx)
        case actions.MakeSheet():
            yield from sheet.make(action, ctx)
        case actions.ChallengePlayed():
            yield challenge.SomeonePlayed(action)
        case actions.Forget(user):
            yield from forget.forget(user, ctx)
        case actions.Forgotten(user):
            yield from forget.forgotten(user, ctx)
        case actions.Join(match):
            yield from seats.join(match, ctx)
        case actions.Leave(match):
            yield from seats.leave(match, ctx)
        case actions.Seating():
            yield from seat.hear(action, ctx)
        case actions.RoomAction():
            yield from room.act(action, ctx)
        case actions.Morning():
            yield from daily.post(ctx)
        case actions.Membership(status):
            yield from membership.change(status, ctx)
        case actions.Greet(moved_from):
            yield from membership.greet(moved_from, ctx)
        case actions.Promoted():
            if ctx.request.admin != "unknown":
                yield replace(ctx.chat, promoted=bool(ctx.request.admin))
        case actions.Moved(to):
            yield from membership.move(to, ctx)
        case actions.Flooded():
            yield Note.FLOODED


def _move(move: Move, ctx: Context) -> Events:
    game = ctx.game
    if move.cue and not (game and game.cue == move.cue):
        if ctx.request.by and not isinstance(move, actions.Press):  # those often come late
            yield Note.STALE_MOVE
    elif isinstance(game, Match):
        yield from match_moves.play(game, move, ctx)
    elif isinstance(game, Run):
        yield from solo_moves.play(game, move, ctx)
    elif isinstance(move, Answer) and ctx.chat.private:
        yield from lookup.volunteered(move.text, ctx)
    elif not isinstance(move, Answer) or move.how == "command":
        yield Note.NO_GAME


def _with_game(chat: Chat, game: Game | None, request: Request) -> Chat:
    """A game stays where it was started. One person's follows them to where they last wrote."""
    place = chat.place(request.topic)
    games = {topic: other for topic, other in chat.games.items() if topic != place}
    if game:
        follows = game.origin is None or (chat.private and request.by and request.origin)
        games[place] = replace(game, origin=request.origin) if follows else game
    return replace(chat, games=games)


def _following_language(chat: Chat, request: Request, responded: bool) -> Chat:
    """Remember the language for what is said later, when nobody has just spoken.

    A group keeps that of whoever first addressed the bot. A private chat follows its user, but
    is not stored for a mere look-up.
    """
    language = request.by.language if request.by else None
    if chat.moved_to or chat.id in ROOM_IDS or not language or language == chat.spoken:
        return chat
    if chat.private:
        lasting = isinstance(
            request.action, actions.Start | actions.MakeChallenge | actions.MakeSheet
        )
        follows = bool(chat.spoken or chat.games or lasting)
    else:
        is_move = isinstance(request.action, Move)
        follows = chat.spoken is None and responded and (request.addressed or not is_move)
    return replace(chat, spoken=language) if follows else chat
