"""`twentyfour run`: the application with a real intake, its listeners, and a clean stop."""

import asyncio
import gc
import logging
from collections.abc import Coroutine
from contextlib import AsyncExitStack
from typing import Any

from bot.app import App
from bot.ops import logs
from bot.service.loops import stop_on_signals
from bot.service.scheduler import task_group
from bot.settings import Settings
from bot.storage import engines
from bot.tg.inbound.registration import Registration
from bot.tg.inbound.webhook import Webhook
from bot.tg.outbound import menus
from bot.web import listeners

log = logging.getLogger(__name__)


def main(settings: Settings) -> int:
    logs.configure(settings)
    asyncio.run(serve(settings))
    return 0


async def serve(settings: Settings) -> None:
    stop, drain = asyncio.Event(), asyncio.Event()
    async with App(settings) as app, task_group() as tasks, AsyncExitStack() as intake:
        stop_on_signals(stop)
        intake.callback(drain.set)  # last of all, once nothing more can arrive
        for work in (await _listen(app, intake), menus.introduce(app.api)):
            intake.callback(tasks.create_task(work).cancel)
        tasks.create_task(app.run(drain))
        gc.freeze()  # what was imported is never garbage, so stop looking through it
        gc.set_threshold(20_000)  # or calls in flight are swept again and again
        log.info("The data is in %s", engines.place(app.database.engine))
        log.info("@%s is running", app.me.username)
        await stop.wait()
    log.info("Stopped")


async def _listen(app: App, intake: AsyncExitStack) -> Coroutine[Any, Any, None]:
    """Open the listeners. Returns the work that keeps updates coming."""
    settings = app.settings
    if address := settings.metrics_listen:
        site = listeners.for_metrics(app.service, app.problems)
        await intake.enter_async_context(listeners.serving(site, address, "METRICS_LISTEN"))
    if settings.webhook_url:
        site = Webhook(app.intake, settings).site(app.problems)
    else:
        site = listeners.with_health(app.problems)
    if table := app.table():
        table.add_to(site)
    if settings.webhook_url or table:
        await intake.enter_async_context(listeners.serving(site, settings.listen, "LISTEN"))
    if not settings.webhook_url:
        return app.polling.run()
    return Registration(app.api, app.intake, app.database, settings, app.clock).run()
