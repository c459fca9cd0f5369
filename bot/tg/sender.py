"""Sends replies as fast as the budgets allow, and deals with each way that Telegram says no."""

import heapq
import itertools
import logging
from collections.abc import Callable
from dataclasses import replace
from typing import Any

from telegram.error import BadRequest, ChatMigrated, Forbidden, RetryAfter, TelegramError

from bot.errors import SetupError
from bot.game.requests import Membership, Moved, Request, Shown, Unshown
from bot.metrics import Metrics
from bot.tg import calls
from bot.tg.api import Api, moment
from bot.tg.budgets import Bucket, Budget, GroupBudget, PrivateBudget
from bot.tg.lanes import Lane, Letter, rank
from bot.tg.tasks import Clock, Tasks, back_off, is_passing, retry_after
from bot.views.replies import Reply, Withdraw

IN_FLIGHT = 200
GIVE_UP_AFTER = 3000  # tries at the longest back-off: about a day

Done = Callable[[list[int], tuple[Request, ...]], None]

log = logging.getLogger(__name__)


class Sender:
    def __init__(
        self,
        api: Api,
        album: calls.Album,
        per_second: float | None,
        clock: Clock,
        tasks: Tasks,
        metrics: Metrics,
        done: Done,
        wake: Callable[[], None],
    ) -> None:
        """With `per_second` None, no budget applies."""
        self._api, self._album, self._clock, self._tasks = api, album, clock, tasks
        self._metrics, self._done, self._wake = metrics, done, wake
        # No second holds more than the limit: a tenth may go at once, the rest evenly.
        self._overall = Bucket(0.9 * per_second, max(1, per_second / 10)) if per_second else None
        self._lanes: dict[int, Lane] = {}
        self._tickets = itertools.count(1)
        self._waiting: list[tuple[float, int, int]] = []  # (when, ticket, chat)
        self._ready: list[tuple[int, int, int]] = []  # (rank, ticket, chat)
        self._in_flight = 0
        self.failing_since: float | None = None

    def add(self, row: int, errand: Reply | Withdraw) -> None:
        lane = self._lane(errand.chat)
        if isinstance(errand, Withdraw):
            lane.withdraw(errand.slots)
            self._done([row], ())
        else:
            lane.add(Letter(errand, [row]))
        self._queue(errand.chat)

    def abandon(self) -> set[int]:
        """Let go of all that is unsent, which stays in the outbox. Returns the rows in flight."""
        for lane in self._lanes.values():
            lane.empty()
        return {row for lane in self._lanes.values() if lane.sending for row in lane.sending.rows}

    def forget_idle(self) -> None:
        now = self._clock()
        self._lanes = {chat: lane for chat, lane in self._lanes.items() if not lane.is_idle(now)}

    def dispatch(self) -> float | None:
        """Start every send that may start. Returns when the next may, if that is known."""
        now = self._clock()
        while self._waiting and self._waiting[0][0] <= now:
            _, ticket, chat = heapq.heappop(self._waiting)
            if self._holder(ticket, chat):
                self._queue(chat)
        while self._ready and self._in_flight < IN_FLIGHT:
            if self._overall and (free := self._overall.ready(now)) > now:
                return free
            _, ticket, chat = heapq.heappop(self._ready)
            if (lane := self._holder(ticket, chat)) and (letter := lane.next()):
                self._start(lane, letter, now)
        return self._waiting[0][0] if self._waiting else None

    def _lane(self, chat: int) -> Lane:
        if chat not in self._lanes:
            kind = Budget if not self._overall else PrivateBudget if chat > 0 else GroupBudget
            self._lanes[chat] = Lane(kind(), lambda letter: self._done(letter.rows, ()))
        return self._lanes[chat]

    def _holder(self, ticket: int, chat: int) -> Lane | None:
        lane = self._lanes.get(chat)
        return lane if lane and lane.ticket == ticket else None

    def _queue(self, chat: int) -> None:
        """Give the lane its place for its next letter. Any earlier place lapses."""
        lane, now = self._lane(chat), self._clock()
        lane.ticket = next(self._tickets)
        if lane.sending or not (letter := lane.next()):
            return
        when = max(lane.paused_until, lane.budget.ready(letter.reply, now))
        if when > now:
            heapq.heappush(self._waiting, (when, lane.ticket, chat))
        else:
            heapq.heappush(self._ready, (rank(letter.reply), lane.ticket, chat))

    def _start(self, lane: Lane, letter: Letter, now: float) -> None:
        lane.take(letter)
        self._in_flight += 1
        if self._overall:
            self._overall.spend(now)
        self._tasks.start(self._send(lane, letter, now))

    async def _send(self, lane: Lane, letter: Letter, now: float) -> None:
        reply = letter.reply
        try:
            if reply.expires and now > reply.expires:
                self._give_up(letter, expired=True)
            else:
                lane.budget.spend(reply, now)
                self._sent(letter, await calls.send(self._api, reply, self._album))
        except SetupError:
            raise
        except Exception as error:
            self._failed(lane, letter, error)
        finally:
            lane.sending = None
            self._in_flight -= 1
            self._queue(reply.chat)
            self._wake()

    def _sent(self, letter: Letter, message: Any) -> None:
        reply, outcome = letter.reply, tuple[Request, ...]()
        if reply.cue:
            at, id = moment(message["date"], self._clock()), message["message_id"]
            outcome = (Request(reply.chat, Shown(reply.cue), at, reply.topic, message=id),)
        self.failing_since = None
        self._metrics.sent.inc()
        self._done(letter.rows, outcome)

    def _failed(self, lane: Lane, letter: Letter, error: Exception) -> None:
        reply, now, says = letter.reply, self._clock(), str(error).lower()
        match error:
            case RetryAfter():
                self._metrics.throttled.inc()
                lane.paused_until = now + retry_after(error)
                lane.put_back(letter)
            case ChatMigrated():
                self._follow(lane, letter, error.new_chat_id)
            case _ if isinstance(error, Forbidden) or "chat not found" in says:
                self._give_up(letter, Request(reply.chat, Membership("gone"), now))
                for unsent in lane.empty():
                    self._give_up(unsent)
            case BadRequest() if "not modified" in says:
                self._done(letter.rows, ())
            case TelegramError() if is_passing(error) and letter.failures < GIVE_UP_AFTER:
                log.warning(
                    "Sending to chat %s failed, and will be tried again: %s", reply.chat, error
                )
                self.failing_since = self.failing_since or now
                letter.failures += 1
                lane.paused_until = now + back_off(letter.failures)
                lane.put_back(letter)
            case _ if reply.picture:  # photos are forbidden here, or this one is at fault
                lane.put_back(Letter(replace(reply, picture=None), letter.rows))
            case _:
                log.warning("A reply to chat %s was refused: %r", reply.chat, error)
                self._give_up(letter)

    def _follow(self, lane: Lane, letter: Letter, chat: int) -> None:
        """Send a group's replies to the supergroup that it has become."""
        self._done([], (Request(letter.reply.chat, Moved(chat), self._clock()),))
        for each in (letter, *lane.empty()):
            moved = replace(each.reply, chat=chat, reply_to=None, edit=None)
            self._lane(chat).add(Letter(moved, each.rows))
        self._queue(chat)

    def _give_up(self, letter: Letter, *outcome: Request, expired: bool = False) -> None:
        reply = letter.reply
        if reply.cue:
            outcome += (
                Request(reply.chat, Unshown(reply.cue, expired), self._clock(), reply.topic),
            )
        self._metrics.dropped.inc()
        self._done(letter.rows, outcome)
