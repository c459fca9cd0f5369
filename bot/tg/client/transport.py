"""PTB's calls over aiohttp, which keeps its speed with hundreds of them in flight."""

import asyncio
import re
import ssl
from http import HTTPStatus
from urllib.parse import urlsplit

import aiohttp
import certifi
from aiohttp_socks import ProxyConnectionError, ProxyConnector, ProxyError, ProxyTimeoutError
from telegram.error import NetworkError, TimedOut
from telegram.request import BaseRequest, RequestData

from bot.tg.client.proxies import Proxies

MAX_CALLS = 256

# PTB's own defaults, in seconds.
_POOL_TIMEOUT = 1.0
_CONNECT_TIMEOUT = 5.0
_WRITE_TIMEOUT = 5.0
_UPLOAD_TIMEOUT = 20.0
_READ_TIMEOUT = 5.0

_TOKEN_IN_PATH = re.compile(rb"bot\d+(?::|%3[Aa]|&#\w+;)[\w-]+")


class AiohttpRequest(BaseRequest):
    """One instance can serve a `Bot` as both `request` and `get_updates_request`."""

    def __init__(self) -> None:
        self._proxies = Proxies.from_environment()
        self._places = asyncio.Semaphore(MAX_CALLS)
        self._sessions: dict[tuple[str, str], aiohttp.ClientSession] = {}
        self._open = False

    @property
    def read_timeout(self) -> float:
        return _READ_TIMEOUT

    async def initialize(self) -> None:
        self._open = True

    async def shutdown(self) -> None:
        self._open = False
        while self._sessions:
            _, session = self._sessions.popitem()
            await session.close()

    async def do_request(
        self,
        url: str,
        method: str,
        request_data: RequestData | None = None,
        read_timeout: object = BaseRequest.DEFAULT_NONE,
        write_timeout: object = BaseRequest.DEFAULT_NONE,
        connect_timeout: object = BaseRequest.DEFAULT_NONE,
        pool_timeout: object = BaseRequest.DEFAULT_NONE,
    ) -> tuple[int, bytes]:
        uploads = request_data is not None and request_data.contains_files
        timeout = _timeout(
            connect=_seconds(connect_timeout, _CONNECT_TIMEOUT),
            write=_seconds(write_timeout, _UPLOAD_TIMEOUT if uploads else _WRITE_TIMEOUT),
            read=_seconds(read_timeout, _READ_TIMEOUT),
        )
        await self._take_place(_seconds(pool_timeout, _POOL_TIMEOUT))
        try:
            return await self._call(url, method, request_data, timeout)
        except Exception as error:
            failure = _failure(error)
        finally:
            self._places.release()
        # Raised out here, it has no chained exception: aiohttp's hold the URL, and so the token.
        raise failure

    async def _take_place(self, seconds: float | None) -> None:
        try:
            async with asyncio.timeout(seconds):
                await self._places.acquire()
        except TimeoutError:
            raise TimedOut("Pool timeout: every connection is busy; nothing was sent") from None

    async def _call(
        self, url: str, method: str, data: RequestData | None, timeout: aiohttp.ClientTimeout
    ) -> tuple[int, bytes]:
        async with self._session(url).request(
            method, url, data=_body(data), timeout=timeout, allow_redirects=False
        ) as response:
            body = await response.read()
        if response.status != HTTPStatus.OK:
            # A gateway's error page may repeat the path, and PTB puts the page in its exception.
            body = _TOKEN_IN_PATH.sub(b"bot[redacted]", body)
        return response.status, body

    def _session(self, url: str) -> aiohttp.ClientSession:
        if not self._open:
            raise aiohttp.ClientConnectionError
        parts = urlsplit(url)
        server = parts.scheme, parts.netloc
        if server not in self._sessions:
            self._sessions[server] = _open_session(self._proxies.choose(parts))
        return self._sessions[server]


def _open_session(proxy: str | None) -> aiohttp.ClientSession:
    # Python for macOS comes with no root certificates, so certifi's join the system's.
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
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


def _seconds(given: object, default: float) -> float | None:
    """PTB passes a number, None for no limit, or a marker that asks for the default."""
    return given if given is None or isinstance(given, (int, float)) else default


def _timeout(
    connect: float | None, write: float | None, read: float | None
) -> aiohttp.ClientTimeout:
    """aiohttp does not time writing by itself, so that allowance goes into the call's total."""
    total = None if connect is None or write is None or read is None else connect + write + read
    return aiohttp.ClientTimeout(total=total, connect=connect, sock_connect=connect, sock_read=read)


def _body(data: RequestData | None) -> aiohttp.Payload | aiohttp.FormData | None:
    """JSON, which is much quicker to write than a form, unless there is a file to carry."""
    if data is None:
        return None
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
            return TimedOut("Timed out while connecting; nothing was sent")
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
