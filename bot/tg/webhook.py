"""The webhook. Telegram gets its 200 only once the update is committed."""

import asyncio
import hmac
import json
import time
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram.error import BadRequest

from bot.errors import SetupError
from bot.game.requests import Request
from bot.settings import Settings
from bot.storage.database import Unavailable
from bot.tg.api import Api
from bot.tg.intake import Intake
from bot.tg.routes import ALLOWED_UPDATES
from bot.tg.tasks import persist

LARGEST_BODY = 256 * 1024
CONNECTIONS = 100
LONGEST_RETRY = 120  # seconds between Telegram's tries
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"


class Webhook:
    def __init__(self, api: Api, intake: Intake, settings: Settings) -> None:
        assert settings.webhook_url
        self._api, self._intake = api, intake
        self._url, self._secret = settings.webhook_url, settings.secret
        self.path = unquote(urlsplit(self._url).path) or "/"
        self._turn = asyncio.Lock()
        self._gathered: dict[int, Request] = {}
        self._gathering: asyncio.Task[None] | None = None

    async def run(self) -> None:
        """Register, and after any gap find out when Telegram has sent all that it held back."""
        try:
            await persist("Setting the webhook", self._register)
        except BadRequest as error:
            raise SetupError(f"Telegram refuses WEBHOOK_URL ({error}): correct it.") from None
        while True:
            if self._intake.behind_for is not None:
                info = await persist(
                    "Checking the webhook", lambda: self._api.call("getWebhookInfo")
                )
                # A busy bot always has a few updates on their way.
                retrying = time.time() - info.get("last_error_date", 0) < LONGEST_RETRY
                if info["pending_update_count"] <= (0 if retrying else CONNECTIONS):
                    self._intake.caught_up()
            await asyncio.sleep(1)

    async def _register(self) -> None:
        await self._api.call(
            "setWebhook",
            url=self._url,
            secret_token=self._secret,
            allowed_updates=ALLOWED_UPDATES,
            max_connections=CONNECTIONS,
        )

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
        try:
            update = json.loads(await request.read())
        except (ValueError, RecursionError):
            raise web.HTTPBadRequest from None
        id = update.get("update_id") if isinstance(update, dict) else None
        if type(id) is not int or not 0 <= id < 2**63:
            raise web.HTTPBadRequest
        try:
            await self._store(self._intake.route([update]))
        except Unavailable:
            raise web.HTTPServiceUnavailable from None
        return web.Response()

    async def _store(self, requests: dict[int, Request]) -> None:
        """Updates that arrive during one commit share the next."""
        if self._gathering is None:
            self._gathering = asyncio.create_task(self._commit())
        self._gathered |= requests
        await asyncio.shield(self._gathering)

    async def _commit(self) -> None:
        async with self._turn:
            batch, self._gathered, self._gathering = self._gathered, {}, None
            await self._intake.store(batch)
