"""Telegram in memory, as the bot sees it: the Bot API's methods, behind PTB's request object."""

import json
import re
from http import HTTPStatus
from itertools import islice
from typing import Any, NamedTuple

from telegram.request import RequestData

from bot.terminal.chats import Chat, File, Json, Message, Text
from bot.terminal.messenger import InlineResult, Messenger
from bot.tg.client.request import Transport


class Upload(NamedTuple):
    name: str
    content: bytes


class Refusal(Exception):
    """An error from the Bot API. Its description starts with the name of its status."""

    def __init__(self, reason: str = "", status: int = 400, **parameters: int) -> None:
        super().__init__(": ".join(filter(None, [HTTPStatus(status).phrase, reason])))
        self.status, self.parameters = status, parameters

    def to_json(self) -> Json:
        details = {"parameters": self.parameters} if self.parameters else {}
        return {"ok": False, "error_code": self.status, "description": str(self), **details}


class BotApi:
    """The methods that the bot calls. `sendMessage` is served by `on_send_message`, and so on."""

    def __init__(self, telegram: Messenger) -> None:
        self.telegram = telegram

    async def respond(self, token: str, method: str, params: Json) -> tuple[int, bytes]:
        """The status and body of the HTTP response to a call."""
        try:
            status, body = 200, {"ok": True, "result": await self.call(token, method, params)}
        except Refusal as refusal:
            status, body = refusal.status, refusal.to_json()
        return status, json.dumps(body).encode()

    async def call(self, token: str, method: str, params: Json) -> Any:
        serve = getattr(self, "on_" + re.sub("(?=[A-Z])", "_", method).lower(), None)
        if serve is None:
            raise Refusal(status=404)
        return serve(params)

    def on_get_me(self, params: Json) -> Json:
        return self.telegram.bot.to_json() | {
            "can_join_groups": True,
            "can_read_all_group_messages": not self.telegram.privacy,
            "supports_inline_queries": True,
        }

    def on_get_updates(self, params: Json) -> list[Json]:
        updates = self.telegram.updates
        while updates and updates[0]["update_id"] < params.get("offset", 0):
            updates.popleft()
        return list(islice(updates, min(params.get("limit", 100), 100)))

    def on_set_my_commands(self, params: Json) -> bool:
        secret = {each["command"] for each in params["commands"] if each.get("is_ephemeral")}
        self.telegram.ephemeral_commands |= secret
        return True

    def accept(self, params: Json) -> bool:
        return True

    on_delete_my_commands = on_set_my_description = on_set_my_short_description = accept

    def on_send_message(self, params: Json) -> Json:
        return self.send(params, body=self.text(params, "text"))

    def on_send_photo(self, params: Json) -> Json:
        return self.send(
            params, body=self.text(params, "caption"), photo=self.file(params["photo"])
        )

    def on_send_document(self, params: Json) -> Json:
        document = self.file(params["document"])
        return self.send(params, body=self.text(params, "caption"), document=document)

    def on_edit_message_text(self, params: Json) -> Json:
        return self.edit(params, self.text(params, "text"))

    def on_edit_message_caption(self, params: Json) -> Json:
        return self.edit(params, self.text(params, "caption"))

    def on_answer_callback_query(self, params: Json) -> bool:
        tap = self.telegram.taps.pop(params["callback_query_id"])
        tap.answer, tap.alert = params.get("text", ""), params.get("show_alert", False)
        return True

    def on_answer_inline_query(self, params: Json) -> bool:
        results = [self.inline_result(result) for result in params["results"]]
        query = self.telegram.queries.pop(params["inline_query_id"])
        query.results, query.button = results, params.get("button")
        return True

    def on_get_chat_member(self, params: Json) -> Json:
        user = self.telegram.users[params["user_id"]]
        return user.as_member(self.chat(params["chat_id"]).status(user))

    def send(self, params: Json, **fields: Any) -> Json:
        chat = self.chat(params["chat_id"])
        receiver = params.get("ephemeral_message_parameters", {}).get("receiver_user_id")
        message = self.telegram.record(
            chat,
            self.telegram.bot,
            keyboard=self.keyboard(params),
            reply_to=chat.by_id.get(params.get("reply_parameters", {}).get("message_id")),
            receiver=self.telegram.users.get(receiver),
            **fields,
        )
        return self.show(message)

    def edit(self, params: Json, body: Text) -> Json:
        """An edit replaces the keyboard too: one that names none removes it."""
        message = self.message_to_edit(params)
        message.body, message.keyboard = body, self.keyboard(params)
        message.edit_date = self.telegram.clock()
        return self.show(message)

    def show(self, message: Message) -> Json:
        for watcher in self.telegram.watchers:
            watcher(message)
        return message.to_json()

    def chat(self, chat_id: int) -> Chat:
        if chat_id not in self.telegram.chats:
            raise Refusal("chat not found")
        return self.telegram.chats[chat_id]

    def message_to_edit(self, params: Json) -> Message:
        return self.chat(params["chat_id"]).by_id[params["message_id"]]

    def text(self, holder: Json, name: str) -> Text:
        return self.telegram.read(holder.get(name, ""), "parse_mode" in holder)

    def keyboard(self, holder: Json) -> list[list[Json]]:
        return list(holder.get("reply_markup", {}).get("inline_keyboard", []))

    def file(self, source: Upload | str) -> File:
        files = self.telegram.files
        if isinstance(source, Upload):
            file = File(f"file-{next(self.telegram.serials)}", *source)
            return files.setdefault(file.file_id, file)
        if source not in files:
            raise Refusal("wrong file identifier/HTTP URL specified")
        return files[source]

    def inline_result(self, result: Json) -> InlineResult:
        body = self.text(result["input_message_content"], "message_text")
        title, description = result["title"], result.get("description", "")
        return InlineResult(title, description, body=body, keyboard=self.keyboard(result))


class MemoryRequest(Transport):
    """Hands PTB's calls to a `BotApi` instead of the network."""

    def __init__(self, api: BotApi) -> None:
        self._api = api

    async def send(self, url: str, data: RequestData, read_timeout: float) -> tuple[int, bytes]:
        uploads = {name: Upload(*file[:2]) for name, file in data.multipart_data.items()}  # type: ignore[arg-type]
        token, api_method = url.split("/")[-2:]
        params = {**data.parameters, **uploads}
        return await self._api.respond(token.removeprefix("bot"), api_method, params)
