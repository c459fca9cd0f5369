"""A real `twentyfour run`, pointed at a stand-in on loopback."""

import asyncio
import os
import shutil
import subprocess
import sysconfig
import uuid
from pathlib import Path

from bot.settings import Settings

READY = "is running"


class Running:
    """`async with Running(server, folder) as bot` starts the bot, and kills what is left of it.

    `settings` are environment variables in lower case; the database is a file in `folder` unless
    they name another. `command` runs some other program in the same surroundings.
    """

    ready = READY

    def __init__(self, server, folder, *, command=None, **settings):
        self.server, self.folder = server, Path(folder)
        self.command = command or [
            shutil.which("twentyfour", path=sysconfig.get_path("scripts")),
            "run",
        ]
        self.settings = {"database_url": f"sqlite:///{self.folder / 'bot.db'}", **settings}
        self.process = None
        self._log = self.folder / f"{uuid.uuid4().hex}.log"

    async def __aenter__(self):
        try:
            return await self.start()
        except BaseException:
            await self.kill()
            raise

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def log(self):
        """All that it has printed, over all its starts."""
        return self._log.read_text("utf-8", "replace") if self._log.exists() else ""

    @property
    def alive(self):
        return self.process is not None and self.process.poll() is None

    @property
    def cpu_seconds(self):
        """Processor time so far, over all its threads. Linux only."""
        fields = Path(f"/proc/{self.process.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")

    def megabytes(self, which="VmRSS"):
        """Resident memory now, or with "VmHWM" at its highest. Linux only."""
        status = Path(f"/proc/{self.process.pid}/status").read_text()
        return int(status.partition(f"{which}:")[2].split()[0]) * 1024 / 1e6

    def launch(self):
        """Start the process, without waiting for it to be ready."""
        assert not self.alive, "it is running already"
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                self.command,
                cwd=self.folder,
                env=self._environment(),
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
            )
        return self

    async def start(self):
        starts = self.log.count(self.ready)
        self.launch()
        await self.server.until(lambda: self.log.count(self.ready) > starts or not self.alive, 60)
        assert self.log.count(self.ready) > starts, f"it did not start:\n{self.log}"
        return self

    async def says(self, words, timeout=20):
        """Wait until these words are in the log."""
        try:
            await self.server.until(lambda: words in self.log, timeout)
        except TimeoutError:
            raise AssertionError(f"{words!r} is not in the log:\n{self.log}") from None

    async def stop(self):
        """SIGTERM, which on Windows is a kill. Returns the exit status."""
        self.process.terminate()
        return await self.ended()

    async def kill(self):
        if self.alive:
            self.process.kill()
            await self.ended()

    async def ended(self, timeout=30):
        """Wait for the process to end, and return its exit status."""
        async with asyncio.timeout(timeout):
            while self.alive:
                await asyncio.sleep(0.005)
        return self.process.returncode

    def _environment(self):
        """Ours, without the settings and proxies of whoever runs the tests."""
        inherited = {
            name: value
            for name, value in os.environ.items()
            if name.lower() not in Settings.model_fields and not name.lower().endswith("_proxy")
        }
        given = {name.upper(): str(value) for name, value in self.settings.items()}
        return inherited | {"PYTHONUTF8": "1"} | self.server.environment | given
