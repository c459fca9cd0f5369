"""The cases that come with the tests, and the outside data that does not."""

import csv
from itertools import combinations_with_replacement
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def hands(lowest=1, highest=13, size=4):
    return list(combinations_with_replacement(range(lowest, highest + 1), size))


def cards(text):
    return tuple(map(int, text.split()))


def cases(name):
    with (Path(__file__).parent / "cases" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def outside(name):
    path = ROOT.parent / "shared" / "data" / name
    if not path.exists():
        pytest.skip(f"{name} is outside data, expected in ../shared/data")
    return path.read_text(encoding="utf-8")
