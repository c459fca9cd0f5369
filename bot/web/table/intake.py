"""Storing what pages send. Requests that arrive during one commit share the next."""

import asyncio

from bot.game.model.requests import Request
from bot.service.arrivals import INBOX_HOLDS
from bot.service.loops import Service
from bot.storage import inbox
from bot.storage.database import Transaction, Unavailable

COMMITS_FIRST = 3


class Intake:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._committing = asyncio.Lock()
        self._commits = 0  # since the service was woken
        self._gathered: list[Request] = []
        self._gathering: asyncio.Task[bool] | None = None

    async def store(self, *requests: Request) -> bool:
        """True once they are committed. False if the database cannot take them."""
        if self._gathering is None:
            self._gathering = asyncio.create_task(self._commit())
        self._gathered += requests
        return await asyncio.shield(self._gathering)

    async def _commit(self) -> bool:
        async with self._committing:
            batch, self._gathered, self._gathering = self._gathered, [], None
            try:
                return await self._service.database.run(_add, batch)
            except Unavailable:
                return False
            finally:
                self._wake()

    def _wake(self) -> None:
        """In a burst, the next commits go first, or they would wait for these to be judged."""
        self._commits += 1
        if self._gathering is None or self._commits >= COMMITS_FIRST:
            self._commits = 0
            self._service.wakeup.set()


def _add(transaction: Transaction, requests: list[Request]) -> bool:
    if inbox.waiting(transaction) >= INBOX_HOLDS:
        return False
    inbox.add(transaction, requests)
    return True
