"""Calls to the Bot API through PTB's `Bot`, with results left as the JSON that they are.

PTB parses a whole batch of updates or none of it, and a sent message costs more to parse than
to send.
"""

import warnings
from typing import Any

from telegram import Bot
from telegram.error import (
    BadRequest,
    EndPointNotFound,
    Forbidden,
    InvalidToken,
    NetworkError,
    TelegramError,
)
from telegram.request import BaseRequest
from tenacity import retry, retry_if_exception_type, stop_after_attempt, wait_fixed

from bot.errors import SetupError, Unreachable
from bot.settings import Settings
from bot.views.audience import Identity

Transport = BaseRequest

TOKEN_REJECTED = "Telegram rejects TELEGRAM_BOT_TOKEN: copy the current one from @BotFather."


class Api:
    def __init__(self, settings: Settings, request: Transport | None = None) -> None:
        if settings.telegram_bot_token is None:
            raise SetupError("TELEGRAM_BOT_TOKEN is not set: get one from @BotFather, into .env.")
        if request is None:
            from bot.tg.client.transport import AiohttpRequest  # the terminal chat does without it

            request = AiohttpRequest()
        self._root = settings.telegram_api_url
        self._request = request
        self._bot = Bot(
            settings.telegram_bot_token.get_secret_value(),
            base_url=f"{self._root}/bot",
            base_file_url=f"{self._root}/file/bot",
            request=request,
            get_updates_request=request,
        )
        warnings.filterwarnings("ignore", "Please use 'Bot.* instead of 'Bot.do_api_request")
        warnings.filterwarnings("ignore", ".*`retry_after`")  # PTB warns of its own use of it

    async def open(self) -> Identity:
        await self._request.initialize()
        try:
            me = await self._get_me()
            return Identity(me["id"], me["username"], bool(me.get("can_read_all_group_messages")))
        except (TelegramError, LookupError, TypeError) as error:
            cause = error if isinstance(error, TelegramError) else "it is no Bot API"
            raise Unreachable(
                f"{self._root} does not answer ({cause}): check the network, "
                "TELEGRAM_API_URL or HTTPS_PROXY."
            ) from None

    @retry(
        retry=retry_if_exception_type(NetworkError),
        wait=wait_fixed(0.25),
        stop=stop_after_attempt(3),
        reraise=True,
    )
    async def _get_me(self) -> Any:
        return await self.call("getMe")

    async def close(self) -> None:
        await self._request.shutdown()

    async def call(self, method: str, read_timeout: float = 10, /, **parameters: object) -> Any:
        """Raises PTB's errors, but a `SetupError` for a rejected token."""
        try:
            return await self._bot.do_api_request(
                method, parameters, read_timeout=read_timeout, pool_timeout=None
            )
        except (BadRequest, Forbidden) as error:
            if error.__cause__:  # not JSON, so a gateway speaks, and it knows nothing of the chat
                raise NetworkError("A gateway refused the call") from None
            raise
        except (InvalidToken, EndPointNotFound) as error:
            # PTB makes no difference between 401 and the 404 of a gateway that is restarting.
            rejected = "unauthorized" in str(error.__cause__).lower()
        if rejected:
            raise SetupError(TOKEN_REJECTED)
        raise NetworkError("Not found (404)")


def moment(date: float, now: float) -> float:
    """When something that Telegram dates to the second took place, as nearly as can be told."""
    return min(now, date + 0.999)
