"""The log: one line an event on stderr, with no secret and none of the users' messages."""

import logging
import re
import sys
import threading
from collections.abc import Iterable
from datetime import UTC, datetime
from traceback import format_tb
from types import TracebackType
from typing import TextIO
from urllib.parse import quote, quote_plus

from aiohttp.http import HttpProcessingError

from bot.settings import Settings

_CONTROLS = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029]")
# The first names every request. The second logs a traceback for an error that it also raises.
_MUTED = ("aiohttp.access", "telegram.request.BaseRequest")

log = logging.getLogger(__name__)


def configure(settings: Settings) -> None:
    """Send everything that the process may report through one redacting handler."""
    handler = _Handler(sys.stderr)
    handler.setFormatter(_OneLine(settings.secrets()))
    handler.addFilter(_may_be_shown)
    logging.basicConfig(level=settings.log_level, handlers=[handler], force=True)
    logging.captureWarnings(True)
    # asyncio needs no hook: its exception handler writes to the `asyncio` logger.
    sys.excepthook = _log_uncaught
    threading.excepthook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)
    sys.unraisablehook = lambda e: _log_uncaught(e.exc_type, e.exc_value, e.exc_traceback)


def _log_uncaught(
    kind: type[BaseException], error: BaseException | None, _traceback: TracebackType | None
) -> None:
    if not issubclass(kind, KeyboardInterrupt | SystemExit):
        log.critical("Uncaught %s", kind.__name__, exc_info=error)


def _package(record: logging.LogRecord) -> str:
    return record.name.partition(".")[0]


def _may_be_shown(record: logging.LogRecord) -> bool:
    """Below WARNING, libraries log whole updates, requests and SQL parameters."""
    if _package(record) in ("bot", "__main__"):
        return True
    return record.levelno >= logging.WARNING and record.name not in _MUTED


class _Handler(logging.StreamHandler[TextIO]):
    def handleError(self, record: logging.LogRecord) -> None:
        """Stay silent when stderr is gone: the default would print the record unredacted."""


class _OneLine(logging.Formatter):
    def __init__(self, secrets: Iterable[str]) -> None:
        super().__init__()
        spellings = {spelling for secret in secrets for spelling in _spellings(secret)}
        longest_first = sorted(spellings, key=len, reverse=True)
        self._secrets = [re.compile(re.escape(each), re.IGNORECASE) for each in longest_first]

    def format(self, record: logging.LogRecord) -> str:
        event = "\n".join(filter(None, [_message(record), self._traceback(record)]))
        for secret in self._secrets:
            event = secret.sub("[redacted]", event)
        event = _CONTROLS.sub(lambda control: repr(control[0])[1:-1], event.rstrip())
        time = datetime.fromtimestamp(record.created, UTC)
        return f"{time:%Y-%m-%dT%H:%M:%SZ} {record.levelname} {record.name}: {event}"

    def _traceback(self, record: logging.LogRecord) -> str | None:
        if not record.exc_info or record.exc_info[1] is None:
            return record.stack_info
        error = record.exc_info[1]
        # These may quote the bytes that were received, or the request that failed.
        if isinstance(error, HttpProcessingError) or record.name == "bot.service.applier":
            return "".join([*format_tb(error.__traceback__), type(error).__name__])
        return self.formatException(record.exc_info)


def _spellings(secret: str) -> set[str]:
    return {secret, quote(secret), quote(secret, safe=""), quote_plus(secret), repr(secret)[1:-1]}


def _message(record: logging.LogRecord) -> str:
    # PTB's errors take as their argument the updates that it could not parse.
    if _package(record) == "telegram":
        return str(record.msg)
    try:
        return record.getMessage()
    except (TypeError, ValueError, KeyError):
        return f"{record.msg} (its arguments do not fit)"
