"""The application: intake, applier and courier, wired together and kept running."""

import asyncio
import time
from contextlib import AsyncExitStack, suppress
from math import inf
from random import Random
from typing import Self

from bot.ops.metrics import Metrics
from bot.service.applier import Applier
from bot.service.batch import Applied, House
from bot.settings import Settings
from bot.storage import outbox, upkeep
from bot.storage.database import Database, Unavailable
from bot.storage.scrubbing import Scrubber
from bot.tg.client.api import Api, Transport
from bot.tg.inbound.floods import FloodGate
from bot.tg.inbound.intake import Intake
from bot.tg.inbound.polling import Polling
from bot.tg.outbound import calls
from bot.tg.outbound.courier import Courier
from bot.tg.tasks import Bell, Clock, Tasks, persist, until

STALLED_AFTER = 60  # seconds
STOPS_WITHIN = 10
TIDY_EVERY = 5


class App:
    def __init__(
        self,
        settings: Settings,
        request: Transport | None = None,
        clock: Clock = time.time,
        rng: Random | None = None,
        paced: bool = True,
    ) -> None:
        """`paced=False` lifts the limits that are there for Telegram's sake."""
        self.settings, self.metrics = settings, Metrics()
        self._clock, self._rng, self._paced = clock, rng or Random(), paced
        self.api = Api(settings, request)
        self.database = Database(settings.database_url.get_secret_value())
        self._scrubber = Scrubber(self.database)
        # Nothing tells a worker of another's commits, so with a shared database it looks often.
        self._look_every = 0.1 if self.database.shared else 5.0
        self._opened = AsyncExitStack()
        self._to_apply = Bell()
        self._applied = Applied()
        self._next_send: float | None = None
        self._tidied = 0.0
        self._last_step = {"applying": clock(), "sending": clock()}

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as opened:
            opened.push_async_callback(self.api.close)
            self.me = await self.api.open()
            opened.push_async_callback(self.database.close)
            await self.database.open()
            self._wire(await self.database.run(outbox.file_ids, calls.FILE_IDS_KEPT))
            opened.push_async_callback(self._courier.close)
            self._opened = opened.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._opened.aclose()

    def _wire(self, file_ids: dict[str, str]) -> None:
        database, clock, metrics = self.database, self._clock, self.metrics
        gate = FloodGate() if self._paced else None
        self.intake = Intake(database, self.me, gate, clock, metrics, self._to_apply.ring)
        self.polling = Polling(self.api, self.intake, clock)
        house = House(self.me, self.settings.allowed_chats, self._rng)
        self._applier = Applier(database, house, clock, metrics)
        album = calls.Album(self.me.id, file_ids)
        per_second = self.settings.messages_per_second if self._paced else None
        heard_until = self.intake.heard_until
        self._courier = Courier(
            self.api, self.me.id, database, album, per_second, clock, metrics, heard_until
        )

    # One step of each kind. `settle` takes them in turn, and `work` keeps a loop going for each.

    async def _apply(self) -> Applied:
        applied = await self._applier.step(self.intake.heard_until())
        self._applied, self._last_step["applying"] = applied, self._clock()
        self._courier.answer(applied.instants)
        if applied.count:
            self._courier.to_exchange.ring()
        await self._tidy()
        return applied

    async def _exchange(self) -> bool:
        """Returns whether there may now be something to apply."""
        had_news = self._courier.has_news
        to_apply = await self._courier.exchange() or (had_news and self._applied.held_up)
        self._last_step["sending"] = self._clock()
        if to_apply:
            self._to_apply.ring()
        return to_apply

    async def _tidy(self) -> None:
        if self._clock() - self._tidied >= TIDY_EVERY:
            self._tidied = self._clock()
            self._courier.sender.forget_idle()
            await self.database.run(upkeep.prune, self._clock())
            await self._scrubber.scrub(self._clock())

    async def settle(self) -> None:
        """Poll, apply and send until there is nothing to do at this moment."""
        while await self.polling.poll(0):
            pass
        await self._drain()

    async def _drain(self) -> None:
        tasks, to_apply = self._courier.tasks, True
        while to_apply or self._courier.has_news:
            more = to_apply and (await self._apply()).more
            to_apply = await self._exchange() or more
            self._next_send = self._courier.sender.dispatch()
            while tasks:  # a send that ends may let the chat's next one start
                await tasks.finished()
                self._next_send = self._courier.sender.dispatch()
            if tasks.failure.done():
                await tasks.failure

    def next_due(self) -> float | None:
        """After `settle`: when there will be something to do."""
        return min(filter(None, (self._applied.next_alarm, self._next_send)), default=None)

    async def work(self, stop: asyncio.Event) -> None:
        """Apply and send until `stop` is set, and then finish what has been begun."""
        loops, courier = Tasks(), self._courier
        for loop in (self._keep_applying, self._keep_exchanging, self._keep_sending):
            loops.start(loop(stop))
        try:
            await until(stop, loops, courier.tasks)
            for bell in (self._to_apply, courier.to_exchange, courier.to_send):
                bell.ring()
            with suppress(TimeoutError, Unavailable):  # what is left is safe in the database
                async with asyncio.timeout(STOPS_WITHIN):
                    await loops.finished()
                    await self._drain()
        finally:
            await loops.cancel()

    async def _keep_applying(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            if not (await persist("Applying requests", self._apply)).more:
                pause = (self._applied.next_alarm or inf) - self._clock()
                # An alarm that is past is waiting for the backlog, or is another worker's.
                await self._to_apply.wait(min(self._look_every, pause if pause > 0 else 0.05))

    async def _keep_exchanging(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            await persist("Reading the outbox", self._exchange)
            await self._courier.to_exchange.wait(self._look_every)

    async def _keep_sending(self, stop: asyncio.Event) -> None:
        while not stop.is_set():
            due = self._courier.sender.dispatch() or inf
            await self._courier.to_send.wait(min(due - self._clock(), STALLED_AFTER))

    def problems(self) -> list[str]:
        """What has stalled, for /healthz."""
        if self.database.damage:
            return [self.database.damage]
        now = self._clock()
        stalled = {what: now - at for what, at in self._last_step.items()}
        stalled["intake"] = self.intake.behind_for or 0
        stalled["sending"] = max(
            stalled["sending"], now - (self._courier.sender.failing_since or now)
        )
        return [f"{what} has stalled" for what, age in stalled.items() if age > STALLED_AFTER]

    async def refresh_metrics(self) -> None:
        with suppress(Unavailable):
            census, now = await self.database.run(upkeep.census), self._clock()
            self.metrics.live_games.set(census.live_games)
            self.metrics.inbox_depth.set(census.inbox)
            self.metrics.outbox_depth.set(census.outbox)
            self.metrics.outbox_age.set(now - (census.oldest_reply or now))
