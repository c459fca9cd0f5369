"""Sharing commits, so that a burst of requests does not wait for the disk one by one."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from typing import Generic, TypeVar

T = TypeVar("T")


class SharedCommits(Generic[T]):
    """What arrives during one commit shares the next."""

    def __init__(self, commit: Callable[[list[T]], Awaitable[bool]]) -> None:
        self._commit = commit
        self._committing = asyncio.Lock()
        self._gathered: list[T] = []
        self._gathering: asyncio.Task[bool] | None = None

    @property
    def more_to_come(self) -> bool:
        return self._gathering is not None

    async def store(self, items: Iterable[T]) -> bool:
        """What `commit` says of the batch that these went in."""
        if self._gathering is None:
            self._gathering = asyncio.create_task(self._next_commit())
        self._gathered += items
        return await asyncio.shield(self._gathering)

    async def _next_commit(self) -> bool:
        async with self._committing:
            batch, self._gathered, self._gathering = self._gathered, [], None
            return await self._commit(batch)
