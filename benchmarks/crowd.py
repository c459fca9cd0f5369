"""Two hundred players answer a ten-hand party in secret, under Telegram's limits.

    python -m benchmarks.crowd [--players N] [--hands N] [--rate ANSWERS_A_SECOND]

It is played twice at once, in real time, each against a bot of its own. In one match the stand-in
lets ephemeral replies pass, and in the other it counts them like any message. The stand-in refuses
a message that is too long. Scores are checked against the players' own reckoning.
"""

import argparse
import asyncio
import tempfile
from math import inf

from tests.chat.crowd import Crowd
from tests.process.running import Running
from tests.standin import Server, StandIn

LATENCY = 0.05
ON_TIME = 2  # seconds


async def match(counted, given):
    """Returns the figures, and whether they meet the targets."""
    telegram = StandIn()
    telegram.ephemeral_counts = counted
    crowd = Crowd(telegram, asyncio.sleep, given.players, given.rate)
    with tempfile.TemporaryDirectory() as folder:
        async with Server(telegram, latency=LATENCY) as server, Running(server, folder) as bot:
            await crowd.play(given.hands)
            assert " ERROR " not in bot.log, bot.log
    telegram.assert_used_properly()
    waits, solved = crowd.verdict_waits(), crowd.solved_messages()
    prompt, refused = sum(wait <= 1 for wait in waits) / len(waits), len(telegram.limits.hits)
    result, deal, wrong = crowd.results_late_by(), crowd.deals_late_by(), crowd.wrong_scores()
    figures = f"""Ephemeral replies {"counted" if counted else "not counted"}:
  429s: {refused}
  secret verdicts: {len(waits) - waits.count(inf)} for {len(waits)} answers; \
{prompt:.1%} within 1 s; 95th percentile {waits[len(waits) * 95 // 100]:.2f} s
  at the latest, a result {result:.2f} s and a deal {deal:.2f} s after it was due
  "Solved": in {len(solved)} hands, within {max((s for s, _ in solved), default=inf):.1f} s \
of the first right answer; {sum(true for _, true in solved)} end up true
  longest message: {crowd.longest_message()} characters
  scores that differ: {wrong} of {given.players}"""
    met = max(result, deal) <= ON_TIME and not wrong
    return figures, met and (counted or (not refused and prompt >= 0.95))


async def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--players", type=int, default=200)
    parser.add_argument("--hands", type=int, default=10)
    parser.add_argument("--rate", type=float, default=20)
    given = parser.parse_args()
    played = await asyncio.gather(match(False, given), match(True, given))
    print(*(figures for figures, _ in played), sep="\n")
    raise SystemExit(0 if all(met for _, met in played) else 1)


if __name__ == "__main__":
    asyncio.run(main())
