"""The application, the stand-in and a clock that only a test moves."""

import contextlib
import random
from datetime import UTC, datetime

from bot.app import App
from bot.service import clock
from bot.terminal.driver import Driver
from bot.terminal.settings import isolated_settings
from tests.standin.people import Person

START = datetime(2027, 3, 1, 12, tzinfo=UTC)  # A Monday.


class Clock:
    def __init__(self):
        self.now = START.timestamp()

    def __call__(self):
        return self.now

    def move_to(self, moment):
        self.now = moment


class World:
    """`app` is None while the bot is down. The host's clock is `fast_by` seconds ahead."""

    def __init__(self, telegram, database_url):
        self.telegram, self.clock, self.database_url = telegram, telegram.clock, database_url
        self.settings, self.paced, self.rng = {}, True, random.Random(1)
        self.app, self.fast_by = None, 0
        self.driver = Driver(self.new_app, self.clock)

    def person(self, name, language="en", **traits):
        """`traits` are `admin`, `username` and `is_bot`."""
        return Person(self, self.telegram.user(name, language, **traits))

    def group(self, title="Group", *, forum=False, kind="supergroup"):
        return self.telegram.group(title, forum=forum, kind=kind)

    def new_app(self):
        settings = isolated_settings(**{"database_url": self.database_url, **self.settings})
        hosts = clock.Clock(self.clock, self.clock() + self.fast_by)
        return App(settings, self.telegram.request(), hosts, self.rng, self.paced)

    async def start(self):
        await self.driver.start()
        self.app = self.driver.app
        await self.settle()

    async def stop(self):
        self.app = None
        await self.driver.stop()

    async def settle(self):
        if self.app:
            await self.driver.settle()

    async def wait(self, seconds):
        """Let time pass, stopping at each moment when the bot has something to do."""
        if self.app:
            await self.driver.pass_time(seconds)
        else:
            self.clock.now += seconds

    @contextlib.asynccontextmanager
    async def down(self, **settings):
        """Keep the bot off for a block. It comes back with these settings changed."""
        await self.stop()
        yield
        self.settings |= settings
        await self.start()

    async def restart(self, down_for=0, **settings):
        async with self.down(**settings):
            await self.wait(down_for)

    async def set_privacy(self, on=True):
        """Switch privacy mode at BotFather and in every group so far, and restart the bot."""
        async with self.down():
            self.telegram.set_privacy(on)
