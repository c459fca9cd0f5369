"""Whether the table can be reached at its public address, as a browser would reach it."""

import asyncio

import aiohttp
from yarl import URL

from bot.web import certificates

WAITS = 10  # seconds


async def fault_at(url: str) -> str | None:
    """What is wrong, and what to do about it."""
    trust = certificates.trusted()
    connector, timeout = aiohttp.TCPConnector(ssl=trust), aiohttp.ClientTimeout(WAITS)
    async with aiohttp.ClientSession(connector=connector, timeout=timeout) as session:
        try:
            return await _page(session, url) or await _socket(session, url)
        except aiohttp.ClientSSLError:
            return "has no valid certificate: give your proxy one, with its whole chain"
        except (aiohttp.ClientError, TimeoutError):
            return "does not answer: start the bot, and have your proxy pass it on to LISTEN"


async def _page(session: aiohttp.ClientSession, url: str) -> str | None:
    async with session.get(url, allow_redirects=False) as response:
        if response.status in range(300, 400):
            return "redirects, which Telegram does not allow: give the address that it leads to"
        if response.status >= 500:
            return f"answers {response.status}: start the bot, and check its LISTEN"
        if b"data-version" not in await _start_of(response):
            return "is not the table: have your proxy pass its path on to LISTEN unchanged"
        if "X-Frame-Options" in response.headers:
            return "cannot open in Telegram Web: stop your proxy from adding X-Frame-Options"
    return None


async def _start_of(response: aiohttp.ClientResponse) -> bytes:
    try:
        return await response.content.readexactly(4096)
    except asyncio.IncompleteReadError as short:
        return short.partial


async def _socket(session: aiohttp.ClientSession, url: str) -> str | None:
    try:
        async with session.ws_connect(f"{url}socket", origin=str(URL(url).origin())):
            return None
    except aiohttp.WSServerHandshakeError:
        return "takes no WebSocket: have your proxy pass the Upgrade and Origin headers"
