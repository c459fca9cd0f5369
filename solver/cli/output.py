"""Writing reports as text, JSON Lines or CSV."""

import csv
import io
import json
import re
import sys
from collections.abc import Mapping
from typing import Protocol

from solver.cli.reports import OUR_COLUMNS, Report
from solver.cli.rows import Row
from solver.text.symbols import FORMULA

_SHOWN = 40  # characters of a passed-through cell in a line of text


class Output(Protocol):
    def write(self, report: Report | None, row: Row) -> None:
        """A row with an error has no report. One from no file has the line 0."""


class Text:
    def write(self, report: Report | None, row: Row) -> None:
        if report:
            others = [
                "".join(c if c.isprintable() else " " for c in f"{name}: {str(cell)[:_SHOWN]}")
                for name, cell in row.others.items()
                if _is_shown(name, cell)
            ]
            head, *rest = report.lines
            print("\n".join(["\t".join([head, *others]), *rest]), flush=True)


class JsonLines:
    def write(self, report: Report | None, row: Row) -> None:
        ours = _data(report, row)
        others = {name: cell for name, cell in row.others.items() if ours.get(name, ()) != cell}
        print(json.dumps(ours | _renamed(others, ours)), flush=True)


class Csv:
    """The first row decides which columns pass through."""

    def __init__(self, columns: list[str]) -> None:
        self._ours = dict.fromkeys(columns)
        self._names: list[str] = []
        self._missed: set[str] = set()
        if isinstance(sys.stdout, io.TextIOWrapper):  # without the mark, Excel reads a code page
            sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace", newline="")
        self._writer = csv.writer(sys.stdout)

    def write(self, report: Report | None, row: Row) -> None:
        others = _renamed(row.others, self._ours)
        if not self._names:
            self._names = [*others, *self._ours]
            sys.stdout.write("\ufeff")
            self._writer.writerow(map(_cell, self._names))
        if missed := others.keys() - self._names - self._missed:
            self._missed |= missed
            names = ", ".join(sorted(missed))
            print(f"line {row.line}: the first row has no {names}: use --json", file=sys.stderr)
        cells = {name: _cell(cell) for name, cell in others.items()}
        cells |= {name: _our_cell(name, cell) for name, cell in _data(report, row).items()}
        self._writer.writerow(cells.get(name, "") for name in self._names)
        sys.stdout.flush()


def _is_shown(name: str, cell: object) -> bool:
    is_named = name not in OUR_COLUMNS and not name.startswith("column ")
    return is_named and isinstance(cell, str | int | float) and cell != ""


def _data(report: Report | None, row: Row) -> dict[str, object]:
    if not report:
        return {"line": row.line, "error": row.error}
    return report.data | {"line": row.line} if row.line else report.data


def _renamed(others: dict[str, object], ours: Mapping[str, object]) -> dict[str, object]:
    """A column that has the name of one of ours is kept under another."""
    is_our_output = "solvable" in others or "right" in others
    return {
        f"input_{name}" if name in ours else name: cell
        for name, cell in others.items()
        if not (is_our_output and name in ("line", "error"))
    }


def _our_cell(name: str, value: object) -> str:
    if isinstance(value, list | tuple):
        value = (" " if name == "cards" else "; ").join(map(str, value))
    cell = _cell(value)
    # A spreadsheet would take 25-1 or 1/5 for a date.
    return f"'{cell}" if re.fullmatch(r"\d+([-/:]\d+){1,2}", cell) else cell


def _cell(value: object) -> str:
    """As a spreadsheet will show it. Nothing becomes a formula."""
    cell = value if isinstance(value, str) else "" if value is None else json.dumps(value)
    is_formula = re.match(FORMULA, cell)
    return f"'{cell}" if is_formula and not re.fullmatch(r"-\d+([.,]\d+)?", cell) else cell
