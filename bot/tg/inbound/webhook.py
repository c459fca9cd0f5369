"""The webhook. Telegram gets its 200 only once the update is committed."""

import asyncio
import hmac
import json
from urllib.parse import unquote, urlsplit

from aiohttp import web

from bot.game.model.requests import Request
from bot.service.commits import SharedCommits
from bot.settings import Settings
from bot.storage.database import Unavailable
from bot.tg.inbound.intake import Intake
from bot.web.listeners import LARGEST_BODY, Health, with_health

SECRET_HEADER = "X-Telegram-Bot-Api-Secret-Token"
STORES_WITHIN = 5  # seconds, or Telegram is told to try again


class Webhook:
    def __init__(self, intake: Intake, settings: Settings) -> None:
        self._intake, self._secret = intake, settings.secret
        self._path = unquote(urlsplit(settings.webhook_url or "").path) or "/"
        self._commits = SharedCommits(self._commit)

    def site(self, health: Health) -> web.Application:
        # A load balancer cuts off a worker that is unwell, and then its intake could never recover.
        site = with_health(lambda: [each for each in health() if not each.startswith("intake")])
        site.router.add_post(self._path, self._receive)
        return site

    async def _receive(self, request: web.Request) -> web.Response:
        given = request.headers.get(SECRET_HEADER, "").encode(errors="replace")
        if not hmac.compare_digest(given, self._secret.encode()):
            raise web.HTTPForbidden
        if (request.content_length or 0) > LARGEST_BODY:
            raise web.HTTPRequestEntityTooLarge(LARGEST_BODY, request.content_length or 0)
        requests = self._intake.route([_update(await request.read())])
        if requests and not await self._commits.store(requests.items()):
            raise web.HTTPServiceUnavailable
        return web.Response()

    async def _commit(self, updates: list[tuple[int, Request]]) -> bool:
        try:
            async with asyncio.timeout(STORES_WITHIN):
                await self._intake.store(dict(updates))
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
