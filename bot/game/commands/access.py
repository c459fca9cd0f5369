"""Whom the bot serves when its host has listed the allowed chats."""

from bot.game.commands import play
from bot.game.model.actions import Ask, Forget, Forgotten, Move, Seating, Start
from bot.game.model.chat import Chat
from bot.game.model.history import History
from bot.game.model.requests import Request
from bot.game.model.room import ROOM_IDS
from bot.game.solo.mode import Run


def serves(allowed: frozenset[int], chat: Chat, request: Request, history: History) -> bool:
    """A listed chat; or a private one, for a listed group's games and for the user's own data."""

    def listed(other: Chat) -> bool:
        return not allowed.isdisjoint((other.id, other.moved_from))

    action, game, group = request.action, chat.game(request.topic), None
    if not allowed or listed(chat) or chat.id in ROOM_IDS or isinstance(action, Forgotten):
        return True
    if not chat.private:
        return False
    if isinstance(action, Seating | Forget) or action in (Ask("forget"), Ask("privacy")):
        return True
    if isinstance(action, Start):
        group = play.group_of(action.link)
    elif isinstance(action, Move) and isinstance(game, Run):
        group = game.group
    return group is not None and listed(history.chat(group))
