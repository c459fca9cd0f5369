"""Time each subcommand of `twentyfour` as a whole process, on small and large inputs.

python -m benchmarks.commands
"""

import asyncio
import os
import random
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from benchmarks.actions import fill
from bot.storage import database, engines
from tests.standin import Server, StandIn

TWENTYFOUR = str(Path(sys.executable).with_name("twentyfour"))
RESULTS = 1_000_000


async def run(command, environment, piped=b""):
    """Seconds from start to exit, and what it printed."""
    started = time.perf_counter()
    pipe = asyncio.subprocess.PIPE
    process = await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, stderr=pipe, env=os.environ | environment
    )
    output, errors = await process.communicate(piped)
    assert process.returncode in (0, 1) and b"Traceback" not in errors, errors.decode()
    return time.perf_counter() - started, output


async def report(name, words, environment, piped=b"", repeats=9):
    command = [TWENTYFOUR, *words.split()] if words else [sys.executable, "-c", "pass"]
    runs = [await run(command, environment, piped) for _ in range(repeats)]
    print(f"{name:44}{median(seconds for seconds, _ in runs) * 1e3:8.0f} ms", flush=True)
    return runs[-1][1]


async def main(folder):
    rng, url = random.Random(), f"sqlite:///{folder}/bot.db"
    hands = "".join(" ".join(map(str, rng.choices(range(1, 14), k=4))) + "\n" for _ in range(10**4))
    big = " ".join(map(str, rng.sample(range(1, 100), 8)))
    await report("bare Python", "", {})
    await report("solve 8 3 8 3", "solve 8 3 8 3", {})
    await report(
        "solve, eight cards and a nine-digit target",
        f"solve {big} --target 999999937",
        {},
        repeats=3,
    )
    await report("solve, 10,000 hands from a pipe", "solve", {}, hands.encode(), repeats=3)
    await report("check", "check 3 3 8 8 8/(3-8/3)", {})
    await report("deal", "deal", {})
    answers = await report(
        "deal --count 1000 --answers", "deal --count 1000 --answers", {}, repeats=3
    )
    await report("check, 10,000 answers from a pipe", "check", {}, answers * 10, repeats=3)
    said = await report("chat: start, answer /24 8 3 8 3, exit", "chat", {}, b"/24 8 3 8 3\n", 5)
    assert "8 ÷ (3 − 8 ÷ 3)" in said.decode()

    with engines.opened(url) as engine, engine.begin() as transaction:
        database.migrate(transaction)
        fill(transaction, RESULTS, -1, 1, time.time())
    async with Server(StandIn()) as server:
        environment = server.environment | {"DATABASE_URL": url}
        await report("doctor, a million results", "doctor", environment, repeats=3)
        await report("backup of that", f"backup {folder}/copy.gz", environment, repeats=1)
        environment["DATABASE_URL"] = f"sqlite:///{folder}/new.db"
        await report("restore of that", f"restore {folder}/copy.gz", environment, repeats=1)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(scratch))
