"""HTTP listeners. Each serves /healthz, and a front end adds its own routes."""

import logging
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest

from bot.errors import SetupError
from bot.service.loops import Service
from bot.settings import Address

Health = Callable[[], list[str]]  # what is wrong, if anything

LARGEST_BODY = 1024 * 1024

log = logging.getLogger(__name__)


def with_health(health: Health) -> web.Application:
    async def report(_: web.Request) -> web.Response:
        problems = health()
        return web.Response(status=503 if problems else 200, text="\n".join(problems or ["ok"]))

    site = web.Application(client_max_size=LARGEST_BODY)
    site.router.add_get("/healthz", report)
    return site


def for_metrics(service: Service, health: Health) -> web.Application:
    async def report(_: web.Request) -> web.Response:
        await service.refresh_metrics()
        headers = {"Content-Type": CONTENT_TYPE_LATEST}
        return web.Response(body=generate_latest(service.metrics.registry), headers=headers)

    site = with_health(health)
    site.router.add_get("/metrics", report)
    return site


@asynccontextmanager
async def serving(site: web.Application, address: Address, setting: str) -> AsyncIterator[int]:
    """Gives the port."""
    runner = web.AppRunner(site, access_log=None, shutdown_timeout=3)
    await runner.setup()
    try:
        try:
            await web.TCPSite(runner, address.host, address.port, backlog=1024).start()
        except OSError as error:
            raise SetupError(
                f"Cannot listen on {address.host}:{address.port} ({error.strerror}): "
                f"change {setting}."
            ) from None
        log.info("Listening on %s:%s (%s)", address.host, runner.addresses[0][1], setting)
        yield runner.addresses[0][1]
    finally:
        await runner.cleanup()
