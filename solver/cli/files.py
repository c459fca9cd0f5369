"""The command line's input: text lines, tables and JSON, as rows."""

import csv
import io
import json
import re
import sys
from collections.abc import Iterator
from itertools import chain

from solver.cli.columns import Header, row_of
from solver.cli.lines import SEPARATORS, cells_of, is_report, rows_of_line
from solver.cli.rows import Row, Wanted
from solver.text.dictation import numbers_in

MAX_RECORD = 20_000_000  # characters in one line, one cell or one JSON array
_MAX_TITLE_LINES = 10
_NO_CONTENT = re.compile(r'[\s,;"\ufeff]*(#\s|#?$|```\w*$)')
_JSON_OBJECT = re.compile(r'\s*\{\s*"')
_JSON_DOCUMENT = re.compile(r'\s*(?:\[\s*(?:[\[{]|"[^"]{3}|$)|\{\s*$)')


class _Lines:
    """A file's lines, counted. No more than `MAX_RECORD` of one is ever read."""

    def __init__(self, text: io.TextIOBase, encoding: str) -> None:
        self._text = text
        self._encoding = encoding
        self.number = 0
        self.is_over = False

    def __iter__(self) -> "_Lines":
        return self

    def __next__(self) -> str:
        try:
            line = self._text.readline(MAX_RECORD + 1)
        except UnicodeError:
            raise self._not_text() from None
        if not line:
            self.is_over = True
            raise StopIteration
        self.number += 1
        if len(line) > MAX_RECORD:
            raise ValueError(f"line {self.number} is longer than {MAX_RECORD:,} characters")
        if "\0" in line:
            raise self._not_text()
        return line.lstrip("\ufeff")

    def _not_text(self) -> ValueError:
        return ValueError(
            f"the input is not {self._encoding} text: save it as UTF-8, "
            "or name its encoding, such as --encoding gbk, cp1252 or utf-16"
        )


def read_rows(file: str, encoding: str, wanted: Wanted) -> Iterator[Row]:
    """The rows of a file, or of standard input for `-`. Raises ValueError if none can be read."""
    # Importing pathlib for this alone would add a tenth to the command's start.
    with sys.stdin.buffer if file == "-" else open(file, "rb") as data:  # noqa: PTH123
        try:
            text = io.TextIOWrapper(data, encoding=encoding)
        except LookupError:
            raise ValueError(f"{encoding!r} is not the name of a text encoding") from None
        with text:
            yield from _rows(_Lines(text, encoding), wanted)


def _rows(lines: _Lines, wanted: Wanted) -> Iterator[Row]:
    """What stands above the first hand is held back until it is known to be a title or not."""
    above: list[tuple[str, Row]] = []
    for line in lines:
        if _NO_CONTENT.match(line):
            continue
        if _JSON_DOCUMENT.match(line):
            yield from _json_document(line, lines, wanted)
            return
        if not _JSON_OBJECT.match(line) and (header := Header.of(line, wanted)):
            yield from _table(header, lines, wanted) if header.separator else _list(lines, wanted)
            return
        first = _line(line, lines.number, wanted)[0]
        is_data = not first.error or _JSON_OBJECT.match(line)
        if is_data or len(above) == _MAX_TITLE_LINES:
            _refuse_unknown_header([text for text, _ in above], line, wanted)
            yield from (row for text, row in above if not (is_data and _is_title(text)))
            yield from _list(lines, wanted, line)
            return
        above.append((line, first))
    if len(above) > 1:
        _refuse_unknown_header([above[0][0]], above[1][0], wanted)
    yield from (row for _, row in above)


def _is_title(line: str) -> bool:
    return len(numbers_in(line)) < 2 and bool(re.search(r"[^\W\d]{2}", line))


def _refuse_unknown_header(above: list[str], line: str, wanted: Wanted) -> None:
    """Without its header's meaning, a table's other columns could be taken for cards."""
    if wanted.cards and not _JSON_OBJECT.match(line):
        raise ValueError(f"no header has a column named {wanted.cards!r}")
    for text in above:
        for separator in SEPARATORS:
            names = cells_of(text, separator)
            is_named = sum(bool(re.match(r"[^\W\d]", name)) for name in names) * 2 > len(names)
            if is_named and 1 < len(names) == len(cells_of(line, separator)):
                raise ValueError(
                    f"which of the columns {', '.join(names)[:200]} holds the cards? "
                    "Name it with --cards-column"
                )


def _list(lines: _Lines, wanted: Wanted, *first: str) -> Iterator[Row]:
    """One hand on each line. What our own reports indent under a hand is passed over."""
    in_report = False
    for line in chain(first, lines):
        if not (_NO_CONTENT.match(line) or (in_report and line.startswith("  "))):
            in_report = is_report(line)
            yield from _line(line, lines.number, wanted)


def _line(line: str, number: int, wanted: Wanted) -> list[Row]:
    if not _JSON_OBJECT.match(line):
        return rows_of_line(line.strip(" \r\n"), number, wanted)
    try:
        return [row_of(json.loads(line), number, wanted)]
    except (ValueError, RecursionError):
        return [Row(number, error="this is not one whole JSON object")]


def _table(header: Header, lines: _Lines, wanted: Wanted) -> Iterator[Row]:
    csv.field_size_limit(MAX_RECORD)
    start = lines.number + 1
    try:
        for cells in csv.reader(lines, delimiter=header.separator, skipinitialspace=True):
            if lines.is_over:  # the rest of the file went into one cell
                raise csv.Error("the file ends inside a cell")
            if not (_is_remark(cells) or header.is_part(cells)):
                yield header.row(cells, start, wanted)
            start = lines.number + 1
    except csv.Error as error:
        raise ValueError(f"line {start}: {error}: is a quote left open?") from None


def _is_remark(cells: list[str]) -> bool:
    """Whether a row is empty or a comment. `# 1` may also be the first cell of a real row."""
    return not any(cells[1:]) and bool(_NO_CONTENT.match("".join(cells)))


def _json_document(first: str, lines: _Lines, wanted: Wanted) -> Iterator[Row]:
    """An array of hands, whose rows are numbered by their place in it."""
    document = io.StringIO("\n" * (lines.number - 1))
    document.seek(0, io.SEEK_END)
    for line in chain([first], lines):
        document.write("\n" if line.startswith("```") else line)
        if document.tell() > MAX_RECORD:
            raise ValueError(f"the JSON is longer than {MAX_RECORD:,} characters: use JSON Lines")
    try:
        items = json.loads(document.getvalue())
    except (ValueError, RecursionError) as error:
        raise ValueError(f"this is not one whole JSON array: {error}") from None
    if isinstance(items, dict) or (items and all(isinstance(item, int) for item in items)):
        items = [items]
    for number, item in enumerate(items, start=1):
        if isinstance(item, str):
            yield from rows_of_line(item, number, wanted)
        else:
            yield row_of(item, number, wanted)
