"""What PTB makes its calls with. Only Telegram's own answers get through to it."""

import json
from abc import abstractmethod
from http import HTTPStatus

from telegram.error import NetworkError
from telegram.request import BaseRequest, RequestData

READ_TIMEOUT = 10.0  # seconds, unless the call names its own


class Transport(BaseRequest):
    """One instance can serve a `Bot` as both `request` and `get_updates_request`."""

    date: str | None = None  # the Date header of the latest response

    @abstractmethod
    async def send(self, url: str, data: RequestData, read_timeout: float) -> tuple[int, bytes]:
        """Gives the status and the body. `TimedOut` means that the call may yet take effect."""

    @property
    def read_timeout(self) -> float:
        return READ_TIMEOUT

    async def initialize(self) -> None:
        """Connections are opened when they are needed."""

    async def shutdown(self) -> None:
        """Close any connections."""

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = None,
        *_: object,
        **__: object,
    ) -> tuple[int, bytes]:
        seconds = read_timeout if isinstance(read_timeout, int | float) else READ_TIMEOUT
        status, body = await self.send(url, request_data or RequestData(), seconds)
        if not _is_telegrams(status, body):  # the page is left out: it may quote the token
            raise NetworkError(f"Status {status}, and no answer from a Bot API")
        return status, body


def _is_telegrams(status: int, body: bytes) -> bool:
    """A gateway knows nothing of the chat or the token, whatever its status seems to say."""
    try:
        answer = json.loads(body.decode(errors="replace"))
    except (ValueError, RecursionError):
        return False
    match answer:
        case {"ok": True, "result": True | dict() | list()}:
            return status == HTTPStatus.OK
        case {"ok": False, "error_code": code, "description": str()}:
            # PTB would take a 404 for a rejected token.
            return bool(code == status and status not in (HTTPStatus.OK, HTTPStatus.NOT_FOUND))
    return False
