"""A PostgreSQL server of one's own on loopback, to stop and start. And SQL for either database."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest
from sqlalchemy import text

from bot.storage import engines

needs_postgresql = pytest.mark.skipif(
    not os.environ.get("TEST_DATABASE_URL"), reason="TEST_DATABASE_URL names no PostgreSQL"
)


def sql(url, statement, **values):
    """Run one statement, and return its rows."""
    with engines.opened(url) as engine, engine.begin() as transaction:
        result = transaction.execute(text(statement), values)
        return [tuple(row) for row in result] if result.returns_rows else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listening:
        return listening.getsockname()[1]


def programs():
    """The folder of PostgreSQL's server programs, which Debian keeps off the path."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = shutil.which("initdb") or next(reversed(debian), None)
    return Path(found).resolve().parent if found else None


class Postgres:
    """`with Postgres() as postgres` serves `postgres.url`, with the default settings."""

    def __enter__(self):
        self.port, self._folder = free_port(), Path(tempfile.mkdtemp(prefix="twentyfour-pg-"))
        self.url = f"postgresql://postgres@127.0.0.1:{self.port}/postgres"
        self._user = "postgres" if os.name == "posix" and os.geteuid() == 0 else None  # never root
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data" / "postmaster.pid").exists():
            self.stop("immediate")
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        self._run("pg_ctl", "start", "--wait", "--log", "server.log", "-o", options)

    def stop(self, mode="fast"):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", "data", *arguments]
        subprocess.run(
            command, cwd=self._folder, user=self._user, stdout=subprocess.DEVNULL, check=True
        )
