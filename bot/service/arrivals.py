"""Storing what Telegram brings, so that it can be confirmed."""

from collections.abc import Callable, Mapping

from bot.game import rules
from bot.game.requests import Moved, Request
from bot.storage import inbox
from bot.storage.chats import Chats
from bot.storage.database import Transaction, is_outage

INBOX_HOLDS = 5_000

Admit = Callable[[int, Request], Request | None]


def store(
    transaction: Transaction, updates: Mapping[int, Request], admit: Admit, now: float
) -> bool:
    """Put requests in the inbox, in order, without talk, floods or repeats. False if it is full."""
    if inbox.waiting(transaction) >= INBOX_HOLDS:
        return False
    talk = _talk(transaction, updates)
    admitted = {id: admit(id, request) for id, request in updates.items() if id not in talk}
    if wanted := {id: request for id, request in admitted.items() if request}:
        new = inbox.first_seen(transaction, wanted, now)
        inbox.add(transaction, [request for id, request in wanted.items() if id in new])
    return True


def _talk(transaction: Transaction, updates: Mapping[int, Request]) -> set[int]:
    # A group that has just moved still has its game under the old id.
    former = {r.action.to: r.chat for r in updates.values() if isinstance(r.action, Moved)}
    homes = {id: former.get(r.chat, r.chat) for id, r in updates.items() if rules.may_be_talk(r)}
    chats = Chats(transaction, set(homes.values()))
    return {id for id, home in homes.items() if _is_talk(updates[id], home, chats)}


def _is_talk(request: Request, home: int, chats: Chats) -> bool:
    try:
        chat = chats.get(home)
        return rules.is_talk(chats.get(chat.moved_to) if chat.moved_to else chat, request)
    except Exception as error:
        if is_outage(error):
            raise
        return False  # the same fault recurs when it is applied, and is answered there
