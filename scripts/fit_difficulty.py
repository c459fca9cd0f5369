"""Fit the difficulty model to players' times, and test it on hands that it was not fitted on.

    python scripts/fit_difficulty.py human_times.csv

The file has the columns `hand` (four cards, target 24) and `mean_seconds`. The output ends with
the weights to put in `solver/difficulty.py`.
"""

import argparse
import csv
import random
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import fields
from math import log
from pathlib import Path
from statistics import correlation

from solver import read_hand
from solver.difficulty import Model, seconds

Timed = tuple[tuple[int, ...], float]

NAMES = [field.name for field in fields(Model)]
START = [{"reading": 4.0, "power": 0.5}.get(name, 0.0) for name in NAMES]
ROUNDS = 12
NUDGE = 1e-5
DAMPING = 0.01


def read_times(path: Path) -> list[Timed]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [
            (tuple(sorted(read_hand(row["hand"]).cards)), float(row["mean_seconds"]))
            for row in csv.DictReader(file)
        ]


def predict(weights: Sequence[float], hands: Sequence[Timed]) -> list[float]:
    model = Model(*weights)
    return [seconds(cards, 24, model) for cards, _ in hands]


def errors(weights: Sequence[float], hands: Sequence[Timed]) -> list[float]:
    """Errors in log time. Slow hands count for less: their means are far noisier."""
    guesses = predict(weights, hands)
    return [log(guess / time) / time**0.4 for guess, (_, time) in zip(guesses, hands, strict=True)]


def fit(hands: Sequence[Timed]) -> list[float]:
    """Least squares by damped Gauss–Newton steps, with slopes taken from the solver's own model."""
    weights = START
    for _ in range(ROUNDS):
        now = errors(weights, hands)
        slopes = []
        for index in range(len(weights)):
            nudged = [weight + NUDGE * (at == index) for at, weight in enumerate(weights)]
            slopes.append(
                [(b - a) / NUDGE for a, b in zip(now, errors(nudged, hands), strict=True)]
            )
        rows = [
            [*(dot(row, column) + DAMPING * (row is column) for column in slopes), dot(row, now)]
            for row in slopes
        ]
        change = eliminate(rows)
        stride = max(1.0, *map(abs, change))
        weights = [weight - step / stride for weight, step in zip(weights, change, strict=True)]
    return weights


def dot(xs: Sequence[float], ys: Sequence[float]) -> float:
    return sum(x * y for x, y in zip(xs, ys, strict=True))


def eliminate(rows: list[list[float]]) -> list[float]:
    """Solve a positive definite system, whose right side is the last column."""
    for index in range(len(rows)):
        pivot = [cell / rows[index][index] for cell in rows[index]]
        rows = [[a - row[index] * b for a, b in zip(row, pivot, strict=True)] for row in rows]
        rows[index] = pivot
    return [row[-1] for row in rows]


def rank_correlation(guesses: Sequence[float], hands: Sequence[Timed]) -> float:
    return correlation(ranks(guesses), ranks([time for _, time in hands]))


def ranks(numbers: Sequence[float]) -> list[float]:
    ordered = sorted(numbers)
    return [(bisect_left(ordered, each) + bisect_right(ordered, each)) / 2 for each in numbers]


def cross_validate(hands: list[Timed], folds: int, seed: int) -> float:
    shuffled = random.Random(seed).sample(hands, len(hands))
    guesses: list[float] = []
    tested: list[Timed] = []
    for fold in range(folds):
        known = [hand for index, hand in enumerate(shuffled) if index % folds != fold]
        tested += shuffled[fold::folds]
        guesses += predict(fit(known), shuffled[fold::folds])
    return rank_correlation(guesses, tested)


def main() -> None:
    parser = argparse.ArgumentParser(description="Fit the difficulty model to players' times.")
    parser.add_argument("times", type=Path, help="a CSV file with hand and mean_seconds")
    parser.add_argument("--folds", type=int, default=5)
    parser.add_argument("--seed", type=int, default=24)
    options = parser.parse_args()
    hands = read_times(options.times)
    held_out = cross_validate(hands, options.folds, options.seed)
    print(f"{len(hands)} hands, {len(NAMES)} weights")
    print(f"rank correlation, {options.folds}-fold cross-validation: {held_out:.3f}")
    weights = [round(weight, 2) for weight in fit(hands)]
    print(
        f"rank correlation, fitted on all: {rank_correlation(predict(weights, hands), hands):.3f}"
    )
    print(Model(*weights))


if __name__ == "__main__":
    main()
