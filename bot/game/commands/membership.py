"""The bot joins or leaves a chat, or a group becomes a supergroup."""

from dataclasses import dataclass, replace

from bot.game.match import flow as match_flow
from bot.game.match.mode import Match
from bot.game.model.actions import Greet
from bot.game.model.chat import Chat
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note
from bot.game.model.history import Migrated
from bot.game.model.requests import Request
from bot.game.solo import flow as solo_flow
from bot.game.solo.mode import Run

# When a group becomes a supergroup, word that the bot has joined may come before word of the move.
GREETS_AFTER = 2  # seconds


@dataclass(frozen=True)
class Upgraded(News):
    chat: Chat  # under its new id


def change(status: str, ctx: Context) -> Events:
    if status == "gone":
        yield from _leave(ctx)
    elif not ctx.chat.private:
        if not ctx.chat.present and not ctx.stale:
            yield Request(ctx.chat.id, Greet(ctx.chat.moved_from), ctx.now + GREETS_AFTER)
        yield replace(ctx.chat, present=True, promoted=status == "admin")


def greet(moved_from: int | None, ctx: Context) -> Events:
    if ctx.chat.present and ctx.chat.moved_from == moved_from:
        yield Note.GREETING


def _leave(ctx: Context) -> Events:
    for game in ctx.chat.games.values():
        if isinstance(game, Match):
            yield from match_flow.finish(game, ctx)
        elif isinstance(game, Run):
            yield from solo_flow.put_away(game, ctx)
    settings = replace(ctx.chat.settings, daily=False)
    yield replace(
        ctx.chat, games={}, settings=settings, morning=None, present=False, promoted=False
    )


def move(to: int, ctx: Context) -> Events:
    """The old id stays behind, to pass on whatever still names it."""
    old, early = ctx.chat, ctx.history.chat(to)  # the new id may have been heard from already
    new = replace(
        old,
        id=to,
        games={**early.games, **old.games},
        present=True,
        promoted=early.promoted if early.present else old.promoted,
        moved_from=old.id,
    )
    yield Migrated(old.id, new)
    yield Upgraded(new)
    yield Chat(old.id, moved_to=to)
