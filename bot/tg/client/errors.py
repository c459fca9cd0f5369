"""Which of Telegram's errors pass, and how long to wait for that."""

from collections.abc import Awaitable, Callable
from datetime import timedelta
from math import inf
from typing import TypeVar

from telegram.error import BadRequest, Conflict, InvalidToken, NetworkError, RetryAfter

from bot.errors import SetupError
from bot.service import retries

T = TypeVar("T")

TOKEN_REJECTED = "Telegram rejects TELEGRAM_BOT_TOKEN: copy the current one from @BotFather."
LOGGED_OUT = (
    "The bot is logged out of this Bot API server: set TELEGRAM_API_URL to the one that it moved "
    "to, or wait ten minutes."
)


def is_passing(error: Exception) -> bool:
    """Whether the same call may well succeed later. PTB counts `BadRequest` as a network error."""
    passing = isinstance(error, NetworkError | RetryAfter | Conflict)
    return passing and not isinstance(error, BadRequest)


def raise_if_fatal(error: Exception) -> None:
    """Stop the bot if no call can succeed until its host has acted."""
    if isinstance(error, InvalidToken):
        raise SetupError(TOKEN_REJECTED) from None
    if isinstance(error, BadRequest) and error.message.lower() == "logged out":
        raise SetupError(LOGGED_OUT) from None


def retry_after(error: RetryAfter) -> float:
    wait = error.retry_after
    return wait.total_seconds() if isinstance(wait, timedelta) else wait


async def retry(what: str, attempt: Callable[[], Awaitable[T]], tries: float = inf) -> T:
    """Try until Telegram is back, or the tries run out."""
    return await retries.retry(what, attempt, _pause, tries)


def _pause(error: Exception, failures: int) -> float | None:
    raise_if_fatal(error)
    if isinstance(error, RetryAfter):
        return retry_after(error)
    return retries.back_off(failures, 10) if is_passing(error) else None
