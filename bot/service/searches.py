"""Long searches, one at a time in a worker process that can be stopped."""

import asyncio
import logging
import multiprocessing
import os
import threading
from collections import Counter
from typing import TYPE_CHECKING

from bot.game.hands import Job
from bot.game.requests import Found

if TYPE_CHECKING:
    from pebble import ProcessPool

BIG_QUEUE_HOLDS = 30  # a few minutes' work at the very worst
QUICK_QUEUE_HOLDS = 2_000  # deals wait here, and many chats may want one at once
EACH_MAY_QUEUE = 3
GIVE_UP_AFTER = 30  # seconds; far beyond any search within the limits

log = logging.getLogger(__name__)


class Searcher:
    def __init__(self, holds: int) -> None:
        self._holds = holds
        self._pool: ProcessPool | None = None
        self._queued: Counter[int] = Counter()
        self._turn = asyncio.Lock()

    async def find(self, job: Job, asker: int) -> Found:
        if self._queued.total() >= self._holds or self._queued[asker] >= EACH_MAY_QUEUE:
            return Found(busy=True)
        self._queued[asker] += 1
        try:
            async with self._turn:
                future = self._worker().schedule(job.run, timeout=GIVE_UP_AFTER)
                return Found(await asyncio.wrap_future(future))
        except Exception:
            log.exception("A search failed")
            return Found(busy=True)
        finally:
            self._queued -= Counter([asker])

    def close(self) -> None:
        if self._pool:
            self._pool.stop()  # type: ignore[no-untyped-call]
            self._pool.join()

    def _worker(self) -> "ProcessPool":
        if self._pool is None:
            from pebble import ProcessPool

            # Spawned, not forked: a fork would keep the database's locks alive after a kill.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPool(1, initializer=_end_with_the_bot, context=context)
        return self._pool


def _end_with_the_bot() -> None:
    """A bot that is killed cannot stop its worker, so the worker watches for that."""

    def watch() -> None:
        if bot := multiprocessing.parent_process():
            bot.join()
            os._exit(1)

    threading.Thread(target=watch, daemon=True).start()
