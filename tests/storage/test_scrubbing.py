"""After /forget, a name cannot be read out of the SQLite file or its write-ahead log."""

import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from bot.storage import engines, scrubbing
from tests.chat.play import right

NAME = "Zedekiah"


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{(tmp_path / 'bot.db').as_posix()}"


@pytest.fixture
def files_with_the_name(tmp_path):
    """Another process reads them, since closing a file here would drop SQLite's locks on it."""
    script = (
        "import pathlib; print(*(file.name for file in sorted(pathlib.Path().glob('bot.db*')) "
        f"if b'{NAME}' in file.read_bytes()))"
    )
    command = [sys.executable, "-S", "-c", script]
    return lambda: subprocess.check_output(command, cwd=tmp_path, text=True).split()


@pytest.fixture
async def zed(world, group, files_with_the_name):
    zed = world.person(NAME)
    await zed.says("/play race 5", to=group)
    await zed.says(right(group), to=group)
    await pass_seconds(world, 10)
    await zed.says("/play")
    assert files_with_the_name() == ["bot.db", "bot.db-wal"]
    return zed


async def pass_seconds(world, seconds):
    for _ in range(seconds):
        await world.wait(1)


async def forget(world, person):
    await person.says("/forget")
    await person.taps("Yes, delete")
    await pass_seconds(world, 10)


async def test_the_name_is_gone_within_seconds(world, zed, files_with_the_name):
    await forget(world, zed)
    assert files_with_the_name() == []


async def test_and_from_pages_that_were_freed_earlier(world, zed, tmp_path, files_with_the_name):
    with closing(sqlite3.connect(tmp_path / "bot.db")) as other:
        other.executescript(
            "PRAGMA secure_delete = OFF; CREATE TABLE old (name);"
            f"INSERT INTO old VALUES ('{NAME * 10_000}'); DROP TABLE old"
        )
    await forget(world, zed)
    assert files_with_the_name() == []


async def test_and_once_a_backup_has_ended(world, zed, bo, database_url, files_with_the_name):
    with engines.opened(database_url) as engine, engines.snapshot(engine) as backup:
        names = backup.exec_driver_sql("SELECT name FROM players").all()
        await forget(world, zed)
        assert await bo.says("/24 3 3 8 8")
        assert backup.exec_driver_sql("SELECT name FROM players").all() == names
        assert files_with_the_name()
    await pass_seconds(world, 10)
    assert files_with_the_name() == []


async def test_the_file_is_rewritten_once_for_a_forget_even_across_a_restart(
    world, zed, monkeypatch
):
    def counted(connection, vacuum=scrubbing._vacuum):
        vacuums.append(vacuum(connection))

    vacuums = []
    monkeypatch.setattr(scrubbing, "_vacuum", counted)
    await zed.says("/forget", after=10)
    await zed.taps("Yes, delete")
    assert not vacuums
    await world.restart()
    await pass_seconds(world, 30)
    assert len(vacuums) == 1
