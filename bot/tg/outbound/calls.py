"""Our replies as Bot API calls."""

import asyncio
from collections import OrderedDict
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from telegram import InputFile
from telegram.error import BadRequest

from bot.tg.client.api import Api
from bot.views.pictures import Cards, Picture
from bot.views.replies import Button, InlineResults, Instant, Keyboard, Reply, Toast

FILE_IDS_KEPT = 10_000
_NO_PREVIEW = {"is_disabled": True}


class Album:
    """The pictures that Telegram has already, by the ids it gave them."""

    def __init__(self, bot_id: int, known: dict[str, str]) -> None:
        self._bot_id = bot_id
        self._known = OrderedDict(known)
        self.unsaved: dict[str, str] = {}
        # More threads would draw no faster, and each would keep megabytes to itself.
        self._easel = ThreadPoolExecutor(1, "pictures")

    def get(self, picture: Picture) -> str | None:
        return self._known.get(self._name(picture))

    def keep(self, picture: Picture, file_id: str) -> None:
        if isinstance(picture, Cards):  # no chart is sent twice
            self._known[self._name(picture)] = self.unsaved[self._name(picture)] = file_id
            if len(self._known) > FILE_IDS_KEPT:
                self._known.popitem(last=False)

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.wrap_future(self._easel.submit(_draw, picture))

    def _name(self, picture: Picture) -> str:
        return f"{self._bot_id} {picture}"  # an id serves only the bot that was given it


async def send(api: Api, reply: Reply, album: Album) -> Any:
    """Make the one call that a reply needs, and return the message."""
    common = {"chat_id": reply.chat, "parse_mode": "HTML", "reply_markup": _markup(reply.buttons)}
    if reply.edit and reply.caption:
        return await api.call(
            "editMessageCaption", message_id=reply.edit, caption=reply.text, **common
        )
    words = {
        "text": reply.text,
        "link_preview_options": _NO_PREVIEW if "://" in reply.text else None,
    }
    if reply.edit:
        return await api.call("editMessageText", message_id=reply.edit, **words, **common)
    quoted = {"message_id": reply.reply_to, "allow_sending_without_reply": True}
    common["reply_parameters"] = quoted if reply.reply_to else None
    common["message_thread_id"] = reply.topic or None
    common["disable_notification"] = reply.quiet or None
    if reply.picture:
        return await _send_photo(api, reply.picture, album, caption=reply.text, **common)
    return await api.call("sendMessage", **words, **common)


async def _send_photo(api: Api, picture: Picture, album: Album, **parameters: Any) -> Any:
    if file_id := album.get(picture):
        try:
            return await api.call("sendPhoto", photo=file_id, **parameters)
        except BadRequest as error:
            if "file" not in error.message.lower():
                raise
    photo = InputFile(await album.draw(picture), "picture.png")
    message = await api.call("sendPhoto", photo=photo, **parameters)
    album.keep(picture, message["photo"][-1]["file_id"])
    return message


def _draw(picture: Picture) -> bytes:
    from bot.views.pictures.draw import draw  # Pillow is slow to import

    return draw(picture)


async def answer(api: Api, instant: Instant) -> None:
    match instant:
        case Toast(query, text, alert):
            await api.call(
                "answerCallbackQuery", callback_query_id=query, text=text or None, show_alert=alert
            )
        case InlineResults(query, articles, button):
            results = [
                {
                    "type": "article",
                    "id": str(number),
                    "title": article.title,
                    "description": article.description,
                    "input_message_content": {"message_text": article.text, "parse_mode": "HTML"},
                    **({"reply_markup": _markup(article.buttons)} if article.buttons else {}),
                }
                for number, article in enumerate(articles)
            ]
            await api.call(
                "answerInlineQuery",
                inline_query_id=query,
                results=results,
                # A cached answer would be a look-up that the game never hears of.
                cache_time=0,
                is_personal=True,
                button=button and {"text": button.label, "start_parameter": button.value},
            )


def _markup(keyboard: Keyboard) -> object:
    rows = [[_button(button) for button in row] for row in keyboard]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, str]:
    return {"text": button.label, "url" if button.kind == "link" else "callback_data": button.value}
