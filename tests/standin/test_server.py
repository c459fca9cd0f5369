"""The same stand-in over HTTP."""

import asyncio

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup
from telegram.error import Forbidden, NetworkError, TimedOut
from telegram.request import HTTPXRequest

from bot.tg.client.transport import AiohttpRequest
from tests.standin import TOKEN, Fault, Held
from tests.standin.webhook import SECRET_HEADER


@pytest.fixture
def telegram(server):
    return server.telegram


@pytest.fixture
async def bot(server):
    request = HTTPXRequest(httpx_kwargs={"trust_env": False, "verify": False})
    url = f"{server.url}/bot"
    async with Bot(TOKEN, url, request=request, get_updates_request=request) as bot:
        yield bot


async def test_forms_and_uploads(bot, chat, user):
    keys = InlineKeyboardMarkup([[InlineKeyboardButton("提示", callback_data="1")]])
    await bot.send_message(chat.id, "24", reply_markup=keys)
    await bot.send_photo(chat.id, b"\x89PNG", "🃏 3 3 8 8", reply_markup=keys)
    text, photo = chat.messages
    assert (text.text, text.buttons[0].label) == ("24", "提示")
    assert (photo.photo.content, photo.buttons, chat.hand) == (
        b"\x89PNG",
        text.buttons,
        (3, 3, 8, 8),
    )
    with pytest.raises(Forbidden):
        await bot.send_message(user.id, "x")


async def test_json_bodies(server, chat):
    url = f"{server.url}/bot{TOKEN}/sendMessage"
    async with aiohttp.request("POST", url, json={"chat_id": chat.id, "text": "[1]"}) as response:
        assert (await response.json())["result"]["text"] == chat.last_message.text == "[1]"


async def test_long_polling(server, telegram, bot, user):
    waiting = asyncio.create_task(bot.get_updates(timeout=30))
    await server.until(lambda: telegram.api.counts["getUpdates"])
    telegram.say(user, "x")
    assert [update.message.text for update in await waiting] == ["x"]


async def test_faults(server, telegram, bot, chat):
    telegram.fail(Fault.DROPPED)
    with pytest.raises(NetworkError) as raised:
        await bot.send_message(chat.id, "lost")
    assert raised.type is NetworkError
    telegram.fail(Fault.TIMEOUT_AFTER)
    with pytest.raises(TimedOut):
        await bot.send_message(chat.id, "delivered", read_timeout=0.05)
    assert [message.text for message in await server.until(lambda: chat.messages)] == ["delivered"]


async def test_a_webhook_is_retried_in_order_and_holds_up_no_other_chat(
    server, telegram, bot, chat, user
):
    taken = []

    async def hook(request):
        assert request.headers[SECRET_HEADER] == "s3cret"
        text = (await request.json())["message"]["text"]
        if text == "first" and not (taken and server.webhook_client.failures):
            return web.Response(status=500)
        taken.append(text)
        return web.Response()

    async with RawTestServer(hook) as listener:
        telegram.say(user, "first", chat)
        await bot.set_webhook(str(listener.make_url("/hook")), secret_token="s3cret")
        telegram.say(user, "second", chat)
        telegram.say(user, "private")
        await server.until(lambda: not telegram.updates)
    assert taken == ["private", "first", "second"]
    assert "500" in (await bot.get_webhook_info()).last_error_message


async def test_a_held_send_arrives_after_the_bot_has_hung_up(server):
    chat, request = server.telegram.group(), AiohttpRequest()
    server.telegram.fail(Held(0.2), "sendDocument")
    async with Bot(TOKEN, f"{server.url}/bot", request=request, get_updates_request=request) as bot:
        with pytest.raises(TimedOut):
            await bot.send_document(chat.id, b"a,b", filename="成绩.csv", read_timeout=0.05)
    (message,) = await server.until(lambda: chat.messages)
    assert (message.document.name, message.document.content) == ("成绩.csv", b"a,b")
