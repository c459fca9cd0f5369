"""Sends replies as fast as the budgets allow, and deals with each way that Telegram says no."""

import asyncio
import heapq
import itertools
import logging
from dataclasses import replace
from math import inf

from telegram import Bot
from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TimedOut

from bot.game.model.actions import Membership, Moved, Shown, Unshown
from bot.game.model.requests import Request
from bot.service.buckets import Bucket
from bot.service.loops import Service
from bot.service.retries import back_off
from bot.storage.sends import Send
from bot.tg.client.api import moment
from bot.tg.client.errors import is_passing, raise_if_fatal, retry_after
from bot.tg.outbound import calls
from bot.tg.outbound.budgets import Budget, GroupBudget, PrivateBudget
from bot.tg.outbound.ephemerals import Ephemerals, Evidence
from bot.tg.outbound.queues import RANKS, ChatQueue, Place, Unsent, rank
from bot.views.replies import Asked, ChatOrigin, EphemeralReply, Kind, Reply, Withdraw

IN_FLIGHT = 200
LONGEST_BACK_OFF = 30  # seconds
GIVE_UP_AFTER = 3000  # tries at the longest back-off: about a day
PICTURE_TRIES = 3  # a link too slow for an upload may still carry the words
TIDY_EVERY = 10  # seconds

log = logging.getLogger(__name__)


class Sender:
    def __init__(
        self, bot: Bot, pictures: calls.Pictures, service: Service, per_second: float | None
    ) -> None:
        """With `per_second` None, no budget applies."""
        self._bot, self._pictures, self._service = bot, pictures, service
        self._clock, self._metrics = service.clock, service.metrics
        self._finish = service.dispatcher.finish
        # No second holds more than the limit: a tenth may go at once, the rest evenly.
        self._overall = Bucket(0.9 * per_second, max(1, per_second / 10)) if per_second else None
        self._queues: dict[int, ChatQueue] = {}
        self._tickets = itertools.count(1)
        self._waiting: list[Place] = []  # a heap by time
        self._ready: list[Place] = []  # a heap by rank
        self._in_flight, self._tidied = 0, -inf
        self.wakeup = asyncio.Event()  # `dispatch` may have something to do
        self._evidence = Evidence(per_second or 1e9)
        self.ephemerals = Ephemerals(self._send_ephemeral, self._throttled, service, self.wakeup)
        self.unsaved: list[Send] = []
        self.failing_since: float | None = None

    def add(self, row: int, errand: Reply | Asked | Withdraw) -> None:
        match errand:
            case Withdraw(chat, slots):
                self._queue_of(chat).withdraw(slots)
                self._finish([row])
                self._schedule(chat)
            case Asked(by, reply):
                self._post(Unsent(reply, [row], by))
            case Reply():
                self._post(Unsent(errand, [row]))
        self.wakeup.set()

    def count_earlier(self, sends: list[Send]) -> None:
        """Take what the last sender sent out of the groups' budgets."""
        now, monotonic = self._clock(), self._clock.monotonic()
        self._queues = {chat: queue for chat, queue in self._queues.items() if queue.is_busy()}
        for chat, at in sends:
            self._queue_of(chat).budget.count(monotonic + min(0, at - now), monotonic)

    def abandon(self) -> set[int]:
        """Let go of all that waits, which stays in the outbox. Returns its rows."""
        return {
            row for queue in self._queues.values() for each in queue.empty() for row in each.rows
        }

    def dispatch(self) -> float:
        """Start every send that may start. Returns when the next may, in monotonic time."""
        now = self._clock.monotonic()
        if now - self._tidied >= TIDY_EVERY:
            self._forget_idle(now)
        if self._evidence.in_groups_until > now:
            for reply in self.ephemerals.empty():
                self._post(Unsent(reply, []))
        while self._waiting and self._waiting[0][0] <= now:
            if chat := self._pop(self._waiting):
                self._schedule(chat)
        self._start_ready(now, RANKS[Kind.EPHEMERAL])
        counts = self._evidence.overall_until > now
        due = self.ephemerals.dispatch(now, self._overall if counts else None)
        return min(due, self._start_ready(now, RANKS[Kind.POST]))

    def _start_ready(self, now: float, last_rank: int) -> float:
        while self._ready and self._ready[0][0] <= last_rank and self._in_flight < IN_FLIGHT:
            if self._overall and (free := self._overall.ready(now)) > now:
                return free
            if (chat := self._pop(self._ready)) and (unsent := self._queues[chat].next(now)):
                self._start(self._queues[chat], unsent, now)
        return self._waiting[0][0] if self._waiting else inf

    def _forget_idle(self, now: float) -> None:
        self._tidied = now
        self._queues = {
            chat: queue for chat, queue in self._queues.items() if not queue.is_idle(now)
        }
        if not any(queue.is_busy() for queue in self._queues.values()):
            self.failing_since = None

    def _queue_of(self, chat: int) -> ChatQueue:
        if chat not in self._queues:
            kind = Budget if not self._overall else PrivateBudget if chat > 0 else GroupBudget
            self._queues[chat] = ChatQueue(kind(), self._drop)
        return self._queues[chat]

    def _drop(self, unsent: Unsent) -> None:
        self._finish(unsent.rows)

    def _post(self, unsent: Unsent) -> None:
        self._queue_of(unsent.reply.chat).add(unsent, self._clock.monotonic())
        self._schedule(unsent.reply.chat)

    def _schedule(self, chat: int) -> None:
        """Give the chat a place for its next reply. It keeps one that will do; others lapse."""
        queue, now = self._queue_of(chat), self._clock.monotonic()
        if not queue.sending:
            queue.prune(self._clock())
        if queue.sending or not (unsent := queue.next(now)):
            queue.place = None
            return
        when = queue.ready(unsent, now)
        heap, key = (self._waiting, when) if when > now else (self._ready, rank(unsent.reply))
        if not queue.place or queue.place[0] != key:
            queue.place = (key, next(self._tickets), chat)
            heapq.heappush(heap, queue.place)

    def _pop(self, heap: list[Place]) -> int | None:
        """The first chat in a heap, unless its place has lapsed."""
        _, _, chat = place = heapq.heappop(heap)
        if (queue := self._queues.get(chat)) and queue.place is place:
            queue.place = None
            return chat
        return None

    def _start(self, queue: ChatQueue, unsent: Unsent, now: float) -> None:
        queue.take(unsent)
        self._in_flight += 1
        if self._overall:
            self._overall.spend(now)
            if unsent.reply.chat < 0:  # now, as the bot may not live to hear the answer
                self.unsaved.append((unsent.reply.chat, self._clock()))
        self._service.scheduler.start(self._send(queue, unsent))

    async def _send(self, queue: ChatQueue, unsent: Unsent) -> None:
        reply = unsent.reply
        try:
            if reply.expires and reply.is_expired(self._clock()):
                self._expire(queue, unsent, reply.expires)
            else:
                self._finish(unsent.rows, *await self._call(queue, unsent))
                queue.budget.spend(reply, unsent.asker, self._clock.monotonic())
                self._evidence.taken(reply.chat, self._clock.monotonic(), ephemeral=False)
                self.failing_since = None
                self._metrics.sent.inc()
        except Exception as error:
            raise_if_fatal(error)
            if not isinstance(error, RetryAfter):  # any other may have counted against us
                queue.budget.spend(reply, unsent.asker, self._clock.monotonic())
            self._failed(queue, unsent, error)
        finally:
            queue.sending = None
            self._in_flight -= 1
            self._schedule(reply.chat)
            self.wakeup.set()

    async def _call(self, queue: ChatQueue, unsent: Unsent) -> list[Request]:
        """Returns what the game wants to hear of it."""
        reply = queue.as_it_goes(unsent.reply)
        if reply.edit:
            await calls.edit(self._bot, reply)
            return []
        asked = self._clock.monotonic()
        id, date = await calls.send(self._bot, reply, self._pictures)
        self._clock.correct(date, asked)
        queue.delivered(unsent, id, asked)
        if not reply.cue:
            return []
        origin = ChatOrigin(reply.chat, reply.topic, id, photo=bool(reply.picture))
        at = moment(date, self._clock())
        return [Request(reply.chat, Shown(reply.cue), at, reply.topic, origin=origin)]

    async def _send_ephemeral(self, reply: EphemeralReply) -> None:
        await calls.send(self._bot, reply, self._pictures)
        now = self._clock.monotonic()
        self._evidence.taken(reply.chat, now, ephemeral=True)
        if self._evidence.in_groups_until > now:  # it was learnt while this one was on its way
            self._queue_of(reply.chat).budget.count(now, now)

    def _throttled(self, reply: Reply, until: float) -> None:
        """A 429. One for an ephemeral reply pauses the rest only if they share its limit."""
        self._metrics.throttled.inc()
        now = self._clock.monotonic()
        for group, at in self._evidence.refused(reply, now, until):
            self._queue_of(group).budget.count(at, now)
        if self._evidence.in_groups_until > now:
            self._queue_of(reply.chat).paused_until = until
            self._schedule(reply.chat)

    def _expire(self, queue: ChatQueue, unsent: Unsent, expired: float) -> None:
        """A deal may have arrived unrecorded, so its answers are read before it is given up."""
        if unsent.reply.cue and self._service.heard_until() < expired:
            queue.paused_until = self._clock.monotonic() + 1
            queue.put_back(unsent)
        else:
            self._give_up(unsent, expired=True)

    def _failed(self, queue: ChatQueue, unsent: Unsent, error: Exception) -> None:
        reply, says = unsent.reply, str(error).lower()
        match error:
            case RetryAfter():
                queue.paused_until = self._clock.monotonic() + retry_after(error)
                queue.put_back(unsent)
                self._throttled(reply, queue.paused_until)
            case _ if reply.kind is Kind.EPHEMERAL:
                log.debug("An ephemeral reply was not delivered: %s", error)
            case ChatMigrated():
                self._follow(queue, unsent, error.new_chat_id)
            case _ if isinstance(error, Forbidden) or "chat not found" in says:
                self._give_up(unsent, Request(reply.chat, Membership("gone"), self._clock()))
                for other in queue.empty():
                    self._give_up(other)
            case BadRequest() if "not modified" in says:
                self._drop(unsent)
            case TimedOut() if unsent.timed_out:  # Telegram may deliver both copies yet
                log.warning("Sending to chat %s timed out twice, and is given up", reply.chat)
                self._give_up(unsent, expired=True)
            case _ if is_passing(error) and unsent.failures < GIVE_UP_AFTER:
                self._try_later(queue, unsent, error)
            case _ if reply.picture:  # photos are forbidden here, or this one is at fault
                unsent.reply = replace(reply, picture=None)
                queue.put_back(unsent)
            case _:
                log.warning("A reply to chat %s was refused: %r", reply.chat, error)
                self._give_up(unsent)

    def _try_later(self, queue: ChatQueue, unsent: Unsent, error: Exception) -> None:
        reply, now = unsent.reply, self._clock.monotonic()
        log.warning("Sending to chat %s failed, and will be tried again: %s", reply.chat, error)
        self.failing_since = self.failing_since or now
        unsent.failures += 1
        unsent.timed_out |= isinstance(error, TimedOut) and not reply.edit
        if unsent.timed_out or unsent.failures == PICTURE_TRIES:
            unsent.reply = replace(reply, picture=None)
        queue.paused_until = now + back_off(unsent.failures, LONGEST_BACK_OFF)
        queue.put_back(unsent)

    def _follow(self, queue: ChatQueue, unsent: Unsent, chat: int) -> None:
        """Send a group's replies to the supergroup that it has become."""
        self._finish([], Request(unsent.reply.chat, Moved(chat), self._clock()))
        for each in (unsent, *queue.empty()):
            moved = replace(each.reply, chat=chat, reply_to=None, edit=None)
            self._post(Unsent(moved, each.rows, each.asker))

    def _give_up(self, unsent: Unsent, *outcome: Request, expired: bool = False) -> None:
        reply = unsent.reply
        if reply.cue:
            outcome += (
                Request(reply.chat, Unshown(reply.cue, expired), self._clock(), reply.topic),
            )
        self._metrics.dropped.inc()
        self._finish(unsent.rows, *outcome)
