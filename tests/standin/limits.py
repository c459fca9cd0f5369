"""Telegram's flood limits. Messages and edits spend them; answers to taps and queries do not."""

import math
from collections import defaultdict, deque

from bot.terminal.api import Refusal

# Sums of epoch seconds are only this exact.
_ROUNDING = 1e-4


class Window:
    """At most `count` calls in any `seconds`."""

    def __init__(self, count, seconds):
        self._times, self._seconds = deque(maxlen=count), seconds

    def free_at(self):
        return self._times[0] + self._seconds if len(self._times) == self._times.maxlen else 0

    def spend(self, now):
        self._times.append(now)


class Pace:
    """One call a second, with bursts of five."""

    def __init__(self):
        self._rested_at = 0

    def free_at(self):
        return self._rested_at - 4

    def spend(self, now):
        self._rested_at = max(self._rested_at, now) + 1


class Limits:
    """`hits` lists the 429s that the bot brought on itself, as (limit, chat id, time)."""

    def __init__(self, enabled):
        self.enabled = enabled
        self.hits = []
        self.paused_until = {}
        self._overall = Window(30, 1)
        self._chats = defaultdict(Pace)
        self._groups = defaultdict(lambda: Window(20, 60))

    def spend(self, chat, now):
        """Count a message to a chat, or refuse it with a 429."""
        if (wait := self.paused_until.get(chat, 0) - now) > _ROUNDING:
            raise _too_many(wait)
        if not self.enabled:
            return
        budgets = {"overall": self._overall, "chat": self._chats[chat.id]}
        if chat.kind != "private":
            budgets["group"] = self._groups[chat.id]
        tightest = max(budgets, key=lambda name: budgets[name].free_at())
        if (wait := budgets[tightest].free_at() - now) > _ROUNDING:
            self.hits.append((tightest, chat.id, now))
            raise _too_many(wait)
        for budget in budgets.values():
            budget.spend(now)


def _too_many(wait):
    seconds = math.ceil(wait - _ROUNDING)
    return Refusal(f"retry after {seconds}", 429, retry_after=seconds)
