"""Telegram's side of the outbox: replies go to the sender, and other calls are made at once."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from telegram import Bot, ChatMember
from telegram.error import BadRequest, Forbidden, TelegramError

from bot.game.model.events import CheckAdmin
from bot.service.dispatcher import Consumer, Outgoing
from bot.service.loops import Service
from bot.storage import outbox, sends
from bot.storage.database import Transaction, Unavailable
from bot.tg.client.errors import retry
from bot.tg.outbound import calls, menus
from bot.tg.outbound.sender import TIDY_EVERY, Sender
from bot.views.replies import EphemeralReply, InlineResults, Instant, Menu, Toast

MOST_INSTANTS = 1_000
ERRANDS_AT_ONCE = 40  # with the replies in flight, this leaves a connection free for polling
ERRAND_TRIES = 60  # about ten minutes

log = logging.getLogger(__name__)


class TelegramConsumer(Consumer):
    def __init__(self, bot: Bot, service: Service, per_second: float | None) -> None:
        self._bot, self._database, self._service = bot, service.database, service
        self._start, self._finish = service.scheduler.start, service.dispatcher.finish
        self._pictures = calls.Pictures(bot.id)
        self.sender = Sender(bot, self._pictures, service, per_second)
        self._instants = 0
        self._errands = asyncio.Semaphore(ERRANDS_AT_ONCE)
        self._saving = False

    def take(self, row: int, errand: Outgoing) -> None:
        match errand:
            case CheckAdmin():
                self._start(self._check_admin(row, errand))
            case Menu():
                self._start(self._set_menu(row, errand))
            case _:
                self.sender.add(row, errand)

    def answer(self, instants: list[Instant]) -> None:
        for instant in instants:
            if isinstance(instant, EphemeralReply):
                self.sender.ephemerals.add(instant)
            elif self._instants < MOST_INSTANTS:
                self._instants += 1
                self._start(self._answer(instant))

    async def run(self) -> None:
        while True:
            due = self.sender.dispatch()
            if (self._pictures.unsaved or self.sender.unsaved) and not self._saving:
                self._saving = True
                self._start(self._save())
            await self._service.scheduler.sleep(self.sender.wakeup, due, TIDY_EVERY)

    async def take_over(self) -> None:
        self._pictures.file_ids |= await self._database.run(outbox.file_ids, calls.FILE_IDS_KEPT)
        self.sender.count_earlier(await self._database.run(sends.recent))

    def abandon(self) -> set[int]:
        return self.sender.abandon()

    async def _save(self) -> None:
        """Store what the next sender will want to know. It can do without, if it must."""
        file_ids, self._pictures.unsaved = self._pictures.unsaved, {}
        sent, self.sender.unsaved = self.sender.unsaved, []

        def save(transaction: Transaction) -> None:
            outbox.keep_file_ids(transaction, file_ids, self._service.clock())
            sends.add(transaction, sent)

        with suppress(Unavailable):
            await self._database.run(save, durable=False)
        self._saving = False
        self.sender.wakeup.set()

    async def _set_menu(self, row: int, menu: Menu) -> None:
        try:
            async with self._errands:
                await retry("Setting a menu", lambda: menus.set_menu(self._bot, menu), ERRAND_TRIES)
        except TelegramError as error:
            log.warning("The menu of chat %s was refused: %s", menu.chat, error)
        self._finish([row])

    async def _check_admin(self, row: int, check: CheckAdmin) -> None:
        chat, user = check.request.chat, check.user or self._bot.id
        request = replace(check.request, admin="unknown")
        with suppress(TelegramError):
            async with self._errands:
                admin = await retry(
                    "Checking an admin", lambda: self._is_admin(chat, user), ERRAND_TRIES
                )
            request = replace(request, admin=admin)
        self._finish([row], request)

    async def _is_admin(self, chat: int, user: int) -> bool:
        try:
            member = await self._bot.get_chat_member(chat, user)
        except (BadRequest, Forbidden):  # it is promised only to bots that are admins themselves
            admins = await self._bot.get_chat_administrators(chat)
            return any(admin.user.id == user for admin in admins)
        return member.status in (ChatMember.OWNER, ChatMember.ADMINISTRATOR)

    async def _answer(self, instant: Toast | InlineResults) -> None:
        try:
            await calls.answer(self._bot, instant)
        except TelegramError as error:  # it expires within seconds, so there is no second try
            log.debug("A tap or inline query went unanswered: %s", error)
        finally:
            self._instants -= 1
