"""`twentyfour run` as a process that polls a Bot API on loopback."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from tests.chat.play import deals, right, text
from tests.process.running import Running
from tests.standin import TOKEN, Fault

SLOW_HAND = "/24 9973 8191 7919 6007 5003 4001 3001 2003 = 999999937"

signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no SIGTERM")


@pytest.fixture
async def bot(server, tmp_path):
    async with Running(server, tmp_path) as bot:
        yield bot
    assert TOKEN not in bot.log


@pytest.fixture
def telegram(server):
    return server.telegram


def replies(telegram, user):
    return telegram.chats[user.id].messages


async def test_a_match_is_played_to_its_end_across_a_kill(server, telegram, bot):
    group, ann, bo = telegram.group(), telegram.user("Ann"), telegram.user("Bo")
    telegram.say(ann, "/play race 2 easy", group)
    await server.until(lambda: deals(group))
    telegram.say(ann, right(group), group)
    await server.until(lambda: "Hand 2 of 2" in group.last_message.text)
    await bot.kill()
    telegram.say(bo, right(group), group)
    await bot.start()
    await server.until(lambda: "Match over" in group.last_message.text)
    assert "Ann · 3 points" in group.last_message.text
    assert "Bo · 3 points" in group.last_message.text


@signals
async def test_sigterm_finishes_what_has_been_begun(server, telegram, bot):
    server.latency = 0.2
    users = [telegram.user("Ann") for _ in range(20)]
    for user in users:
        telegram.say(user, "/24 8 3 8 3")
    await server.until(lambda: replies(telegram, users[0]))
    assert await bot.stop() == 0
    assert all(replies(telegram, user) for user in users)

    await bot.start()
    telegram.say(users[0], "/help")
    await server.until(lambda: "/play" in text(replies(telegram, users[0])))
    assert [text(replies(telegram, user)).count("✅") for user in users] == [1] * 20


async def test_failing_polls_and_a_locked_database_are_ridden_out(server, telegram, bot):
    ann = telegram.user("Ann")
    with closing(sqlite3.connect(bot.folder / "bot.db")) as rival:
        rival.execute("BEGIN IMMEDIATE")
        telegram.say(ann, "/24 8 3 8 3")
        await bot.says("database is locked")
        assert len(telegram.updates) == 1
        telegram.fail(Fault.SERVER_ERROR, "getUpdates")
        telegram.fail(Fault.DROPPED, "getUpdates")
    await server.until(lambda: not telegram.updates and replies(telegram, ann))
    assert len(replies(telegram, ann)) == 1
    assert bot.log.count("Polling failed") == 2


async def test_other_copies_and_a_revoked_token_are_named(server, telegram, bot):
    twin = Running(server, bot.folder).launch()
    assert await twin.ended() != 0
    assert twin.log.startswith("Another copy of the bot is using")
    assert "bot.db" in twin.log

    await server.until(lambda: telegram.api.counts["getUpdates"] > 1)
    await telegram.api.call(TOKEN, "getUpdates", {})
    await bot.says("Another copy of the bot is using this token")

    telegram.revoke_token()
    assert await bot.ended() != 0
    assert bot.log.splitlines()[-1].startswith("Telegram rejects TELEGRAM_BOT_TOKEN")
    assert "Traceback" not in bot.log


async def test_big_hands_delay_no_other_chat(server, telegram, bot):
    group, ann, bo = telegram.group(), telegram.user("Ann"), telegram.user("Bo")
    for _ in range(3):
        telegram.say(ann, SLOW_HAND)
    await server.until(lambda: not telegram.updates)
    telegram.say(bo, "/24 1 2 3 4 5")
    telegram.say(bo, "/play", group)
    await server.until(lambda: deals(group) and replies(telegram, bo))
    assert len(replies(telegram, ann)) < 3


ENDLESS_SEARCH = """
import asyncio, functools, types
from bot.service.searches import Workers

search = functools.partial(exec, "import time; print(flush=True); time.sleep(60)")
asyncio.run(Workers(1).find(types.SimpleNamespace(run=search), 1, live=True))
"""


async def test_a_search_does_not_outlive_a_killed_bot():
    bot = await asyncio.create_subprocess_exec(
        sys.executable, "-c", ENDLESS_SEARCH, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    )
    assert await bot.stdout.readline()
    bot.kill()
    # The worker shares the pipe, which stays open for as long as it lives.
    assert await asyncio.wait_for(bot.stdout.read(), 20) == b""
    await bot.wait()
