"""Rows as a CSV file that Excel opens rightly, and in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from functools import lru_cache

from solver.text.symbols import FORMULA

Cell = str | int | float | datetime | None

# Excel takes its separators from the computer's region, not from the file. Where a comma is the
# decimal sign it parts cells at semicolons, and reads 12.5 as the 12th of May.
_DECIMAL_COMMA = ("es", "ru")

# A formula may begin a cell, or what becomes one if the file is parted at the other separator.
_FORMULA = re.compile(rf"(?:^|(?<=[,;\t\n]))(?={FORMULA})|^(?=')")
_MONTHS = (
    "jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec|ene|abr|ago|dic|"
    "янв|фев|мар|апр|ма[йя]|июн|июл|авг|сен|окт|ноя|дек"
)
_PART = rf"(?:\d++|(?:{_MONTHS})[^\W\d]*+)"
_VALUE = re.compile(
    rf"""
    (?=.*\d) \(? [$€£¥₽.,]? \s*+ (?:
        {_PART} (?: [-/.,:\s年月]*+ {_PART} ){{0,2}} [日月]? (?: [\sT] \d++ (?: :\d++ )++ )?
        | \d++ (?: [.,\s] \d{{3}} )++ (?: [.,] \d++ )?
        | [\d.,]++ e [-+]? \d++
    ) \s*+ (?: [%$€£¥₽.] | [ap]m? )? \)?
    | true | false | истина | ложь | verdadero | falso | \#.+
    """,
    re.VERBOSE | re.IGNORECASE,
)


def to_csv(rows: Iterable[Sequence[Cell]], language: str = "en") -> bytes:
    """Numbers and times are written as such, None as an empty cell, and every string as text."""
    comma = language in _DECIMAL_COMMA

    def written(cell: Cell) -> Cell:
        if isinstance(cell, str):
            return as_text(cell)
        return str(cell).replace(".", ",") if comma and isinstance(cell, float) else cell

    file = io.StringIO()
    csv.writer(file, delimiter=";" if comma else ",").writerows(map(written, row) for row in rows)
    return file.getvalue().encode("utf-8-sig")  # without the mark, Excel guesses a local encoding


@lru_cache(maxsize=4096)  # names and hands come again on every row
def as_text(text: str) -> str:
    """With an apostrophe before what Excel would take for a formula, a number or a date."""
    return f"'{text}" if _VALUE.fullmatch(text.strip()) else _FORMULA.sub("'", text)
