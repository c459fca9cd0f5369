"""Long searches, in worker processes that can be stopped. Nobody's holds up anybody else's."""

import asyncio
import logging
import multiprocessing
import os
import threading
import time
from collections import Counter, defaultdict
from typing import TYPE_CHECKING, Protocol, TypeVar

from bot.game.dealing import Draw
from bot.game.model.actions import Alarm
from bot.game.model.events import Search
from bot.game.model.puzzle import Found, Weight

if TYPE_CHECKING:
    from pebble import ProcessPool

BIG_QUEUE_HOLDS = 30  # a few minutes' work at the very worst
QUICK_QUEUE_HOLDS = 2_000
EACH_MAY_QUEUE = 3
DRAW_SECONDS = 4  # a draw may be looking for what is not there, and must be refused within 5
STUDY_SECONDS = 30  # far beyond any hand within the limits
WORTH_STARTING = 0.5  # seconds
TRIES = 3

log = logging.getLogger(__name__)

T = TypeVar("T", covariant=True)


class Work(Protocol[T]):
    def run(self) -> T: ...


class Searches:
    """Live games, big hands and all else have workers of their own, started when needed."""

    def __init__(self) -> None:
        self._live, self._big = Workers(2), Workers(1, BIG_QUEUE_HOLDS)
        self._quick = Workers(2, QUICK_QUEUE_HOLDS)

    async def find(self, search: Search) -> Found:
        job, request = search.job, search.request
        live = isinstance(request.action, Alarm)
        workers = self._big if job.weight is Weight.BIG else self._live if live else self._quick
        return await workers.find(job, request.by.id if request.by else request.chat, live)

    def close(self) -> None:
        for workers in (self._live, self._big, self._quick):
            workers.close()


class Workers:
    """Each asker has one search running at most, so askers take turns."""

    def __init__(self, count: int, holds: int = 0) -> None:
        self._holds = holds
        self._free = asyncio.Semaphore(count)
        self._idle: list[ProcessPool] = []
        self._queued: Counter[int] = Counter()
        self._turns: defaultdict[int, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def find(self, job: Work[T], asker: int, live: bool) -> T | Found:
        """A `live` game would end if its search were refused, so it waits however long it must."""
        full = self._queued.total() >= self._holds or self._queued[asker] >= EACH_MAY_QUEUE
        if full and not live:
            return Found(busy=True)
        asked = time.monotonic()
        self._queued[asker] += 1
        try:
            async with self._turns[asker], self._free:
                waited = 0 if live else time.monotonic() - asked
                seconds = DRAW_SECONDS - waited if isinstance(job, Draw) else STUDY_SECONDS
                return await self._run(job, seconds)
        finally:
            self._queued[asker] -= 1
            if not self._queued[asker]:
                del self._queued[asker], self._turns[asker]

    def close(self) -> None:
        while self._idle:
            _stop(self._idle.pop())

    async def _run(self, job: Work[T], seconds: float) -> T | Found:
        for _ in range(TRIES if seconds >= WORTH_STARTING else 0):
            self._idle = self._idle or [_worker()]
            worker = self._idle.pop()
            try:
                return await asyncio.wrap_future(worker.schedule(job.run, timeout=seconds))
            except TimeoutError:
                return Found(cut_short=True)
            except Exception:  # most likely its process was killed, for want of memory
                log.exception("A search failed")
                await asyncio.to_thread(_stop, worker)
            finally:
                if worker.active:
                    self._idle.append(worker)
        return Found(busy=True)


def _worker() -> "ProcessPool":
    from pebble import ProcessPool

    # Spawned, not forked: a fork would keep the database's locks alive after a kill.
    context = multiprocessing.get_context("spawn")
    return ProcessPool(1, initializer=_end_with_the_bot, context=context)


def _stop(worker: "ProcessPool") -> None:
    worker.stop()  # type: ignore[no-untyped-call]
    worker.join()


def _end_with_the_bot() -> None:
    """A bot that is killed cannot stop its worker, so the worker watches for that."""

    def watch() -> None:
        if bot := multiprocessing.parent_process():
            bot.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
