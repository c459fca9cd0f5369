"""Our replies as Bot API calls."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from telegram import (
    Bot,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InlineQueryResultsButton,
    InputTextMessageContent,
    LinkPreviewOptions,
    Message,
    ReplyParameters,
)
from telegram.constants import ParseMode
from telegram.error import BadRequest

from bot.views.pictures import Cards, Picture, Tiles
from bot.views.replies import (
    Button,
    EphemeralReply,
    InlineResults,
    Keyboard,
    Reply,
    Toast,
    Upload,
)

FILE_IDS_KEPT = 10_000
SEND_TIMEOUT = (
    75  # seconds. Telegram may hold a send for a minute, and hanging up does not stop it.
)
_NO_PREVIEW = LinkPreviewOptions(is_disabled=True)


class Pictures:
    """Draws pictures, and knows those that Telegram has already by the ids it gave them."""

    def __init__(self, bot_id: int) -> None:
        self._bot_id = bot_id
        self.file_ids: OrderedDict[str, str] = OrderedDict()
        self.unsaved: dict[str, str] = {}
        # More threads would draw no faster, and each would keep megabytes to itself.
        self._thread = ThreadPoolExecutor(1, "pictures")

    def file_id(self, picture: Picture) -> str | None:
        return self.file_ids.get(self._name(picture))

    def keep(self, picture: Picture, file_id: str) -> None:
        if isinstance(picture, Cards | Tiles):  # no chart is sent twice
            self.file_ids[self._name(picture)] = self.unsaved[self._name(picture)] = file_id
            if len(self.file_ids) > FILE_IDS_KEPT:
                self.file_ids.popitem(last=False)

    async def draw(self, picture: Picture) -> bytes:
        return await asyncio.wrap_future(self._thread.submit(_draw, picture))

    def _name(self, picture: Picture) -> str:
        return f"{self._bot_id} {picture}"  # an id serves only the bot that was given it


async def send(bot: Bot, reply: Reply, pictures: Pictures) -> tuple[int, float]:
    """Returns the message's id and date."""
    quoted = reply.reply_to and ReplyParameters(reply.reply_to, allow_sending_without_reply=True)
    common: dict[str, Any] = {
        "chat_id": reply.chat,
        "parse_mode": ParseMode.HTML,
        "reply_parameters": quoted or None,
        "message_thread_id": reply.topic or None,
        "disable_notification": reply.quiet or None,
    }
    if isinstance(reply, EphemeralReply):
        # With no `message_id` to quote, a server that knows nothing of these refuses the call.
        common["reply_parameters"] = {"ephemeral_message_id": reply.prompt}
        common["ephemeral_message_parameters"] = {"receiver_user_id": reply.user}
    if isinstance(reply, Upload) or reply.picture:
        common["reply_markup"] = _markup(reply.buttons)
    if isinstance(reply, Upload):
        upload = bot.send_photo if reply.photo else bot.send_document
        common |= {"caption": reply.text, "filename": reply.name, "read_timeout": SEND_TIMEOUT}
        message = await upload(common.pop("chat_id"), reply.content, **common)
        return message.id, message.date.timestamp()
    if reply.picture:
        call = partial(bot.send_photo, caption=reply.text, read_timeout=SEND_TIMEOUT, **common)
        message = await _send_photo(call, reply.picture, pictures)
        return message.id, message.date.timestamp()
    # Not `send_message`: its `Message`, and its keyboard, each cost a tenth of the bot's work.
    common["reply_markup"] = _raw_markup(reply.buttons)
    common |= {"text": reply.text, "link_preview_options": _preview(reply)}
    sent = await bot.do_api_request("sendMessage", common, read_timeout=SEND_TIMEOUT)
    return sent["message_id"], sent["date"]


async def _send_photo(
    call: Callable[..., Awaitable[Message]], picture: Picture, pictures: Pictures
) -> Message:
    if file_id := pictures.file_id(picture):
        try:
            return await call(photo=file_id)
        except BadRequest as error:
            if "file" not in error.message.lower():
                raise
    message = await call(photo=await pictures.draw(picture), filename="picture.png")
    pictures.keep(picture, message.photo[-1].file_id)
    return message


async def edit(bot: Bot, reply: Reply) -> None:
    method = (
        partial(bot.edit_message_caption, caption=reply.text)
        if reply.caption
        else partial(bot.edit_message_text, reply.text, link_preview_options=_preview(reply))
    )
    await method(
        chat_id=reply.chat,
        message_id=reply.edit,
        parse_mode=ParseMode.HTML,
        reply_markup=_markup(reply.buttons),
    )


async def answer(bot: Bot, instant: Toast | InlineResults) -> None:
    match instant:
        case Toast(query, text, alert):
            await bot.answer_callback_query(query, text or None, alert)
        case InlineResults(query, articles, button):
            results = [
                InlineQueryResultArticle(
                    str(number),
                    article.title,
                    InputTextMessageContent(article.text, ParseMode.HTML),
                    _markup(article.buttons),
                    description=article.description,
                )
                for number, article in enumerate(articles)
            ]
            start = InlineQueryResultsButton(button.label, None, button.value) if button else None
            # A cached answer would be a look-up that the game never hears of.
            await bot.answer_inline_query(query, results, 0, is_personal=True, button=start)


def _draw(picture: Picture) -> bytes:
    from bot.views.pictures.draw import draw  # Pillow is slow to import

    return draw(picture)


def _preview(reply: Reply) -> LinkPreviewOptions | None:
    return _NO_PREVIEW if "://" in reply.text else None


def _markup(keyboard: Keyboard) -> InlineKeyboardMarkup | None:
    return InlineKeyboardMarkup.de_json(raw) if (raw := _raw_markup(keyboard)) else None


def _raw_markup(keyboard: Keyboard) -> dict[str, Any] | None:
    rows = [[_button(button) for button in row] for row in keyboard]
    return {"inline_keyboard": rows} if rows else None


def _button(button: Button) -> dict[str, Any]:
    if button.kind == "link":
        return {"text": button.label, "url": button.value}
    if button.kind == "app":
        return {"text": button.label, "web_app": {"url": button.value}}
    return {"text": button.label, "callback_data": button.value}
