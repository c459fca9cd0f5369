import asyncio
import runpy
import socket
from pathlib import Path

import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer

HEALTHCHECK = Path(__file__).parents[1] / "deploy" / "healthcheck.py"


@pytest.fixture
def check_health(monkeypatch, tmp_path):
    def check(port):
        monkeypatch.setenv("METRICS_LISTEN", f"127.0.0.1:{port}")
        return runpy.run_path(str(HEALTHCHECK))["complaint"]()

    monkeypatch.chdir(tmp_path)
    return check


@pytest.mark.parametrize(("status", "complaint"), [(200, None), (503, "/healthz answered 503.")])
async def test_the_health_check_believes_healthz(check_health, status, complaint):
    async def answer(request):
        return web.Response(status=status if request.path == "/healthz" else 404)

    async with RawTestServer(answer) as server:
        assert await asyncio.to_thread(check_health, server.port) == complaint


def test_a_bot_that_does_not_answer_is_unwell(check_health):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        assert "does not answer" in check_health(deaf.getsockname()[1])
