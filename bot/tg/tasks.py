"""The two shapes that background work takes: a loop that can be woken, and a set of tasks."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from math import inf
from typing import Any, TypeVar

from telegram.error import BadRequest, Conflict, NetworkError, RetryAfter, TelegramError

from bot.storage.database import Unavailable

T = TypeVar("T")
Clock = Callable[[], float]

LONGEST_BACK_OFF = 30.0

log = logging.getLogger(__name__)


def back_off(failures: int, most: float = LONGEST_BACK_OFF) -> float:
    return min(most, 0.25 * 2.0 ** min(failures, 10))


def retry_after(error: RetryAfter) -> float:
    # PTB's property gives seconds or a timedelta, as an environment variable says, and warns.
    return error._retry_after.total_seconds()


class Bell:
    """Wakes a loop that has nothing to do."""

    def __init__(self) -> None:
        self._rung = asyncio.Event()

    def ring(self) -> None:
        self._rung.set()

    async def wait(self, seconds: float) -> None:
        with suppress(TimeoutError):
            async with asyncio.timeout(max(0, seconds)):
                await self._rung.wait()
        self._rung.clear()


class Tasks:
    """Calls in flight. One that raises stops the bot, through `failure`."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()
        self.failure: asyncio.Future[None] = asyncio.get_running_loop().create_future()

    def __len__(self) -> int:
        return len(self._running)

    def start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._ended)

    async def finished(self) -> None:
        while self._running:
            await asyncio.wait(self._running)

    async def cancel(self) -> None:
        for task in self._running:
            task.cancel()
        await self.finished()

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()) and not self.failure.done():
            self.failure.set_exception(error)


async def until(stop: asyncio.Event, *watched: Tasks) -> None:
    """Wait for `stop`, or raise the first failure among the tasks."""
    stopped: asyncio.Future[Any] = asyncio.create_task(stop.wait())
    failures: list[asyncio.Future[Any]] = [tasks.failure for tasks in watched]
    try:
        await asyncio.wait([stopped, *failures], return_when=asyncio.FIRST_COMPLETED)
    finally:
        stopped.cancel()
    for failure in failures:
        if failure.done():
            await failure


async def persist(what: str, attempt: Callable[[], Awaitable[T]], tries: float = inf) -> T:
    """Try until Telegram or the database is back, or the tries run out."""
    failures = 0
    while True:
        try:
            return await attempt()
        except Exception as error:
            failures += 1
            if failures >= tries or not is_passing(error):
                raise
            log.warning("%s failed, and will be tried again: %s", what, error)
            pause = back_off(failures, 2 if isinstance(error, Unavailable) else 10)
            await asyncio.sleep(retry_after(error) if isinstance(error, RetryAfter) else pause)


def is_passing(error: BaseException) -> bool:
    """Whether the same call may well succeed later. PTB counts `BadRequest` as a network error."""
    passing = Unavailable | NetworkError | RetryAfter | Conflict
    garbled = type(error) is TelegramError  # an answer that is not JSON
    return garbled or (isinstance(error, passing) and not isinstance(error, BadRequest))
