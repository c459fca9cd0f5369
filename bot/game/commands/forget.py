"""/forget: a user's data goes from the history, their own chat, live matches and rooms."""

from dataclasses import replace

from bot.game.match.mode import Match
from bot.game.model.actions import Forgotten
from bot.game.model.chat import Chat
from bot.game.model.context import Context
from bot.game.model.events import Events, Note
from bot.game.model.history import Erased, LookedUp
from bot.game.solo.mode import SeriesRun


def forget(user: int, ctx: Context) -> Events:
    if user != ctx.person.id:
        yield Note.NOT_YOURS
        return
    yield Erased(user, ctx.now)
    for chat in (user, *ctx.history.groups_mentioning(user)):
        yield ctx.tell(chat, Forgotten(user))
    yield Note.FORGOTTEN


def forgotten(user: int, ctx: Context) -> Events:
    """Each chat erases again, as a hand that ended on the way may have scored for the user."""
    games = (*ctx.chat.games.values(), *ctx.chat.aside)
    for round in (game.round for game in games if isinstance(game, Match) and game.round):
        if user in (*round.hints, *round.out, *round.solvers):  # or those would be undone
            yield LookedUp(user, round.puzzle.key, ctx.now)
    yield Erased(user, ctx.now, tuple(run.series for run in games if isinstance(run, SeriesRun)))
    room = ctx.chat.room
    if ctx.chat.private or (room and room.host == user):
        yield Chat(ctx.chat.id)
    else:
        left = {at: g.without(user) for at, g in ctx.chat.games.items() if isinstance(g, Match)}
        yield replace(ctx.chat, games=dict(left), room=room and room.without(user))
