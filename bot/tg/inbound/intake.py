"""The one way in for updates, from polling or the webhook: route, store, and only then confirm."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from typing import Any

from bot.game.model.requests import Request
from bot.ops.metrics import Metrics
from bot.service import arrivals
from bot.service.clock import Clock
from bot.storage import inbox
from bot.storage.database import Database, Unavailable
from bot.tg.inbound.floods import FloodGate
from bot.tg.inbound.routes import route
from bot.tg.inbound.updates import Update
from bot.views.audience import Identity

ALARMS_WAIT_AT_MOST = 300  # seconds, for Telegram's backlog

log = logging.getLogger(__name__)


class Intake:
    def __init__(
        self,
        database: Database,
        me: Identity,
        gate: FloodGate | None,
        clock: Clock,
        metrics: Metrics,
        wake: Callable[[], None],
    ) -> None:
        self._database, self._me = database, me
        self._admit: arrivals.Admit = gate.admit if gate else lambda _, request: request
        self._clock, self._metrics, self._wake = clock, metrics, wake
        self._behind_since: float | None = clock()
        self._ids_are_ours = False
        self._heard_until = 0.0  # while behind: all that was sent before this has been stored

    def route(self, updates: Sequence[Any]) -> dict[int, Request]:
        """The requests in these updates, by update id. One that cannot be read spoils no other."""
        now, requests = self._clock(), {}
        for fields in updates:
            try:
                update = Update.model_validate(fields)
                if request := route(update, self._me, now):
                    requests[update.update_id] = request
            except Exception as error:  # its message might quote the update
                log.error("An update could not be read (%s), and was passed", type(error).__name__)
        self._metrics.updates.inc(len(updates))
        return requests

    async def store(self, requests: dict[int, Request]) -> None:
        """Returns once they are committed. While the inbox is full, it waits."""
        if not requests:
            return
        try:
            if not self._ids_are_ours:
                await self._database.run(inbox.belong_to, self._me.id)
                self._ids_are_ours = True
            while not await self._database.run(
                arrivals.store, requests, self._admit, self._clock()
            ):
                self.fell_behind()
                await asyncio.sleep(0.05)
        except Unavailable:
            self.fell_behind()
            raise
        except Exception as error:
            await self._store_singly(requests, error)
        self._wake()

    async def _store_singly(self, requests: dict[int, Request], error: Exception) -> None:
        if len(requests) > 1:
            for id, request in requests.items():
                await self.store({id: request})
        else:
            log.error("An update could not be stored (%s), and was passed", type(error).__name__)
            self._metrics.faults.inc()

    def fell_behind(self) -> None:
        """Telegram may be holding answers that were sent in time."""
        if self._behind_since is None:
            self._heard_until = self._behind_since = self._clock()

    def catching_up(self, heard_until: float | None) -> None:
        """Updates are coming as fast as they can be stored, and have reached this time."""
        self.fell_behind()
        self._behind_since = self._clock()
        self._heard_until = heard_until or self._heard_until
        self._wake()

    def caught_up(self) -> None:
        if self._behind_since is not None:
            self._behind_since = None
            self._wake()

    @property
    def behind_for(self) -> float | None:
        return None if self._behind_since is None else self._clock() - self._behind_since

    def heard_until(self) -> float:
        """How far time has come for deadlines: they wait for the backlog, but not for ever."""
        waited = self.behind_for
        return (
            self._heard_until
            if waited is not None and waited < ALARMS_WAIT_AT_MOST
            else self._clock()
        )
