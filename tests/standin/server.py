"""The stand-in as an HTTP server on loopback, for real processes."""

import asyncio
import contextlib
import json
from urllib.parse import parse_qsl, unquote

from aiohttp import web
from telegram.error import NetworkError, TimedOut

from bot.terminal.api import Upload
from tests.standin.webhook import WebhookClient

# A form carries every value as a string: these are meant as strings, and the rest are JSON.
_STRINGS = {
    *("text", "caption", "parse_mode", "photo", "document", "url", "secret_token", "next_offset"),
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
        self.webhook_client = WebhookClient(telegram, webhook_target)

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
        self._deliveries = asyncio.create_task(self.webhook_client.run())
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
            if held := self.telegram.held_for(method, params):
                status, body = await asyncio.shield(self._respond_late(held, token, method, params))
            else:
                status, body = await self.telegram.api.respond(token, method, params)
        except TimedOut:
            await asyncio.Future()
        except NetworkError:
            request.transport.abort()
            return web.Response()
        await self._travel()
        return web.Response(status=status, body=body, content_type="application/json")

    async def _respond_late(self, seconds, *call):
        await asyncio.sleep(seconds)
        return await self.telegram.api.respond(*call)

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
        content = bytes(await part.read())
        fields[part.name] = (
            Upload(unquote(part.filename), content) if part.filename else content.decode()
        )
    for name in ("photo", "document"):
        if isinstance(source := fields.get(name), str) and source.startswith("attach://"):
            fields[name] = fields.pop(source.removeprefix("attach://"))
    return fields


def _decoded(name, value):
    if isinstance(value, str) and name not in _STRINGS:
        with contextlib.suppress(ValueError):
            return json.loads(value)
    return value
