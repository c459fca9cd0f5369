"""Storing what pages send."""

from bot.game.model.requests import Request
from bot.service.arrivals import INBOX_HOLDS
from bot.service.commits import SharedCommits
from bot.service.loops import Service
from bot.storage import inbox
from bot.storage.database import Transaction, Unavailable

COMMITS_FIRST = 3


class Intake:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._commits = SharedCommits(self._commit)
        self._unjudged = 0  # commits since the service was woken

    async def store(self, *requests: Request) -> bool:
        """True once they are committed. False if the database cannot take them."""
        return await self._commits.store(requests)

    async def _commit(self, batch: list[Request]) -> bool:
        try:
            return await self._service.database.run(_add, batch)
        except Unavailable:
            return False
        finally:
            self._wake()

    def _wake(self) -> None:
        """In a burst, the next commits go first, or they would wait for these to be judged."""
        self._unjudged += 1
        if not self._commits.more_to_come or self._unjudged >= COMMITS_FIRST:
            self._unjudged = 0
            self._service.wakeup.set()


def _add(transaction: Transaction, requests: list[Request]) -> bool:
    if inbox.waiting(transaction) >= INBOX_HOLDS:
        return False
    inbox.add(transaction, requests)
    return True
