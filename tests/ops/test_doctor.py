"""`twentyfour doctor`, against the stand-in on loopback."""

import asyncio
import re
import shutil
import sqlite3
import time
from pathlib import Path

import pytest

from bot import cli
from bot.ops import logs
from bot.settings import Settings
from bot.storage import engines
from bot.storage.database import migrate
from tests.process.postgres import free_port, sql
from tests.process.running import Running
from tests.storage.damage import overwrite_page

HOOK = "https://example.org/telegram"


@pytest.fixture
def doctor(server, database_url, tmp_path, monkeypatch, capsys):
    """Runs with these settings in .env, and gives the lines that are not "ok", by subject."""

    async def examine(**settings):
        given = server.environment | {"DATABASE_URL": database_url} | settings
        Path(".env").write_text("".join(f"{name}={value}\n" for name, value in given.items()))
        status = await asyncio.to_thread(cli.main, ["doctor"])
        examine.report = report = capsys.readouterr().out
        assert status == ("FIX" in report)
        assert server.telegram.token not in report
        lines = re.findall(r"^(note|FIX) +(.+?): +(.+)", report, re.MULTILINE)
        return {subject: f"{mark} {words}" for mark, subject, words in lines}

    for name in Settings.model_fields:
        monkeypatch.delenv(name.upper(), raising=False)
    monkeypatch.setattr(logs, "configure", lambda _: None)  # it would take over pytest's logging
    monkeypatch.chdir(tmp_path)
    return examine


@pytest.fixture
def migrated(database_url):
    with engines.opened(database_url) as engine, engine.begin() as transaction:
        migrate(transaction)


async def test_all_is_well_and_nothing_is_changed(doctor, server, tmp_path):
    assert await doctor() == {}
    assert "@twentyfour_bot" in doctor.report and "will be set up" in doctor.report
    assert set(server.telegram.api.counts) == {"getMe", "getWebhookInfo"}
    assert [file.name for file in tmp_path.iterdir()] == [".env"]


async def test_botfathers_switches_are_named(doctor, server):
    server.telegram.privacy, server.telegram.inline_mode = True, False
    found = await doctor()
    assert found.keys() == {"Privacy mode", "Inline mode"}
    assert "/setprivacy" in found["Privacy mode"] and "/setinline" in found["Inline mode"]


@pytest.mark.parametrize(
    ("name", "value", "subject", "words"),
    [
        ("LISTEN", "everywhere", "Settings", "FIX LISTEN is not valid"),
        ("ALLOWED_CHAT", "-100", "Settings", "note .* did you mean ALLOWED_CHATS"),
        ("ALLOWED_CHATS", "-100", "Settings", "note .* user ids"),
        ("HTTPS_PROXI", "http://127.0.0.1:1", "Settings", "note .* did you mean HTTPS_PROXY"),
        ("TELEGRAM_BOT_TOKEN", "", "Telegram", "FIX .* not set"),
        ("TELEGRAM_BOT_TOKEN", "1:revoked", "Telegram", "FIX Telegram rejects"),
        ("DATABASE_URL", "sqlite:///.env", "Database", "FIX .*not a database"),
        ("DATABASE_URL", "sqlite:///.env/bot.db", "Database", "FIX .* cannot be written"),
        ("WEBHOOK_URL", HOOK, "Webhook", "note Not registered"),
    ],
)
async def test_one_thing_wrong_is_one_finding(doctor, name, value, subject, words):
    found = await doctor(**{name: value})
    assert found.keys() == {subject} and re.match(words, found[subject])


async def test_the_database_is_checked_even_when_telegram_is_out_of_reach(doctor):
    found = await doctor(TELEGRAM_API_URL=f"http://127.0.0.1:{free_port()}")
    assert "does not answer" in found["Telegram"] and "Database:" in doctor.report


async def test_the_webhook_is_compared_with_the_setting(doctor, server):
    server.telegram.webhook = {"url": HOOK}
    assert await doctor(WEBHOOK_URL=HOOK) == {}
    server.telegram.webhook = {"url": f"https://example.net/{server.telegram.token}"}
    assert re.match("FIX .* example.net", (await doctor(WEBHOOK_URL=HOOK))["Webhook"])
    assert re.match("note .* removes that webhook", (await doctor())["Webhook"])


@pytest.mark.parametrize(
    ("error", "remedy"),
    [
        ("Wrong response from the webhook: 403 Forbidden", "WEBHOOK_SECRET"),
        ("Wrong response from the webhook: 404 Not Found", "path"),
        ("SSL error {error:0A000086:SSL routines::certificate verify failed}", "valid certificate"),
        ("Connection refused", "leads to LISTEN"),
    ],
)
async def test_a_failed_delivery_gets_its_remedy(doctor, server, error, remedy):
    telegram = server.telegram
    telegram.webhook = {"url": HOOK}
    telegram.webhook_error = {"last_error_date": int(time.time()), "last_error_message": error}
    assert await doctor(WEBHOOK_URL=HOOK) == {}  # since then, all has been delivered
    telegram.updates.append({"update_id": 1})
    assert remedy in (await doctor(WEBHOOK_URL=HOOK))["Webhook"]


async def test_an_old_sqlite_is_named(doctor, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    found = await doctor(DATABASE_URL="sqlite:///bot.db")
    assert re.match("FIX .* needs 3.35 or later", found["Database"])


async def test_a_damaged_file_is_named_with_the_way_back(doctor, blank_sqlite):
    shutil.copy(blank_sqlite, "bot.db")
    overwrite_page("bot.db", "results")
    found = await doctor(DATABASE_URL="sqlite:///bot.db")
    assert re.match("FIX The database is damaged .* twentyfour restore", found["Database"])


@pytest.mark.usefixtures("migrated")
@pytest.mark.parametrize(
    ("change", "words"),
    [
        ("UPDATE alembic_version SET version_num = '9999'", "FIX .* newer release"),
        ("UPDATE alembic_version SET version_num = '0000'", "note .* back it up first"),
        ("INSERT INTO outbox (made, taken, body) VALUES (1, false, '')", "FIX .* waiting"),
    ],
)
async def test_the_state_of_the_data(doctor, database_url, change, words):
    assert await doctor() == {}
    sql(database_url, change)
    assert re.match(words, (await doctor())["Database"])


async def test_the_tables_address_and_its_mini_app_are_checked(doctor, server, tmp_path):
    port = free_port()
    url = f"http://127.0.0.1:{port}/24"
    found = await doctor(PUBLIC_URL=url)
    assert found["Table"].startswith("FIX PUBLIC_URL does not answer")
    assert "Enable Mini App" in found["Mini App"]

    server.telegram.main_app = True
    database = f"sqlite:///{tmp_path / 'running.db'}"
    async with Running(server, tmp_path, public_url=url, listen=port, database_url=database):
        assert await doctor(PUBLIC_URL=url) == {}
        assert "is not the table" in (await doctor(PUBLIC_URL=f"{url}/other"))["Table"]
        elsewhere = url.replace("127.0.0.1", "localhost")
        assert "no WebSocket" in (await doctor(PUBLIC_URL=elsewhere))["Table"]
