"""Applies the inbox batch by batch, and gets past a request that always fails."""

import logging
import time
from collections.abc import Callable

from bot.ops.metrics import Metrics
from bot.service.batch import Applied, Config, Fault, apply_due
from bot.storage.database import Database

BATCH = 200

log = logging.getLogger(__name__)


class Applier:
    def __init__(
        self, database: Database, config: Config, clock: Callable[[], float], metrics: Metrics
    ) -> None:
        self._database, self._config, self._clock, self._metrics = database, config, clock, metrics
        self._one_by_one = 0

    async def step(self, until: float) -> Applied:
        """Apply one batch, with the alarms due by `until`.

        A fault undoes its whole batch. Those requests are then applied one at a time, which
        spares every other request the cost of a savepoint.
        """
        alone = self._one_by_one > 0
        try:
            applied = await self._apply(until, 1 if alone else BATCH, None)
        except Fault as fault:
            if not alone:
                self._one_by_one = BATCH
                return await self.step(until)
            log.error(
                "A request failed, and was answered with an apology", exc_info=fault.__cause__
            )
            self._metrics.faults.inc()
            self._one_by_one = 0
            return await self._apologise(until, fault)
        self._one_by_one = self._one_by_one - 1 if alone and applied.count else 0
        return applied

    async def _apologise(self, until: float, fault: Fault) -> Applied:
        try:
            return await self._apply(until, 1, fault.row.id)
        except Fault:  # another row has come first in the meantime
            return Applied(more=True)

    async def _apply(self, until: float, most: int, failed: int | None) -> Applied:
        started = time.perf_counter()
        applied = await self._database.run(
            apply_due, self._config, self._clock(), until, most, failed
        )
        if applied.count:
            self._metrics.applied.inc(applied.count)
            self._metrics.handling.observe(time.perf_counter() - started)
        return applied
