"""What an update asks of the game, if anything. Pure: talk is dropped here, unstored."""

import re

from bot.game import requests
from bot.game.requests import Person, Request, Role
from bot.tg import commands
from bot.tg.client.api import moment
from bot.tg.inbound.updates import CallbackQuery, ChatMemberUpdated, Message, Update, User
from bot.views import buttons
from bot.views.audience import Identity

ALLOWED_UPDATES = ["message", "callback_query", "inline_query", "my_chat_member"]
LONGEST_TEXT = 1000  # enough for a challenge's hands, and to be refused as an answer

_STATUSES = {
    "administrator": requests.Membership("admin"),
    "left": requests.Membership("gone"),
    "kicked": requests.Membership("gone"),
}


def route(update: Update, me: Identity, now: float) -> Request | None:
    if update.message:
        return _message(update.message, me, now)
    if update.callback_query:
        return _tap(update.callback_query, now)
    if query := update.inline_query:
        action = requests.Inline(query.id, query.query)
        return Request(query.from_user.id, action, now, by=_person(query.from_user))
    if update.my_chat_member:
        return _membership(update.my_chat_member, now)
    return None


def _message(message: Message, me: Identity, now: float) -> Request | None:
    chat, at = message.chat.id, moment(message.date, now)
    if message.migrate_to_chat_id:
        return Request(chat, requests.Moved(message.migrate_to_chat_id), at)
    if message.migrate_from_chat_id:
        return Request(message.migrate_from_chat_id, requests.Moved(chat), at)
    text, by = (message.text or "")[:LONGEST_TEXT], _sender(message)
    if not (text and by):
        return None
    text, mentions = re.subn(rf"(?ai)@{me.username}\b", " ", commands.tidy(text))
    ours = chat > 0 or bool(mentions) or _replies_to(me, message)
    action = commands.read(text, chat > 0, ours)
    if action is None:
        return None
    quoted = message.reply_to_message.message_id if message.reply_to_message else None
    return Request(chat, action, at, _topic(message), by, ours, message.message_id, quoted)


def _tap(query: CallbackQuery, now: float) -> Request:
    by, message = _person(query.from_user), query.message
    action = buttons.read(query.data or "") if message else None
    return Request(
        message.chat.id if message else by.id,
        action or requests.Ask("stale"),
        now,
        _topic(message) if message else 0,
        by,
        message=message.message_id if message else None,
        photo=bool(message and message.photo),
        tapped=True,
        tap=query.id,
    )


def _membership(change: ChatMemberUpdated, now: float) -> Request | None:
    if change.chat.type == "channel":
        return None
    member = change.new_chat_member
    status = member.status if member.is_member else "left"
    action = _STATUSES.get(status, requests.Membership("member"))
    at = moment(change.date, now)
    return Request(change.chat.id, action, at, by=_person(change.from_user))


def _topic(message: Message) -> int:
    """Replies in an ordinary supergroup have a thread id too."""
    return (message.message_thread_id or 0) if message.is_topic_message else 0


def _replies_to(me: Identity, message: Message) -> bool:
    quoted = message.reply_to_message
    if not (quoted and quoted.from_user and quoted.from_user.id == me.id):
        return False
    # In a topic, a message that replies to nothing quotes the topic's opening.
    return quoted.message_id != _topic(message)


def _sender(message: Message) -> Person | None:
    if chat := message.sender_chat:
        role = Role.ANONYMOUS_ADMIN if chat.id == message.chat.id else Role.OUTSIDER
        return Person(chat.id, message.author_signature or chat.title or "", role=role)
    return _person(message.from_user) if message.from_user else None


def _person(user: User) -> Person:
    role = Role.OUTSIDER if user.is_bot else Role.PLAYER
    name = " ".join(filter(None, (user.first_name, user.last_name)))
    return Person(user.id, name.replace("\0", ""), user.language_code, role)
