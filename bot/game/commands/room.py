"""A room: a host, those who have joined under a nickname, and the matches that they play."""

import unicodedata
from dataclasses import replace
from enum import Enum, auto

from bot.game.commands import play
from bot.game.match import flow
from bot.game.match.mode import Match
from bot.game.match.roster import Roster
from bot.game.model import actions
from bot.game.model.actions import Action, Join
from bot.game.model.chat import Chat, Player
from bot.game.model.context import Context
from bot.game.model.events import Deferred, Events, News, Refused
from bot.game.model.options import Choice, Options
from bot.game.model.requests import Person, Request
from bot.game.model.room import KEPT, Room
from bot.game.modes import MATCH_MODES

MOST_PLAYERS = 300
# A mode with seats needs private chats, which guests do not have.
MODES = {name: mode for name, mode in MATCH_MODES.items() if Join not in mode.buttons}

_FOR_ANYONE = (actions.OpenRoom, actions.EnterRoom, actions.Arrive)
_FOR_PLAYERS = (actions.Answer, actions.Claim, actions.Hint, actions.Pass)


class RoomNote(News, Enum):
    HOST_ONLY = auto()
    PLAYERS_ONLY = auto()
    LOCKED = auto()
    FULL = auto()
    NAME_TAKEN = auto()
    NO_NAME = auto()
    EMPTY = auto()


def require_rights(action: Action, ctx: Context) -> None:
    """Players play, and the host does everything else."""
    room, person = ctx.chat.room, ctx.request.by
    if person is None or isinstance(action, _FOR_ANYONE):
        return
    if isinstance(action, _FOR_PLAYERS):
        if not (room and person.id in room.names):
            raise Refused(RoomNote.PLAYERS_ONLY)
    elif not (room and person.id == room.host):
        raise Refused(RoomNote.HOST_ONLY)


def act(action: actions.RoomAction, ctx: Context) -> Events:
    room = ctx.chat.room
    if room is None:
        yield from _open(ctx) if isinstance(action, actions.OpenRoom) else []
        return
    match action:
        case actions.EnterRoom():
            yield from _enter(room, ctx.person.player, ctx)
        case actions.RemovePlayer(user) if user in room.names:
            yield from _remove(room, user, ctx)
        case actions.LockRoom(locked):
            yield replace(ctx.chat, room=replace(room, locked=locked))
        case actions.HostMatch(options) if options.mode in MODES and not ctx.game:
            yield from _start(room, options, ctx)
        case actions.CloseRoom():
            yield Chat(ctx.chat.id)
        case actions.RoomExpires(opened) if opened == room.opened:
            yield Chat(ctx.chat.id)


def _open(ctx: Context) -> Events:
    yield Chat(ctx.chat.id, room=Room(ctx.person.id, ctx.now))
    yield Request(ctx.chat.id, actions.RoomExpires(ctx.now), ctx.now + KEPT)


def _enter(room: Room, player: Player, ctx: Context) -> Events:
    if player.id in room.names or player.id == room.host:
        return
    if room.locked or player.id in room.removed:
        raise Refused(RoomNote.LOCKED)
    if len(room.names) >= MOST_PLAYERS:
        raise Refused(RoomNote.FULL)
    if not player.name:
        raise Refused(RoomNote.NO_NAME)
    if _folded(player.name) in map(_folded, room.names.values()):
        raise Refused(RoomNote.NAME_TAKEN)
    yield replace(ctx.chat, room=replace(room, names={**room.names, player.id: player.name}))
    yield from _seat({player.id: player.name}, ctx)


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _seat(names: dict[int, str], ctx: Context) -> Events:
    """Nobody in a room is an onlooker: even the first hand waits for all, and all count."""
    if not isinstance(match := ctx.game, Match):
        return
    for id, name in names.items():
        theirs = replace(ctx, request=replace(ctx.request, by=Person(id, name)))
        members = match.taking_part(theirs).roster.members
        seated = replace(members[id], since=-1, answered=True)
        match = replace(match, roster=Roster({**members, id: seated}))
    yield match


def _remove(room: Room, user: int, ctx: Context) -> Events:
    removed = (*room.removed, user)[-MOST_PLAYERS:]
    yield replace(ctx.chat, room=replace(room.without(user), removed=removed))
    if isinstance(ctx.game, Match):
        yield from flow.close_if_over(ctx.game.without(user), ctx)


def _start(room: Room, options: Options, ctx: Context) -> Events:
    if not room.names:
        raise Refused(RoomNote.EMPTY)
    yield replace(ctx.chat, settings=replace(ctx.chat.settings, options=options))
    try:
        yield from play.play(Choice(options.mode), ctx)
    except Deferred:  # the match has begun, and its first hand takes a search
        yield from _seat(room.names, ctx)
        raise
    yield from _seat(room.names, ctx)
