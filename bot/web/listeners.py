"""The HTTP listeners: one for the webhook, and one of its own for metrics."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.errors import SetupError
from bot.ops.metrics import Metrics
from bot.settings import Address
from bot.tg.inbound.webhook import LARGEST_BODY, Webhook

Health = Callable[[], list[str]]  # what is wrong, if anything

log = logging.getLogger(__name__)


def for_webhook(webhook: Webhook, health: Health) -> web.Application:
    # A load balancer cuts off a worker that is unwell, and then its intake could never recover.
    site = _with_health(lambda: [each for each in health() if not each.startswith("intake")])
    site.router.add_post(webhook.path, webhook.receive)
    return site


def for_metrics(
    metrics: Metrics, refresh: Callable[[], Awaitable[None]], health: Health
) -> web.Application:
    async def report(_: web.Request) -> web.Response:
        await refresh()
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(metrics.registry), headers=headers)

    site = _with_health(health)
    site.router.add_get("/metrics", report)
    return site


def _with_health(health: Health) -> web.Application:
    async def report(_: web.Request) -> web.Response:
        problems = health()
        return web.Response(status=503 if problems else 200, text="\n".join(problems or ["ok"]))

    site = web.Application(client_max_size=LARGEST_BODY)
    site.router.add_get("/healthz", report)
    return site


@asynccontextmanager
async def serving(site: web.Application, address: Address, setting: str) -> AsyncIterator[None]:
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {address.host}:{address.port} ({error.strerror}): "
                f"change {setting}."
            ) from None
        log.info("Listening on %s:%s (%s)", address.host, runner.addresses[0][1], setting)
        yield
    finally:
        await runner.cleanup()
