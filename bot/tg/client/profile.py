"""What Telegram knows of the bot: its switches at BotFather, and how its updates are faring."""

from telegram import User, WebhookInfo
from telegram.error import TelegramError

from bot.errors import Unreachable
from bot.service.clock import Clock
from bot.settings import Settings
from bot.tg.client.api import Api

__all__ = ["LONGEST_RETRY", "User", "WebhookInfo", "failed_at", "read"]

LONGEST_RETRY = 150  # seconds: Telegram tries a webhook again within 120


def failed_at(webhook: WebhookInfo) -> float:
    """When a delivery last failed; 0 if none has."""
    return webhook.last_error_date.timestamp() if webhook.last_error_date else 0


async def read(settings: Settings) -> tuple[User, WebhookInfo]:
    """It changes nothing, so a running bot is not disturbed."""
    api = Api(settings)
    try:
        return await api.open(Clock(), patient=False), await api.bot.get_webhook_info()
    except TelegramError as error:
        raise Unreachable(f"Telegram has stopped answering ({error}): try again.") from None
    finally:
        await api.close()
