"""How long `twentyfour backup` and `restore` take, as whole commands, with a million results.

    python -m benchmarks.backups [--results N] [--postgresql URL]

The results are spread at random over 10,000 chats, so no index gets its rows in order. The database
at URL is overwritten. Processor time is the command's own, without the PostgreSQL server's.
"""

import argparse
import os
import random
import sqlite3
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

from bot.storage import database, engines

CHATS, PLAYERS_IN_EACH = 10_000, 5
COMMAND = [sys.executable, "-c", "from bot import cli; raise SystemExit(cli.main())"]


def fill(path, count):
    rng, now = random.Random(24), time.time()

    def result():
        chat = rng.randrange(CHATS)
        player = 5_000_000_000 + chat * PLAYERS_IN_EACH + rng.randrange(PLAYERS_IN_EACH)
        cards = " ".join(map(str, sorted(rng.choices(range(1, 14), k=4))))
        seconds = round(rng.uniform(3, 90), 1)
        return -(10**12) - chat, player, now - rng.uniform(0, 3e7), cards, seconds

    with engines.opened(f"sqlite:///{path}") as engine, engine.begin() as transaction:
        database.migrate(transaction)
    with closing(sqlite3.connect(path)) as file:
        file.execute("PRAGMA cache_size = -300000")
        file.executemany(
            "INSERT INTO results (chat, player, at, cards, level, seconds) "
            "VALUES (?, ?, ?, ?, 'medium', ?)",
            (result() for _ in range(count)),
        )
        file.executescript("""
            INSERT INTO standings (chat, period, player, points)
                SELECT chat, 'all', player, 4 * count(*) FROM results GROUP BY 1, 3;
            INSERT INTO players (player, name)
                SELECT DISTINCT player, 'Player ' || player FROM results;
        """)


def measure(what, url, *arguments):
    before = os.times()
    subprocess.run([*COMMAND, *arguments], env=os.environ | {"DATABASE_URL": url}, check=True)
    _, _, user, system, elapsed = (b - a for a, b in zip(before, os.times(), strict=True))
    print(f"{arguments[0]} {what}: {elapsed:.1f} s, processor {user + system:.1f} s", flush=True)


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--postgresql")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        full, backup = Path(folder, "full.db"), Path(folder, "backup.gz")
        fill(full, options.results)
        measure("from SQLite", f"sqlite:///{full}", "backup", backup)
        measure("into SQLite", f"sqlite:///{folder}/new.db", "restore", backup)
        if options.postgresql:
            measure("into PostgreSQL", options.postgresql, "restore", backup, "--replace")
            measure("from PostgreSQL", options.postgresql, "backup", f"{folder}/back.gz")
        for file in (full, backup):
            print(f"{file.name}: {file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
