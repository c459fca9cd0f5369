"""Registering the webhook, and watching for updates that Telegram could not deliver to it.

Such an update may be an answer that was sent in time, so deadlines wait for it.
"""

import asyncio
import logging

from telegram import WebhookInfo
from telegram.error import BadRequest

from bot.errors import SetupError
from bot.service import retries
from bot.service.clock import Clock
from bot.settings import Settings
from bot.storage import inbox
from bot.storage.database import Database
from bot.tg.client.api import Api
from bot.tg.client.errors import retry
from bot.tg.client.profile import LONGEST_RETRY, failed_at
from bot.tg.inbound.intake import Intake
from bot.tg.inbound.routes import ALLOWED_UPDATES

CONNECTIONS = 100
ASKS_EVERY = 5  # seconds, and every second while behind
SHORTEST_OUTAGE = 2  # seconds. An update that fails while others get in is soon tried again.

log = logging.getLogger(__name__)


class Registration:
    def __init__(
        self, api: Api, intake: Intake, database: Database, settings: Settings, clock: Clock
    ) -> None:
        self._api, self._intake, self._database, self._clock = api, intake, database, clock
        self._url, self._secret = settings.webhook_url or "", settings.secret
        self._last: WebhookInfo | None = None
        # Other workers may be turning answers away, even if none comes to this one.
        database.on_outage = intake.fell_behind

    async def run(self) -> None:
        await retry("Setting the webhook", self.register)
        while True:
            await retries.retry("Checking the webhook", self.check)
            for _ in range(ASKS_EVERY):
                await asyncio.sleep(1)
                if self._intake.behind_for is not None:
                    break

    async def register(self) -> None:
        try:
            await self._api.bot.set_webhook(
                self._url,
                secret_token=self._secret,
                allowed_updates=ALLOWED_UPDATES,
                max_connections=CONNECTIONS,
            )
        except BadRequest as error:
            raise SetupError(f"Telegram refuses WEBHOOK_URL ({error}): correct it.") from None

    async def check(self) -> None:
        delivery = await retry("Asking after the webhook", self._api.bot.get_webhook_info)
        retries_end = await self._retries_end(delivery)
        last, self._last = self._last, delivery
        if delivery.url != self._url:
            if not last or last.url == self._url:
                log.error("Another copy of the bot has the updates: stop it, and restart this one.")
            self._intake.fell_behind()
        elif delivery.pending_update_count and self._clock() < retries_end:
            error = delivery.last_error_message
            if not last or not last.pending_update_count or last.last_error_message != error:
                log.warning("Telegram could not deliver to WEBHOOK_URL: %s", error)
            if not last or failed_at(last) != failed_at(delivery):
                self._intake.fell_behind()
        # A busy bot always has a few updates on their way, but at the start they may be old.
        elif delivery.pending_update_count <= (CONNECTIONS if last else 0):
            self._intake.caught_up()

    async def _retries_end(self, delivery: WebhookInfo) -> float:
        """Telegram doubles its pause at each failure, so the pause grows with the outage."""
        heard = await self._database.run(inbox.last_arrival, failed_at(delivery))
        outage = failed_at(delivery) - (heard or 0)
        if outage < SHORTEST_OUTAGE:
            return 0
        return failed_at(delivery) + min(2 * outage, LONGEST_RETRY)
