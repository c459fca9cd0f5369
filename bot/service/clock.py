"""Time that a wrong or restless host clock cannot spoil."""

import logging
import sys
import time
from collections.abc import Callable

LARGE_ERROR = 5  # seconds

log = logging.getLogger(__name__)


def _monotonic() -> float:
    """Unlike `time.monotonic` on Linux and macOS, it counts the time that a laptop sleeps."""
    if sys.platform == "win32":
        return time.monotonic()
    return time.clock_gettime(getattr(time, "CLOCK_BOOTTIME", time.CLOCK_MONOTONIC))


class Clock:
    """Call it for the seconds since 1970. Pauses and limits go by `monotonic`, which never jumps.

    The host's clock is read once. After that, only `correct` can move this one.
    """

    def __init__(self, monotonic: Callable[[], float] = _monotonic, now: float | None = None):
        self.monotonic = monotonic
        self._offset = (now or time.time()) - monotonic()

    def __call__(self) -> float:
        return self.monotonic() + self._offset

    def correct(self, date: float, asked: float) -> None:
        """Agree with a server that gave this date, in whole seconds, to a call made at `asked`."""
        now, latest = self(), date + 1 + self.monotonic() - asked
        error = now - min(max(now, date), latest)
        self._offset -= error
        if abs(error) >= LARGE_ERROR:
            way = "fast" if error > 0 else "slow"
            log.warning("This host's clock is %.0f s %s. The bot corrects for it.", abs(error), way)
