"""Takes errands from the outbox, sees them done, and hands in their outcomes."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import replace

from telegram.error import TelegramError

from bot.game.events import CheckAdmin, Search
from bot.game.hands import Weight
from bot.game.requests import Request
from bot.ops.metrics import Metrics
from bot.service import errands
from bot.service.errands import Finished
from bot.service.searches import BIG_QUEUE_HOLDS, QUICK_QUEUE_HOLDS, Searcher
from bot.storage.database import Database, Unavailable
from bot.tg.client.api import Api
from bot.tg.outbound import calls, menus
from bot.tg.outbound.sender import Sender
from bot.tg.tasks import Bell, Clock, Tasks, persist
from bot.views.replies import Instant, Menu

LANDS_WITHIN = 5  # seconds that calls in flight are given when the bot stops
MOST_INSTANTS = 1_000
ERRANDS_AT_ONCE = 40  # with the replies in flight, this leaves a connection free for polling
ERRAND_TRIES = 60  # about ten minutes

log = logging.getLogger(__name__)


class Courier:
    def __init__(
        self,
        api: Api,
        bot_id: int,
        database: Database,
        album: calls.Album,
        per_second: float | None,
        clock: Clock,
        metrics: Metrics,
        heard_until: Clock,
    ) -> None:
        self._api, self._bot_id, self._database = api, bot_id, database
        self._album, self._clock, self._metrics = album, clock, metrics
        self.tasks = Tasks()
        self.to_exchange, self.to_send = Bell(), Bell()
        wake = self.to_send.ring
        self.sender = Sender(
            api, album, per_second, clock, self.tasks, metrics, self._done, wake, heard_until
        )
        # Big hands have a worker to themselves, so that they never hold up a deal.
        self._big, self._quick = Searcher(BIG_QUEUE_HOLDS), Searcher(QUICK_QUEUE_HOLDS)
        self._instants = 0
        self._errands = asyncio.Semaphore(ERRANDS_AT_ONCE)
        self._finished: list[Finished] = []
        self._under_way: set[int] = set()  # rows other than replies
        self._leading = False

    @property
    def has_news(self) -> bool:
        return bool(self._finished)

    async def exchange(self) -> bool:
        """Hand in what is done and start what is new. Returns whether requests came of it."""
        finished, again = self._finished.copy(), not self._leading
        file_ids, self._album.unsaved = self._album.unsaved, {}
        try:
            # If a power cut undoes this, a few replies are sent again, as after any crash.
            rows = await self._database.run(
                errands.exchange, finished, file_ids, again, self._clock(), durable=False
            )
        except Unavailable:
            self._lead(False)  # another worker may have taken over
            raise
        del self._finished[: len(finished)]
        # On taking over, every row comes, even those that are in hand here.
        in_hand = self._in_hand() if again else set()
        self._lead(rows is not None)
        for row, body in rows or ():
            if row not in in_hand:
                self._start(row, body)
        self.to_send.ring()
        return any(each.outcome for each in finished)

    def answer(self, instants: list[Instant]) -> None:
        for instant in instants[: MOST_INSTANTS - self._instants]:
            self._instants += 1
            self.tasks.start(self._answer(instant))

    async def close(self) -> None:
        """Let the replies in flight land and record them, so that none is sent again."""
        with suppress(TimeoutError):
            async with asyncio.timeout(LANDS_WITHIN):
                while self.sender.in_flight:
                    await self.to_send.wait(LANDS_WITHIN)
        await self.tasks.cancel()
        self._big.close()
        self._quick.close()
        if self._finished:
            with suppress(Unavailable):
                file_ids, now = self._album.unsaved, self._clock()
                await self._database.run(errands.hand_in, self._finished, file_ids, now)

    def _lead(self, leading: bool) -> None:
        if leading != self._leading and self._database.shared:
            log.info("This worker %s", "sends the replies" if leading else "has stopped sending")
        if self._leading and not leading:
            self.sender.abandon()
        self._leading = leading
        self._metrics.sending.set(leading)

    def _in_hand(self) -> set[int]:
        finished = {row for each in self._finished for row in each.rows}
        return finished | self._under_way | self.sender.abandon()

    def _done(self, rows: list[int], outcome: tuple[Request, ...]) -> None:
        self._finished.append(Finished(rows, outcome))
        self.to_exchange.ring()

    def _start(self, row: int, body: str) -> None:
        try:
            errand = errands.read(body)
        except (ValueError, LookupError):
            log.error("Outbox row %s cannot be read, and was dropped", row)
            self._done([row], ())
            return
        if isinstance(errand, Search | CheckAdmin | Menu):
            self._under_way.add(row)
            self.tasks.start(self._run(row, errand))
        else:
            self.sender.add(row, errand)

    async def _run(self, row: int, errand: Search | CheckAdmin | Menu) -> None:
        outcome: tuple[Request, ...] = ()
        match errand:
            case Search(job, request):
                asker = request.by.id if request.by else request.chat
                searcher = self._big if job.weight is Weight.BIG else self._quick
                outcome = (replace(request, found=await searcher.find(job, asker)),)
            case CheckAdmin(user, request):
                async with self._errands:
                    admin = await self._is_admin(request.chat, user or self._bot_id)
                outcome = (replace(request, admin=admin),)
            case Menu():
                async with self._errands:
                    await self._set_menu(errand)
        self._under_way.discard(row)
        self._done([row], outcome)

    async def _set_menu(self, menu: Menu) -> None:
        try:
            await persist("Setting a menu", lambda: menus.set_menu(self._api, menu), ERRAND_TRIES)
        except TelegramError as error:
            log.warning("The menu of chat %s was refused: %s", menu.chat, error)

    async def _is_admin(self, chat: int, user: int) -> bool:
        try:
            member = await persist(
                "Checking an admin",
                lambda: self._api.call("getChatMember", chat_id=chat, user_id=user),
                ERRAND_TRIES,
            )
        except TelegramError:
            return False
        return member["status"] in ("creator", "administrator")

    async def _answer(self, instant: Instant) -> None:
        try:
            await calls.answer(self._api, instant)
        except TelegramError as error:  # it expires within seconds, so there is no second try
            log.debug("A tap or inline query went unanswered: %s", error)
        finally:
            self._instants -= 1
