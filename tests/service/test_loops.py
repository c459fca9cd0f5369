"""The service alone, under a front end that is not Telegram."""

import asyncio
import subprocess
import sys
from random import Random

from bot.game.model.actions import LookUp
from bot.game.model.requests import Person, Request
from bot.ops.metrics import Metrics
from bot.service.batch import Config
from bot.service.clock import Clock
from bot.service.dispatcher import Consumer
from bot.service.loops import Service
from bot.storage import inbox, outbox
from bot.storage.database import Database
from bot.views.audience import Identity


class Screen(Consumer):
    def __init__(self, service):
        self.service, self.shown = service, asyncio.Queue()

    def take(self, row, errand):
        self.shown.put_nowait(errand.text)
        self.service.dispatcher.finish([row])


async def test_a_request_is_applied_searched_for_and_answered(database_url):
    database, clock, stop = Database(database_url), Clock(), asyncio.Event()
    await database.open()
    service = Service(
        database, Config(Identity(1, "", True), frozenset(), Random(1)), clock, Metrics()
    )
    screen = Screen(service)
    async with asyncio.timeout(30), asyncio.TaskGroup() as tasks:
        tasks.create_task(service.run(screen, stop))
        request = Request(7, LookUp("1 2 3 4 5 6"), clock(), by=Person(7, "Ann"))
        await database.run(inbox.add, [request])
        service.wakeup.set()
        assert (await screen.shown.get()).startswith("✅")
        stop.set()
    assert await database.run(outbox.depth) == 0
    await database.close()


def test_it_loads_nothing_of_telegram():
    script = "import sys, bot.service.loops, bot.web.listeners; sys.exit('telegram' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
