"""The Telegram bot: the service, with updates coming in at one end and replies going out."""

import asyncio
from contextlib import AsyncExitStack
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Self

from bot.ops.metrics import Metrics
from bot.service.batch import Config
from bot.service.clock import Clock
from bot.service.loops import Service
from bot.settings import Settings
from bot.storage.database import Database
from bot.tg.client import members
from bot.tg.client.api import Api
from bot.tg.client.request import Transport
from bot.tg.inbound.floods import FloodGate
from bot.tg.inbound.intake import Intake
from bot.tg.inbound.polling import Polling
from bot.tg.outbound.consumer import TelegramConsumer
from bot.views.audience import Identity
from bot.views.table.links import TableLinks

if TYPE_CHECKING:
    from bot.web.table.site import Table

STALLED_AFTER = 60  # seconds
TELEGRAM_WEB = "https://web.telegram.org"  # which shows a Mini App in a frame


class App:
    def __init__(
        self,
        settings: Settings,
        request: Transport | None = None,
        clock: Clock | None = None,
        rng: Random | None = None,
        paced: bool = True,
    ) -> None:
        """`paced=False` lifts the limits that are there for Telegram's sake."""
        self.settings, self.metrics = settings, Metrics()
        self.clock, self._rng, self._paced = clock or Clock(), rng or Random(), paced
        self.api = Api(settings, request)
        self.database = Database(settings.database_url.get_secret_value())

    async def __aenter__(self) -> Self:
        async with AsyncExitStack() as opened:
            opened.push_async_callback(self.api.close)
            me = await self.api.open(self.clock)
            name, hears_groups = me.username or "", bool(me.can_read_all_group_messages)
            links = self._table_links(name, bool(me.has_main_web_app))
            self.me = Identity(me.id, name, hears_groups, links)
            opened.push_async_callback(self.database.close)
            await self.database.open()
            self._wire()
            self._opened = opened.pop_all()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self._opened.aclose()

    def _table_links(self, username: str, has_main_app: bool) -> TableLinks | None:
        url, name = self.settings.public_url, self.settings.mini_app_name
        app = self.settings.mini_app_link(username)
        key = self.settings.table_key
        return TableLinks(url, app if name or has_main_app else None, key) if url else None

    def table(self) -> "Table | None":
        """The Mini App, if PUBLIC_URL is set."""
        links, token = self.me.table, self.settings.telegram_bot_token
        if not (links and token):
            return None
        from bot.web.table.admission import Telegram
        from bot.web.table.site import Table
        from bot.web.table.sockets import Setup

        is_member = partial(members.may_be_member, self.api.bot)
        telegram = Telegram(token.get_secret_value(), links, self.settings.allowed_chats, is_member)
        frames = (TELEGRAM_WEB, *self.settings.frame_origins)
        return Table(self.service, Setup(links.key, links.url, telegram, frames))

    def _wire(self) -> None:
        database, clock, metrics = self.database, self.clock, self.metrics
        config = Config(self.me, self.settings.allowed_chats, self._rng)
        self.service = Service(database, config, clock, metrics)
        gate = FloodGate() if self._paced else None
        self.intake = Intake(database, self.me, gate, clock, metrics, self.service.wakeup.set)
        self.service.heard_until = self.intake.heard_until
        self.polling = Polling(self.api, self.intake, clock)
        per_second = self.settings.messages_per_second if self._paced else None
        self._consumer = TelegramConsumer(self.api.bot, self.service, per_second)

    async def run(self, stop: asyncio.Event) -> None:
        """Apply and send. Updates come in beside this, by polling or through the webhook."""
        await self.service.run(self._consumer, stop)

    def problems(self) -> list[str]:
        """What has stalled, for /healthz."""
        if self.database.damage:
            return [self.database.damage]
        now, failing = self.clock.monotonic(), self._consumer.sender.failing_since
        stalled = {what: now - at for what, at in self.service.last_step.items()}
        stalled["intake"] = self.intake.behind_for or 0
        stalled["sending"] = max(stalled["sending"], now - (failing or now))
        return [f"{what} has stalled" for what, age in stalled.items() if age > STALLED_AFTER]
