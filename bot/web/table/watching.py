"""The chats that pages have open. Each is read again when it changes, once for all its pages."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from typing import Protocol

from bot.service.loops import Service
from bot.service.retries import retry
from bot.storage import notices
from bot.storage.notices import Change, Version
from bot.views.table.scenes import Scene

LOOKS_EVERY = 0.1  # seconds, when other workers may be writing

log = logging.getLogger(__name__)


class Watcher(Protocol):
    address: str

    def show(self, scene: Scene) -> None:
        """Must not wait."""


class Watching:
    def __init__(self, service: Service) -> None:
        self._service = service
        self._pages: dict[int, set[Watcher]] = {}
        self._scenes: dict[int, Scene] = {}
        self._seen: dict[int, Version] = {}
        self._touched: set[int] = set()
        self._wakeup = asyncio.Event()
        service.on_applied = self._touch

    def add(self, chat: int, page: Watcher) -> None:
        self._pages.setdefault(chat, set()).add(page)
        if chat in self._scenes:
            page.show(self._scenes[chat])
        else:
            self._touch({chat})

    def remove(self, chat: int, page: Watcher) -> None:
        self._pages[chat].remove(page)
        if not self._pages[chat]:
            del self._pages[chat]
            self._scenes.pop(chat, None)
            self._seen.pop(chat, None)

    def is_open_at(self, chat: int, address: str) -> bool:
        return any(page.address == address for page in self._pages.get(chat, ()))

    async def run(self) -> None:
        shared = self._service.database.shared
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(LOOKS_EVERY if shared else None):
                    await self._wakeup.wait()
            self._wakeup.clear()
            touched, self._touched = self._touched, set()
            try:
                await self._look(set(self._pages) if shared else touched & self._pages.keys())
            except Exception:
                log.exception("The table could not show a change")

    def _touch(self, chats: set[int]) -> None:
        if watched := chats & self._pages.keys():
            self._touched |= watched
            self._wakeup.set()

    async def _look(self, chats: set[int]) -> None:
        if not chats:
            return
        seen = {chat: self._seen.get(chat) for chat in chats}
        read = partial(self._service.database.run, notices.changes, seen, reading=True)
        for change in await retry("Reading for the table", read):
            chat = change.chat.id
            # Meanwhile its last page may have left, and taken the earlier notices along.
            if chat in self._pages and self._seen.get(chat) == seen[chat]:
                self._show(change)

    def _show(self, change: Change) -> None:
        chat = change.chat.id
        self._seen[chat] = change.version
        scene = self._scenes[chat] = Scene(change.chat, change.notices, self._scenes.get(chat))
        for page in self._pages[chat]:
            page.show(scene)
