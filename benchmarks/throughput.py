"""Replies a second to /24 from many chats, beside two stock bots that reply with a constant.

    python -m benchmarks.throughput [--updates N] [--peers PYTHON] [--latency SECONDS]

Linux only. Each bot is a process that polls the same stand-in on loopback. Ours solves random
hands, from a cold start, and commits to SQLite. PYTHON needs python-telegram-bot, sniffio,
aiogram 3 and uvloop; aiogram holds pydantic back, so it is best given an environment of its own.
Each peer is first tried at several settings, and is then measured at its fastest.
"""

import argparse
import asyncio
import gc
import itertools
import random
import statistics
import sys
import tempfile
import time
from dataclasses import dataclass

from tests.process.running import Running
from tests.standin import Server, StandIn

CHATS = 2000

# A peer's arguments: how many connections it may use, and its event loop.
PRELUDE = """
import asyncio, os, sys

connections, loop = int(sys.argv[1]), sys.argv[2]
token, api = os.environ["TELEGRAM_BOT_TOKEN"], os.environ["TELEGRAM_API_URL"]
if loop == "uvloop":
    import uvloop
    asyncio.set_event_loop(uvloop.new_event_loop())
else:
    asyncio.set_event_loop(asyncio.new_event_loop())
"""

PTB = """
import sniffio  # httpx is much slower without it
from telegram.ext import Application, CommandHandler

async def reply(update, context):
    await update.message.reply_text("24")

builder = Application.builder().token(token).base_url(api + "/bot").pool_timeout(30)
application = builder.concurrent_updates(connections).connection_pool_size(connections).build()
application.add_handler(CommandHandler("24", reply))
application.run_polling()
"""

AIOGRAM = """
from aiogram import Bot, Dispatcher
from aiogram.client.session.aiohttp import AiohttpSession
from aiogram.client.telegram import TelegramAPIServer
from aiogram.filters import Command

dispatcher = Dispatcher(disable_fsm=True)

@dispatcher.message(Command("24"))
async def reply(message):
    await message.answer("24")

session = AiohttpSession(api=TelegramAPIServer.from_base(api), limit=connections)
asyncio.get_event_loop().run_until_complete(dispatcher.start_polling(Bot(token, session)))
"""

PEERS = {
    "stock PTB": (PTB, (24, 28, 32, 36, 40, 48)),
    "aiogram 3": (AIOGRAM, (64, 80, 100, 200, 400)),
}


@dataclass(frozen=True)
class Run:
    rate: float
    cpu: float  # milliseconds for each update
    standin_cpu: float


async def measure(command: list[str] | None, updates: int, latency: float) -> Run:
    telegram, rng = StandIn(limits=False, checks=False), random.Random(24)
    users = [telegram.user(f"Player {number}") for number in range(CHATS)]
    replies = []
    telegram.watchers.append(replies.append)
    with tempfile.TemporaryDirectory() as folder:
        async with Server(telegram, latency=latency) as server:
            bot = Running(server, folder, command=command, messages_per_second=1e6).launch()
            try:
                await server.until(lambda: telegram.api.counts["getUpdates"] or not bot.alive, 90)
                for number in range(updates):
                    cards = " ".join(str(rng.randint(1, 13)) for _ in range(4))
                    telegram.say(users[number % CHATS], f"/24 {cards}")
                gc.freeze()  # keeps the stand-in from pausing to sweep them
                assert bot.alive, bot.log
                start, cpu, own = time.perf_counter(), bot.cpu_seconds, time.process_time()
                await server.until(lambda: len(replies) >= updates, 600)
                seconds, cpu = time.perf_counter() - start, bot.cpu_seconds - cpu
                own = time.process_time() - own
            finally:
                await bot.kill()
    asked = [
        sum(message.sender is user for message in telegram.chats[user.id].history) for user in users
    ]
    assert asked == [len(telegram.chats[user.id].messages) for user in users]
    assert command or all(reply.text[0] in "✅❌" for reply in replies)
    return Run(updates / seconds, 1000 * cpu / updates, 1000 * own / updates)


async def at_its_best(name: str, python: str, updates: int, latency: float) -> list[str]:
    """The command that runs a peer at the fastest of its settings."""
    program, connections = PEERS[name]
    rates = {}
    for setting in itertools.product(map(str, connections), ("asyncio", "uvloop")):
        command = [python, "-c", PRELUDE + program, *setting]
        rates[setting] = (await measure(command, updates, latency)).rate
        print(f"{name}, {setting[0]} connections, {setting[1]}: {rates[setting]:.0f} a second")
    return [python, "-c", PRELUDE + program, *max(rates, key=rates.get)]


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--updates", type=int, default=20_000)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--peers", default=sys.executable, metavar="PYTHON")
    parser.add_argument("--latency", type=float, default=0.05, metavar="SECONDS")
    parser.add_argument("--alone", action="store_true", help="leave the other two out")
    given = parser.parse_args()
    bots: dict[str, list[str] | None] = {"twentyfour": None}
    for name in () if given.alone else PEERS:
        bots[name] = await at_its_best(name, given.peers, given.updates // 4, given.latency)
    runs: dict[str, list[Run]] = {name: [] for name in bots}
    for _ in range(given.rounds):
        for name, command in bots.items():
            runs[name].append(await measure(command, given.updates, given.latency))

    print(f"{given.updates} updates from {CHATS} chats, {given.latency * 1000:.0f} ms of latency")
    rates = {name: statistics.median(run.rate for run in runs[name]) for name in bots}
    for name, rate in rates.items():
        each = ", ".join(f"{run.rate:.0f}" for run in runs[name])
        cpu = statistics.median(run.cpu for run in runs[name])
        standin = statistics.median(run.standin_cpu for run in runs[name])
        lead = ""
        if command := bots[name]:
            ratio = rates["twentyfour"] / rate
            lead = (
                f"; at {command[-2]} connections on {command[-1]}; we are {ratio:.2f} times as fast"
            )
        print(
            f"{name:11}{rate:5.0f} a second (median of {each}), "
            f"{cpu:.2f} ms of CPU each and {standin:.2f} in the stand-in{lead}"
        )


if __name__ == "__main__":
    asyncio.run(main())
