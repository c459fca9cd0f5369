"""`closest` for random Countdown games, beside a plain table of every subset's values.

    python benchmarks/solver_countdown.py [--games N] [--peer PYTHON]

Each game is timed on both sides in turn, in CPU time, with the solver's caches emptied first.
"""

import argparse
import json
import random
import statistics
import subprocess
import time
from collections.abc import Callable

from solver_calls import forget

import solver
from solver import Hand

# The peer lists every exact way, and has no mode that stops at one or looks for the nearest miss.
PEER = """
import contextlib, io, json, sys, time
from countdown_numbers_solver import solve
games, start = json.load(sys.stdin), time.process_time()
with contextlib.redirect_stdout(io.StringIO()):
    for tiles, target in games:
        solve(tiles, target)
print((time.process_time() - start) * 1000 / len(games))
"""
PEER_GAMES = 5


def plain_table(tiles: tuple[int, ...], target: int) -> int:
    """The nearest value only, with no way to it. Each subset is a mask of bits."""
    values = [set[int]() for _ in range(1 << len(tiles))]
    for place, tile in enumerate(tiles):
        values[1 << place].add(tile)
    for mask, found in enumerate(values):
        add = found.add
        part = (mask - 1) & mask
        while part > mask ^ part:
            for a in values[mask ^ part]:
                for b in values[part]:
                    high, low = (a, b) if a > b else (b, a)
                    add(high + low)
                    add(high * low)
                    if high > low:
                        add(high - low)
                    if not high % low:
                        add(high // low)
            part = (part - 1) & mask
    every = set[int]().union(*values)
    return target if target in every else min(sorted(every), key=lambda value: abs(value - target))


def ours(tiles: tuple[int, ...], target: int) -> int:
    return int(solver.closest(tiles, target, rules=solver.COUNTDOWN).value)


def count_ways(tiles: tuple[int, ...], target: int) -> int:
    return len(solver.solutions(tiles, target, rules=solver.COUNTDOWN))


def timed(work: Callable[[tuple[int, ...], int], int], game: Hand) -> tuple[float, int]:
    forget()
    start = time.process_time()
    value = work(game.cards, game.target)
    return (time.process_time() - start) * 1000, value


def beside_the_peer(python: str, games: list[Hand]) -> None:
    text = json.dumps([(game.cards, game.target) for game in games])
    peer = float(subprocess.check_output([python, "-c", PEER], input=text, text=True))
    print(f"countdown-numbers-solver, the first {len(games)} games: mean {peer:.0f} ms")
    for name, work in (("closest", ours), ("solutions", count_ways)):
        mean = statistics.mean(timed(work, game)[0] for game in games)
        print(f"  {peer / mean:,.0f}x our {name} ({mean:.2f} ms)")


def main() -> None:
    parser = argparse.ArgumentParser(description="Time closest under Countdown's rules.")
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--large", type=int, help="how many large tiles; by default, as they fall")
    parser.add_argument("--peer", metavar="PYTHON", help="one that has countdown-numbers-solver")
    options = parser.parse_args()
    rng = random.Random(options.seed)
    games = [
        solver.deal_countdown(rng, large=options.large, possible=None) for _ in range(options.games)
    ]
    mine, plain = [], []
    for game in games:
        (ms, value), (plain_ms, plain_value) = timed(ours, game), timed(plain_table, game)
        assert value == plain_value, game
        mine.append(ms)
        plain.append(plain_ms)
    mean, plain_mean = statistics.mean(mine), statistics.mean(plain)
    print(f"closest: mean {mean:.2f} ms, worst {max(mine):.1f} ms")
    print(f"plain table: mean {plain_mean:.2f} ms, {plain_mean / mean:.1f}x ours")
    if options.peer:
        beside_the_peer(options.peer, games[:PEER_GAMES])


if __name__ == "__main__":
    main()
