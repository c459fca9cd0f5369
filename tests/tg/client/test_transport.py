"""The transport against servers and proxies of our own on loopback."""

import asyncio
import base64
import os
import socket
import traceback
from contextlib import asynccontextmanager
from urllib.parse import urlsplit

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from telegram import Bot, InputFile
from telegram.error import BadRequest, NetworkError, TimedOut

from bot.errors import SetupError
from bot.tg.client import transport
from bot.tg.client.proxies import Proxies
from bot.tg.client.transport import AiohttpRequest

TOKEN = "123456:hush-token"
FAR_AWAY = "telegram.test"  # Only ever named to our own proxies, which do not look it up.


@pytest.fixture(autouse=True)
def no_proxies(monkeypatch):
    for name in list(os.environ):
        if name.lower().endswith("_proxy"):
            monkeypatch.delenv(name)
    monkeypatch.setenv("NO_PROXY", "unused.test")  # Or macOS and Windows use the system's.


class Api:
    """Answers a call with its own fields, or misbehaves as the method's name asks."""

    def __init__(self):
        self.held = asyncio.Queue()
        self.release = asyncio.Event()

    async def answer(self, request):
        is_json = request.content_type == "application/json"
        fields = dict(await (request.json() if is_json else request.post()))
        match request.path.rpartition("/")[2]:
            case "hold":
                self.held.put_nowait(request)
                await self.release.wait()
            case "drop":
                request.transport.abort()
            case "garble":
                request.transport.write(f"nonsense {request.path}\r\n\r\n".encode())
            case "gateway":
                return web.Response(status=502, text=f"Cannot POST {request.path}")
            case "redirect":
                return web.Response(status=307, headers={"Location": "echo"})
            case "refuse":
                refusal = {"ok": False, "error_code": 400, "description": "Bad Request: no"}
                return web.json_response(refusal, status=400)
        for name, value in fields.items():
            if isinstance(value, web.FileField):
                with value.file:
                    fields[name] = [value.filename, value.file.read().hex()]
        return web.json_response({"ok": True, "result": fields})


@pytest.fixture
async def api():
    api = Api()
    async with RawTestServer(api.answer) as server:
        api.port, api.root = server.port, f"http://127.0.0.1:{server.port}"
        yield api
        api.release.set()


@asynccontextmanager
async def bot_at(root):
    async with AiohttpRequest() as request:
        yield Bot(TOKEN, f"{root}/bot", request=request, get_updates_request=request)


@pytest.fixture
async def bot(api):
    async with bot_at(api.root) as bot:
        yield bot


def assert_tells_no_secret(error):
    assert "hush" not in "".join(traceback.format_exception(error))


async def test_parameters_arrive_as_sent(bot):
    text = "8 ÷ 3 + 二十四 & 100% 🃏\n"
    sent = {"chat_id": -5, "text": text, "list": [1]}
    assert await bot.do_api_request("echo", sent) == sent


async def test_a_file_arrives_with_its_caption(bot):
    sent = {"photo": InputFile(b"\x89\x00\xff", "deal.png"), "caption": "🃏 3 3 8 8"}
    received = await bot.do_api_request("echo", sent)
    assert received == {"photo": ["deal.png", "8900ff"], "caption": "🃏 3 3 8 8"}


async def test_telegrams_errors_keep_their_type(bot):
    with pytest.raises(BadRequest, match="No"):
        await bot.do_api_request("refuse")


@pytest.mark.parametrize("method", ["drop", "garble", "gateway", "redirect"])
async def test_a_broken_answer_is_a_network_error(bot, method):
    with pytest.raises(NetworkError) as caught:
        await bot.do_api_request(method)
    assert caught.type is NetworkError
    assert_tells_no_secret(caught.value)
    assert await bot.do_api_request("echo") == {}


async def test_a_refused_connection_names_the_server():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        async with bot_at(f"http://127.0.0.1:{deaf.getsockname()[1]}") as bot:
            with pytest.raises(NetworkError, match=r"127\.0\.0\.1|connecting") as caught:
                await bot.get_me()
    assert caught.value.__context__ is None
    assert_tells_no_secret(caught.value)


async def test_the_read_timeout_is_the_callers_or_the_default(bot, api, monkeypatch):
    with pytest.raises(TimedOut) as caught:
        await bot.do_api_request("hold", read_timeout=0.01)
    assert_tells_no_secret(caught.value)

    monkeypatch.setattr("bot.tg.client.request.READ_TIMEOUT", 0.01)
    patient = asyncio.create_task(bot.do_api_request("hold", read_timeout=60))
    for _ in range(2):
        with pytest.raises(TimedOut):
            await bot.do_api_request("hold")
    api.release.set()
    assert await patient == {}


async def test_calls_past_the_limit_wait_for_a_place(api, monkeypatch):
    limit = 101  # Above aiohttp's own default, and within the open files that macOS allows.
    monkeypatch.setattr(transport, "MAX_CALLS", limit)
    async with bot_at(api.root) as bot:
        calls = []
        for _ in range(limit):
            calls.append(asyncio.create_task(bot.do_api_request("hold", read_timeout=60)))
            await asyncio.wait_for(api.held.get(), 30)
        waiting = asyncio.create_task(bot.do_api_request("echo"))
        assert not (await asyncio.wait([waiting], timeout=0.05))[0]
        calls.pop().cancel()
        assert await waiting == {}
        api.release.set()
        assert await asyncio.gather(*calls) == [{}] * (limit - 1)


@asynccontextmanager
async def proxy(talk):
    async def serve(reader, writer):
        try:
            await talk(reader, writer)
        finally:
            writer.close()

    async with await asyncio.start_server(serve, "127.0.0.1") as server:
        yield f"127.0.0.1:{server.sockets[0].getsockname()[1]}"


async def test_a_socks_proxy_is_given_the_name_to_look_up(monkeypatch):
    asked = []

    async def socks5(reader, writer):
        await reader.readexactly((await reader.readexactly(2))[1])
        writer.write(b"\5\0")
        length = (await reader.readexactly(5))[4]
        asked.append((await reader.readexactly(length + 2))[:-2].decode())
        writer.write(b"\5\0\0\1" + bytes(6))
        await reader.readuntil(b"\r\n\r\n")
        writer.write(b'HTTP/1.1 200 OK\r\nContent-Length: 23\r\n\r\n{"ok":true,"result":[]}')

    async with proxy(socks5) as address:
        monkeypatch.setenv("ALL_PROXY", f"socks5h://{address}")
        async with bot_at(f"http://{FAR_AWAY}") as bot:
            assert await bot.do_api_request("echo") == []
    assert asked == [FAR_AWAY]


async def test_an_http_proxy_sees_its_password_and_never_the_token(monkeypatch):
    heard = []

    async def refuse(reader, writer):
        heard.append(await reader.readuntil(b"\r\n\r\n"))
        writer.write(b"HTTP/1.1 407 No\r\nContent-Length: 0\r\n\r\n")

    async with proxy(refuse) as address:
        monkeypatch.setenv("HTTPS_PROXY", f"http://ann:hush@{address}")
        async with bot_at(f"https://{FAR_AWAY}") as bot:
            with pytest.raises(NetworkError, match="407") as caught:
                await bot.get_me()
    assert heard[0].startswith(f"CONNECT {FAR_AWAY}:443 ".encode())
    assert base64.b64encode(b"ann:hush") in heard[0]
    assert TOKEN.encode() not in heard[0]
    assert_tells_no_secret(caught.value)


@pytest.mark.parametrize("scheme", ["http", "socks5"])
async def test_a_silent_proxy_meets_the_connect_timeout(monkeypatch, scheme):
    async with proxy(lambda reader, writer: reader.read()) as address:
        monkeypatch.setenv("HTTPS_PROXY", f"{scheme}://{address}")
        async with bot_at(f"https://{FAR_AWAY}") as bot:
            monkeypatch.setattr(transport, "CONNECT_TIMEOUT", 0.05)
            with pytest.raises(NetworkError, match="nothing was sent") as caught:
                await bot.get_me()
    assert caught.type is not TimedOut  # which would spend the reply's one repeat


@pytest.mark.parametrize(
    ("environment", "url", "chosen"),
    [
        ({}, "https://a.test", None),
        ({"https_proxy": "p.test:3128"}, "https://a.test", "http://p.test:3128"),
        ({"HTTPS_PROXY": "p.test:3128"}, "http://a.test", None),
        ({"ALL_PROXY": "socks://p.test/"}, "https://a.test", "socks5://p.test:1080"),
        ({"ALL_PROXY": "p.test:1", "HTTPS_PROXY": "q.test:2"}, "https://a.test", "http://q.test:2"),
        ({"ALL_PROXY": "p.test:1", "NO_PROXY": "b.test, .a.test"}, "https://x.a.test:8081", None),
        ({"ALL_PROXY": "p.test:1", "NO_PROXY": "a.test"}, "https://aa.test", "http://p.test:1"),
        ({"ALL_PROXY": "p.test:1", "NO_PROXY": "*"}, "https://a.test", None),
        ({"ALL_PROXY": "p.test:1"}, "http://localhost:8081", None),
        ({"ALL_PROXY": "p.test:1"}, "http://127.0.0.2:8081", None),
        ({"ALL_PROXY": "p.test:1"}, "http://[::1]:8081", None),
    ],
)
def test_the_environment_chooses_the_proxy(monkeypatch, environment, url, chosen):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert Proxies.from_environment().choose(urlsplit(url)) == chosen


@pytest.mark.parametrize("value", ["ftp://ann:hush@p.test", "http://ann:hush", "socks5://"])
def test_a_bad_proxy_is_named(monkeypatch, value):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(SetupError, match="HTTPS_PROXY") as caught:
        AiohttpRequest()
    assert_tells_no_secret(caught.value)
