"""A real `twentyfour table` on loopback, with its data in a test's folder."""

import sys
from types import SimpleNamespace

from tests.process.postgres import free_port
from tests.process.running import Running
from tests.standin import Server


class LocalTable(Running):
    ready = "The table is at"

    def __init__(self, folder, **settings):
        port = free_port()  # the same after a restart
        self.url = f"http://127.0.0.1:{port}/"
        no_telegram = SimpleNamespace(environment={}, until=lambda *how: Server.until(None, *how))
        command = [sys.executable, "-c", "from bot.cli import main; exit(main(['table']))"]
        home = dict.fromkeys(("home", "xdg_data_home", "win_pd_override_local_appdata"), folder)
        super().__init__(no_telegram, folder, command=command, listen=port, **home, **settings)
