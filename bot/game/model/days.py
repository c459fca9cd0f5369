"""A day as someone named it. Which date that is depends on when and where it was said."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import date, timedelta


@dataclass(frozen=True)
class Day:
    """A date with any of its larger parts left out, or a weekday, or a number of days ahead."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None  # Monday is 0
    next_week: bool = False  # the weekday is in the calendar's next week
    ahead: int = 0

    def on_or_after(self, today: date) -> date | None:
        """None if it is over, or if no calendar has it."""
        if self.day is not None:
            return self._date(self.day, today)
        if self.weekday is None:
            return today + timedelta(self.ahead)
        days = self.weekday - today.weekday()
        return today + timedelta(days + 7 if self.next_week or days <= 0 else days)

    def _date(self, day: int, today: date) -> date | None:
        for year in [self.year] if self.year else (today.year, today.year + 1):
            for month in range(1, 13) if self.month is None else [self.month]:
                with suppress(ValueError):
                    if date(year, month, day) >= today:
                        return date(year, month, day)
        return None
