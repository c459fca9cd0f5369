"""PTB's `Bot`, from the settings to Telegram's word on who it is."""

import asyncio
import logging
import warnings
from email.utils import mktime_tz, parsedate_tz
from typing import Any

from telegram import Bot, User
from telegram.error import NetworkError, RetryAfter, TelegramError

from bot.errors import SetupError, Unreachable
from bot.service.clock import Clock
from bot.settings import Settings
from bot.tg.client.errors import is_passing, raise_if_fatal, retry_after
from bot.tg.client.request import READ_TIMEOUT, Transport

START_TRIES = 3

log = logging.getLogger(__name__)


class Api:
    def __init__(self, settings: Settings, request: Transport | None = None) -> None:
        if settings.telegram_bot_token is None:
            raise SetupError("TELEGRAM_BOT_TOKEN is not set: get one from @BotFather, into .env.")
        if request is None:
            from bot.tg.client.transport import AiohttpRequest  # the terminal chat does without it

            request = AiohttpRequest()
        self._root = settings.telegram_api_url
        self._request = request
        self.bot = Bot(
            settings.telegram_bot_token.get_secret_value(),
            base_url=f"{self._root}/bot",
            base_file_url=f"{self._root}/file/bot",
            request=request,
            get_updates_request=request,
        )
        warnings.filterwarnings("ignore", "Please use 'Bot.(getUpdates|sendMessage)' instead")
        warnings.filterwarnings("ignore", ".*`retry_after`")  # PTB warns of its own use of it

    async def open(self, clock: Clock, patient: bool = True) -> User:
        """Ask who the bot is, and what time it is. Only a `patient` caller waits out a 429."""
        failures = 0
        while True:
            try:
                return await self._get_me(clock)
            except TelegramError as error:
                raise_if_fatal(error)
                if patient and isinstance(error, RetryAfter):
                    log.warning("Telegram asks the bot to wait %.0f s", retry_after(error))
                    await asyncio.sleep(retry_after(error))
                elif (failures := failures + 1) < START_TRIES and is_passing(error):
                    await asyncio.sleep(0.25)
                else:
                    raise Unreachable(
                        f"{self._root} does not answer ({error}): check the network, "
                        "TELEGRAM_API_URL or HTTPS_PROXY."
                    ) from None

    async def _get_me(self, clock: Clock) -> User:
        asked = clock.monotonic()
        try:
            me = await self.bot.get_me()
        except (TypeError, AttributeError):
            raise NetworkError("it is no Bot API") from None
        if date := parsedate_tz(self._request.date):
            clock.correct(mktime_tz(date), asked)
        return me

    async def close(self) -> None:
        await self._request.shutdown()

    async def get_updates(self, offset: int | None, wait: int, kinds: list[str]) -> list[Any]:
        """As JSON. PTB's own method fails a whole batch for one update, and is much slower."""
        asked = {"offset": offset, "timeout": wait, "allowed_updates": kinds}
        updates = await self.bot.do_api_request(
            "getUpdates", asked, read_timeout=wait + READ_TIMEOUT
        )
        if not isinstance(updates, list):
            raise NetworkError("The answer holds no updates")
        return updates


def moment(date: float, now: float) -> float:
    """When something that Telegram dates to the second took place, as nearly as can be told."""
    return min(now, date + 0.999)
