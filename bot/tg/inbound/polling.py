"""Long polling. A higher offset confirms updates, so it is used only once they are stored."""

import logging

from telegram.error import Conflict, TelegramError

from bot.service import retries
from bot.service.clock import Clock
from bot.tg.client.api import Api
from bot.tg.client.errors import retry
from bot.tg.inbound.intake import Intake
from bot.tg.inbound.routes import ALLOWED_UPDATES

WAIT = 25  # seconds that Telegram may hold a poll open
FULL = 100  # updates in one answer

log = logging.getLogger(__name__)


class Polling:
    def __init__(self, api: Api, intake: Intake, clock: Clock) -> None:
        self._api, self._intake, self._clock = api, intake, clock
        self._offset: int | None = None

    async def run(self) -> None:
        await retry("Leaving the webhook", self._api.bot.delete_webhook)
        while True:
            await retry("Polling", lambda: self.poll(WAIT))

    async def poll(self, wait: int) -> int:
        """Fetch and store one batch. Returns how many updates it held."""
        wait = wait if self._intake.behind_for is None else 0
        try:
            updates = await self._api.get_updates(self._offset, wait, ALLOWED_UPDATES)
        except TelegramError as error:
            self._intake.fell_behind()
            if isinstance(error, Conflict):
                log.error("Another copy of the bot is using this token: stop one of the two.")
            raise
        fetched, requests = self._clock(), self._intake.route(updates)
        await retries.retry("Storing updates", lambda: self._intake.store(requests))
        if len(updates) == FULL:
            sent = [r.at for r in requests.values() if r.origin and r.dated]
            self._intake.catching_up(max(sent, default=None))
        elif self._clock() - fetched < 1:  # after a longer wait, more may have gathered
            self._intake.caught_up()
        # Not the highest id ever seen: ids start anew after an idle week.
        self._offset = updates[-1]["update_id"] + 1 if updates else None
        return len(updates)
