"""The Bot API's methods, with all of Telegram's reasons to refuse them."""

import asyncio
import contextlib
import inspect
from collections import Counter
from dataclasses import dataclass

from bot.terminal.api import BotApi, Refusal
from tests.standin import ephemeral, rules, spec
from tests.standin.faults import RIVAL, Fault, Gateway
from tests.standin.markup import BrokenHtml
from tests.standin.rules import Misuse

# Telegram publishes no deadline; clients give up after about this long.
ANSWER_SECONDS = 15

_ADMIN_RIGHTS = """be_edited manage_chat delete_messages manage_video_chats restrict_members
    promote_members change_info invite_users post_stories edit_stories delete_stories"""
_MEMBER_RIGHTS = """send_messages send_audios send_documents send_photos send_videos
    send_video_notes send_voice_notes send_polls send_other_messages add_web_page_previews
    react_to_messages edit_tag change_info invite_users pin_messages manage_topics"""
_TOO_OLD = "query is too old and response timeout expired or query ID is invalid"
_NOT_MODIFIED = (
    "message is not modified: specified new message content and reply markup are exactly "
    "the same as a current content and reply markup of the message"
)
_WEBHOOK_ACTIVE = (
    "can't use getUpdates method while webhook is active; "
    "use deleteWebhook to delete the webhook first"
)


@dataclass
class Call:
    method: str
    params: dict
    date: float
    error: str | None = None


class StrictApi(BotApi):
    def __init__(self, telegram):
        super().__init__(telegram)
        self.counts = Counter()
        self.repeats = []
        self._waiting_poll = None

    async def respond(self, token, method, params):
        try:
            return await super().respond(token, method, params)
        except Gateway as gateway:
            return gateway.status, gateway.body

    async def call(self, token, method, params):
        self.counts[method] += 1
        call = Call(method, params, self.telegram.clock())
        if self.telegram.checks:
            self.telegram.calls.append(call)
        try:
            return await self._attempt(token, method, params)
        except Exception as error:
            call.error = str(error)
            if isinstance(error, Misuse):
                self.telegram.misuses.append(call)
            raise

    async def _attempt(self, token, method, params):
        if token != self.telegram.token:
            raise Refusal(status=401)
        faults = (each.fault for each in self.telegram.faults if each.strikes(method, params))
        fault = next(faults, None)
        if fault not in (None, Fault.TIMEOUT_AFTER):
            raise fault.error()
        if self.telegram.checks:
            problem = spec.load() and spec.load().call_problem(method, params)
            rules.require(not problem, problem)
            rules.check_call(method, params)
        result = await super().call(token, method, params)
        result = await result if inspect.isawaitable(result) else result
        if fault:
            raise fault.error()
        return result

    def on_get_me(self, params):
        return super().on_get_me(params) | {
            "has_topics_enabled": self.telegram.private_topics,
            "supports_inline_queries": self.telegram.inline_mode,
            "has_main_web_app": self.telegram.main_app,
        }

    async def on_get_updates(self, params):
        if self.telegram.webhook:
            raise Refusal(_WEBHOOK_ACTIVE, 409)
        self._subscribe(params)
        if updates := self._pending(params):
            return updates
        if params.get("timeout"):
            await self._wait_for_update(params["timeout"])
        return self._pending({"limit": params.get("limit", 100)})

    def _pending(self, params):
        self.telegram.expire_updates()
        updates, offset = self.telegram.updates, params.get("offset", 0)
        if offset < 0 and updates:
            offset = updates[-1]["update_id"] + 1 + offset
        # An offset from before update ids started afresh confirms nothing.
        if offset > self.telegram.next_update_id + 10:
            offset = 0
        repeats, self.repeats = self.repeats, []
        return repeats + super().on_get_updates(params | {"offset": offset})

    async def _wait_for_update(self, seconds):
        """Long polling takes real time, whatever the clock."""
        poll = self._waiting_poll = asyncio.get_running_loop().create_future()
        with contextlib.suppress(TimeoutError):
            await asyncio.wait_for(poll, seconds)

    def wake_poll(self, refusal=None):
        """End the long poll that is waiting, if one is."""
        if self._waiting_poll and not self._waiting_poll.done():
            if refusal:
                self._waiting_poll.set_exception(refusal)
            else:
                self._waiting_poll.set_result(None)

    def _subscribe(self, params, reason=RIVAL):
        self.wake_poll(Refusal(reason, 409))
        if "allowed_updates" in params:
            self.telegram.allowed_updates = list(params["allowed_updates"])
        if params.get("drop_pending_updates"):
            self.telegram.updates.clear()

    def on_set_webhook(self, params):
        self._subscribe(params, "terminated by setWebhook request")
        self.telegram.webhook = params if params["url"] else None
        self.telegram.stirred.set()
        return True

    def on_delete_webhook(self, params):
        if params.get("drop_pending_updates"):
            self.telegram.updates.clear()
        self.telegram.webhook = None
        return True

    def on_get_webhook_info(self, params):
        pending = len(self.telegram.updates)
        info = {"url": "", "has_custom_certificate": False, "pending_update_count": pending}
        if webhook := self.telegram.webhook:
            connections = webhook.get("max_connections", 40)
            info |= {"url": webhook["url"], "max_connections": connections}
            info |= self.telegram.webhook_error
        if self.telegram.allowed_updates:
            info["allowed_updates"] = self.telegram.allowed_updates
        return info

    def on_set_my_commands(self, params):
        menu = {each["command"]: each["description"] for each in params["commands"]}
        self.telegram.menus[self._menu_key(params)] = menu
        return super().on_set_my_commands(params)

    def on_delete_my_commands(self, params):
        self.telegram.menus.pop(self._menu_key(params), None)
        return True

    def _menu_key(self, params):
        """The chat's id, or else the kind of scope, and the language."""
        scope = params.get("scope", {"type": "default"})
        return scope.get("chat_id", scope["type"]), params.get("language_code", "")

    def on_set_my_description(self, params):
        self.telegram.descriptions[params.get("language_code", "")] = params.get("description", "")
        return True

    def on_set_my_short_description(self, params):
        text = params.get("short_description", "")
        self.telegram.short_descriptions[params.get("language_code", "")] = text
        return True

    def on_answer_callback_query(self, params):
        self._check_fresh(self.telegram.taps.get(params["callback_query_id"]))
        return super().on_answer_callback_query(params)

    def on_answer_inline_query(self, params):
        query = self.telegram.queries.get(params["inline_query_id"])
        self._check_fresh(query)
        super().on_answer_inline_query(params)
        owner = query.user if params.get("is_personal") else None
        expiry = self.telegram.clock() + params.get("cache_time", 300)
        self.telegram.inline_cache[owner, query.text] = query, expiry
        return True

    def _check_fresh(self, query):
        if query is None or self.telegram.clock() - query.date > ANSWER_SECONDS:
            raise Refusal(_TOO_OLD)

    def on_get_chat_member(self, params):
        chat, bot = self.chat(params["chat_id"]), self.telegram.bot
        if (user := self.telegram.users.get(params["user_id"])) is None:
            raise Refusal("member not found")
        if chat.hides_members and chat.status(bot) != "administrator":
            raise Refusal("CHAT_ADMIN_REQUIRED")
        return as_member(user, chat.status(user))

    def on_get_chat_administrators(self, params):
        chat, telegram = self.chat(params["chat_id"]), self.telegram
        listed = (
            user for user in telegram.users.values() if user is telegram.bot or not user.is_bot
        )
        admins = (user for user in listed if chat.status(user) in ("creator", "administrator"))
        return [as_member(user, chat.status(user)) for user in admins]

    def chat(self, chat_id):
        if chat_id in self.telegram.migrations:
            new_id = self.telegram.migrations[chat_id]
            raise Refusal("group chat was upgraded to a supergroup chat", migrate_to_chat_id=new_id)
        chat = super().chat(chat_id)
        match chat.status(self.telegram.bot), chat.kind:
            case "kicked", "private":
                raise Refusal("bot was blocked by the user", 403)
            case "kicked", kind:
                raise Refusal(f"bot was kicked from the {kind} chat", 403)
            case "left", kind:
                raise Refusal(f"bot is not a member of the {kind} chat", 403)
        return chat

    def send(self, params, **fields):
        chat, telegram = self.chat(params["chat_id"]), self.telegram
        self._check_rights(chat, fields)
        params = ephemeral.as_understood(telegram, chat, params)
        fields["topic"] = self._topic(chat, params)
        self.keyboard(params)
        if telegram.ephemeral_counts or "ephemeral_message_parameters" not in params:
            telegram.limits.spend(chat, telegram.clock())
        return super().send(params, **fields)

    def _check_rights(self, chat, fields):
        status = chat.status(self.telegram.bot)
        if chat.kind == "private" and not chat.last_id:
            raise Refusal("bot can't initiate conversation with a user", 403)
        what, allowed = "text messages", True
        if "photo" in fields:
            what, allowed = "photos", chat.photos_allowed
        elif "document" in fields:
            what, allowed = "documents", chat.documents_allowed
        if status == "restricted" or not (allowed or status == "administrator"):
            raise Refusal(f"not enough rights to send {what} to the chat")

    def _topic(self, chat, params):
        """Where a message lands. A chat that has no topics ignores `message_thread_id`."""
        if chat.direct_messages and "direct_messages_topic_id" not in params:
            raise Misuse("Channel direct messages topic must be specified")
        reply = params.get("reply_parameters", {})
        quoted = chat.by_id.get(reply.get("message_id"))
        if "message_id" in reply and not quoted and not reply.get("allow_sending_without_reply"):
            raise Refusal("message to be replied not found")
        topic = params.get("message_thread_id") or (quoted and quoted.topic)
        if not (topic and self.telegram.has_topics(chat)):
            return None
        if topic not in chat.topics:
            raise Refusal("message thread not found")
        if chat.topics[topic].closed:
            raise Refusal("TOPIC_CLOSED")
        return topic

    def message_to_edit(self, params):
        if "inline_message_id" in params:
            chat_id, message_id = map(int, params["inline_message_id"].split(":"))
            chat = self.telegram.chats[chat_id]
        else:
            chat, message_id = self.chat(params["chat_id"]), params["message_id"]
        if message_id not in chat.by_id:
            raise Refusal("message to edit not found")
        return chat.by_id[message_id]

    def edit(self, params, body):
        message = self.message_to_edit(params)
        if message.sender is not self.telegram.bot and "inline_message_id" not in params:
            raise Refusal("message can't be edited")
        captioned = message.photo or message.document
        if captioned and "text" in params:
            raise Misuse("there is no text in the message to edit")
        if not captioned and "text" not in params:
            raise Misuse("there is no caption in the message to edit")
        edited = body.plain, body.entities, self.keyboard(params)
        self.telegram.limits.spend(message.chat, self.telegram.clock())
        if edited == (message.text, message.body.entities, message.keyboard):
            raise Refusal(_NOT_MODIFIED)
        shown = super().edit(params, body)
        return True if "inline_message_id" in params else shown

    def text(self, holder, name):
        try:
            body = super().text(holder, name)
        except BrokenHtml as error:
            raise Misuse(f"can't parse entities: {error}") from None
        if self.telegram.checks:
            rules.check_text(body, caption=name == "caption")
        return body

    def keyboard(self, holder):
        rows = super().keyboard(holder)
        if self.telegram.checks:
            rules.check_keyboard(rows)
        return rows


def as_member(user, status):
    member = user.as_member(status)
    if status not in ("creator", "administrator"):
        del member["is_anonymous"]
    if status == "administrator":
        member |= {f"can_{right}": right == "manage_chat" for right in _ADMIN_RIGHTS.split()}
    if status in ("restricted", "kicked"):
        member["until_date"] = 0
    if status == "restricted":
        member |= {f"can_{right}": False for right in _MEMBER_RIGHTS.split()} | {"is_member": True}
    return member
