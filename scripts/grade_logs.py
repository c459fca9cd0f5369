"""Hold `solver.grade` against exact arithmetic and the owner's marks, on public model output.

    python scripts/grade_logs.py path/to/tree-of-thought-llm

The second opinion shares no code with the solver: Python's own grammar, and fractions.
"""

import argparse
import ast
import csv
import json
import re
from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from pathlib import Path

from fuzz_readers import evaluate

import solver


def answers(root: Path) -> Iterator[tuple[list[int], str, bool]]:
    with (root / "src/tot/data/24/24.csv").open(encoding="utf-8") as file:
        hands = [list(map(int, row["Puzzles"].split())) for row in csv.DictReader(file)]
    for log in sorted((root / "logs/game24").glob("*.json")):
        for task in json.loads(log.read_text("utf-8")):
            for output, mark in zip(task["ys"], task.get("infos") or task["accs"], strict=True):
                is_right = mark["r"] if isinstance(mark, dict) else mark
                yield hands[task["idx"]], output, bool(is_right)


def is_right(cards: list[int], output: str) -> bool:
    """By the last `Answer:` line, or else by all the steps. Every hand in the logs has a way."""
    labelled = re.findall(r"Answer:(.*)", output)
    lines = labelled[-1:] or re.findall(r"(?m)^[-+*/()\d. ]+=.*", output)
    table = Counter(map(Fraction, cards))
    try:
        for line in lines:
            working, _, claim = line.partition("=")
            value = evaluate(ast.parse(working.strip(), mode="eval").body)
            table.subtract(map(Fraction, re.findall(r"\d+", working)))
            stated = re.fullmatch(r" *(\d+) *(\(left.*)?", claim)
            if min(table.values()) < 0 or (stated and int(stated[1]) != value):
                return False
            table[value] += 1
    except (SyntaxError, AssertionError, KeyError, ZeroDivisionError):
        return False
    return list(table.elements()) == [24]


def main() -> None:
    parser = argparse.ArgumentParser(description="Grade tree-of-thought-llm's logs.")
    parser.add_argument("root", type=Path, help="a checkout of princeton-nlp/tree-of-thought-llm")
    counts: Counter[str] = Counter()
    for cards, output, mark in answers(parser.parse_args().root):
        verdict, exact = solver.grade(output, cards), is_right(cards, output)
        counts["right" if verdict else "wrong"] += 1
        for other, opinion in (("exact arithmetic", exact), ("the owner", mark)):
            if verdict.ok != opinion:
                counts[f"unlike {other}"] += 1
                print(f"unlike {other}: {cards} {verdict.reason or 'right'}: {output[-160:]!r}")
    print(dict(counts))


if __name__ == "__main__":
    main()
