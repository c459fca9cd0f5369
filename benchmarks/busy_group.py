"""Thirty players guess 200 times a minute through a ten-hand race, under Telegram's limits.

    python -m benchmarks.busy_group [--hand SECONDS]

Three such groups play at once, in real time: in one every hand is won after 3 s, in one after
12 s, and in one after anything from 3 to 20 s. `--hand` plays one group at that pace instead.
"""

import argparse
import asyncio
import random
import tempfile
import time

from tests.chat.play import deals, right, wrong
from tests.process.running import Running
from tests.standin import Server, StandIn

PLAYERS, HANDS, GUESSES_A_MINUTE = 30, 10, 200
LATENCY = 0.05


async def guess(telegram, group, players, rng):
    """Wrong answers all the time, between hands too."""
    due = time.time()
    while True:
        due += rng.expovariate(GUESSES_A_MINUTE / 60)
        await asyncio.sleep(due - time.time())
        telegram.say(rng.choice(players), wrong(group), group)


async def match(server, name, shortest, longest):
    """Returns a line of figures, and whether they meet the targets."""
    telegram, rng = server.telegram, random.Random(name)
    group, players = telegram.group(), [telegram.user(f"P{n}") for n in range(PLAYERS)]

    def said(mark):
        return [message for message in group.messages if mark in message.text]

    telegram.say(players[0], f"/play race {HANDS}", group)
    await server.until(lambda: deals(group))
    guessing, wins = asyncio.create_task(guess(telegram, group, players, rng)), []
    while len(wins) < HANDS:
        await server.until(lambda: len(deals(group)) > len(wins), 90)
        await asyncio.sleep(rng.uniform(shortest, longest))
        wins.append(telegram.say(rng.choice(players), right(group), group))
    await server.until(lambda: said("🏁"), 90)
    guessing.cancel()

    results = list(zip(wins, said("got it"), strict=True))
    assert all(f"✅ {win.sender.name} got it" in result.text for win, result in results)
    alone = [result.date - win.date for win, result in results if "🃏" not in result.text]
    to_deal = max(deal.date - win.date for win, deal in zip(wins, deals(group)[1:], strict=False))
    minutes = (group.history[-1].date - group.history[0].date) / 60
    guesses = len(group.history) - len(group.messages)
    refused = sum(chat == group.id for _, chat, _ in telegram.limits.hits)
    line = (
        f"{name}: {guesses / minutes:.0f} guesses a minute, {len(said('❌'))} verdict messages, "
        f"{refused} 429s; at the slowest, winner in {max(alone):.2f} s, "
        f"next deal in {to_deal:.2f} s; {HANDS - len(alone)} winners were named with that deal"
    )
    return line, not refused and max(alone) <= 1 and to_deal <= 6


async def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--hand", type=float, metavar="SECONDS")
    hand = parser.parse_args().hand
    paces = {"3 s hands": (3, 3), "12 s hands": (12, 12), "3-20 s hands": (3, 20)}
    paces = {f"{hand:g} s hands": (hand, hand)} if hand else paces
    with tempfile.TemporaryDirectory() as folder:
        async with Server(StandIn(), latency=LATENCY) as server, Running(server, folder):
            played = await asyncio.gather(*(match(server, name, *paces[name]) for name in paces))
    server.telegram.assert_used_properly()
    print(*(line for line, _ in played), sep="\n")
    raise SystemExit(0 if all(met for _, met in played) else 1)


if __name__ == "__main__":
    asyncio.run(main())
