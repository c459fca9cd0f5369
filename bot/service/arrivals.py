"""Storing what Telegram brings, so that it can be confirmed."""

from collections import defaultdict
from collections.abc import Callable, Mapping

from bot.game.model.actions import Moved
from bot.game.model.chat import Chat
from bot.game.model.requests import Request
from bot.reading import talk
from bot.storage import inbox
from bot.storage.chats import Chats
from bot.storage.database import Transaction

INBOX_HOLDS = 5_000

Admit = Callable[[int, Request], Request | None]


def store(
    transaction: Transaction, updates: Mapping[int, Request], admit: Admit, now: float
) -> bool:
    """Put requests in the inbox, in order, without talk, floods or repeats. False if it is full."""
    if inbox.waiting(transaction) >= INBOX_HOLDS:
        return False
    chatter = _talk(transaction, updates)
    admitted = {id: admit(id, request) for id, request in updates.items() if id not in chatter}
    if wanted := {id: request for id, request in admitted.items() if request}:
        new = inbox.first_seen(transaction, wanted, now)
        inbox.add(transaction, [request for id, request in wanted.items() if id in new])
    return True


def _talk(transaction: Transaction, updates: Mapping[int, Request]) -> set[int]:
    # A group that has just moved still has its game under the old id.
    former = {r.action.to: r.chat for r in updates.values() if isinstance(r.action, Moved)}
    homes = {id: former.get(r.chat, r.chat) for id, r in updates.items() if talk.may_be_talk(r)}
    if not homes:
        return set()
    waiting: defaultdict[tuple[int, int], list[Request]] = defaultdict(list)
    for request in inbox.moves(transaction, set(homes.values())):  # before the chats they change
        waiting[request.chat, request.topic].append(request)
    chats, found = Chats(transaction, set(homes.values())), set()
    for id, request in updates.items():
        earlier = waiting[request.chat, request.topic]
        if id in homes and _is_talk(request, chats.get(homes[id]), chats, earlier):
            found.add(id)
        else:
            earlier.append(request)
    return found


def _is_talk(request: Request, chat: Chat, chats: Chats, earlier: list[Request]) -> bool:
    """Where the game cannot be read, whoever writes is owed an apology."""
    chat = chats.get(chat.moved_to) if chat.moved_to else chat
    return chat.id not in chats.damaged and talk.is_talk(request, chat, earlier)
