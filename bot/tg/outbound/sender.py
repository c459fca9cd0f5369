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
from bot.ops.metrics import Metrics
from bot.service.errands import Asked
from bot.tg.client.api import Api, moment
from bot.tg.outbound import calls
from bot.tg.outbound.budgets import Bucket, Budget, GroupBudget, PrivateBudget
from bot.tg.outbound.lanes import Lane, Letter, Place, rank
from bot.tg.tasks import Clock, Tasks, back_off, is_passing, retry_after
from bot.views.replies import Reply, Withdraw

IN_FLIGHT = 200
GIVE_UP_AFTER = 3000  # tries at the longest back-off: about a day
PICTURE_TRIES = 3  # a link too slow for an upload may still carry the words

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
        heard_until: Clock,
    ) -> None:
        """With `per_second` None, no budget applies."""
        self._api, self._album, self._clock, self._tasks = api, album, clock, tasks
        self._metrics, self._done, self._wake = metrics, done, wake
        self._heard_until = heard_until
        # No second holds more than the limit: a tenth may go at once, the rest evenly.
        self._overall = Bucket(0.9 * per_second, max(1, per_second / 10)) if per_second else None
        self._lanes: dict[int, Lane] = {}
        self._tickets = itertools.count(1)
        self._waiting: list[Place] = []  # a heap by time
        self._ready: list[Place] = []  # a heap by rank
        self.in_flight = 0
        self.failing_since: float | None = None

    def add(self, row: int, errand: Reply | Asked | Withdraw) -> None:
        match errand:
            case Withdraw(chat, slots):
                self._lane(chat).withdraw(slots)
                self._done([row], ())
                self._queue(chat)
            case Asked(by, reply):
                self._post(Letter(reply, [row], by))
            case Reply():
                self._post(Letter(errand, [row]))

    def abandon(self) -> set[int]:
        """Let go of all that is unsent, which stays in the outbox. Returns the rows in flight."""
        for lane in self._lanes.values():
            lane.empty()
        return {row for lane in self._lanes.values() if lane.sending for row in lane.sending.rows}

    def forget_idle(self) -> None:
        now = self._clock()
        self._lanes = {chat: lane for chat, lane in self._lanes.items() if not lane.is_idle(now)}
        if not any(lane.is_busy() for lane in self._lanes.values()):
            self.failing_since = None

    def dispatch(self) -> float | None:
        """Start every send that may start. Returns when the next may, if that is known."""
        now = self._clock()
        while self._waiting and self._waiting[0][0] <= now:
            if chat := self._pop(self._waiting):
                self._queue(chat)
        while self._ready and self.in_flight < IN_FLIGHT:
            if self._overall and (free := self._overall.ready(now)) > now:
                return free
            if (chat := self._pop(self._ready)) and (letter := self._lanes[chat].next(now)):
                self._start(self._lanes[chat], letter, now)
        return self._waiting[0][0] if self._waiting else None

    def _lane(self, chat: int) -> Lane:
        if chat not in self._lanes:
            kind = Budget if not self._overall else PrivateBudget if chat > 0 else GroupBudget
            self._lanes[chat] = Lane(kind(), self._drop)
        return self._lanes[chat]

    def _drop(self, letter: Letter) -> None:
        self._done(letter.rows, ())

    def _post(self, letter: Letter) -> None:
        self._lane(letter.reply.chat).add(letter, self._clock())
        self._queue(letter.reply.chat)

    def _queue(self, chat: int) -> None:
        """Give the lane a place for its next letter. It keeps one that will do; others lapse."""
        lane, now = self._lane(chat), self._clock()
        if lane.sending or not (letter := lane.next(now)):
            lane.place = None
            return
        when = max(lane.paused_until, lane.budget.ready(letter.reply, letter.asker, now))
        queue, key = (self._waiting, when) if when > now else (self._ready, rank(letter.reply))
        if not lane.place or lane.place[0] != key:
            lane.place = (key, next(self._tickets), chat)
            heapq.heappush(queue, lane.place)

    def _pop(self, queue: list[Place]) -> int | None:
        """The first chat in a queue, unless its place has lapsed."""
        _, _, chat = place = heapq.heappop(queue)
        if (lane := self._lanes.get(chat)) and lane.place is place:
            lane.place = None
            return chat
        return None

    def _start(self, lane: Lane, letter: Letter, now: float) -> None:
        lane.take(letter)
        self.in_flight += 1
        if self._overall:
            self._overall.spend(now)
        self._tasks.start(self._send(lane, letter, now))

    async def _send(self, lane: Lane, letter: Letter, now: float) -> None:
        reply = letter.reply
        try:
            if reply.expires and now > reply.expires:
                self._expire(lane, letter, reply.expires)
            else:
                self._sent(lane, letter, await calls.send(self._api, reply, self._album))
        except SetupError:
            raise
        except Exception as error:
            if not isinstance(error, RetryAfter):  # any other may have counted against us
                lane.budget.spend(reply, letter.asker, self._clock())
            self._failed(lane, letter, error)
        finally:
            lane.sending = None
            self.in_flight -= 1
            self._queue(reply.chat)
            self._wake()

    def _expire(self, lane: Lane, letter: Letter, expired: float) -> None:
        """A deal may have arrived unrecorded, so its answers are read before it is given up."""
        if letter.reply.cue and self._heard_until() < expired:
            lane.paused_until = self._clock() + 1
            lane.put_back(letter)
        else:
            self._give_up(letter, expired=True)

    def _sent(self, lane: Lane, letter: Letter, message: Any) -> None:
        reply, outcome = letter.reply, tuple[Request, ...]()
        lane.budget.spend(reply, letter.asker, self._clock())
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
                self._drop(letter)
            case TelegramError() if is_passing(error) and letter.failures < GIVE_UP_AFTER:
                log.warning(
                    "Sending to chat %s failed, and will be tried again: %s", reply.chat, error
                )
                self.failing_since = self.failing_since or now
                letter.failures += 1
                if letter.failures == PICTURE_TRIES:
                    letter.reply = replace(reply, picture=None)
                lane.paused_until = now + back_off(letter.failures)
                lane.put_back(letter)
            case _ if reply.picture:  # photos are forbidden here, or this one is at fault
                letter.reply = replace(reply, picture=None)
                lane.put_back(letter)
            case _:
                log.warning("A reply to chat %s was refused: %r", reply.chat, error)
                self._give_up(letter)

    def _follow(self, lane: Lane, letter: Letter, chat: int) -> None:
        """Send a group's replies to the supergroup that it has become."""
        self._done([], (Request(letter.reply.chat, Moved(chat), self._clock()),))
        for each in (letter, *lane.empty()):
            moved = replace(each.reply, chat=chat, reply_to=None, edit=None)
            self._post(Letter(moved, each.rows, each.asker))

    def _give_up(self, letter: Letter, *outcome: Request, expired: bool = False) -> None:
        reply = letter.reply
        if reply.cue:
            outcome += (
                Request(reply.chat, Unshown(reply.cue, expired), self._clock(), reply.topic),
            )
        self._metrics.dropped.inc()
        self._done(letter.rows, outcome)
