"""The service: one loop applies the inbox, and one empties the outbox. It needs no Telegram."""

import asyncio
import signal
from collections.abc import Callable
from contextlib import suppress
from math import inf

from bot.ops.metrics import Metrics
from bot.service.applier import Applier
from bot.service.batch import Applied, Config
from bot.service.clock import Clock
from bot.service.dispatcher import Consumer, Dispatcher
from bot.service.retries import retry
from bot.service.scheduler import Scheduler
from bot.storage import upkeep
from bot.storage.database import Database, Unavailable
from bot.storage.scrubbing import Scrubber

STOPS_WITHIN = 10  # seconds for what is waiting. What is left is safe in the database.
LANDS_WITHIN = 5  # more, for calls in flight
PRUNE_EVERY = 5


def stop_on_signals(stop: asyncio.Event) -> None:
    loop = asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))


class Service:
    """A front end adds requests to the inbox, sets `wakeup`, and gives `run` its consumer."""

    def __init__(self, database: Database, config: Config, clock: Clock, metrics: Metrics) -> None:
        self.database, self.clock, self.metrics = database, clock, metrics
        self.scheduler = Scheduler(clock)
        self.dispatcher = Dispatcher(database, self.scheduler, metrics)
        self.wakeup = asyncio.Event()
        # How far time has come for deadlines. A front end with a backlog holds it back.
        self.heard_until: Callable[[], float] = clock
        self.on_applied: Callable[[set[int]], None] = lambda chats: None  # after each commit
        self.last_step = dict.fromkeys(("applying", "sending"), clock.monotonic())
        self._applier = Applier(database, config, clock, metrics)
        self._scrubber = Scrubber(database)
        # Nothing tells a worker of another's commits, so with a shared database it looks often.
        self._look_every = 0.1 if database.shared else 5.0
        self._outbox_full = False
        self._pruned = -inf

    async def run(self, consumer: Consumer, stop: asyncio.Event) -> None:
        """Work until `stop` is set, and then finish what has been begun."""
        try:
            async with self.scheduler.running():
                work = (
                    self._keep_applying(consumer),
                    self._keep_exchanging(consumer),
                    consumer.run(),
                )
                loops = [self.scheduler.start(each) for each in work]
                await stop.wait()
                await self.scheduler.idle(STOPS_WITHIN)
                for loop in loops:
                    loop.cancel()
                await self.scheduler.idle(LANDS_WITHIN)
        finally:
            await self.dispatcher.close()

    async def refresh_metrics(self) -> None:
        with suppress(Unavailable):
            census, now = await self.database.run(upkeep.census), self.clock()
            self.metrics.live_games.set(census.live_games)
            self.metrics.inbox_depth.set(census.inbox)
            self.metrics.outbox_depth.set(census.outbox)
            self.metrics.outbox_age.set(now - (census.oldest_reply or now))

    async def _keep_applying(self, consumer: Consumer) -> None:
        while True:
            applied = await retry("Applying requests", lambda: self._apply(consumer))
            if applied.more:
                continue
            pause = (applied.next_alarm or inf) - self.clock()
            if pause > 0:
                due = self.clock.monotonic() + pause
                await self.scheduler.sleep(self.wakeup, due, self._look_every)
            else:  # the alarm waits for the backlog, or is another worker's
                await self.scheduler.sleep(self.wakeup, most=0.05)

    async def _apply(self, consumer: Consumer) -> Applied:
        applied = await self._applier.step(self.heard_until())
        now = self.last_step["applying"] = self.clock.monotonic()
        self._outbox_full = applied.held_up
        consumer.answer(applied.instants)
        self.on_applied(applied.chats)
        if applied.count:
            self.dispatcher.wakeup.set()
        if now - self._pruned >= PRUNE_EVERY:
            self._pruned = now
            await self.database.run(upkeep.prune, self.clock())
            await self._scrubber.scrub(self.clock())
        return applied

    async def _keep_exchanging(self, consumer: Consumer) -> None:
        while True:
            finished = await retry("Reading the outbox", lambda: self.dispatcher.exchange(consumer))
            self.last_step["sending"] = self.clock.monotonic()
            if any(each.outcome or self._outbox_full for each in finished):
                self.wakeup.set()
            await self.scheduler.sleep(self.dispatcher.wakeup, most=self._look_every)
