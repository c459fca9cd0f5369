"""The command line's input: hands, and hands with answers, one on each line."""

import io
import json
import re
import sys
import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

from solver.hand import Hand
from solver.text.hands import read_hand

T = TypeVar("T")

_PROGRESS_SECONDS = 2.0


def numbered_lines(file: str) -> Iterator[tuple[int, str]]:
    """The lines of a file, or of standard input for `-`, without empty ones and # comments."""
    # Importing pathlib for this alone would add a tenth to the command's start.
    data = sys.stdin.buffer if file == "-" else open(file, "rb")  # noqa: PTH123, SIM115
    with io.TextIOWrapper(data, encoding="utf-8-sig", errors="replace") as lines:
        for number, line in enumerate(lines, start=1):
            if not re.match(r'[\s,;"\ufeff]*(#\s|#?$)', line):
                yield number, line.strip()


def read_hand_line(line: str, target: int) -> Hand:
    """`3 3 8 8`, `3,3,8,8 = 24`, or a JSON object with `cards` and perhaps `target`."""
    if "\ufffd" in line or "\0" in line:
        raise ValueError("this is not UTF-8 text: save the file as UTF-8")
    if re.search(r'\d"?([,;\t])\1+"?\d', line):
        raise ValueError("there is an empty cell between the cards: is one missing?")
    if not _is_json(line):
        return read_hand(line, target)
    row = _json(line)
    return read_hand(f"{row.get('cards', '')} = {row.get('target', target)}")


def read_answer_line(line: str, target: int) -> tuple[Hand, str]:
    """A hand and an answer parted by a tab, colon or comma, or a JSON object with `answer`."""
    if _is_json(line):
        answer = _json(line).get("answer")
        if not isinstance(answer, str):
            raise ValueError('no "answer" text in this object')
        return read_hand_line(line, target), answer
    # Cards may have cells of their own, so the answer starts at the cell that has its first sign.
    cards = r"[^-−+*×/÷(（]*"
    for separator in (rf"({cards})\t", r"([^-−+*×/÷(（:：]*)[:：]", rf"({cards})[,;，]"):
        if parts := re.fullmatch(rf"{separator}(.+)", line.rstrip(",;\t")):
            return read_hand_line(parts[1], target), parts[2].strip().split("\t")[0]
    raise ValueError("give the cards, a colon and the answer, as in 3 3 8 8: 8/(3-8/3)")


def with_progress(work: Iterable[T], is_shown: bool) -> Iterator[T]:
    """Pass the work on, and say on standard error every few seconds how far it has come."""
    last_said = time.monotonic()
    for done, each in enumerate(work, start=1):
        yield each
        if is_shown and time.monotonic() - last_said > _PROGRESS_SECONDS:
            print(f"{done:,} done", file=sys.stderr)
            last_said = time.monotonic()


def _json(line: str) -> dict[str, object]:
    try:
        return dict(json.loads(line))
    except (ValueError, RecursionError):
        raise ValueError("this is not one whole JSON object") from None


def _is_json(line: str) -> bool:
    return re.match(r'\{\s*"', line) is not None
