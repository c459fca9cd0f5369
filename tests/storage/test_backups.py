"""`twentyfour backup` and `restore`, on SQLite or, with TEST_DATABASE_URL, on PostgreSQL."""

import gzip
import io
import os
import random
import sys
from pathlib import Path

import pytest
from sqlalchemy import insert

from bot import cli
from bot.storage import backups, engines, schema
from tests.chat.play import right, text
from tests.process.postgres import sql


@pytest.fixture
def twentyfour(database_url, tmp_path, monkeypatch, capsysbinary):
    def run(*arguments, url=database_url):
        monkeypatch.setenv("DATABASE_URL", url)
        status = cli.main(list(arguments))
        run.output, said = capsysbinary.readouterr()
        return status, said.decode()

    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture
async def played(world, group, ann):
    """One hand has been won, and the second is on the table."""
    await ann.says("/play race 2 easy", to=group)
    await world.person("小明 🃏\u2028'\"\\").says(right(group), to=group)
    await world.wait(5)


@pytest.fixture
def elsewhere(tmp_path):
    return f"sqlite:///{tmp_path / 'new' / 'other.db'}"


def contents(url):
    return {name: set(sql(url, f"SELECT * FROM {name}")) for name in schema.metadata.tables}


@pytest.mark.usefixtures("played")
async def test_a_match_goes_on_after_a_trip_through_another_database(
    twentyfour, world, database_url, elsewhere, group, ann
):
    board = text(await ann.says("/top", to=group))
    before = contents(database_url)
    assert twentyfour("backup", "there.gz")[0] == 0
    assert twentyfour("restore", "there.gz", url=elsewhere)[0] == 0
    assert twentyfour("backup", "back.gz", url=elsewhere)[0] == 0
    await ann.says("/stop", to=group)
    async with world.down():
        assert twentyfour("restore", "back.gz", "--replace")[0] == 0
        assert contents(database_url) == before
    assert text(await ann.says("/top", to=group)) == board
    assert "Ann got it" in text(await ann.says(right(group), to=group))
    assert len(sql(database_url, "SELECT id FROM results")) == 2


@pytest.mark.usefixtures("played")
async def test_a_backup_is_of_one_moment_and_holds_up_no_writer(
    twentyfour, database_url, elsewhere, monkeypatch
):
    def write_meanwhile(*arguments, copy_out=backups._copy_out):
        sql(database_url, "UPDATE standings SET points = points + 1")
        return copy_out(*arguments)

    monkeypatch.setattr(backups, "_copy_out", write_meanwhile)
    twentyfour("backup", "copy.gz")
    twentyfour("restore", "copy.gz", url=elsewhere)
    assert set(sql(elsewhere, "SELECT points FROM standings")) == {(3,)}
    assert sql(database_url, "SELECT min(points) FROM standings") > [(3,)]


@pytest.mark.usefixtures("played")
async def test_restore_overwrites_nothing_unasked_or_in_use(twentyfour, world, database_url, ann):
    twentyfour("backup", "copy.gz")
    await ann.says("/play")
    before = contents(database_url)
    status, said = twentyfour("restore", "copy.gz", "--replace")
    assert status == 2 and "stop" in said
    await world.stop()
    status, said = twentyfour("restore", "copy.gz")
    assert status == 2 and "--replace" in said
    assert contents(database_url) == before


async def test_tables_with_nothing_in_them_need_no_replace(twentyfour, world):
    twentyfour("backup", "copy.gz")
    await world.stop()
    assert twentyfour("restore", "copy.gz")[0] == 0


def damaged(good):
    rng, lines = random.Random(24), gzip.decompress(good).splitlines(keepends=True)
    yield from (b"", b"SQLite format 3\0", gzip.compress(b""), gzip.compress(b"[1]\n"))
    yield from (good[:size] for size in (1, 20, len(good) // 2, len(good) - 1))
    for place in rng.sample(range(100, len(good)), 10):
        yield good[:place] + bytes([good[place] ^ 0x10]) + good[place + 1 :]
    row = next(place for place, line in enumerate(lines) if line.startswith(b"["))
    for kept in (lines[:-1], lines[:row] + lines[row + 1 :]):
        yield gzip.compress(b"".join(kept))


@pytest.mark.usefixtures("played")
async def test_a_damaged_file_changes_nothing(twentyfour, world, database_url, elsewhere):
    twentyfour("backup", "good.gz")
    await world.stop()
    before = contents(database_url)
    for bad in damaged(Path("good.gz").read_bytes()):
        Path("bad.gz").write_bytes(bad)
        for url in (database_url, elsewhere):
            status, said = twentyfour("restore", "bad.gz", "--replace", url=url)
            assert status == 2 and "damaged" in said
    assert contents(database_url) == before
    assert "has no data" in twentyfour("backup", "none.gz", url=elsewhere)[1]


@pytest.mark.usefixtures("played")
@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        (f'"{schema.VERSION}"', '"9999"', "newer release"),
        ('"period"', '"someone"', "damaged"),
        ('"table":"standings"', '"table":"other"', "damaged"),
        ('"all",', "", "damaged"),
        ('"all",', "null,", "damaged"),
        ('"all",', '{"a":1},', "damaged"),
        ('"all",', f'"all",{10**30},1]\n[1,"all",', "damaged"),
    ],
)
async def test_nor_does_one_that_does_not_fit(twentyfour, world, database_url, old, new, complaint):
    twentyfour("backup", "-")
    await world.stop()
    before, edited = contents(database_url), gzip.decompress(twentyfour.output).decode()
    Path("odd.gz").write_bytes(gzip.compress(edited.replace(old, new, 1).encode()))
    status, said = twentyfour("restore", "odd.gz", "--replace")
    assert status == 2 and complaint in said
    assert contents(database_url) == before


@pytest.mark.usefixtures("played")
async def test_a_newer_database_is_neither_read_nor_replaced(twentyfour, world, database_url):
    twentyfour("backup", "copy.gz")
    await world.stop()
    sql(database_url, "UPDATE alembic_version SET version_num = '9999'")
    for arguments in (["backup", "second.gz"], ["restore", "copy.gz", "--replace"]):
        status, said = twentyfour(*arguments)
        assert status == 2 and "newer release" in said
    assert sql(database_url, "SELECT * FROM alembic_version") == [("9999",)]


@pytest.mark.usefixtures("played")
async def test_a_backup_goes_through_a_pipe(twentyfour, elsewhere, monkeypatch):
    twentyfour("backup", "-")
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(twentyfour.output)))
    status, said = twentyfour("restore", "-", url=elsewhere)
    assert status == 0 and "(chats: 1, players: 1)" in said


async def test_a_backup_is_named_by_date_private_and_never_overwritten(twentyfour, world):
    twentyfour("backup")
    (file,) = Path().glob("twentyfour-20*.jsonl.gz")
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0
    assert twentyfour("backup", file.name) == (2, f"{file} exists already: name a new file.\n")


def test_an_endless_line_is_refused_without_being_read(twentyfour, monkeypatch):
    heading = gzip.compress(b'{"twentyfour backup": "0001"}\n["')
    file = io.BytesIO(heading + gzip.compress(b"x" * 1_000_000) * 1000)
    monkeypatch.setattr(file, "close", lambda: None)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(file))
    status, said = twentyfour("restore", "-")
    assert status == 2 and "a line of over 16 MB" in said
    assert file.tell() < len(file.getvalue()) / 4


async def test_many_rows_and_a_long_one_come_back_exactly_with_their_indexes(
    twentyfour, world, database_url
):
    await world.stop()
    rng = random.Random(24)
    names = ["],[", "\\N", "a\tb\r\n", "", "小明 🃏\u2028", "x" * 1_000_000, *["y" * 90] * 5000]
    with engines.opened(database_url) as engine, engine.begin() as transaction:
        players = [{"player": 2**52 + n, "name": name} for n, name in enumerate(names)]
        lookups = [{"player": n, "cards": "", "at": rng.random() * 9**n} for n in range(99)]
        transaction.execute(insert(schema.players), players)
        transaction.execute(insert(schema.lookups), lookups)
    postgresql = "SELECT indexdef FROM pg_indexes WHERE schemaname = 'public'"
    indexes = "SELECT sql FROM sqlite_master" if engine.name == "sqlite" else postgresql
    before = contents(database_url), set(sql(database_url, indexes))
    assert twentyfour("backup", "copy.gz")[0] == 0
    assert twentyfour("restore", "copy.gz", "--replace")[0] == 0
    assert (contents(database_url), set(sql(database_url, indexes))) == before


def test_what_is_not_there_is_said_plainly_and_is_not_made(twentyfour):
    assert "has no data" in twentyfour("backup", "copy.gz")[1]
    assert "cannot be written" in twentyfour("backup", "no/such/folder.gz")[1]
    assert "cannot be read" in twentyfour("restore", "copy.gz")[1]
    assert list(Path().iterdir()) == []
