"""Takes errands from the outbox, sees them done, and hands in their outcomes."""

import logging
from dataclasses import replace

from telegram.error import TelegramError

from bot.game.events import CheckAdmin, Search
from bot.game.hands import Weight
from bot.game.requests import Request
from bot.metrics import Metrics
from bot.service import errands
from bot.service.errands import Finished
from bot.service.searches import Searcher
from bot.storage.database import Database, Unavailable
from bot.tg import calls, menus
from bot.tg.api import Api
from bot.tg.sender import Sender
from bot.tg.tasks import Bell, Clock, Tasks, persist
from bot.views.replies import Instant, Menu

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
    ) -> None:
        self._api, self._bot_id, self._database = api, bot_id, database
        self._album, self._clock, self._metrics = album, clock, metrics
        self.tasks = Tasks()
        self.to_exchange, self.to_send = Bell(), Bell()
        self.sender = Sender(
            api, album, per_second, clock, self.tasks, metrics, self._done, self.to_send.ring
        )
        # Big hands have a worker to themselves, so that they never hold up a deal.
        self._searchers = {Weight.MEDIUM: Searcher(), Weight.BIG: Searcher()}
        self._finished: list[Finished] = []
        self._under_way: set[int] = set()  # rows other than replies
        self._leading = False

    @property
    def has_news(self) -> bool:
        return bool(self._finished)

    async def exchange(self) -> bool:
        """Hand in what is done and start what is new. Returns whether there was any of either."""
        finished, self._finished = self._finished, []
        file_ids, self._album.unsaved = self._album.unsaved, {}
        again = not self._leading
        try:
            rows = await self._database.run(
                errands.exchange, finished, file_ids, again, self._clock()
            )
        except Unavailable:
            self._finished[:0] = finished
            self._lead(False)  # another worker may have taken over
            raise
        # On taking over, every row comes, even those that are in hand here.
        in_hand = self._in_hand() if again else set()
        self._lead(rows is not None)
        for row, body in rows or ():
            if row not in in_hand:
                self._start(row, body)
        self.to_send.ring()
        return bool(finished or rows)

    def answer(self, instants: list[Instant]) -> None:
        for instant in instants:
            self.tasks.start(self._answer(instant))

    async def close(self) -> None:
        await self.tasks.cancel()
        for searcher in self._searchers.values():
            searcher.close()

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
                found = await self._searchers[job.weight].find(job, asker)
                outcome = (replace(request, found=found),)
            case CheckAdmin(user, request):
                admin = await self._is_admin(request.chat, user or self._bot_id)
                outcome = (replace(request, admin=admin),)
            case Menu():
                try:
                    await persist("Setting a menu", lambda: menus.set_menu(self._api, errand))
                except TelegramError as error:
                    log.warning("The menu of chat %s was refused: %s", errand.chat, error)
        self._under_way.discard(row)
        self._done([row], outcome)

    async def _is_admin(self, chat: int, user: int) -> bool:
        try:
            member = await persist(
                "Checking an admin",
                lambda: self._api.call("getChatMember", chat_id=chat, user_id=user),
            )
        except TelegramError:
            return False
        return member["status"] in ("creator", "administrator")

    async def _answer(self, instant: Instant) -> None:
        try:
            await calls.answer(self._api, instant)
        except TelegramError as error:  # it expires within seconds, so there is no second try
            log.debug("A tap or inline query went unanswered: %s", error)
