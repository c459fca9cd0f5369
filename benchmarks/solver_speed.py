"""The solver beside other solvers, in CPU time from cold caches. Needs Linux or macOS.

    python benchmarks/solver_speed.py [--game24 PYTHON] [--peer COMMAND]

A peer reads lines such as `3 3 8 8 = 24` and prints a line for each: a solution, or nothing.
"""

import argparse
import multiprocessing
import random
import resource
import shlex
import statistics
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from itertools import combinations, combinations_with_replacement
from typing import Any

import solver
from solver import Hand

FOURS = [Hand(cards, 24) for cards in combinations_with_replacement(range(1, 14), 4)]
GAME24 = """
import sys
from game24.calc import solve
for line in sys.stdin:
    cards, target = line.split("=")
    print(*solve(list(map(int, cards.split())), int(target)))
"""


def textbook(cards: Sequence[int], target: int) -> bool:
    """Replace any two numbers by any result, in floats, until one is left. Verdict only."""
    return recurse(list(map(float, cards)), target)


def recurse(cards: list[float], target: int) -> bool:
    if len(cards) == 1:
        return abs(cards[0] - target) < 1e-6
    for i, j in combinations(range(len(cards)), 2):
        a, b = cards[i], cards[j]
        rest = [*cards[:i], *cards[i + 1 : j], *cards[j + 1 :]]
        made = [a + b, a - b, b - a, a * b]
        if b:
            made.append(a / b)
        if a:
            made.append(b / a)
        for number in made:
            if recurse([*rest, number], target):
                return True
    return False


def timed(work: Callable[..., object], calls: list[tuple[Any, ...]]) -> tuple[float, float]:
    start = time.process_time()
    for arguments in calls:
        work(*arguments)
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (2**20 if sys.platform == "darwin" else 2**10)


def cold(work: Callable[..., object], calls: list[tuple[Any, ...]]) -> tuple[float, float]:
    """Seconds and peak megabytes in a new process, without its start."""
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        return pool.apply(timed, (work, calls))


def ours(work: Callable[..., object], hands: list[Hand]) -> float:
    return cold(work, [(hand.cards, hand.target) for hand in hands])[0]


def theirs(command: list[str], hands: list[Hand]) -> tuple[float, int]:
    """A command's seconds, less those it takes for no hands, and how many hands it solves."""

    def run(text: str) -> tuple[float, str]:
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        done = subprocess.run(command, input=text, text=True, capture_output=True, check=True)
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, done.stdout

    seconds, output = run("".join(f"{name(hand)}\n" for hand in hands))
    return seconds - run("")[0], sum(bool(line.strip()) for line in output.splitlines())


def name(hand: Hand) -> str:
    return f"{' '.join(map(str, hand.cards))} = {hand.target}"


def hands_with_no_way(rng: random.Random, size: int, count: int) -> list[Hand]:
    """By turns from a deck of 1–13, with repeats, and from 1–100."""
    hands: list[Hand] = []
    while len(hands) < count:
        highest, digits = (100, size + 1) if len(hands) % 2 else (13, size - 1)
        cards = tuple(sorted(rng.randint(1, highest) for _ in range(size)))
        hand = Hand(cards, rng.randrange(10 ** (digits - 1), 10**digits))
        if not solver.solvable(hand.cards, hand.target):
            hands.append(hand)
    return hands


def four_cards(options: argparse.Namespace) -> None:
    rounds = [
        [ours(work, FOURS) for work in (solver.solve, textbook, solver.solutions)]
        for _ in range(options.repeats)
    ]
    one, plain, every = map(statistics.median, zip(*rounds, strict=True))
    print(f"One expression for 1,820 hands: {one * 1e3:.0f} ms")
    print(f"  textbook recursion: {plain * 1e3:.0f} ms, {plain / one:.1f}x ours")
    if options.peer:
        seconds, solved = theirs(options.peer, FOURS)
        print(f"  peer: {seconds * 1e3:.0f} ms, {seconds / one:.2f}x ours, {solved} solved")
    print(f"All ways for them: {every * 1e3:.0f} ms")
    if options.game24:
        seconds, solved = theirs([options.game24, "-c", GAME24], FOURS)
        print(f"  game24: {seconds:.1f} s, {seconds / every:.0f}x ours, {solved} solved")


def seven_cards(options: argparse.Namespace) -> None:
    print("Seven cards with no way:")
    for hand in hands_with_no_way(random.Random(options.seed), 7, 10):
        mine = statistics.median(ours(solver.solve, [hand]) for _ in range(options.repeats))
        line = f"  {name(hand):<34}{mine * 1e3:4.0f} ms"
        if options.peer:
            runs = [theirs(options.peer, [hand]) for _ in range(options.repeats)]
            seconds = statistics.median(seconds for seconds, _ in runs)
            line += f"   peer {seconds * 1e3:4.0f} ms, {seconds / mine:.1f}x ours"
            line += ", and it claims a way" * runs[0][1]
        print(line)


def eight_cards(options: argparse.Namespace) -> None:
    print("Eight cards with no way:")
    largest = Hand((9907, 9923, 9929, 9931, 9941, 9949, 9967, 9973), 999_999_937)
    for hand in [*hands_with_no_way(random.Random(options.seed), 8, 6), largest]:
        seconds, megabytes = cold(solver.solve, [(hand.cards, hand.target)])
        print(f"  {name(hand):<54}{seconds:.2f} s, {megabytes:.0f} MB")


def checking(options: argparse.Namespace) -> None:
    """Each of the 3,017 ways in ASCII, as printed, with = 24, and with a wrong sign."""
    calls = [
        (text, hand.cards)
        for hand in FOURS
        for way in solver.solutions(hand.cards)
        for text in (str(way), way.pretty(), f"{way}=24", str(way).replace("*", "+"))
    ]
    seconds = statistics.median(cold(solver.check, calls)[0] for _ in range(options.repeats))
    print(f"check: {len(calls) / seconds:,.0f} answers a second")


def main() -> None:
    parts = {part.__name__: part for part in (four_cards, seven_cards, eight_cards, checking)}
    parser = argparse.ArgumentParser(description="Time the solver beside other solvers.")
    parser.add_argument("--game24", metavar="PYTHON", help="a Python that has PyPI's game24")
    parser.add_argument("--peer", metavar="COMMAND", type=shlex.split)
    parser.add_argument("--only", choices=parts)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--seed", type=int, default=1, help="chooses the big hands")
    options = parser.parse_args()
    for part in [options.only] if options.only else parts:
        parts[part](options)


if __name__ == "__main__":
    main()
