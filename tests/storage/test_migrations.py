"""The tables, on SQLite or, with TEST_DATABASE_URL, on PostgreSQL."""

import asyncio
from contextlib import asynccontextmanager

import pytest
from sqlalchemy import inspect

from bot.errors import SetupError
from bot.storage import engines, outbox, schema
from bot.storage.database import Database
from tests.process.postgres import needs_postgresql, sql


@asynccontextmanager
async def opened(url):
    database = Database(url)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


def layout(transaction):
    """All that the database says of its tables."""
    found = inspect(transaction)
    aspects = (found.get_columns, found.get_pk_constraint, found.get_indexes)
    aspects += (found.get_foreign_keys, found.get_unique_constraints, found.get_check_constraints)
    tables = set(found.get_table_names()) - {"alembic_version"}
    described = {table: [repr(aspect(table)) for aspect in aspects] for table in tables}
    if transaction.dialect.name == "sqlite":  # which SQLAlchemy does not read back
        counting = "SELECT name FROM sqlite_master WHERE sql LIKE '%AUTOINCREMENT%'"
        described["never reuse an id"] = transaction.exec_driver_sql(counting).all()
    return described


async def test_the_migrations_give_exactly_the_schema(database_url):
    async with opened(database_url) as database:
        migrated = await database.run(layout)
        await database.run(schema.metadata.drop_all)
        await database.run(schema.metadata.create_all)
        assert migrated == await database.run(layout)
    assert migrated.keys() >= schema.metadata.tables.keys()


@pytest.mark.parametrize(
    ("version", "complaint"), [("9999", "newer release"), ("ae1027a6acf", "another program's")]
)
async def test_a_database_that_is_not_for_us_is_refused_untouched(database_url, version, complaint):
    async with opened(database_url):
        pass
    sql(database_url, "UPDATE alembic_version SET version_num = :version", version=version)
    sql(database_url, "DROP TABLE guests")

    def everything():
        with engines.opened(database_url) as engine, engines.snapshot(engine) as transaction:
            tables = layout(transaction)
        file = engines.file_of(engine)
        return (
            tables,
            sql(database_url, "SELECT * FROM alembic_version"),
            file and file.read_bytes(),
        )

    before = everything()
    with pytest.raises(SetupError, match=complaint):
        async with opened(database_url):
            pass
    assert everything() == before


async def test_a_migration_that_fails_leaves_nothing_behind(database_url):
    sql(database_url, "CREATE TABLE updates (headline TEXT)")
    with pytest.raises(SetupError, match="already exists") as refusal:
        async with opened(database_url):
            pass
    assert refusal.value.exit_status == 2
    with engines.opened(database_url) as engine:
        assert inspect(engine).get_table_names() == ["updates"]


@needs_postgresql
async def test_workers_that_start_together_migrate_once(database_url):
    async def start():
        async with opened(database_url):
            pass

    await asyncio.gather(*(start() for _ in range(4)))
    assert sql(database_url, "SELECT * FROM alembic_version") == [(schema.VERSION,)]


@needs_postgresql
async def test_tables_are_not_upgraded_under_an_older_worker(database_url):
    async with opened(database_url) as older:
        assert await older.run(outbox.leads)
        sql(database_url, "UPDATE alembic_version SET version_num = '0000'")
        with pytest.raises(SetupError, match="stop every worker"):
            async with opened(database_url):
                pass


@needs_postgresql
@pytest.mark.parametrize(("encoding", "fits"), [("SQL_ASCII", True), ("LATIN1", False)])
async def test_an_encoding_holds_every_name_or_is_refused(database_url, encoding, fits):
    name = database_url.rpartition("/")[2] + "_b"
    with engines.opened(database_url) as engine, engine.connect() as server:
        server.execution_options(isolation_level="AUTOCOMMIT")
        server.exec_driver_sql(
            f"CREATE DATABASE {name} TEMPLATE template0 LOCALE 'C' ENCODING '{encoding}'"
        )
        try:
            if fits:
                assert sql(f"{database_url}_b", "SELECT '小明 🃏'") == [("小明 🃏",)]
            else:
                with pytest.raises(SetupError, match="UTF8"):
                    sql(f"{database_url}_b", "SELECT 1")
        finally:
            server.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
