"""Time that can be moved on, so that nobody has to sit through a deadline."""

import time
from typing import TYPE_CHECKING, Protocol

if TYPE_CHECKING:
    from bot.app import App

# How far to step when something is due already and settling does not clear it.
_NUDGE = 0.05


class MovableClock(Protocol):
    def __call__(self) -> float: ...

    def move_to(self, moment: float) -> None: ...


class OffsetClock:
    """The real time, plus all that has been skipped."""

    def __init__(self) -> None:
        self._skipped = 0.0

    def __call__(self) -> float:
        return time.time() + self._skipped

    def move_to(self, moment: float) -> None:
        self._skipped += max(0, moment - self())


async def pass_time(app: "App", clock: MovableClock, seconds: float) -> None:
    """Move the clock on, stopping at each moment when the bot has something to do."""
    end = clock() + seconds
    await app.settle()
    while clock() < end and (due := app.next_due()) is not None and due <= end:
        clock.move_to(due if due > clock() else min(clock() + _NUDGE, end))
        await app.settle()
    clock.move_to(end)
