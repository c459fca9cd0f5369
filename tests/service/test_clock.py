"""A host whose clock is wrong, or is set while the bot runs."""

import asyncio
import time

import pytest

from bot.app import App
from bot.service.clock import Clock
from bot.terminal.settings import isolated_settings


@pytest.fixture
def settings(server, database_url):
    return isolated_settings(database_url=database_url, telegram_api_url=server.url)


async def test_a_clock_stepped_back_stops_no_sending(server, settings, monkeypatch):
    telegram, stop, now = server.telegram, asyncio.Event(), time.time
    ann = telegram.user("Ann")
    async with App(settings) as app, asyncio.TaskGroup() as tasks:
        tasks.create_task(app.run(stop))
        for replies in (1, 2):
            telegram.say(ann, "/24 8 3 8 3")
            await app.polling.poll(0)
            await server.until(lambda n=replies: len(telegram.chats[ann.id].messages) == n)
            monkeypatch.setattr(time, "time", lambda: now() - 3600)
        stop.set()
    assert app.clock() == pytest.approx(now(), abs=60)


async def test_a_wrong_clock_is_corrected_before_any_deadline_is_judged(settings, caplog):
    async with App(settings, clock=Clock(now=time.time() + 3600)) as app:
        assert app.clock() == pytest.approx(time.time(), abs=60)
    assert "s fast" in caplog.text


@pytest.mark.parametrize(
    ("date", "corrected"), [(1030, 1030), (1000, 1030), (1040, 1040), (900, 931)]
)
def test_a_slow_answer_is_not_taken_for_a_wrong_clock(date, corrected):
    clock = Clock(lambda: 30, now=1030)
    clock.correct(date, asked=0)
    assert clock() == corrected
