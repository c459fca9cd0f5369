"""Fixtures that let a test read like the chat that it checks.

They import the bot only when used, so the solver's tests run without it.
"""

import gc
import os
import shutil
import uuid

import pytest

pytest.register_assert_rewrite("tests.standin")


def pytest_collection_finish():
    """As the bot does once it has started, stop sweeping all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def database_url(tmp_path):
    """An empty database: a SQLite file, or one of its own on the server at TEST_DATABASE_URL."""
    server = os.environ.get("TEST_DATABASE_URL")
    if not server:
        yield f"sqlite:///{(tmp_path / 'bot.db').as_posix()}"
        return

    from sqlalchemy import NullPool, create_engine, make_url

    # Not a schema: advisory locks are shared by all the schemas of a database.
    url, name = make_url(server), f"twentyfour_test_{uuid.uuid4().hex}"
    engine = create_engine(
        url.set(drivername="postgresql+psycopg"), isolation_level="AUTOCOMMIT", poolclass=NullPool
    )
    with engine.connect() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING 'UTF8'")
    yield url.set(database=name).render_as_string(hide_password=False)
    with engine.connect() as connection:
        connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def telegram():
    """The stand-in on a fake clock. A call that a correct bot never makes fails the test."""
    from tests.standin import StandIn
    from tests.standin.world import Clock

    telegram = StandIn(Clock())
    yield telegram
    telegram.assert_used_properly()


@pytest.fixture
async def server():
    """A stand-in on the real clock, served on loopback for a real process."""
    from tests.standin import Server, StandIn

    async with Server(StandIn()) as server:
        yield server
    server.telegram.assert_used_properly()


@pytest.fixture(scope="session")
def blank_sqlite(tmp_path_factory):
    """A file with the tables made, as copying it is much quicker than migrating."""
    from bot.storage import database, engines

    path = tmp_path_factory.mktemp("blank") / "bot.db"
    with engines.opened(f"sqlite:///{path.as_posix()}") as engine, engine.begin() as transaction:
        database.migrate(transaction)
    return path


@pytest.fixture
async def world(telegram, database_url, blank_sqlite):
    from tests.standin.world import World

    if (file := database_url.removeprefix("sqlite:///")) != database_url:
        shutil.copy(blank_sqlite, file)
    world = World(telegram, database_url)
    try:
        await world.start()
        yield world
    finally:
        await world.stop()


@pytest.fixture
def group(world):
    return world.group()


@pytest.fixture
def ann(world):
    """An admin of every group."""
    return world.person("Ann", admin=True)


@pytest.fixture
def bo(world):
    return world.person("Bo")


@pytest.fixture
def cy(world):
    return world.person("Cy")
