"""What a fleet withstands: racing answers, a dead sender, a database restart, a move.

    python -m benchmarks.workers [--tries N] [--blows N]

It starts a PostgreSQL of its own on loopback, so `initdb` must be installed. Not for Windows.
A recovery is timed from the blow to the sender, or from when PostgreSQL answers again after 1 to
6 s away, until a group has the result that was due to it.
"""

import argparse
import asyncio
import random
import signal
import statistics
import tempfile
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

from tests.process import drills
from tests.process.fleet import Fleet
from tests.process.postgres import Postgres, sql
from tests.process.running import Running
from tests.standin import Server, StandIn

WORKERS, PLAYERS = 3, 50
BOARDS, BUSY_GROUPS = 200, 10


@asynccontextmanager
async def surroundings(postgres: Postgres) -> AsyncIterator[tuple[Server, str, str]]:
    """A fresh Telegram, folder and database."""
    sql(postgres.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with tempfile.TemporaryDirectory() as folder:
        async with Server(StandIn(limits=False)) as server:
            yield server, folder, postgres.url


async def race(postgres: Postgres, tries: int) -> str:
    async with surroundings(postgres) as around, Fleet(*around, WORKERS) as fleet:
        winners = await drills.race(fleet, tries, PLAYERS)
    return (
        f"{PLAYERS} right answers at once, a third sent twice: exactly one winner announced and "
        f"scored in {winners.count(drills.Winners(1, 1))} of {tries} tries"
    )


async def freeze(worker: Running) -> None:
    worker.process.send_signal(signal.SIGSTOP)


async def recoveries(postgres: Postgres, times: int) -> list[str]:
    rng = random.Random(24)

    def restart(fleet: Fleet, mode: str) -> Awaitable[drills.Recovery]:
        return drills.restart_postgresql(fleet, postgres, mode, down_for=rng.uniform(1, 6))

    blows = {
        "Sender killed": drills.kill_the_sender,
        "Sender frozen": lambda fleet: drills.kill_the_sender(fleet, freeze),
        "PostgreSQL restarted": lambda fleet: restart(fleet, "fast"),
        "PostgreSQL crashed": lambda fleet: restart(fleet, "immediate"),
    }
    lines = []
    for name, blow in blows.items():
        runs = []
        for _ in range(1 if "frozen" in name else times):
            async with surroundings(postgres) as around, Fleet(*around, WORKERS) as fleet:
                runs.append(await blow(fleet))
        lines.append(f"{name} ×{len(runs)}: {summary(runs)}")
    return lines


def summary(runs: list[drills.Recovery]) -> str:
    seconds = [run.seconds for run in runs]
    return (
        f"result delivered after {statistics.median(seconds):.2f} s (at most {max(seconds):.2f}), "
        f"scores exact; of {sum(run.asked for run in runs)} other requests "
        f"{sum(run.lost for run in runs)} lost, {sum(run.repeated for run in runs)} answered twice"
    )


async def move(postgres: Postgres) -> str:
    async with surroundings(postgres) as around:
        moved = await drills.move_to_postgresql(*around, BOARDS, BUSY_GROUPS)
    return (
        f"SQLite to PostgreSQL: {moved.boards} of {BOARDS} boards the same, and the match went on; "
        f"{moved.wins_before} hands won when the backup began, {moved.wins_saved} in it, "
        f"{moved.wins_after} when it ended"
    )


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--tries", type=int, default=100, help="of the race")
    parser.add_argument("--blows", type=int, default=3, help="of each kind")
    given = parser.parse_args()
    print(f"{WORKERS} workers, with updates sent to them at random")
    with Postgres() as postgres:
        print(await race(postgres, given.tries), flush=True)
        print(*await recoveries(postgres, given.blows), sep="\n", flush=True)
        print(await move(postgres))


if __name__ == "__main__":
    asyncio.run(main())
