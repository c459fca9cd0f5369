"""Logging is global to a process, so these tests read the stderr of one of their own."""

import re
import subprocess
import sys

import pytest

SCRIPT = r"""
import asyncio, logging, sys, threading, warnings
from urllib.parse import quote
from aiohttp.http_exceptions import BadHttpMessage
from bot.ops import logs
from bot.settings import Settings

token = "123456:hush-token"
database = "postgresql://ann:hush%40word@db/game"
settings = Settings(
    telegram_bot_token=token, webhook_secret="hush-hook", database_url=database,
    log_level=sys.argv[1],
)
logs.configure(settings)
logs.configure(settings)
log = logging.getLogger("bot.test")

def fail(where):
    raise RuntimeError(f"{where} {token}")

log.debug("detail")
log.info("plain %s", token)
log.info("quoted %s", quote(token))
log.info("others %s hush@word hush-hook", database)
log.info("controls a\nb\r\x1b[2J\u2028.")
log.info("misfit %d", token)
try:
    try:
        fail("cause")
    except RuntimeError as error:
        raise ValueError("effect") from error
except ValueError:
    log.exception("caught")
warnings.warn(f"warned {token}")

thread = threading.Thread(target=fail, args=["threaded"])
thread.start()
thread.join()

class Doomed:
    def __del__(self):
        fail("finalised")
Doomed()

async def main():
    asyncio.get_running_loop().call_soon(fail, "called")
    await asyncio.sleep(0)
asyncio.run(main())

for name in ["telegram.Bot", "aiohttp.access", "aiohttp.server", "httpx", "sqlalchemy.engine"]:
    logging.getLogger(name).setLevel("DEBUG")
    logging.getLogger(name).debug("private words")
    logging.getLogger(name).info("private words")
logging.getLogger("telegram.Bot").critical("unparsed %r", "private words")
logging.getLogger("aiohttp.server").error("malformed", exc_info=BadHttpMessage("private words"))

fail("fatal")
"""


def stderr_at(level):
    done = subprocess.run([sys.executable, "-c", SCRIPT, level], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (1, "")
    return done.stderr


@pytest.fixture(scope="module")
def log():
    return stderr_at("DEBUG")


@pytest.mark.parametrize(
    "event", ["plain", "quoted", "cause", "warned", "threaded", "finalised", "called", "fatal"]
)
def test_the_token_is_redacted_wherever_it_turns_up(log, event):
    assert sum(f"{event} [redacted]" in line for line in log.splitlines()) == 1


def test_no_secret_is_shown(log):
    assert "others postgresql://ann:[redacted]@db/game [redacted] [redacted]" in log
    assert "misfit" in log
    assert "hush" not in log


def test_an_event_is_one_line(log):
    assert all(re.match(r"\d{4}-\S+Z [A-Z]+ [\w.]+: ", line) for line in log.splitlines())
    assert r"controls a\nb\r\x1b[2J\u2028." in log
    assert re.search(r"caught\\nTraceback .*ValueError: effect", log)


def test_libraries_report_errors_but_not_what_users_wrote(log):
    assert "unparsed" in log
    assert "malformed" in log
    assert "private words" not in log


def test_the_level_is_the_operators(log):
    assert "DEBUG bot.test: detail" in log
    levels = {line.split()[1] for line in stderr_at("ERROR").splitlines()}
    assert levels == {"ERROR", "CRITICAL"}
