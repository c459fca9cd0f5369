"""Polling, flood limits and faults."""

import asyncio
import math

import pytest
from telegram.error import Conflict, InvalidToken, NetworkError, RetryAfter, TimedOut

from tests.standin import Fault


async def start_long_poll(bot):
    waiting = asyncio.create_task(bot.get_updates(timeout=30))
    await asyncio.sleep(0)
    assert not waiting.done()
    return waiting


async def test_only_an_offset_confirms(telegram, bot, user):
    for text in "abc":
        telegram.say(user, text)
    first, second = await bot.get_updates(limit=2)
    assert (await bot.get_updates())[0] == first
    assert len(await bot.get_updates(offset=second.update_id)) == 2
    assert [update.message.text for update in await bot.get_updates(offset=-1)] == ["c"]
    telegram.repeat(first.to_dict())
    assert await bot.get_updates(offset=second.update_id + 2) == (first,)


async def test_allowed_updates_is_remembered(telegram, user, poll):
    await poll(allowed_updates=["inline_query"])
    await poll()
    telegram.say(user, "unheard")
    telegram.ask_inline(user, "heard")
    assert [update.inline_query.query for update in await poll()] == ["heard"]


async def test_updates_expire(telegram, bot, user):
    telegram.tap(user, telegram.say(user, "x"), "d")
    telegram.ask_inline(user, "8")
    start, waiting = telegram.clock(), []
    for age in [30, 31, 151, 86_401]:
        telegram.clock.now = start + age
        waiting.append(len(await bot.get_updates()))
    assert waiting == [3, 2, 1, 0]


async def test_update_ids_start_afresh_after_an_idle_week(telegram, bot, user, poll):
    telegram.say(user, "before")
    (before,) = await poll()
    telegram.clock.now += 7 * 86_400
    telegram.say(user, "after")
    (after,) = await bot.get_updates(offset=before.update_id + 1)
    assert after.update_id < before.update_id


async def test_a_long_poll_ends_with_an_update(telegram, bot, user):
    waiting = await start_long_poll(bot)
    telegram.say(user, "x")
    assert len(await waiting) == 1


async def test_conflicts(bot):
    waiting = await start_long_poll(bot)
    await bot.get_updates()
    with pytest.raises(Conflict, match="only one bot instance"):
        await waiting
    await bot.set_webhook("https://127.0.0.1/hook")
    with pytest.raises(Conflict, match="webhook is active"):
        await bot.get_updates()
    await bot.delete_webhook()
    assert await bot.get_updates() == ()


async def test_a_revoked_token(telegram, bot):
    waiting = await start_long_poll(bot)
    telegram.revoke_token()
    for call in [waiting, bot.get_me()]:
        with pytest.raises(InvalidToken, match="Unauthorized"):
            await call


async def test_a_chat_takes_five_at_once_and_then_one_a_second(telegram, bot, chat):
    for _ in range(5):
        await bot.send_message(chat.id, "x")
    for _ in range(3):
        with pytest.raises(RetryAfter, match="in 1 seconds"):
            await bot.send_message(chat.id, "x")
        telegram.clock.now += 1
        await bot.send_message(chat.id, "x")
    assert [limit for limit, _, _ in telegram.limits.hits] == ["chat"] * 3


async def test_a_group_takes_twenty_a_minute_with_edits(telegram, bot, chat):
    sent = await bot.send_message(chat.id, "x")
    for number in range(19):
        telegram.clock.now += 1
        await sent.edit_text(str(number))
    with pytest.raises(RetryAfter, match="in 41 seconds"):
        await bot.send_message(chat.id, "x")
    telegram.clock.now += 41
    await bot.send_message(chat.id, "x")


async def test_thirty_a_second_overall(telegram, bot, chat):
    for _ in range(30):
        await bot.send_message(telegram.group().id, "x")
    with pytest.raises(RetryAfter):
        await bot.send_message(chat.id, "x")
    telegram.limits.enabled = False
    await bot.send_message(chat.id, "x")
    assert [limit for limit, _, _ in telegram.limits.hits] == ["overall"]


async def test_a_429_for_one_chat(telegram, bot, chat):
    telegram.flood(chat, 7)
    with pytest.raises(RetryAfter, match="in 7 seconds"):
        await bot.send_message(chat.id, "x")
    await bot.send_message(telegram.group().id, "x")
    telegram.clock.now += 7
    await bot.send_message(chat.id, "x")
    assert telegram.limits.hits == []


@pytest.mark.parametrize(
    ("fault", "error", "texts"),
    [
        (Fault.SERVER_ERROR, NetworkError, ["again"]),
        (Fault.DROPPED, NetworkError, ["again"]),
        (Fault.TIMEOUT_BEFORE, TimedOut, ["again"]),
        (Fault.TIMEOUT_AFTER, TimedOut, ["first", "again"]),
    ],
)
async def test_faults(telegram, bot, chat, fault, error, texts):
    telegram.fail(fault, "sendMessage", chat=chat)
    await bot.send_message(telegram.group().id, "elsewhere")
    await bot.get_chat_member(chat.id, bot.id)
    with pytest.raises(error) as raised:
        await bot.send_message(chat.id, "first")
    await bot.send_message(chat.id, "again")
    assert raised.type is error
    assert [message.text for message in chat.messages] == texts


async def test_an_outage_lasts_until_recovery(telegram, bot):
    telegram.fail(Fault.SERVER_ERROR, times=math.inf)
    for _ in range(3):
        with pytest.raises(NetworkError, match="Bad Gateway"):
            await bot.get_updates()
    telegram.recover()
    await bot.get_updates()
    assert [call.error for call in telegram.calls[-2:]] == ["Bad Gateway", None]
