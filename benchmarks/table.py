"""The table under load: a real `twentyfour table`, and players' sockets from this process.

    python -m benchmarks.table burst [--players 200]    # one room, and everyone answers at once
    python -m benchmarks.table school [--rooms 50]      # rooms of 40, at a human pace
    python -m benchmarks.table page                     # its size, and the time to draw a tap

An answer is "stored" when the server says that it is committed, and "judged" when its verdict
is back. This process shares the machine with the server, and its own delays count too.
"""

import argparse
import asyncio
import gzip
import json
import random
import re
import resource
import shutil
import statistics
import tempfile
import time

import aiohttp

import solver
from bot.web.table.site import static_files
from tests.web.browser import FLAGS, Visitor
from tests.web.local import LocalTable

CLASS = 40
THINKS = (3, 30)  # seconds for a hand, at a human pace


class Player:
    def __init__(self, socket):
        self.socket, self.snapshot, self.stored, self.sent, self.messages = socket, {}, 0, 0, 0
        self._heard = asyncio.Event()
        self._reading = asyncio.create_task(self._read())

    async def _read(self):
        async for message in self.socket:
            self.messages += 1
            vars(self).update(json.loads(message.data))
            self._heard.set()

    async def until(self, condition):
        while not condition():
            self._heard.clear()
            await self._heard.wait()
        return time.perf_counter()

    async def sees(self, screen):
        await self.until(lambda: self.snapshot.get("screen") == screen)

    async def send(self, do, text="", **more):
        self.sent += 1
        cue = self.snapshot["cue"]
        await self.socket.send_json({"n": self.sent, "do": do, "cue": cue, "text": text, **more})

    async def answer(self, text):
        """Milliseconds until it is stored, and until it is judged."""
        before, began = self.snapshot, time.perf_counter()
        await self.send("answer", text)
        stored = await self.until(lambda: self.stored == self.sent)
        judged = await self.until(
            lambda: (
                "done" in self.snapshot
                or self.snapshot["cue"] != before["cue"]
                or self.snapshot.get("remark") not in (None, before.get("remark"))
            )
        )
        return 1000 * (stored - began), 1000 * (judged - began)

    @property
    def cards(self):
        return [card["value"] for card in self.snapshot["hand"]["cards"]]


async def open_room(table, players, address="127.0.0.1"):
    """Each room comes from a loopback address of its own, as each class has its own."""
    connector = aiohttp.TCPConnector(limit=0, local_addr=(address, 0))
    session = aiohttp.ClientSession(table.url, connector=connector)
    version = re.search(r'data-version="(\w+)"', await (await session.get("")).text())[1]

    async def connect(screen, **hello):
        player = Player(await session.ws_connect("socket", origin=table.url.rstrip("/")))
        await player.socket.send_json({"version": version, **hello})
        await player.sees(screen)
        return player

    async def join(n):
        player = await connect("name", room=host.welcome["room"])
        await player.send("enter", f"Player {n}")
        await player.sees("lobby")
        return player

    host = await connect("lobby", open=True)
    return session, host, await asyncio.gather(*map(join, range(players)))


def percentiles(times):
    cuts = statistics.quantiles(times, n=20)
    return f"median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms"


def report(times):
    stored, judged = zip(*times, strict=True)
    print(f"stored: {percentiles(stored)}\njudged: {percentiles(judged)}")


async def burst(table, size, hands=10):
    session, host, players = await open_room(table, size)
    everyone, times, messages, cpu = [host, *players], [], 0, 0
    await host.send("host", options={"hands": str(hands)})
    for _ in range(hands):
        await asyncio.gather(*(each.sees("hand") for each in everyone))
        ways = [str(way) for way in solver.solutions(host.cards)]
        await asyncio.sleep(0.5)
        messages -= sum(each.messages for each in everyone)
        cpu -= table.cpu_seconds
        times += await asyncio.gather(*(each.answer(random.choice(ways)) for each in players))
        await asyncio.gather(*(each.sees("result") for each in everyone))
        messages += sum(each.messages for each in everyone)
        cpu += table.cpu_seconds
        await host.send("next")
    print(f"{size} players answer at once, {hands} times")
    report(times)
    print(f"each time: {messages / hands:.0f} messages, {1000 * cpu / hands:.0f} ms of server CPU")
    await session.close()


async def school(table, rooms, hands=3):
    async def play(player):
        await player.sees("hand")
        cards, thinks = player.cards, random.uniform(*THINKS)
        await asyncio.sleep(thinks / 2)
        if not solver.check(wrong := "+".join(map(str, cards)), cards).ok:
            times.append(await player.answer(wrong))
        await asyncio.sleep(thinks / 2)
        times.append(await player.answer(str(random.choice(solver.solutions(cards)))))
        await player.sees("result")

    async def lesson(session, host, players):
        await asyncio.sleep(random.uniform(0, 10))
        await host.send("host", options={"hands": str(hands)})
        for _ in range(hands):
            await asyncio.gather(*map(play, players))
        await host.sees("over")
        await session.close()

    opened = [await open_room(table, CLASS, f"127.0.1.{n + 1}") for n in range(rooms)]
    times, began, cpu = [], time.perf_counter(), table.cpu_seconds
    await asyncio.gather(*(lesson(*room) for room in opened))
    busy = (table.cpu_seconds - cpu) / (time.perf_counter() - began)
    print(f"{rooms} rooms of {CLASS}, {hands} hands, {len(times)} answers")
    report(times)
    print(f"the server: {table.megabytes('VmHWM'):.0f} MB at most, {busy:.0%} of one core")


async def page(table):
    from playwright.async_api import async_playwright

    size = sum(len(gzip.compress(body)) for body in static_files().values())
    print(f"{size / 1000:.1f} kB gzipped, file by file")
    async with async_playwright() as playwright:
        chromium = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"), args=FLAGS
        )
        visitor = await Visitor.open(chromium, table.url)
        await visitor.taps("play", "practice")
        await visitor.hand()
        times = await visitor.page.evaluate("""async () => {
            const times = [], taps = ["[data-text='0']", "[data-text='*']", "[data-text='1']"];
            for (let n = 0; n < 200; n++) {
                await new Promise(requestAnimationFrame);
                const began = performance.now();
                document.querySelector(taps[n % 4] ?? "[data-do=undo]").click();
                document.body.getBoundingClientRect();
                times.push(performance.now() - began);
            }
            return times;
        }""")
    cuts = statistics.quantiles(times, n=20)
    print(f"a tap, with layout: median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms")


async def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("what", choices=("burst", "school", "page"))
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--rooms", type=int, default=50)
    asked = parser.parse_args()
    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    with tempfile.TemporaryDirectory() as folder:
        async with LocalTable(folder) as table, asyncio.timeout(600):
            if asked.what == "burst":
                await burst(table, asked.players)
            else:
                await (school(table, asked.rooms) if asked.what == "school" else page(table))


if __name__ == "__main__":
    asyncio.run(main())
