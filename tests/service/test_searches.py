"""Searches in real worker processes: nobody's holds up anybody else's."""

import asyncio
import functools
import time

import pytest

from bot.game.model.puzzle import Found
from bot.service import searches
from bot.service.searches import Workers
from tests.chat.play import deals


class Sleep:
    """A search that takes this long. A worker imports nothing for it."""

    def __init__(self, seconds):
        self.run = functools.partial(time.sleep, seconds)  # so it finds None


@pytest.fixture
async def workers():
    workers = Workers(1, holds=10)
    yield workers
    workers.close()


async def test_askers_take_turns(workers):
    async def ask(asker):
        await workers.find(Sleep(0), asker, live=False)
        order.append(asker)

    order = []
    await asyncio.gather(*map(ask, (1, 1, 1, 2, 2, 3)))
    assert order == [1, 2, 3, 1, 2, 1]


@pytest.mark.parametrize("live", [False, True])
async def test_a_draw_is_refused_when_its_time_is_up(workers, monkeypatch, live):
    """The time that it waits for its turn counts too, unless a game depends on it."""
    monkeypatch.setattr(searches, "Draw", Sleep)
    monkeypatch.setattr(searches, "DRAW_SECONDS", 0.6)
    found = await asyncio.gather(*(workers.find(Sleep(s), 1, live) for s in (20, 0)))
    assert found == [Found(cut_short=True), None if live else Found(busy=True)]


async def test_a_live_game_is_never_turned_away_by_a_full_queue(workers):
    found = await asyncio.gather(*(workers.find(Sleep(0), 1, live=True) for _ in range(12)))
    assert found == [None] * 12


async def test_endless_challenges_hold_up_no_match(world, group, ann, monkeypatch):
    async def run(self, job, seconds):
        return await (asyncio.Future() if job.count == 30 else real(self, job, seconds))

    real = Workers._run
    monkeypatch.setattr(Workers, "_run", run)
    for name in "BCD":
        world.telegram.say(world.person(name).user, "/challenge 30 expert")
    await world.app.polling.poll(0)
    world.telegram.say(ann.user, "/play all", group)
    await world.app.polling.poll(0)
    async with asyncio.timeout(20):
        while not deals(group):
            await asyncio.sleep(0.01)
    assert [chat for chat in world.telegram.chats.values() if chat.messages] == [group]


async def test_a_search_whose_worker_dies_is_tried_again(workers, tmp_path):
    job, marker = Sleep(0), str(tmp_path / "died")
    dies_once = f"import os\nif not os.path.exists({marker!r}): os.mkdir({marker!r}); os._exit(9)"
    job.run = functools.partial(exec, dies_once, {})
    assert await workers.find(job, 1, live=True) is None
    assert (tmp_path / "died").exists()
