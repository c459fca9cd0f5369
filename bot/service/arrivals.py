"""Storing what Telegram brings, so that it can be confirmed."""

from collections.abc import Mapping
from contextlib import suppress

from bot.game import rules
from bot.game.requests import Moved, Request
from bot.storage import inbox
from bot.storage.chats import Chats
from bot.storage.database import Transaction

INBOX_HOLDS = 5_000


def store(transaction: Transaction, updates: Mapping[int, Request], now: float) -> bool:
    """Put requests in the inbox, in order, without repeats or a group's talk. False if full."""
    if inbox.waiting(transaction) >= INBOX_HOLDS:
        return False
    if wanted := updates.keys() - _talk(transaction, updates):
        new = inbox.first_seen(transaction, wanted, now)
        inbox.add(transaction, [request for id, request in updates.items() if id in new])
    return True


def _talk(transaction: Transaction, updates: Mapping[int, Request]) -> set[int]:
    # A group that has just moved still has its game under the old id.
    former = {r.action.to: r.chat for r in updates.values() if isinstance(r.action, Moved)}
    homes = {id: former.get(r.chat, r.chat) for id, r in updates.items() if rules.may_be_talk(r)}
    chats, talk = Chats(transaction, set(homes.values())), set()
    for id, home in homes.items():
        with suppress(Exception):  # the same fault recurs when it is applied, and is answered there
            chat = chats.get(home)
            if rules.is_talk(chats.get(chat.moved_to) if chat.moved_to else chat, updates[id]):
                talk.add(id)
    return talk
