"""Everything that Telegram and the people in it can do to a bot."""

import asyncio
import math
import random
import time

from bot.terminal.api import MemoryRequest, Refusal
from bot.terminal.chats import User
from bot.terminal.messenger import TOKEN, Messenger
from tests.standin.api import StrictApi
from tests.standin.chats import StrictChat, Topic, mentions
from tests.standin.faults import PlannedFault
from tests.standin.limits import Limits

_DAY = 24 * 60 * 60
_LIFETIMES = {"callback_query": 150, "inline_query": 30}
_ONLY_ON_REQUEST = {"chat_member", "message_reaction", "message_reaction_count"}
_MASKS = {
    "anonymous": User(1087968824, "Group", username="GroupAnonymousBot", is_bot=True),
    "channel": User(136817688, "Channel", username="Channel_Bot", is_bot=True),
    "linked channel": User(777000, "Telegram"),
}


class StandIn(Messenger):
    """The in-memory Telegram made strict. `checks=False` is for benchmarks: it keeps no `calls`,
    and does not look at lengths, buttons or the specification."""

    chat_class = StrictChat

    def __init__(self, clock=time.time, *, limits=True, checks=True, privacy=False):
        super().__init__(clock)
        self.token, self.checks, self.privacy, self.inline_mode = TOKEN, checks, privacy, True
        self.api, self.limits = StrictApi(self), Limits(limits)
        self.calls, self.misuses, self.faults = [], [], []
        self.menus, self.descriptions, self.short_descriptions = {}, {}, {}
        self.migrations, self.inline_cache = {}, {}
        self.allowed_updates, self.webhook, self.webhook_error = [], None, {}
        self.stirred = asyncio.Event()
        self._expiries, self._last_update_at, self._swept_at = {}, math.inf, 0

    def request(self):
        """A request object for PTB's `Bot`."""
        return MemoryRequest(self.api)

    @property
    def mentions(self):
        """Whom the bot's messages ping, other than the bot."""
        sent = (message for chat in self.chats.values() for message in chat.messages)
        found = (mention for message in sent for mention in mentions(message))
        return [mention for mention in found if mention.lower() != f"@{self.bot.username}"]

    def assert_used_properly(self):
        report = [f"{call.method}: {call.error}\n  {call.params}" for call in self.misuses]
        assert not report, "\n".join(["Telegram refused the bot's own mistakes:", *report])

    # Faults

    def fail(self, fault, method=None, *, chat=None, times=1):
        """Fail the next calls of a method, or to a chat, or any. `times=math.inf` is an outage."""
        self.faults.append(PlannedFault(fault, method, chat, times))

    def recover(self):
        self.faults.clear()

    def flood(self, chat, seconds):
        """Answer messages to one chat with a 429 for a while."""
        self.limits.paused_until[chat] = self.clock() + seconds

    def repeat(self, update):
        """Put an update in the next poll once more, whatever its offset."""
        self.api.repeats.append(update)
        self.api.wake_poll()

    def revoke_token(self):
        self.token = None
        self.api.wake_poll(Refusal(status=401))

    def forget_photos(self):
        """Make every file_id given out so far a bad one."""
        self.photos.clear()

    # Chats

    def group(self, title="Group", *, forum=False, kind="supergroup"):
        """A chat that the bot is already in: a "supergroup", a basic "group" or a "channel"."""
        chat_id = -next(self.serials) if kind == "group" else self.supergroup_id()
        chat = self.chats[chat_id] = StrictChat(chat_id, kind, title, forum, privacy=self.privacy)
        return chat

    def add_bot(self, by, chat):
        chat.privacy = self.privacy
        super().add_bot(by, chat)

    def upgrade(self, by, chat):
        """Turn a basic group into a supergroup, with a new id and message ids that start again."""
        assert chat.kind == "group", 'only a chat of kind="group" can be upgraded'
        old_id, new_id = chat.id, self.supergroup_id()
        self.say(by, "", chat, extra={"migrate_to_chat_id": new_id})
        for message in chat.history:
            message.extra["chat"] = chat.to_json()
        self.chats[new_id], self.migrations[old_id] = self.chats.pop(old_id), new_id
        chat.id, chat.kind, chat.by_id, chat.last_id = new_id, "supergroup", {}, 0
        self.say(by, "", chat, extra={"migrate_from_chat_id": old_id})

    def open_topic(self, by, chat, name="Topic"):
        assert chat.forum, "only a forum has topics"
        # Id 1 belongs to General, which is not addressed as a topic.
        chat.last_id = max(chat.last_id, 1)
        topic = chat.topics[chat.last_id + 1] = Topic(chat, chat.last_id + 1)
        created = {"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}}
        self.say(by, "", chat, topic=topic.id, extra=created)
        return topic

    def close_topic(self, by, topic, *, closed=True):
        topic.closed = closed
        event = "forum_topic_closed" if closed else "forum_topic_reopened"
        self.say(by, "", topic.chat, topic=topic.id, extra={event: {}})

    def delete(self, doomed):
        """Delete a message or a topic. A bot is told of neither."""
        if isinstance(doomed, Topic):
            del doomed.chat.topics[doomed.id]
            for message in doomed.history:
                self.delete(message)
        else:
            doomed.chat.history.remove(doomed)
            if doomed.chat.by_id.get(doomed.id) is doomed:
                del doomed.chat.by_id[doomed.id]

    # Messages and queries

    def say(self, user, text, to=None, *, mask=None, **fields):
        """`mask` hides the writer: "anonymous" (an admin), "channel" or "linked channel"."""
        if mask:
            channel = {"id": -1009999999999, "type": "channel", "title": "News"}
            fields["extra"] = {"sender_chat": to.to_json() if mask == "anonymous" else channel}
            if mask == "linked channel":
                fields["extra"]["is_automatic_forward"] = True
        return super().say(_MASKS[mask] if mask else user, text, to, **fields)

    def record(self, chat, sender, **fields):
        if sender.is_bot and sender.id in self.users:
            chat.last_bot = sender
        return super().record(chat, sender, **fields)

    def tapped(self, message):
        named = super().tapped(message)
        if "message" in named and message not in reversed(message.chat.history):
            chat = named["message"]["chat"]
            return {"message": {"chat": chat, "message_id": message.id, "date": 0}}
        return named

    def ask_inline(self, user, text):
        for owner in (user, None):
            query, expiry = self.inline_cache.get((owner, text), (None, 0))
            if self.clock() < expiry:
                return query
        return super().ask_inline(user, text)

    # Delivery

    def announce(self, kind, message):
        if message.chat.kind == "channel":
            post = message.to_json() | {"sender_chat": message.chat.to_json()}
            del post["from"]
            self.push(kind.replace("message", "channel_post"), post)
        elif self._hears(message):
            super().announce(kind, message)

    def _hears(self, message):
        chat, status = message.chat, message.chat.status(self.bot)
        if status in ("left", "kicked"):
            return False
        if not chat.privacy or status == "administrator":
            return True
        is_service = not message.text and not message.photo
        replies_to_bot = message.reply_to and message.reply_to.sender is self.bot
        return is_service or replies_to_bot or "via_bot" in message.extra or self._commands(message)

    def _commands(self, message):
        """Whether a message starts with a command that privacy mode lets through."""
        first = next(iter(message.body.entities), None)
        if first is None or first.start > 0:
            return False
        _, _, username = message.text[: first.end].lower().partition("@")
        return username == self.bot.username if username else message.chat.last_bot is self.bot

    def push(self, kind, payload):
        """Queue an update of any kind and shape, if the bot has asked for that kind."""
        wanted = self.allowed_updates or {kind} - _ONLY_ON_REQUEST
        if kind not in wanted:
            return
        now = self.clock()
        if now - self._last_update_at >= 7 * _DAY:
            self.expire_updates()
            self.next_update_id = random.Random(now).randrange(1, 400_000_000)
        self._last_update_at = now
        self._expiries[self.next_update_id] = now + _LIFETIMES.get(kind, _DAY)
        super().push(kind, payload)
        self.api.wake_poll()
        self.stirred.set()

    def expire_updates(self):
        """Drop the updates that have waited too long. It reads them all, so only once a second."""
        now = self.clock()
        if now - self._swept_at >= 1:
            live = [each for each in self.updates if self._expiries[each["update_id"]] >= now]
            self._expiries = {each["update_id"]: self._expiries[each["update_id"]] for each in live}
            self.updates.clear()
            self.updates.extend(live)
            self._swept_at = now
