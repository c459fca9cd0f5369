"""The real application on a clock that can be moved on, so that nobody sits through a deadline."""

import asyncio
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from math import inf
from typing import Protocol

from bot.app import App


class MovableClock(Protocol):
    def __call__(self) -> float: ...

    def move_to(self, moment: float) -> None: ...


class OffsetClock:
    """The real time, plus all that has been skipped."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def __call__(self) -> float:
        return time.monotonic() + self._offset

    def move_to(self, moment: float) -> None:
        self._offset += max(0, moment - self())


class Driver:
    """Runs the loops that `twentyfour run` does. `clock` must be the app's monotonic one."""

    def __init__(self, new_app: Callable[[], App], clock: MovableClock) -> None:
        self._new_app, self._clock = new_app, clock
        self._opened = AsyncExitStack()

    async def start(self) -> None:
        self.app = await self._opened.enter_async_context(self._new_app())
        self._running = asyncio.create_task(self.app.run(asyncio.Event()))
        self._opened.push_async_callback(self._cancel)
        await asyncio.sleep(0)  # for its loops to start

    async def stop(self) -> None:
        await self._opened.aclose()

    async def settle(self) -> None:
        """Bring in the updates, and wait until there is nothing to do at this moment."""
        while await self.app.polling.poll(0):
            pass
        await self.run_due()

    async def run_due(self) -> None:
        """Wake the loops whose sleep is over by this clock, and wait until all sleep again."""
        scheduler = self.app.service.scheduler
        for wakeup, sleep in scheduler.sleeping.items():
            if sleep.ends <= self._clock():
                wakeup.set()
        await scheduler.idle()
        if not scheduler.sleeping:  # they have failed
            await self._running

    def next_due(self) -> float:
        return min((s.due for s in self.app.service.scheduler.sleeping.values()), default=inf)

    async def pass_time(self, seconds: float) -> None:
        """Move the clock on, stopping at each moment when the bot has something to do."""
        end = self._clock() + seconds
        await self.settle()
        while self._clock() < end:
            self._clock.move_to(min(self.next_due(), end))
            await self.run_due()

    async def _cancel(self) -> None:
        if self._running.cancel():
            with suppress(asyncio.CancelledError):
                await self._running
