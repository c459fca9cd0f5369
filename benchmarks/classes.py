"""How long a large class's results and a long sheet take, and what they cost another chat.

    python -m benchmarks.classes

The real application runs on the real clock over an in-memory Telegram. Each time is from the
update to the arrival of its last reply. Meanwhile another chat asks `/24` twenty times a second.
The first run of each finds no worker process started.
"""

import asyncio
import random
import tempfile
import time
from statistics import median

if __name__ == "__main__":  # a worker process loads this file again, and needs none of these
    from sqlalchemy import insert

    from bot.storage import schema
    from bot.terminal.driver import OffsetClock
    from tests.chat.play import exported
    from tests.standin import StandIn
    from tests.standin.world import World

PUPILS, HANDS, RUNS = 1000, 30, 5


def fill(transaction, challenge):
    rng = random.Random(16)

    def entry(pupil, number):
        took, wrong = round(rng.uniform(4, 200), 1), rng.choice((0, 0, 1, 3))
        solved = rng.random() < 0.3 + pupil / PUPILS - number / 100
        answers = (
            "({}+{})*{}-{}".format(*rng.choices(range(1, 14), k=4)) for _ in range(wrong + 1)
        )
        return {
            "player": pupil,
            "series": challenge,
            "number": number,
            "seconds": took if solved else None,
            "ranked": True,
            "hints": rng.choice((0, 0, 0, 2)),
            "outcome": "solved" if solved else "given_up",
            "took": took,
            "wrong": wrong,
            "answers": "\n".join(answers),
            "at": time.time() - rng.uniform(0, 1e6),
        }

    pupils = range(1, PUPILS + 1)
    names = [{"player": n, "name": f"{rng.choice(('小明', 'Даша', 'Bo'))} {n}"} for n in pupils]
    transaction.execute(insert(schema.players), names)
    transaction.execute(insert(schema.entries), [entry(p, n) for p in pupils for n in range(HANDS)])


async def ask(world, person, words, replies=1):
    began, had = time.perf_counter(), len(person.chat.messages)
    world.telegram.say(person.user, words)
    await world.app.polling.poll(0)
    while len(person.chat.messages) < had + replies:
        await asyncio.sleep(0.001)
    return time.perf_counter() - began


async def beside(world, work):
    """The work's result, and how long another chat waited for each reply meanwhile."""
    other, waits, task = world.person("Other"), [], asyncio.ensure_future(work)
    while not task.done():
        await asyncio.sleep(0.05)
        waits.append(await ask(world, other, "/24 3 3 8 8"))
    return task.result(), waits


def spread(waits):
    return f"other chat {median(waits) * 1000:3.0f} ms, at worst {max(waits) * 1000:3.0f} ms"


async def main(folder):
    world = World(StandIn(OffsetClock(), limits=False), f"sqlite:///{folder}/bot.db")
    world.paced = False
    await world.start()
    teacher = world.person("Teacher")
    _, link = await teacher.says(f'/challenge {HANDS} "School"', after=0)
    await world.app.database.run(fill, link.text.rpartition("_")[2])
    await ask(world, teacher, "/24 3 3 8 8")
    print(f"{'nothing':48}", spread((await beside(world, asyncio.sleep(2)))[1]))
    for words, replies in (
        ("/export", 1),
        ("/results School", 2),
        ("/sheet 200", 1),
        ("/sheet 200 kids", 1),
        ("/sheet 200 expert", 1),
        ("/sheet 200 countdown", 1),
    ):
        await world.stop()
        await world.start()
        await ask(world, teacher, "/24 3 3 8 8")
        runs = [await beside(world, ask(world, teacher, words, replies)) for _ in range(RUNS + 1)]
        (first, *later), waits = [took for took, _ in runs], [w for _, each in runs for w in each]
        print(f"{words:21} first {first:.2f} s, then {median(later):.2f} s ", spread(waits))
        last = teacher.chat.last_message
        assert last.document or f"of {PUPILS} who began" in last.text, last.text
        assert words != "/export" or len(exported(last)) == PUPILS * HANDS
    await world.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(main(folder))
