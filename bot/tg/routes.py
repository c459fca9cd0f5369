"""What an update asks of the game, if anything. Pure: talk is dropped here, unstored."""

import re
from collections.abc import Callable

from telegram import CallbackQuery, ChatMemberUpdated, Message, Update, User

import solver
from bot.game import requests
from bot.game.modes import RUN_MODES
from bot.game.requests import Action, Answer, Ask, Person, Request, Role
from bot.tg.api import moment
from bot.views import buttons, languages, modes
from bot.views.audience import Identity

ALLOWED_UPDATES = ["message", "callback_query", "inline_query", "my_chat_member"]
LONGEST_TEXT = 1000  # enough for a challenge's hands, and to be refused as an answer

# Telegram's own rule for commands misses `／24`, `/24点` and `/248383`.
_COMMAND = re.compile(
    r"/(?:24(?P<glued>[0-9A-Za-z_]*)[点點]?|(?P<name>[A-Za-z_]+(?:\d+(?=@))?))"
    r"(?P<elsewhere>@[A-Za-z0-9_]+)?(?P<rest>.*)",
    re.DOTALL,
)
_FULL_WIDTH = {0x3000: " ", **{0xFF00 + n: chr(0x20 + n) for n in range(1, 95)}}
_FOUR_CARDS = re.compile(r"[0-9AJQKajqk]{4}")

_BOARDS = {"week": requests.Top("week"), "skill": requests.Top("skill")}
_COMMANDS: dict[str, Callable[[str], Action]] = {
    "24": requests.LookUp,
    "solve": requests.LookUp,
    "play": lambda rest: requests.Play(modes.in_english(rest)),
    "a": lambda rest: _answer(rest, "command"),
    "hint": lambda _: requests.Hint(),
    "skip": lambda _: requests.Skip(),
    "stop": lambda _: requests.Stop(),
    "challenge": lambda rest: requests.Dare(modes.in_english(rest)),
    "top": lambda rest: _BOARDS.get(rest.lower(), requests.Top()),
    "me": lambda _: Ask("me"),
    "settings": lambda rest: _configure(*rest.lower().split(maxsplit=1)),
    "start": requests.Start,
    "help": lambda _: Ask("help"),
    "privacy": lambda _: Ask("privacy"),
    "forget": lambda _: Ask("forget"),
}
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
    chat, at = message.chat.id, moment(message.date.timestamp(), now)
    if message.migrate_to_chat_id:
        return Request(chat, requests.Moved(message.migrate_to_chat_id), at)
    if message.migrate_from_chat_id:
        return Request(message.migrate_from_chat_id, requests.Moved(chat), at)
    text, by = (message.text or "")[:LONGEST_TEXT], _sender(message)
    if not (text and by) or (chat < 0 and message.via_bot and message.via_bot.id == me.id):
        return None
    text, mentions = re.subn(rf"(?ai)@{me.username}\b", " ", text.translate(_FULL_WIDTH))
    ours = chat > 0 or bool(mentions) or _replies_to(me, message)
    command = _COMMAND.match(text.lstrip())
    action = _command(command, ours) if command else _plain(text.strip(), chat > 0, ours)
    if action is None:
        return None
    return Request(chat, action, at, _topic(message), by, ours, message.message_id)


def _command(command: re.Match[str], ours: bool) -> Action | None:
    name, glued, rest = (command["name"] or "24").lower(), command["glued"] or "", command["rest"]
    if command["elsewhere"] or (glued and not (ours or _FOUR_CARDS.fullmatch(glued))):
        return None
    if name in _COMMANDS:
        action = _COMMANDS[name]((glued + rest).strip())
        chatter = isinstance(action, Answer) and rest.strip() and not solver.numbers_in(rest)
        return None if chatter and not ours else action
    if name in RUN_MODES and RUN_MODES[name].by_name:
        return requests.Play(f"{name} {modes.in_english(rest)}")
    return Ask("unknown") if ours else None


def _configure(name: str = "", value: str = "") -> Action:
    if name == "language" and value not in ("", "auto"):
        value = languages.find(value) or "?"
    return requests.Configure(name, value)


def _plain(text: str, private: bool, ours: bool) -> Action | None:
    action = _answer(text, "reply" if ours else "plain")
    if isinstance(action, Answer) and not private and len(solver.numbers_in(text)) < 2:
        return None
    return action


def _answer(text: str, how: requests.How) -> Action:
    word = text.strip(" .!。")
    if len(word) < 16 and word.replace(" ", "").isalpha():
        said = modes.in_english(word.replace(" ", "")).strip().lower()
        if said == modes.NONE:
            return requests.Claim()
    return Answer(text, how)


def _tap(query: CallbackQuery, now: float) -> Request:
    by, message = _person(query.from_user), query.message
    action = buttons.read(query.data or "") if message else None
    return Request(
        message.chat.id if message else by.id,
        action or requests.Begin("never a cue"),
        now,
        _topic(message) if isinstance(message, Message) else 0,
        by,
        message=message.message_id if message else None,
        photo=isinstance(message, Message) and bool(message.photo),
        tapped=True,
        tap=query.id,
    )


def _membership(change: ChatMemberUpdated, now: float) -> Request | None:
    if change.chat.type == change.chat.CHANNEL:
        return None
    member = change.new_chat_member
    status = member.status if getattr(member, "is_member", True) else "left"
    action = _STATUSES.get(status, requests.Membership("member"))
    at = moment(change.date.timestamp(), now)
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
    return Person(user.id, user.full_name.replace("\0", ""), user.language_code, role)
