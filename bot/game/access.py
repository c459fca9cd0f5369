"""Whom the bot serves when its host has listed the allowed chats."""

from bot.game import starting
from bot.game.records import Records
from bot.game.requests import Move, Request, Seating, Start
from bot.game.state import Chat, Run


def serves(allowed: frozenset[int], chat: Chat, request: Request, records: Records) -> bool:
    """A listed chat; or a private one, for just a listed group's sealed match or daily hand."""

    def listed(other: Chat) -> bool:
        return not allowed.isdisjoint((other.id, other.moved_from))

    if not allowed or listed(chat):
        return True
    action, game, group = request.action, chat.games.get(0), None
    if not chat.private:
        return False
    if isinstance(action, Start):
        group = starting.group_of(action.link)
    elif isinstance(action, Move) and isinstance(game, Run):
        group = game.host
    return isinstance(action, Seating) or (group is not None and listed(records.chat(group)))
