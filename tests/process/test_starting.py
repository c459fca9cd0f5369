"""A real process that cannot start says why in one sentence; one that can changes its intake."""

import socket
import subprocess
import sys

import aiohttp
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from sqlalchemy import make_url

from tests.process.fleet import command
from tests.process.postgres import free_port, needs_postgresql
from tests.process.running import Running
from tests.standin import Fault


@pytest.fixture
def refusal(server, tmp_path):
    async def run(**settings):
        status, said = await command(server, tmp_path, "run", **settings)
        assert said.count("\n") == 1 and said.endswith(".\n"), said
        assert server.telegram.token not in said and "hunter2" not in said
        return status, said

    return run


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"telegram_bot_token": ""}, "TELEGRAM_BOT_TOKEN is not set"),
        ({"telegram_bot_token": "1:hunter2"}, "Telegram rejects TELEGRAM_BOT_TOKEN"),
        ({"messages_per_second": "hunter2"}, "MESSAGES_PER_SECOND is not valid"),
    ],
)
async def test_a_wrong_setting_exits_with_2(refusal, settings, words):
    status, said = await refusal(**settings)
    assert status == 2 and said.startswith(words)


async def test_a_port_that_is_taken_exits_with_2(refusal):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, said = await refusal(metrics_listen=taken.getsockname()[1])
    assert status == 2 and "METRICS_LISTEN" in said


async def test_an_api_out_of_reach_exits_with_1(refusal):
    status, said = await refusal(telegram_api_url=f"http://127.0.0.1:{free_port()}")
    assert status == 1 and "does not answer" in said


@pytest.mark.parametrize("page", ["<h1>Sign in to the Wi-Fi</h1>", '{"status": "ok"}'])
async def test_so_does_a_server_that_is_no_bot_api(refusal, page):
    async def answer(_):
        return web.Response(text=page)

    async with RawTestServer(answer) as site:
        status, said = await refusal(telegram_api_url=f"http://127.0.0.1:{site.port}")
    assert status == 1 and "TELEGRAM_API_URL" in said


@needs_postgresql
async def test_a_database_is_wrong_or_out_of_reach(refusal, database_url):
    url = make_url(database_url).set(password="hunter2")
    for wrong, expected in ((url.set(username="nobody"), 2), (url.set(port=free_port()), 1)):
        status, said = await refusal(database_url=wrong.render_as_string(hide_password=False))
        assert status == expected and "DATABASE_URL" in said and "failed: connection" not in said


async def test_no_update_is_dropped_between_polling_and_a_webhook(server, tmp_path, database_url):
    telegram, port, monitor, askers = server.telegram, free_port(), free_port(), []
    polling = Running(server, tmp_path, database_url=database_url, log_level="DEBUG")
    hook = {"webhook_url": f"http://127.0.0.1:{port}/in", "listen": port, "metrics_listen": monitor}
    webhook = Running(server, tmp_path, **polling.settings, **hook)

    def ask():
        askers.append(telegram.user("Ann"))
        telegram.say(askers[-1], "/24 1234 4321 7 9")

    def replies():
        return [len(telegram.chats[asker.id].messages) for asker in askers]

    async with polling:
        await server.until(lambda: telegram.api.counts["getUpdates"] > 1)
        telegram.fail(Fault.SERVER_ERROR, "getUpdates", times=100)
        ask()  # it is answered, but never confirmed
        await server.until(lambda: all(replies()))
        await polling.stop()
    assert telegram.updates
    telegram.recover()
    for bot in (webhook, polling):
        ask()
        async with bot:
            ask()
            await server.until(lambda: all(replies()))
            if bot is webhook:
                async with aiohttp.request("GET", f"http://127.0.0.1:{monitor}/metrics") as page:
                    assert "twentyfour_updates_total 3.0" in await page.text()
            await bot.stop()
    assert replies() == [1] * 5
    assert not any(secret in polling.log + webhook.log for secret in (telegram.token, "1234 4321"))


def test_the_solver_starts_without_the_bots_libraries():
    script = (
        "import sys; from bot import cli; cli.main(['solve', '8383']);"
        "print(*sys.modules, file=sys.stderr)"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, check=True)
    loaded = set(run.stderr.decode().split())
    assert "solver" in loaded and not loaded & {"asyncio", "pydantic", "sqlalchemy", "telegram"}
