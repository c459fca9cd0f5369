"""What an update asks of the game, if anything."""

import re
from dataclasses import replace

from bot.game.model import actions
from bot.game.model.requests import Person, Request, Role
from bot.reading import buttons, commands
from bot.tg.client.api import moment
from bot.tg.inbound.updates import CallbackQuery, ChatMemberUpdated, Message, Quoted, Update, User
from bot.views.audience import Identity
from bot.views.replies import ChatOrigin

ALLOWED_UPDATES = ["message", "callback_query", "inline_query", "my_chat_member"]
LONGEST_TEXT = 4096  # Telegram's own limit

_STATUSES = {
    "administrator": actions.Membership("admin"),
    "left": actions.Membership("gone"),
    "kicked": actions.Membership("gone"),
}


def route(update: Update, me: Identity, now: float) -> Request | None:
    if update.message:
        return _message(update.message, me, now)
    if update.callback_query:
        return _tap(update.callback_query, now)
    if query := update.inline_query:
        action = actions.Inline(query.id, query.query)
        return Request(query.from_user.id, action, now, by=_person(query.from_user), dated=False)
    if update.my_chat_member:
        return _membership(update.my_chat_member, now)
    return None


def _message(message: Message, me: Identity, now: float) -> Request | None:
    chat, at = message.chat.id, moment(message.date, now)
    if message.migrate_to_chat_id:
        return Request(chat, actions.Moved(message.migrate_to_chat_id), at)
    if message.migrate_from_chat_id:
        return Request(message.migrate_from_chat_id, actions.Moved(chat), at)
    text, by, private = (message.text or "")[:LONGEST_TEXT], _sender(message), chat > 0
    our_result = message.via_bot is not None and message.via_bot.id == me.id
    if not (text and by) or message.chat.is_direct_messages or (our_result and private):
        return None
    text, mentions = re.subn(rf"(?ai)@{me.username}\b", " ", commands.tidy(text))
    secret = private or message.ephemeral_message_id is not None
    ours = secret or bool(mentions) or _replies_to(me, message)
    if our_result or message.forward_origin:
        action = commands.read_forward(text, private)
    else:
        action = commands.read(text, private, ours)
    if isinstance(action, actions.Claim):
        action = _claim_in(message.reply_to_message) or action
    if action is None:
        return None
    origin = _origin(message)
    return Request(chat, action, at, origin.topic, by, origin, ours, secret=secret)


def _claim_in(deal: Quoted | None) -> actions.Claim | None:
    """A claim in reply to a deal is for that hand, just as its button is."""
    rows = deal.reply_markup.inline_keyboard if deal and deal.reply_markup else []
    taps = (buttons.read(button.callback_data or "") for row in rows for button in row)
    return next((tap for tap in taps if isinstance(tap, actions.Claim)), None)


def _tap(query: CallbackQuery, now: float) -> Request:
    by, message = _person(query.from_user), query.message
    action = (buttons.read(query.data or "") if message else None) or actions.Ask("stale")
    origin = _origin(message) if message else ChatOrigin(by.id, 0)
    origin = replace(origin, tapped=True, tap=query.id)
    return Request(origin.chat, action, now, origin.topic, by, origin, secret=True, dated=False)


def _origin(message: Message) -> ChatOrigin:
    in_thread = bool(message.message_thread_id) and not message.is_topic_message
    photo = bool(message.photo)
    origin = ChatOrigin(
        message.chat.id, _topic(message), message.message_id or None, photo, in_thread
    )
    return replace(origin, ephemeral=message.ephemeral_message_id)


def _membership(change: ChatMemberUpdated, now: float) -> Request | None:
    if change.chat.type == "channel":
        return None
    member = change.new_chat_member
    status = member.status if member.is_member else "left"
    action = _STATUSES.get(status, actions.Membership("member"))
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
