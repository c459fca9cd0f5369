"""Time every chat action through the real application, over a large database.

    python -m benchmarks.actions [results]

Linux only. An action's time is the CPU that the process and its search workers spend from the
update being polled until its last reply is recorded as sent, including the in-memory Telegram's
share. Hands are dealt at random, so the solver's caches are cold. Pictures are off:
`benchmarks/pictures.py` times drawing.
"""

import asyncio
import gc
import random
import re
import sys
import tempfile
import time
from collections import defaultdict
from multiprocessing import active_children
from pathlib import Path
from statistics import median

from sqlalchemy import insert

import solver
from bot.storage import schema
from tests.chat.play import press, right, text, wrong
from tests.standin import StandIn
from tests.standin.world import Clock, World

ROUNDS = 15
MEMBERS = 2000  # of the timed group, all on its boards
OWN_RESULTS = 5000  # of the timed player
CLASS = 30


def fill(transaction, results, group, player, now):
    """Results over 5,000 chats, with a crowded group, a keen player and a busy daily hand."""
    rng, levels = random.Random(0), list(solver.Level)

    def result(chat, who):
        cards = " ".join(map(str, sorted(rng.choices(range(1, 14), k=4))))
        at, seconds = now - rng.uniform(0, 3e7), rng.uniform(3, 90)
        return {
            "chat": chat,
            "player": who,
            "at": at,
            "cards": cards,
            "level": rng.choice(levels),
            "seconds": seconds,
        }

    def add(table, rows):
        transaction.execute(insert(table), list(rows))

    for _ in range(results // 50_000):
        add(
            schema.results,
            (result(-rng.randrange(1, 5000), rng.randrange(1, 50_000)) for _ in range(50_000)),
        )
    add(schema.results, (result(group, rng.randrange(1, MEMBERS)) for _ in range(results // 20)))
    add(schema.results, (result(player, player) for _ in range(OWN_RESULTS)))
    add(schema.players, ({"player": n, "name": f"Player {n}"} for n in range(1, 50_000)))
    members = range(1, MEMBERS)
    for period in ("all", "2027-W09"):
        add(
            schema.standings,
            ({"chat": group, "period": period, "player": n, "points": n + 500} for n in members),
        )
    add(
        schema.ratings,
        (
            {"chat": group, "player": n, "mu": rng.gauss(30, 3), "sigma": 2, "matches": 9}
            for n in members
        ),
    )
    add(
        schema.entries,
        (
            {
                "player": n,
                "series": "2027-03-01",
                "number": 0,
                "seconds": rng.uniform(5, 99),
                "ranked": True,
            }
            for n in range(1, 10_000)
        ),
    )


def cpu_seconds():
    """This process's, and that of its search workers."""
    workers = (Path(f"/proc/{each.pid}/schedstat").read_text() for each in active_children())
    return time.process_time() + sum(int(line.split()[0]) for line in workers) / 1e9


class Stopwatch:
    def __init__(self, world):
        self.world, self.times = world, defaultdict(list)

    async def __call__(self, name, act, *args, **how):
        await self.world.wait(1)
        started = cpu_seconds()
        result = await act(*args, **how, after=0)
        self.times[name].append(cpu_seconds() - started)
        return result


async def look_ups(timed, rng, ann):
    cards = " ".join(map(str, solver.deal(rng, ways=range(2, 12))))
    fresh = " ".join(str(rng.randint(1, 13)) for _ in range(4))
    await timed("/24, four cards", ann.says, f"/24 {fresh}")
    await timed("/24, no way", ann.says, f"/24 {fresh} = {rng.randint(9000, 9999)}")
    await ann.says(f"/24 {cards}")
    await timed("button: steps", ann.taps, "Steps")
    await timed("button: all ways", ann.taps, "All ways")
    await timed("inline: a hand", ann.asks_inline, " ".join(map(str, solver.deal(rng))))
    await timed("inline: empty", ann.asks_inline, "")
    await timed("inline: half-typed", ann.asks_inline, "8 3 x")
    for command in ("/start", "/help", "/privacy", "/me", "/settings"):
        await timed(command, ann.says, command)
    await timed("button: a settings page", ann.taps, "Time zone")
    await timed("button: change a setting", ann.taps, "UTC")


async def alone(timed, world, ann):
    (deal,) = await timed("/play, private", ann.says, "/play expert")
    await timed("button: a card", press, ann, deal, 0)
    await timed("/hint", ann.says, "/hint")
    await timed("wrong answer, private", ann.says, wrong(ann.chat))
    await timed("answer of 299 characters", ann.says, "1+" * 149 + "1")
    await timed("right answer and next deal", ann.says, right(ann.chat))
    await timed("/skip, private", ann.says, "/skip")
    await timed("/stop, private", ann.says, "/stop")
    await timed("button: challenge friends", ann.taps, "Challenge friends")
    await timed("/blitz", ann.says, "/blitz")
    await ann.says("/stop")
    new = world.person("New")
    await new.says("/settings pictures off")
    await timed("/daily", new.says, "/daily")
    await timed("daily answer and rank", new.says, right(new.chat))
    await new.says("/forget")
    await timed("button: forget me", new.taps, "Yes, delete")
    await world.wait(10)  # or the scrubbing of the file falls to some other action


async def challenge(timed, ann, pupils):
    _, link = await timed("/challenge, three own hands", ann.says, "/challenge 3388 1555 1234")
    for pupil in pupils:
        await timed("challenge link", pupil.opens, link.html)
        await timed("button: accept a challenge", pupil.taps, "Play it")
        for _ in range(2):
            await pupil.says(right(pupil.chat))
            await timed("button: next hand", pupil.taps, "Next hand")
        await pupil.says(right(pupil.chat))
    await timed(f"button: results of {CLASS} players", ann.taps, "Results", on=link)


async def stop(world, group, admin):
    await admin.says("/stop", to=group)
    await world.wait(11)  # for the last call


async def together(timed, world, group, ann, bo):
    await timed("/play race", bo.says, "/play race 2", to=group)
    await timed("talk in a group", bo.says, "back in 5-10 min", to=group)
    await timed("wrong answer, race", bo.says, wrong(group), to=group)
    await timed("button: hint", bo.taps, "Hint", on=group)
    await timed("right answer, race", ann.says, right(group), to=group)
    await world.wait(5)
    await timed("/skip by an admin", ann.says, "/skip", to=group)
    await timed("/stop and rating", bo.says, "/stop", to=group)
    await timed("/top", ann.says, "/top", to=group)
    await timed("button: this week", ann.taps, "This week", on=group)
    await timed("button: skill", ann.taps, "Skill", on=group)
    await timed("/daily, group", ann.says, "/daily", to=group)
    await ann.says("/play all", to=group)
    await timed("a new way", bo.says, right(group), to=group)
    await stop(world, group, ann)
    await ann.says("/play traps", to=group)
    await timed("button: no way", bo.taps, "No way", on=group)
    await stop(world, group, ann)
    await timed("/play sealed", ann.says, "/play sealed", to=group)
    for player in (ann, bo):
        await timed("join link", player.taps, "Join", on=group)
    await timed("button: begin", ann.taps, "begin", on=group)
    await timed("sealed answer", bo.says, right(group))
    await stop(world, group, ann)


async def party(timed, world, group, ann, bo, pupils):
    await timed("/play, party", ann.says, "/play 2", to=group)
    await timed("secret answer, wrong", bo.says, f"/a {wrong(group)}", to=group, secret=True)
    await timed("open answer, party", ann.says, right(group), to=group)
    for pupil in pupils:
        await timed("secret answer, right", pupil.says, f"/a {right(group)}", to=group, secret=True)
    await timed("button: pass", bo.taps, "Pass", on=group)
    await world.wait(20)
    for pupil in (ann, bo, *pupils[:-1]):
        await pupil.says(f"/a {right(group)}", to=group, secret=True, after=0)
    last = f"the last of {CLASS + 2} answers, and the result"
    said = await timed(last, pupils[-1].says, f"/a {right(group)}", to=group, secret=True)
    assert "got it" in text(said)
    await world.wait(5)
    await timed("/play teams", ann.says, "/play teams", to=group)
    for player in (bo, *pupils[:3]):
        await timed(
            "secret answer, and a side", player.says, f"/a {right(group)}", to=group, secret=True
        )
    await timed("/pause", ann.says, "/pause", to=group)
    await world.wait(11)
    await stop(world, group, ann)


async def other_hands(timed, world, rng, group, ann):
    def cards(size):
        return " ".join(str(rng.randint(1, 13)) for _ in range(size))

    await timed("/check", ann.says, f"/check {solver.solve(solver.deal(rng))}")
    await timed("/24, ten hands", ann.says, "/24 " + "\n".join(cards(4) for _ in range(10)))
    await timed("/24, five cards", ann.says, f"/24 {cards(5)}")
    await timed("/play 5 cards, party", ann.says, "/play 5 cards", to=group)
    await timed("secret answer, five cards", ann.says, f"/a {right(group)}", to=group, secret=True)
    await stop(world, group, ann)
    await timed("/play countdown, party", ann.says, "/play countdown", to=group)
    target = int(re.search(r"Make (\d+)", group.last_message.text)[1])
    way = solver.solve(group.hand, target, rules=solver.COUNTDOWN)
    said = await timed("secret answer, Countdown", ann.says, f"/a {way}", to=group, secret=True)
    assert "✅ Right" in text(said)
    await stop(world, group, ann)


async def main(results):
    with tempfile.TemporaryDirectory() as folder:
        world = World(StandIn(Clock(), limits=False, checks=False), f"sqlite:///{folder}/bot.db")
        world.paced = False
        await world.start()
        group, ann, bo = world.group(), world.person("Ann", admin=True), world.person("Bo")
        pupils = [world.person(f"Pupil {n}") for n in range(CLASS)]
        await world.app.database.run(fill, results, group.id, ann.id, world.clock())
        await ann.says("/settings pictures off", to=group)
        for person in (ann, bo, *pupils):
            await person.says("/settings pictures off")
        timed, rng = Stopwatch(world), random.Random()
        gc.freeze()
        for number in range(ROUNDS):
            await timed("(an update that asks nothing)", bo.says, "hello", to=group)
            await look_ups(timed, rng, ann)
            await alone(timed, world, ann)
            await together(timed, world, group, ann, bo)
            await party(timed, world, group, ann, bo, pupils)
            await other_hands(timed, world, rng, group, ann)
            if number % 5 == 0:
                await challenge(timed, ann, pupils)
        await world.stop()
    print(f"{results:,} results. Milliseconds of CPU: median, slowest after the first, first")
    for name, times in sorted(timed.times.items(), key=lambda item: -median(item[1])):
        print(
            f"{name:40}{median(times) * 1e3:6.1f}{max(times[1:]) * 1e3:7.1f}{times[0] * 1e3:7.1f}"
        )


if __name__ == "__main__":
    asyncio.run(main(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000))
