"""The Bot API's methods, with all of Telegram's reasons to refuse them."""

import asyncio
import contextlib
from collections import Counter
from dataclasses import dataclass

from bot.terminal.api import BotApi, Refusal
from tests.standin import rules, spec
from tests.standin.faults import RIVAL, Fault
from tests.standin.rules import Misuse

# Telegram publishes no deadline; clients give up after about this long.
ANSWER_SECONDS = 15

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
        if fault:
            raise fault.error()
        return result

    def on_get_me(self, params):
        reads_all = not self.telegram.privacy
        return super().on_get_me(params) | {
            "can_read_all_group_messages": reads_all,
            "supports_inline_queries": self.telegram.inline_mode,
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
        info = super().on_get_webhook_info(params)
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
        return True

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

    def send(self, params, body, photo):
        chat = self.chat(params["chat_id"])
        self._check_rights(chat, photo)
        self._check_place(chat, params)
        self.keyboard(params)
        self.telegram.limits.spend(chat, self.telegram.clock())
        return super().send(params, body, photo)

    def _check_rights(self, chat, photo):
        status = chat.status(self.telegram.bot)
        if chat.kind == "private" and not chat.last_id:
            raise Refusal("bot can't initiate conversation with a user", 403)
        forbidden = photo and not chat.photos_allowed and status != "administrator"
        if status == "restricted" or forbidden:
            what = "photos" if photo else "text messages"
            raise Refusal(f"not enough rights to send {what} to the chat")

    def _check_place(self, chat, params):
        reply = params.get("reply_parameters", {})
        quoted = chat.by_id.get(reply.get("message_id"))
        if reply and not quoted and not reply.get("allow_sending_without_reply"):
            raise Refusal("message to be replied not found")
        if topic := params.get("message_thread_id") or (quoted and quoted.topic):
            if topic not in chat.topics:
                raise Refusal("message thread not found")
            if chat.topics[topic].closed:
                raise Refusal("TOPIC_CLOSED")

    def edit(self, params, body):
        message = self.message_to_edit(params)
        if message.sender is not self.telegram.bot and "inline_message_id" not in params:
            raise Refusal("message can't be edited")
        if message.photo and "text" in params:
            raise Misuse("there is no text in the message to edit")
        if not message.photo and "text" not in params:
            raise Misuse("there is no caption in the message to edit")
        edited = body.plain, body.entities, self.keyboard(params)
        self.telegram.limits.spend(message.chat, self.telegram.clock())
        if edited == (message.text, message.body.entities, message.keyboard):
            raise Refusal(_NOT_MODIFIED)
        return super().edit(params, body)

    def text(self, holder, name):
        try:
            body = super().text(holder, name)
        except Refusal as broken_html:
            raise Misuse(str(broken_html).removeprefix("Bad Request: ")) from None
        if self.telegram.checks:
            rules.check_text(body, caption=name == "caption")
        return body

    def keyboard(self, holder):
        rows = super().keyboard(holder)
        if self.telegram.checks:
            rules.check_keyboard(rows)
        return rows
