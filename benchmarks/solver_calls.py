"""How long each public function and command takes: python benchmarks/solver_calls.py"""

import random
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import solver
from solver import Level, deal


def forget() -> None:
    """Empty the solver's caches."""
    for name, module in sys.modules.items():
        if name.startswith("solver."):
            for each in vars(module).values():
                if hasattr(each, "cache_clear"):
                    each.cache_clear()


def milliseconds(call: Callable[[], object]) -> float:
    start = time.process_time()
    with suppress(solver.NoHands):
        call()
    return (time.process_time() - start) * 1000


def measure(name: str, work: Callable[[random.Random], object], times: int = 200) -> None:
    cold, again = [], []
    for seed in range(times):
        forget()
        cold.append(milliseconds(partial(work, random.Random(seed))))
        again.append(milliseconds(partial(work, random.Random(seed))))
    figures = statistics.median(cold), max(cold), statistics.median(again)
    print(f"{name:<44}" + "".join(f"{figure:10.2f}" for figure in figures))


def on_cards(work: Callable[[list[int]], object], size: int) -> Callable[[random.Random], object]:
    return lambda rng: work(rng.choices(range(1, 14), k=size))


def on_tiles(work: Callable[..., object]) -> Callable[[random.Random], object]:
    def call(rng: random.Random) -> object:
        game = solver.deal_countdown(rng, possible=None)
        return work(game.cards, game.target, rules=solver.COUNTDOWN)

    return call


def start_up(*words: str) -> float:
    runs = []
    for _ in range(15):
        before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
        subprocess.run([sys.executable, *words], capture_output=True, check=True)
        runs.append(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)
    return statistics.median(runs) * 1000


def main() -> None:
    print(f"{'CPU milliseconds':<44}{'cold':>10}{'slowest':>10}{'again':>10}")
    for work in (solver.solve, solver.solutions, solver.level, solver.hints, solver.reachable):
        for size in (4, 5):
            measure(f"{work.__name__}, {size} cards", on_cards(work, size))
    for size in (6, 8):
        measure(f"solve, {size} cards", on_cards(solver.solve, size), 50)
    for size in (4, 6):
        miss = partial(solver.closest, target=99991)
        measure(f"closest to 99991, {size} cards", on_cards(miss, size), 20)
    steps = "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"
    measure("check, steps", lambda _: solver.check(steps, [3, 3, 8, 8]))
    measure("same", lambda _: solver.same("3*8+5-5", "8*3*5/5"))
    measure("read_hand", lambda _: solver.read_hand("8, 3, 8, 3"))
    for level in (None, *Level):
        measure(f"deal, 4 cards, {level or 'any level'}", partial(deal, level=level))
    for level in (Level.EASY, Level.EXPERT):
        measure(f"deal, 5 cards, {level}", partial(deal, size=5, level=level), 30)
    for size in (4, 5):
        measure(f"deal, {size} cards, NoHands", partial(deal, size=size, ways=range(500, 600)), 2)
    for target in (360, 997, 4999, 10**9):
        rare = partial(deal, size=5, target=target, level=Level.EASY)
        measure(f"deal, 5 cards, easy, target {target}", rare, 2)
    measure("deal, for children", partial(deal, kids=True))
    measure("deal_countdown", solver.deal_countdown)
    measure(
        "deal_countdown, easy, 4 large",
        partial(solver.deal_countdown, large=4, level=Level.EASY),
        20,
    )
    for work in (solver.level, solver.solutions):
        measure(f"{work.__name__}, Countdown", on_tiles(work), 100)

    bare = start_up("-c", "pass")
    print(f"\nBare Python starts in {bare:.0f} ms. Beyond that:")
    for command in ("solve 8 3 8 3", "check 8383 8/(3-8/3)", "deal --level expert"):
        print(f"{command:<44}{start_up('-m', 'solver', *command.split()) - bare:10.0f}")


if __name__ == "__main__":
    main()
