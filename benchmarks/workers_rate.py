"""Updates a second through the webhook and PostgreSQL, and what limits a larger fleet.

    python -m benchmarks.workers_rate [--updates N] [--rounds N]

Linux only. Each update is /24 with a random hand, from one of 2,000 chats, and counts once its
reply has arrived. They come over 100 connections, as Telegram's do, and replies take 50 ms.
"""

import argparse
import asyncio
import gc
import os
import random
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import aiohttp

from bot.service.batch import OUTBOX_HOLDS
from bot.storage import engines, outbox
from bot.tg.inbound.registration import CONNECTIONS
from bot.tg.inbound.webhook import SECRET_HEADER
from tests.process.fleet import Fleet
from tests.process.postgres import Postgres, sql
from tests.standin import Server, StandIn

CHATS = 2000
LATENCY = 0.05
CUT_SENDER = """
SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory' AND objsubid = 2
"""


@dataclass(frozen=True)
class Run:
    rate: float
    workers_cpu: float  # milliseconds for each update
    harness_cpu: float
    busy_cores: float  # on the whole machine


def machine_seconds() -> float:
    user, nice, system, _, _, *interrupts = map(int, Path("/proc/stat").read_text().split()[1:8])
    return (user + nice + system + sum(interrupts)) / os.sysconf("SC_CLK_TCK")


def make_updates(telegram: StandIn, count: int) -> list[dict]:
    rng, users = random.Random(24), [telegram.user(f"Player {n}") for n in range(CHATS)]
    for number in range(count):
        cards = " ".join(str(rng.randint(1, 13)) for _ in range(4))
        telegram.say(users[number % CHATS], f"/24 {cards}")
    return [telegram.updates.popleft() for _ in range(count)]


async def deliver(fleet: Fleet, updates: list[dict]) -> None:
    waiting, headers = iter(updates), {SECRET_HEADER: fleet.telegram.webhook["secret_token"]}

    async def connection(address: str) -> None:
        for update in waiting:
            async with http.post(address, json=update, headers=headers) as response:
                assert response.status == 200

    async with aiohttp.ClientSession() as http:
        addresses = fleet.addresses * (CONNECTIONS // len(fleet.addresses))
        await asyncio.gather(*map(connection, addresses))


async def hold_back_replies(fleet: Fleet, updates: list[dict]) -> None:
    """Be the sender, and send nothing, until every update's reply is in the outbox."""
    with engines.opened(fleet.database_url) as engine, engine.connect() as connection:
        while not outbox.leads(connection):
            sql(fleet.database_url, CUT_SENDER)
        await deliver(fleet, updates)
        while outbox.depth(connection) < len(updates):
            await asyncio.sleep(0.1)


async def measure(postgres: Postgres, size: int, count: int, only_sending: bool) -> Run:
    sql(postgres.url, "DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    count = min(count, OUTBOX_HOLDS) if only_sending else count
    telegram, replies = StandIn(limits=False, checks=False), []
    telegram.watchers.append(replies.append)
    updates = make_updates(telegram, count)
    gc.freeze()
    with tempfile.TemporaryDirectory() as folder:
        server = Server(telegram, latency=LATENCY)
        async with server, Fleet(server, folder, postgres.url, size) as fleet:

            def clocks() -> list[float]:
                workers = sum(worker.cpu_seconds for worker in fleet.workers)
                return [time.perf_counter(), workers, time.process_time(), machine_seconds()]

            if only_sending:
                await hold_back_replies(fleet, updates)
            start = clocks()
            if not only_sending:
                await deliver(fleet, updates)
            await server.until(lambda: len(replies) >= count, 600)
            seconds, workers, own, machine = (b - a for a, b in zip(start, clocks(), strict=True))
    assert len(replies) == count and all(reply.text[0] in "✅❌" for reply in replies)
    return Run(count / seconds, 1000 * workers / count, 1000 * own / count, machine / seconds)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--updates", type=int, default=10_000)
    parser.add_argument("--rounds", type=int, default=3)
    given = parser.parse_args()
    kinds = {"One worker": (1, False), "Two workers": (2, False), "Sending alone": (1, True)}
    print(f"{given.updates} updates; {os.cpu_count()} cores for workers, PostgreSQL and stand-in")
    with Postgres() as postgres:
        for name, (size, only_sending) in kinds.items():
            runs = [
                await measure(postgres, size, given.updates, only_sending)
                for _ in range(given.rounds)
            ]
            middle = sorted(runs, key=lambda run: run.rate)[len(runs) // 2]
            print(
                f"{name:14}{middle.rate:5.0f} a second "
                f"(median of {', '.join(f'{run.rate:.0f}' for run in runs)}), "
                f"{middle.workers_cpu:.2f} ms of CPU each and {middle.harness_cpu:.2f} in the "
                f"stand-in; {middle.busy_cores:.1f} cores busy",
                flush=True,
            )


if __name__ == "__main__":
    asyncio.run(main())
