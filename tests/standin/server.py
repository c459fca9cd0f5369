"""The stand-in as an HTTP server on loopback, for real processes."""

import asyncio
import contextlib
import json
from urllib.parse import parse_qsl

from aiohttp import web
from telegram.error import NetworkError, TimedOut

from tests.standin.webhook import Courier

# A form carries every value as a string: these are meant as strings, and the rest are JSON.
_STRINGS = {
    *("text", "caption", "parse_mode", "photo", "url", "secret_token", "next_offset"),
    *("description", "short_description", "language_code"),
    *("callback_query_id", "inline_query_id", "inline_message_id"),
}


class Server:
    """`async with Server(telegram) as server` serves the Bot API at `server.url`.

    Half of `latency` passes before a call takes effect, and half after. `webhook_target` chooses
    the address for each delivery, as a load balancer would; by default it is the registered one.
    """

    def __init__(self, telegram, *, latency=0.0, port=0, webhook_target=None):
        self.telegram, self.latency, self.port = telegram, latency, port
        self.courier = Courier(telegram, webhook_target)

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def environment(self):
        """The settings that point a bot's process here."""
        return {"TELEGRAM_BOT_TOKEN": self.telegram.token, "TELEGRAM_API_URL": self.url}

    async def __aenter__(self):
        # Cancelling lets a killed client's long poll end with it.
        server = web.Server(self._serve, access_log=None, handler_cancellation=True)
        self._runner = web.ServerRunner(server, shutdown_timeout=0.05)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", self.port, backlog=1024).start()
        self.port = self._runner.addresses[0][1]
        self._deliveries = asyncio.create_task(self.courier.run())
        return self

    async def __aexit__(self, *_):
        self._deliveries.cancel()
        await self._runner.cleanup()
        with contextlib.suppress(asyncio.CancelledError):
            await self._deliveries

    async def until(self, condition, timeout=20):
        """Wait, in real time, until `condition()` is true, and return it."""
        async with asyncio.timeout(timeout):
            while not (result := condition()):
                await asyncio.sleep(0.005)
        return result

    async def _serve(self, request):
        token, _, method = request.path.removeprefix("/bot").partition("/")
        params = await _parameters(request)
        await self._travel()
        try:
            status, body = await self.telegram.api.respond(token, method, params)
        except TimedOut:
            await asyncio.Future()
        except NetworkError:
            request.transport.abort()
            return web.Response()
        await self._travel()
        return web.Response(status=status, body=body, content_type="application/json")

    async def _travel(self):
        if self.latency:
            await asyncio.sleep(self.latency / 2)


async def _parameters(request):
    match request.content_type:
        case "application/json":
            fields = await request.json()
        case "multipart/form-data":
            fields = await _multipart(request)
        case _:
            fields = dict(parse_qsl(await request.text(), keep_blank_values=True))
    return {name: _decoded(name, value) for name, value in {**request.query, **fields}.items()}


async def _multipart(request):
    fields = {}
    async for part in await request.multipart():
        fields[part.name] = bytes(await part.read()) if part.filename else await part.text()
    if isinstance(photo := fields.get("photo"), str) and photo.startswith("attach://"):
        fields["photo"] = fields.pop(photo.removeprefix("attach://"))
    return fields


def _decoded(name, value):
    if isinstance(value, str) and name not in _STRINGS:
        with contextlib.suppress(ValueError):
            return json.loads(value)
    return value
