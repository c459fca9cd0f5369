"""PTB's calls over aiohttp, which keeps its speed with hundreds of them in flight."""

import asyncio
import ssl
from urllib.parse import urlsplit

import aiohttp
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.tg.client.proxies import Proxies
from bot.tg.client.request import Transport
from bot.web import certificates

MAX_CALLS = 256
CONNECT_TIMEOUT = 5.0  # seconds
WRITE_TIMEOUT = 20.0


class AiohttpRequest(Transport):
    def __init__(self) -> None:
        self._proxies = Proxies.from_environment()
        self._places = asyncio.Semaphore(MAX_CALLS)
        self._sessions: dict[tuple[str, str], aiohttp.ClientSession] = {}

    async def shutdown(self) -> None:
        while self._sessions:
            _, session = self._sessions.popitem()
            await session.close()

    async def send(self, url: str, data: RequestData, read_timeout: float) -> tuple[int, bytes]:
        # aiohttp does not time writing by itself, so that allowance goes into the total.
        total = CONNECT_TIMEOUT + WRITE_TIMEOUT + read_timeout
        timeout = aiohttp.ClientTimeout(total, CONNECT_TIMEOUT, read_timeout, CONNECT_TIMEOUT)
        try:
            async with (
                self._places,
                self._session(url).post(
                    url, data=_body(data), timeout=timeout, allow_redirects=False
                ) as response,
            ):
                self.date = response.headers.get("Date")
                return response.status, await response.read()
        except Exception as error:
            failure = _failure(error)
        # Raised out here, it has no chained exception: aiohttp's hold the URL, and so the token.
        raise failure

    def _session(self, url: str) -> aiohttp.ClientSession:
        parts = urlsplit(url)
        server = parts.scheme, parts.netloc
        if server not in self._sessions:
            self._sessions[server] = _open_session(self._proxies.choose(parts))
        return self._sessions[server]


def _open_session(proxy: str | None) -> aiohttp.ClientSession:
    trust = certificates.trusted()
    connector: aiohttp.TCPConnector
    if proxy and proxy.startswith("socks"):
        # The proxy looks names up: where Telegram is blocked, local DNS often lies about it.
        connector, proxy = ProxyConnector.from_url(proxy, rdns=True, limit=0, ssl=trust), None
    else:
        connector = aiohttp.TCPConnector(limit=0, ssl=trust)
    return aiohttp.ClientSession(
        connector=connector,
        proxy=proxy,
        headers={"User-Agent": BaseRequest.USER_AGENT},
        cookie_jar=aiohttp.DummyCookieJar(),
    )


def _body(data: RequestData) -> aiohttp.Payload | aiohttp.FormData:
    """JSON, which is much quicker to write than a form, unless there is a file to carry."""
    if not data.contains_files:
        return aiohttp.JsonPayload(data.parameters)
    form = aiohttp.FormData(data.json_parameters)
    for name, (filename, content, content_type) in data.multipart_data.items():
        form.add_field(name, content, filename=filename, content_type=content_type)
    return form


def _failure(error: Exception) -> NetworkError:
    """Say what went wrong, quoting only those errors that name no more than a host and port."""
    kind = type(error).__name__
    match error:
        case aiohttp.ConnectionTimeoutError() | ProxyTimeoutError():
            return NetworkError("Timed out while connecting; nothing was sent")
        case TimeoutError():
            return TimedOut()
        case aiohttp.ClientHttpProxyError():
            return NetworkError(f"The proxy refused with status {error.status}")
        case aiohttp.ClientConnectorError():
            return NetworkError(f"{kind} for {error.host}:{error.port}: {error.os_error}")
        case ProxyError() | ProxyConnectionError():
            return NetworkError(f"{kind}: {error}")
        case aiohttp.ClientOSError(__cause__=ssl.SSLError() as cause):  # Through a SOCKS proxy.
            return NetworkError(f"{kind}: {cause}")
        case _:
            return NetworkError(kind)
