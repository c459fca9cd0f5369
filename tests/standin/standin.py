"""Everything that Telegram and the people in it can do to a bot."""

import asyncio
import math
import random
import time

from telegram.error import TimedOut

from bot.terminal.api import MemoryRequest, Refusal
from bot.terminal.chats import User
from bot.terminal.messenger import TOKEN, Messenger
from tests.standin.api import StrictApi, as_member
from tests.standin.chats import Comments, StrictChat, StrictMessage, Topic, mentions
from tests.standin.ephemeral import COMMANDS_SINCE
from tests.standin.faults import Held, PlannedFault
from tests.standin.limits import Limits
from tests.standin.markup import parse_html, typed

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
    and does not look at lengths, buttons or the specification.

    Switches: `version` is the server's Bot API version, and `old_apps` holds the users whose app
    knows no ephemeral commands. `ephemeral_counts` makes ephemeral replies spend a group's 20 a
    minute. `private_topics`, `inline_mode` and `main_app` are switches at BotFather.
    """

    chat_class, message_class = StrictChat, StrictMessage

    def __init__(self, clock=time.time, *, limits=True, checks=True, privacy=False):
        super().__init__(clock)
        self.token, self.checks, self.privacy, self.inline_mode = TOKEN, checks, privacy, True
        self.main_app = False
        self.api, self.limits = StrictApi(self), Limits(limits)
        self.version, self.old_apps, self.ephemeral_counts = 10.3, set(), False
        self.private_topics, self.tappers = False, {}
        self.calls, self.misuses, self.faults, self.holds = [], [], [], []
        self.menus, self.descriptions, self.short_descriptions = {}, {}, {}
        self.migrations, self.inline_cache = {}, {}
        self.allowed_updates, self.webhook, self.webhook_error = [], None, {}
        self.stirred = asyncio.Event()
        self._expiries, self._last_update_at, self._swept_at = {}, math.inf, 0

    def request(self):
        """A request object for PTB's `Bot`."""
        return _Request(self.api)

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
        planned = self.holds if isinstance(fault, Held) else self.faults
        planned.append(PlannedFault(fault, method, chat, times))

    def held_for(self, method, params):
        return next((each.fault.seconds for each in self.holds if each.strikes(method, params)), 0)

    def recover(self):
        self.faults.clear()
        self.holds.clear()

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
        self.files.clear()

    # Chats

    def group(self, title="Group", *, forum=False, kind="supergroup"):
        """A chat that the bot is already in: a "supergroup", a basic "group", a "channel" or a
        channel's "direct messages"."""
        chat = super().group(title)
        chat.forum, chat.direct_messages = forum, kind == "direct messages"
        chat.kind = "supergroup" if chat.direct_messages else kind
        if kind == "group":
            self._renumber(chat, chat.id + 10**12)
        return chat

    def _renumber(self, chat, new_id):
        self.chats[new_id], chat.id = self.chats.pop(chat.id), new_id

    def has_topics(self, chat):
        return self.private_topics if chat.kind == "private" else chat.forum

    def upgrade(self, by, chat, join=None):
        """Turn a basic group into a supergroup, with a new id and message ids that start again.

        The bot's `join` event for the new id comes "before" both notices, "between" them, or
        "after" them.
        """
        assert chat.kind == "group", 'only a chat of kind="group" can be upgraded'
        old_id, new_id = chat.id, -(10**12) - next(self.serials)
        joined = {
            "chat": chat.to_json() | {"id": new_id, "type": "supergroup"},
            "from": by.to_json(),
            "date": int(self.clock()),
            "old_chat_member": as_member(self.bot, "left"),
            "new_chat_member": as_member(self.bot, chat.status(self.bot)),
        }
        if join == "before":
            self.push("my_chat_member", joined)
        self.say(by, "", chat, extra={"migrate_to_chat_id": new_id})
        for message in chat.history:
            message.extra["chat"] = chat.to_json()
        self._renumber(chat, new_id)
        chat.kind, chat.by_id, chat.last_id, self.migrations[old_id] = "supergroup", {}, 0, new_id
        if join == "between":
            self.push("my_chat_member", joined)
        self.say(by, "", chat, extra={"migrate_from_chat_id": old_id})
        if join == "after":
            self.push("my_chat_member", joined)

    def post_in_channel(self, discussion, text="News"):
        """A post in the channel that is linked to this group. Gives its comments."""
        return Comments(discussion, self.say(None, text, discussion, mask="linked channel"))

    def open_topic(self, by, chat, name="Topic"):
        assert self.has_topics(chat), "this needs a forum, or `private_topics`"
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

    def read(self, source, is_html=False):
        return parse_html(source) if is_html else typed(source)

    def say(self, user, text, to=None, *, mask=None, via=None, secret=None, **fields):
        """`mask` hides the writer: "anonymous" (an admin), "channel" or "linked channel". `via` is
        another bot, whose inline result this is. `secret` overrules what the bot has declared."""
        extra = fields.setdefault("extra", {})
        if mask:
            channel = {"id": -1009999999999, "type": "channel", "title": "News"}
            extra["sender_chat"] = to.to_json() if mask == "anonymous" else channel
            if mask == "linked channel":
                extra["is_automatic_forward"] = True
        if via:
            extra["via_bot"] = via.to_json()
        if to and to.direct_messages:
            extra["direct_messages_topic"] = {"topic_id": user.id, "user": user.to_json()}
        if secret is False or user in self.old_apps or self.version < COMMANDS_SINCE:
            fields["receiver"] = None
        elif secret:
            fields["receiver"] = self.bot
        return super().say(_MASKS[mask] if mask else user, text, to, **fields)

    def forward(self, user, message, to):
        origin = {
            "type": "user",
            "date": int(message.date),
            "sender_user": message.sender.to_json(),
        }
        return self.say(user, message.text, to, secret=False, extra={"forward_origin": origin})

    def edit(self, message, text):
        message.body, message.edit_date = typed(text), self.clock()
        self.announce("edited_message", message)

    def tap(self, user, message, data):
        tap = super().tap(user, message, data)
        self.tappers[next(reversed(self.taps))] = user.id, tap.date
        return tap

    def tapped(self, message):
        named = super().tapped(message)
        if "message" in named and message.id and message not in reversed(message.chat.history):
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
        elif message.chat.status(self.bot) not in ("left", "kicked"):
            super().announce(kind, message)

    def push(self, kind, payload):
        """Queue an update of any kind and shape, if the bot has asked for that kind."""
        wanted = self.allowed_updates or {kind} - _ONLY_ON_REQUEST
        if kind not in wanted:
            return
        if kind == "my_chat_member":
            for side in ("old_chat_member", "new_chat_member"):
                payload[side] = as_member(self.bot, payload[side]["status"])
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


class _Request(MemoryRequest):
    """A held call takes no time here: it is carried out, and an impatient bot times out."""

    async def send(self, url, data, read_timeout):
        held = self._api.telegram.held_for(url.rpartition("/")[2], data.parameters)
        response = await super().send(url, data, read_timeout)
        if held >= read_timeout:
            raise TimedOut
        return response
