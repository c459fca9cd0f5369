"""Replies that only one member of a group sees.

Telegram publishes no limit for them, so they go at once. If a 429 comes that only they can
explain, they count against the limit in question, and get what other replies leave of it.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Awaitable, Callable
from math import inf

from telegram.error import RetryAfter

from bot.service.buckets import Bucket
from bot.service.loops import Service
from bot.tg.client.errors import retry_after
from bot.tg.outbound.budgets import BURST, PER_MINUTE
from bot.views.replies import EphemeralReply, Reply

AT_ONCE = 50
MOST_WAITING = 1_000
BELIEVED_FOR = 24 * 3600  # seconds, as a 429 may have had some other cause

log = logging.getLogger(__name__)


class Evidence:
    """The calls that Telegram has taken within the last minute, and what its 429s have shown."""

    def __init__(self, per_second: float) -> None:
        self._overall = Bucket(0.9 * per_second, per_second / 2)
        self._in_groups: deque[tuple[float, int, bool]] = deque()  # and whether it was ephemeral
        self._paused: dict[tuple[int, bool], float] = {}  # by chat, and kind of call likewise
        self.overall_until = self.in_groups_until = -inf  # how long they are taken to count

    def taken(self, chat: int, now: float, ephemeral: bool) -> None:
        self._overall.spend(now)
        if chat < 0:
            self._in_groups.append((now, chat, ephemeral))
            while self._in_groups[0][0] <= now - 60:
                self._in_groups.popleft()

    def refused(self, reply: Reply, now: float, until: float) -> list[tuple[int, float]]:
        """Learn from a 429. Returns the replies that, it turns out, have spent groups' budgets."""
        chat = reply.chat
        self._paused = {what: end for what, end in self._paused.items() if end > now}
        self._paused[chat, isinstance(reply, EphemeralReply)] = until
        lately = [(each, at) for at, each, unseen in self._in_groups if unseen and at > now - 60]
        if not lately or self.in_groups_until > now:
            return []
        if self.overall_until <= now < self._overall.ready(now):
            log.info("Telegram counts ephemeral replies against its overall limit")
            self.overall_until = now + BELIEVED_FOR
        elif any(each == chat for each, _ in lately) and self._is_at_its_limit(chat, now):
            log.info("Telegram counts ephemeral replies against a group's limits")
            self.in_groups_until = now + BELIEVED_FOR
            return lately
        return []

    def _is_at_its_limit(self, chat: int, now: float) -> bool:
        """Both kinds of call are refused, or together they have just reached a published limit."""
        if (chat, True) in self._paused and (chat, False) in self._paused:
            return True
        times = [at for at, each, _ in self._in_groups if each == chat and at > now - 60]
        pace = Bucket(1, BURST)
        for at in times:
            pace.spend(at)
        too_fast = pace.ready(now) > now
        return len(times) <= PER_MINUTE and (too_fast or len(times) >= PER_MINUTE - 1)


class Ephemerals:
    """Sends them outside the chats' queues, for as long as no group's budget has to pay."""

    def __init__(
        self,
        send: Callable[[EphemeralReply], Awaitable[object]],
        throttled: Callable[[Reply, float], None],
        service: Service,
        wakeup: asyncio.Event,
    ) -> None:
        self._send, self._throttled, self._wakeup = send, throttled, wakeup
        self._clock, self._scheduler = service.clock, service.scheduler
        self._waiting: deque[EphemeralReply] = deque(maxlen=MOST_WAITING)
        self._paused: dict[int, float] = {}  # chats, and until when
        self._in_flight = 0

    def add(self, reply: EphemeralReply) -> None:
        self._waiting.append(reply)
        self._wakeup.set()

    def empty(self) -> list[EphemeralReply]:
        waiting = list(self._waiting)
        self._waiting.clear()
        return waiting

    def dispatch(self, now: float, overall: Bucket | None) -> float:
        """Start those that may start, and return when the next may. Pass `overall` if it counts."""
        if not self._waiting:
            return inf
        self._paused = {chat: until for chat, until in self._paused.items() if until > now}
        due, sent_by = min(self._paused.values(), default=inf), self._clock()
        for reply in self.empty():
            if reply.is_expired(sent_by):
                continue
            if overall and (free := overall.ready(now)) > now:
                due = min(due, free)
            elif reply.chat not in self._paused and self._in_flight < AT_ONCE:
                if overall:
                    overall.spend(now)
                self._in_flight += 1
                self._scheduler.start(self._try(reply))
                continue
            self._waiting.append(reply)
        return due

    async def _try(self, reply: EphemeralReply) -> None:
        try:
            await self._send(reply)
        except RetryAfter as error:
            self._paused[reply.chat] = self._clock.monotonic() + retry_after(error)
            self._throttled(reply, self._paused[reply.chat])
            self._waiting.appendleft(reply)
        except Exception as error:  # nothing depends on it
            log.debug("An ephemeral reply was not delivered: %s", error)
        finally:
            self._in_flight -= 1
            self._wakeup.set()
