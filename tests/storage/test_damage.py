"""A database that is damaged, too old or in the wrong state is named, and loses no update."""

import shutil
import sqlite3

import aiohttp
import pytest

from bot.errors import SetupError
from bot.storage.database import Database, Unavailable
from tests.process.fleet import command
from tests.process.postgres import free_port, needs_postgresql, sql
from tests.process.running import Running
from tests.storage.damage import overwrite_page


async def test_damage_is_named_and_what_came_since_is_answered_after_a_restore(server, tmp_path):
    telegram, port = server.telegram, free_port()
    ann = telegram.user("Ann")
    async with Running(server, tmp_path, metrics_listen=port) as bot:
        assert (await command(server, tmp_path, "backup", "good.gz"))[0] == 0
        overwrite_page(tmp_path / "bot.db", "inbox")
        telegram.say(ann, "/24 3 3 8 8")
        await bot.says("twentyfour restore")
        async with aiohttp.request("GET", f"http://127.0.0.1:{port}/healthz") as health:
            assert health.status == 503 and "twentyfour restore" in await health.text()
        await bot.says("Storing updates failed")
        await bot.kill()
        assert len(telegram.updates) == 1

        status, said = await command(server, tmp_path, "run")
        assert status == 2 and said.startswith("The database is damaged")

        for file in tmp_path.glob("bot.db*"):
            file.unlink()
        assert (await command(server, tmp_path, "restore", "good.gz"))[0] == 0
        await bot.start()
        await server.until(lambda: telegram.chats[ann.id].messages)
    assert "can make 24" in telegram.chats[ann.id].last_message.text


@pytest.fixture
async def database(blank_sqlite, tmp_path):
    shutil.copy(blank_sqlite, tmp_path / "bot.db")
    database = Database(f"sqlite:///{(tmp_path / 'bot.db').as_posix()}")
    yield database
    await database.close()


@pytest.mark.parametrize("table", ["inbox", "results", "results_by_player"])
@pytest.mark.parametrize("byte", [b"\0", b"\xff"])
async def test_damage_anywhere_is_found_at_the_start(database, tmp_path, table, byte):
    overwrite_page(tmp_path / "bot.db", table, byte)
    with pytest.raises(SetupError, match=r"is damaged .* twentyfour restore"):
        await database.open()


async def test_once_damage_is_found_nothing_more_is_stored(database, tmp_path):
    await database.open()
    overwrite_page(tmp_path / "bot.db", "players")
    for statement in ("SELECT name FROM players", "INSERT INTO bests VALUES (1, 'blitz', 1)"):
        with pytest.raises(Unavailable):
            await database.run(lambda transaction, s: transaction.exec_driver_sql(s), statement)


async def test_an_old_sqlite_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(SetupError, match=r"needs 3\.35 or later"):
        Database(f"sqlite:///{(tmp_path / 'bot.db').as_posix()}")


@needs_postgresql
async def test_an_update_is_kept_when_postgresql_has_lost_a_table(world, database_url, ann):
    sql(database_url, "ALTER TABLE inbox RENAME TO elsewhere")
    world.telegram.say(ann.user, "/24 3 3 8 8")
    requests = world.app.intake.route(list(world.telegram.updates))
    with pytest.raises(Unavailable):
        await world.app.intake.store(requests)
