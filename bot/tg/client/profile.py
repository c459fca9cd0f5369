"""What Telegram knows of the bot: its switches at BotFather, and how its updates are faring."""

from dataclasses import dataclass
from typing import Self

from telegram.error import TelegramError

from bot.errors import Unreachable
from bot.service.clock import Clock
from bot.settings import Settings
from bot.tg.client.api import Api

LONGEST_RETRY = 150  # seconds: Telegram tries a webhook again within 120


@dataclass(frozen=True)
class Delivery:
    url: str  # of the webhook; empty if there is none
    pending: int
    error: str
    error_at: float

    @classmethod
    async def ask(cls, api: Api) -> Self:
        info = await api.bot.get_webhook_info()
        failed = info.last_error_date.timestamp() if info.last_error_date else 0
        return cls(info.url, info.pending_update_count, info.last_error_message or "", failed)


@dataclass(frozen=True)
class Profile:
    username: str
    joins_groups: bool
    hears_all: bool
    inline: bool
    delivery: Delivery


async def read(settings: Settings) -> Profile:
    """It changes nothing, so a running bot is not disturbed."""
    api = Api(settings)
    try:
        me, delivery = await api.open(Clock(), patient=False), await Delivery.ask(api)
    except TelegramError as error:
        raise Unreachable(f"Telegram has stopped answering ({error}): try again.") from None
    finally:
        await api.close()
    switches = me.can_join_groups, me.can_read_all_group_messages, me.supports_inline_queries
    joins_groups, hears_all, inline = map(bool, switches)
    return Profile(me.username or "", joins_groups, hears_all, inline, delivery)
