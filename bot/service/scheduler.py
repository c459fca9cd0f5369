"""The service's background tasks: starting them, letting them sleep, and knowing when all do."""

import asyncio
from collections.abc import AsyncIterator, Coroutine
from contextlib import asynccontextmanager, suppress
from math import inf
from typing import Any, NamedTuple

from bot.service.clock import Clock

LONGEST_SLEEP = 60  # seconds


@asynccontextmanager
async def task_group() -> AsyncIterator[asyncio.TaskGroup]:
    """A `TaskGroup` that raises the first failure as it is."""
    try:
        async with asyncio.TaskGroup() as group:
            yield group
    except ExceptionGroup as failures:
        raise failures.exceptions[0] from failures.exceptions[0].__cause__


class Sleep(NamedTuple):
    """In monotonic time."""

    due: float  # when the task knows that it will have work
    ends: float


class Scheduler:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.sleeping: dict[asyncio.Event, Sleep] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._changed = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Tasks may be started within this block. A failure ends it, and its end cancels them."""
        async with task_group() as self._group:
            yield
            for task in self._tasks:
                task.cancel()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = self._group.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._ended)
        return task

    async def sleep(
        self, wakeup: asyncio.Event, due: float = inf, most: float = LONGEST_SLEEP
    ) -> None:
        """Until the task's own `wakeup` is set, work is `due`, or `most` seconds have passed."""
        now = self.clock.monotonic()
        sleep = self.sleeping[wakeup] = Sleep(due, min(due, now + most))
        timer = asyncio.get_running_loop().call_later(sleep.ends - now, wakeup.set)
        self._changed.set()
        try:
            await wakeup.wait()
        finally:
            timer.cancel()
            wakeup.clear()
            del self.sleeping[wakeup]

    async def idle(self, within: float | None = None) -> None:
        """Wait until every task is asleep."""
        with suppress(TimeoutError):
            async with asyncio.timeout(within):
                while len(self._tasks) > sum(not wakeup.is_set() for wakeup in self.sleeping):
                    self._changed.clear()
                    await self._changed.wait()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._tasks.remove(task)
        self._changed.set()
