"""Empties the outbox: searches and reports go to worker processes, and the rest to a front end."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace
from typing import Protocol

from bot.game.model.events import CheckAdmin, Search
from bot.game.model.requests import Request
from bot.ops.metrics import Metrics
from bot.service import errands
from bot.service.errands import Finished
from bot.service.reports import ReportMaker
from bot.service.scheduler import Scheduler
from bot.service.searches import Searches
from bot.storage.database import Database, Unavailable
from bot.views.replies import Asked, Instant, Menu, Reply, Withdraw
from bot.views.reports import Report

Outgoing = Reply | Asked | Withdraw | Menu | CheckAdmin

log = logging.getLogger(__name__)


class Consumer(Protocol):
    """A front end's side of the outbox. A row stays there until `Dispatcher.finish` names it."""

    def take(self, row: int, errand: Outgoing) -> None:
        """Carry out a row, in the background."""

    def answer(self, instants: list[Instant]) -> None:
        """Pass on what has just been committed and is not worth storing."""

    async def run(self) -> None:
        """Runs as one of the scheduler's tasks for as long as the service does."""

    async def take_over(self) -> None:
        """This worker is about to be given the outbox's rows."""

    def abandon(self) -> set[int]:
        """Another worker may have taken over. Returns the rows that this one now lets go."""
        return set()


class NoChat(Consumer):
    """For the table alone, whose only errands are searches."""

    def take(self, row: int, errand: Outgoing) -> None:
        log.error("Outbox row %s is for a chat, and there is none", row)

    def answer(self, instants: list[Instant]) -> None:
        return

    async def run(self) -> None:
        return

    async def take_over(self) -> None:
        return


class Dispatcher:
    def __init__(self, database: Database, scheduler: Scheduler, metrics: Metrics) -> None:
        self._database, self._scheduler, self._metrics = database, scheduler, metrics
        self._searches = Searches()
        self._reports = ReportMaker(database)
        self._finished: list[Finished] = []
        self._in_hand: set[int] = set()
        self._leading = False
        self.wakeup = asyncio.Event()

    def finish(self, rows: list[int], *outcome: Request) -> None:
        """Delete these rows, and put what came of them in the inbox."""
        self._finished.append(Finished(rows, outcome))
        self.wakeup.set()

    async def exchange(self, consumer: Consumer) -> list[Finished]:
        """Hand in what is finished, and return it. Give out what is new."""
        finished, again = self._finished.copy(), not self._leading
        try:
            # If a power cut undoes this, a few replies are sent again, as after any crash.
            rows = await self._database.run(errands.exchange, finished, again, durable=False)
            if again and rows is not None:
                await consumer.take_over()
        except Unavailable:
            self._lead(False, consumer)  # another worker may have taken over
            raise
        del self._finished[: len(finished)]
        self._in_hand.difference_update(*(each.rows for each in finished))
        self._lead(rows is not None, consumer)
        for row, body in rows or ():
            if row not in self._in_hand:  # on taking over, every row comes
                self._in_hand.add(row)
                self._give_out(row, body, consumer)
        return finished

    async def close(self) -> None:
        """Record what has been sent, so that it is not sent again."""
        self._searches.close()
        self._reports.close()
        if self._finished:
            with suppress(Unavailable):
                await self._database.run(errands.hand_in, self._finished)

    def _lead(self, leading: bool, consumer: Consumer) -> None:
        if leading != self._leading and self._database.shared:
            log.info("This worker %s", "sends the replies" if leading else "has stopped sending")
        if not leading:
            self._in_hand -= consumer.abandon()
        self._leading = leading
        self._metrics.sending.set(leading)

    def _give_out(self, row: int, body: str, consumer: Consumer) -> None:
        try:
            errand = errands.read(body)
        except ValueError:
            log.error("Outbox row %s cannot be read, and was dropped", row)
            self.finish([row])
            return
        if isinstance(errand, Search):
            self._scheduler.start(self._search(row, errand))
        elif isinstance(errand, Report):
            self._scheduler.start(self._report(row, errand, consumer))
        else:
            consumer.take(row, errand)

    async def _search(self, row: int, search: Search) -> None:
        self.finish([row], replace(search.request, found=await self._searches.find(search)))

    async def _report(self, row: int, report: Report, consumer: Consumer) -> None:
        """The row stays until its reply is sent, so after a crash the reply is made again."""
        reply = await self._reports.make(report)
        if not self._leading:
            self._in_hand.discard(row)
        elif reply:
            consumer.take(row, reply)
        else:
            self.finish([row])
