"""Trying again, after a pause that grows."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from math import inf
from typing import TypeVar

from bot.storage.database import Unavailable

T = TypeVar("T")
Pause = Callable[[Exception, int], float | None]  # after so many failures; None for no more tries

log = logging.getLogger(__name__)


def back_off(failures: int, most: float) -> float:
    return min(most, 0.25 * 2.0 ** min(failures, 10))


def _for_the_database(error: Exception, failures: int) -> float | None:
    return back_off(failures, 2) if isinstance(error, Unavailable) else None


async def retry(
    what: str,
    attempt: Callable[[], Awaitable[T]],
    pause: Pause = _for_the_database,
    tries: float = inf,
) -> T:
    failures = 0
    while True:
        try:
            return await attempt()
        except Exception as error:
            failures += 1
            if failures >= tries or (seconds := pause(error, failures)) is None:
                raise
            log.warning("%s failed, and will be tried again: %s", what, error)
        await asyncio.sleep(seconds)
