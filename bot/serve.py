"""`twentyfour run`: the application with a real intake, its listeners, and a clean stop."""

import asyncio
import gc
import logging
import signal
import time
from contextlib import AsyncExitStack

from bot.app import App
from bot.ops import logs
from bot.settings import Settings
from bot.storage import engines
from bot.tg.inbound.registration import Registration
from bot.tg.inbound.webhook import Webhook
from bot.tg.outbound import menus
from bot.tg.tasks import Tasks, until
from bot.web import listeners

log = logging.getLogger(__name__)


def main(settings: Settings) -> int:
    logs.configure(settings)
    asyncio.run(serve(settings))
    return 0


async def serve(settings: Settings) -> None:
    stop, drain, loop = asyncio.Event(), asyncio.Event(), asyncio.get_running_loop()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with App(settings) as app:
        work = Tasks()
        try:
            async with AsyncExitStack() as listening:
                intake = await _start_intake(app, listening)
                work.start(app.work(drain))
                gc.freeze()  # what was imported is never garbage, so stop looking through it
                gc.set_threshold(20_000)  # or calls in flight are swept again and again
                log.info("The data is in %s", engines.place(app.database.engine))
                log.info("@%s is running", app.me.username)
                await until(stop, intake, work)
            drain.set()  # only now that nothing more can arrive
            await work.finished()
        finally:
            await work.cancel()
    log.info("Stopped")


async def _start_intake(app: App, listening: AsyncExitStack) -> Tasks:
    settings, tasks = app.settings, Tasks()
    if settings.metrics_listen:
        site = listeners.for_metrics(app.metrics, app.refresh_metrics, app.problems)
        await listening.enter_async_context(
            listeners.serving(site, settings.metrics_listen, "METRICS_LISTEN")
        )
    listening.push_async_callback(tasks.cancel)
    if settings.webhook_url:
        site = listeners.for_webhook(Webhook(app.intake, settings), app.problems)
        await listening.enter_async_context(listeners.serving(site, settings.listen, "LISTEN"))
        tasks.start(Registration(app.api, app.intake, app.database, settings, time.time).run())
    else:
        tasks.start(app.polling.run())
    tasks.start(menus.introduce(app.api))
    return tasks
