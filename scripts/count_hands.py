"""Count the solvable hands under house rules, beside the known counts. Takes about two minutes.

python scripts/count_hands.py
"""

import random
import sys
from collections import Counter
from itertools import combinations, combinations_with_replacement

import solver
from solver.dealing import LARGE_TILES, SMALL_TILES

WHOLE_STEPS = {9: 397, 10: 556, 13: 1346}
# By the number of large tiles, from Jon Corby's table of every Countdown game.
COUNTDOWN = {0: 1_963_726, 1: 4_966_076, 2: 3_192_103, 3: 693_131, 4: 43_710}
TARGETS = frozenset(range(101, 1000))


def whole_steps(highest: int) -> int:
    hands = combinations_with_replacement(range(1, highest + 1), 4)
    return sum(solver.solvable(hand, rules=solver.Rules(whole=True)) for hand in hands)


def countdown() -> Counter[int]:
    """`targets` counts. `solve` searches another way, so it is asked of a hit and a miss."""
    rng, solved = random.Random(0), Counter[int]()
    for tiles in sorted(set(combinations(sorted(SMALL_TILES + LARGE_TILES), 6))):
        hits = TARGETS & solver.targets(tiles, rules=solver.COUNTDOWN)
        solved[sum(tile in LARGE_TILES for tile in tiles)] += len(hits)
        for kind in filter(None, (hits, TARGETS - hits)):
            target = rng.choice(sorted(kind))
            way = solver.solve(tiles, target, rules=solver.COUNTDOWN)
            assert not way or way.value == target, (tiles, target)
            assert bool(way) == (target in hits), (tiles, target)
    return solved


def main() -> int:
    rows = [(f"Whole steps, 1-{top}", whole_steps(top), n) for top, n in WHOLE_STEPS.items()]
    solved = countdown()
    rows += [(f"Countdown, {large} large", solved[large], n) for large, n in COUNTDOWN.items()]
    rows.append(("Countdown", solved.total(), sum(COUNTDOWN.values())))
    print(f"{'':<20}{'counted':>12}{'known':>12}")
    for name, counted, known in rows:
        print(f"{name:<20}{counted:>12,}{known:>12,}")
    return any(counted != known for _, counted, known in rows)


if __name__ == "__main__":
    sys.exit(main())
