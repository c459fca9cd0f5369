"""The webhook. Telegram gets its 200 only once the update is committed."""

import asyncio
import hmac
import json
import logging
import time
from collections import OrderedDict
from urllib.parse import unquote, urlsplit

from aiohttp import web
from telegram.error import BadRequest

from bot.errors import SetupError
from bot.game.requests import Request
from bot.settings import Settings
from bot.storage.database import Database, Unavailable
from bot.tg.api import Api
from bot.tg.intake import Intake
from bot.tg.profile import Delivery
from bot.tg.routes import ALLOWED_UPDATES
from bot.tg.tasks import persist

LARGEST_BODY = 1024 * 1024
CONNECTIONS = 100
SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
STORES_WITHIN = 5  # seconds, or Telegram is told to try again
REMEMBERED = 2_000  # updates, in case they come again
ASKS_EVERY, ASKS_EVERY_WHILE_BEHIND = 5, 1  # seconds

log = logging.getLogger(__name__)


class Webhook:
    def __init__(self, api: Api, intake: Intake, database: Database, settings: Settings) -> None:
        assert settings.webhook_url
        self._api, self._intake, self._database = api, intake, database
        self._url, self._secret = settings.webhook_url, settings.secret
        self.path = unquote(urlsplit(self._url).path) or "/"
        self._routed: OrderedDict[int, dict[int, Request]] = OrderedDict()
        self._turn = asyncio.Lock()
        self._gathered: dict[int, Request] = {}
        self._gathering: asyncio.Task[bool] | None = None
        # Other workers may be turning answers away, even if none comes to this one.
        database.on_outage = intake.fell_behind

    async def run(self) -> None:
        """Register, and keep asking whether Telegram holds updates that deadlines must wait for."""
        try:
            await persist("Setting the webhook", self._register)
        except BadRequest as error:
            raise SetupError(f"Telegram refuses WEBHOOK_URL ({error}): correct it.") from None
        before = None
        while True:
            await persist("Reaching the database", self._database.ping)
            delivery = await persist("Checking the webhook", lambda: Delivery.ask(self._api))
            self._heed(delivery, before)
            before, behind = delivery, self._intake.behind_for is not None
            await asyncio.sleep(ASKS_EVERY_WHILE_BEHIND if behind else ASKS_EVERY)

    async def _register(self) -> None:
        await self._api.call(
            "setWebhook",
            url=self._url,
            secret_token=self._secret,
            allowed_updates=ALLOWED_UPDATES,
            max_connections=CONNECTIONS,
        )

    def _heed(self, delivery: Delivery, before: Delivery | None) -> None:
        if delivery.url != self._url:
            if not before or before.url == self._url:
                log.error("Another copy of the bot has the updates: stop it, and restart this one.")
            self._intake.fell_behind()
        elif delivery.is_failing(time.time()):
            if before and delivery.error_at != before.error_at:
                log.warning("Telegram cannot deliver to WEBHOOK_URL: %s", delivery.error)
                self._intake.fell_behind()
        # A busy bot always has a few updates on their way, but the first few may be old.
        elif delivery.pending <= (CONNECTIONS if before else 0):
            self._intake.caught_up()

    async def receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
        requests = self._route(await request.read())
        if requests and not await self._store(requests):
            raise web.HTTPServiceUnavailable
        return web.Response()

    def _route(self, body: bytes) -> dict[int, Request]:
        """An update is routed once, or Telegram's retries would count as its sender's flood."""
        key = hash(body)
        if key not in self._routed:
            self._routed[key] = self._intake.route([_update(body)])
            if len(self._routed) > REMEMBERED:
                self._routed.popitem(last=False)
        return self._routed[key]

    async def _store(self, requests: dict[int, Request]) -> bool:
        """Updates that arrive during one commit share the next."""
        if self._gathering is None:
            self._gathering = asyncio.create_task(self._commit())
        self._gathered |= requests
        return await asyncio.shield(self._gathering)

    async def _commit(self) -> bool:
        async with self._turn:
            batch, self._gathered, self._gathering = self._gathered, {}, None
            try:
                async with asyncio.timeout(STORES_WITHIN):
                    await self._intake.store(batch)
            except (TimeoutError, Unavailable):
                self._intake.fell_behind()
                return False
            return True


def _update(body: bytes) -> object:
    try:
        update = json.loads(body)
    except (ValueError, RecursionError):
        raise web.HTTPBadRequest from None
    id = update.get("update_id") if isinstance(update, dict) else None
    if type(id) is not int or not 0 <= id < 2**63:
        raise web.HTTPBadRequest
    return update
