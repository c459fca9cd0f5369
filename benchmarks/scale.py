"""Memory and response times with 10,000 live games and a million stored results.

    python -m benchmarks.scale [--games N] [--results N] [--updates N]

Linux only. Half the games are practice, and half are parties with secret answers. A tenth of the
results are one group's, of 5,000 players. A time runs from the update's appearing at the stand-in
to the reply's arriving there, so it includes both HTTP calls and three commits. The judging alone,
with its wait for the database and its commit, is read from the bot's own histogram.
"""

import argparse
import asyncio
import gc
import random
import re
import socket
import sqlite3
import statistics
import tempfile
import time
from contextlib import closing

from aiohttp import ClientSession

import solver
from tests.process.running import Running
from tests.standin import Server, StandIn

BIG_GROUP_PLAYERS = 5_000
PROBES_A_SECOND = 50
UNASKED = re.compile("🃏|✅ Solved|got it|⏰|⏸|🏁")  # in a group
ROLL_UP = """
    INSERT INTO standings SELECT chat, 'all', player, 4 * count(*) FROM results GROUP BY 1, 3;
    INSERT INTO players SELECT DISTINCT player, 'Player ' || player FROM results;
"""


class Town:
    """The chats, who plays in each, and the hand that each was last dealt."""

    def __init__(self, telegram, games, rng):
        self.telegram, self.rng = telegram, rng
        self.players = {}
        for _ in range(games // 2):
            self.players[telegram.group()] = [telegram.user(name) for name in "ABCDE"]
            solo = telegram.user("Solo")
            self.players[telegram.chats[solo.id]] = [solo]
        self.chats = list(self.players)
        self.hands, self.awaited = {}, {}
        telegram.watchers.append(self._see)

    def _see(self, message):
        chat = message.chat
        if cards := re.search(r"🃏 ([\d ]+)", message.text):
            self.hands[chat] = tuple(map(int, cards[1].split()))
        elif chat.id < 0 and re.search("got it|⏰", message.text):
            self.hands.pop(chat, None)
        if not (chat.id < 0 and UNASKED.search(message.text)) and (
            reply := self.awaited.pop(chat, None)
        ):
            reply.set_result(time.perf_counter())
        chat.history.clear()  # or the stand-in grows without end
        chat.by_id.clear()
        del chat.secrets[:-20]

    def say(self, chat, text):
        secret = chat.id < 0 and text.startswith("/a ")
        self.telegram.say(self.rng.choice(self.players[chat]), text, chat, secret=secret)

    def answer(self, chat):
        """Right as often as wrong."""
        if self.rng.random() < 0.5:
            return f"/a {solver.solve(self.hands.pop(chat))}"
        return "/a " + "+".join(map(str, self.hands[chat])) + "+100"

    def anything(self, chat):
        if chat in self.hands and self.rng.random() < 0.8:
            return self.answer(chat)
        cards = " ".join(str(self.rng.randint(1, 13)) for _ in range(4))
        return self.rng.choice(["/top", f"/24 {cards}"])

    async def milliseconds(self, chat, text):
        self.awaited[chat] = reply = asyncio.get_running_loop().create_future()
        start = time.perf_counter()
        self.say(chat, text)
        return 1000 * (await asyncio.wait_for(reply, 60) - start)


def store_results(database, town, count):
    rng, now = town.rng, time.time()

    def result():
        chat = rng.choice(town.chats)
        player = rng.choice(town.players[chat]).id
        if rng.random() < 0.1:
            chat, player = town.chats[0], rng.randint(1, BIG_GROUP_PLAYERS)
        cards = " ".join(map(str, sorted(rng.choices(range(1, 14), k=4))))
        return chat.id, player, now - rng.uniform(0, 3e7), cards, rng.uniform(3, 90)

    database.execute("PRAGMA cache_size = -300000")
    database.executemany(
        "INSERT INTO results (chat, player, at, cards, level, seconds) VALUES (?,?,?,?,'medium',?)",
        (result() for _ in range(count)),
    )
    database.executescript(ROLL_UP)


async def quiet(server, database):
    """Wait until every update is answered, and the deals that follow are out."""
    waiting = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM inbox WHERE NOT alarm LIMIT 1"
    for _ in range(2):
        await server.until(lambda: not server.telegram.updates, 600)
        await server.until(lambda: not database.execute(waiting).fetchall(), 600)
        await asyncio.sleep(5)


async def memory_under_load(bot, town, updates):
    """Megabytes after each tenth of the updates, sent as fast as the bot takes them."""
    readings = []
    for number in range(1, updates + 1):
        if number % 100 == 0:
            await bot.server.until(lambda: len(town.telegram.updates) < 200, 600)
        chat = town.chats[number % len(town.chats)]
        town.say(chat, town.anything(chat))
        if number % (updates // 10) == 0:
            readings.append(bot.megabytes())
    return readings


async def probe(town, chats, words):
    """One update in each chat, at a steady rate whether or not the last has been answered."""
    probes = []
    for chat in chats:
        probes.append(asyncio.create_task(town.milliseconds(chat, words(chat))))
        await asyncio.sleep(1 / PROBES_A_SECOND)
    return await asyncio.gather(*probes)


async def batches(bot):
    """How many batches of requests were applied within 10 ms, and how many in all."""
    address = f"http://{bot.settings['metrics_listen']}/metrics"
    async with ClientSession() as session, session.get(address) as response:
        counts = dict(re.findall(r'handling_seconds_bucket{le="(.*)"} (.*)', await response.text()))
    return float(counts["0.01"]), float(counts["+Inf"])


def free_address():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        return f"127.0.0.1:{taken.getsockname()[1]}"


def percentiles(times):
    cuts = statistics.quantiles(times, n=100, method="inclusive")
    return f"median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms, of {len(times)}"


async def measure(bot, town, database, given):
    await bot.stop()
    store_results(database, town, given.results)
    await bot.start()
    for chat in town.chats:
        town.say(chat, "/play" if chat.kind == "private" else "/play 30")
    await quiet(bot.server, database)
    gc.disable()  # the stand-in's pauses are not the bot's
    cpu = bot.cpu_seconds
    memory = await memory_under_load(bot, town, given.updates)
    await quiet(bot.server, database)
    cpu = bot.cpu_seconds - cpu

    big, *others = town.chats
    chosen = town.rng.sample([chat for chat in others if chat in town.hands], given.games // 7)
    before = await batches(bot)
    live = (chat for chat in chosen[: given.games // 10] if chat in town.hands)  # still
    answers = await probe(town, live, town.answer)
    quick, total = (now - then for now, then in zip(await batches(bot), before, strict=True))
    tops = await probe(town, chosen[given.games // 10 :], lambda _: "/top")
    big_tops = []
    for _ in range(3):  # a group's budget allows no more
        big_tops.append(await town.milliseconds(big, "/top"))
        await asyncio.sleep(5)

    games, results = database.execute(
        "SELECT sum(games), (SELECT count(*) FROM results) FROM chats"
    ).fetchone()
    print(f"{games} live games and {results} results at the end")
    print(f"{given.updates} updates, {1000 * cpu / given.updates:.2f} ms of CPU each")
    print("MB after each tenth:", *(f"{reading:.0f}" for reading in memory), end="; ")
    print(f"at the highest {bot.megabytes('VmHWM'):.0f}")
    print("an answer, end to end:", percentiles(answers))
    print(f"judged and committed within 10 ms: {quick / total:.1%} of {total:.0f} batches")
    print("/top:", percentiles(tops))
    print(f"/top in the big group: {max(big_tops):.1f} ms at the slowest, of {len(big_tops)}")
    assert " ERROR " not in bot.log, bot.log


async def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--results", type=int, default=1_000_000)
    parser.add_argument("--updates", type=int, default=200_000)
    given = parser.parse_args()
    town = Town(StandIn(limits=False, checks=False), given.games, random.Random(24))
    with tempfile.TemporaryDirectory() as folder:
        async with (
            Server(town.telegram) as server,
            Running(server, folder, messages_per_second=1e6, metrics_listen=free_address()) as bot,
        ):
            with closing(sqlite3.connect(bot.folder / "bot.db")) as database:
                await measure(bot, town, database, given)


if __name__ == "__main__":
    asyncio.run(main())
