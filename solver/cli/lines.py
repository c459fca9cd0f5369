"""Lines with no header: hands, and hands with answers."""

import csv
import re
from contextlib import suppress

from solver.cli.rows import Row, Wanted
from solver.hand import MAX_LIST_LENGTH, Hand, HandError, HandProblem
from solver.text.hands import read_hand, read_hands
from solver.text.stated_hand import MAX_HAND, at_colons, stated_hand

SEPARATORS = "\t;,|，"
_SIGN = r"[-−+*×/÷＋－＊／加减減乘除\\]|[\d)] ?[x:·] ?[\d(]|\d\(|\)\("
# The cell of an answer has a sign, or a word as `impossible` is.
_ANSWER = re.compile(rf"{_SIGN}|[^\W\dajqkAJQK一二三四五六七八九十]{{2}}")
_EMPTY_CELL = re.compile(r'[\dAJQK]"? *([,;\t，])(?:[ "]*\1)+[ "]*[\dAJQK]')
# Three cards beside an empty cell may be four with one missing.
_ONE_SHORT = re.compile(r"[,;\t]+(?:\w+[,;\t]){2}\w+[,;\t]*|(?:\w+[,;\t]){3}[,;\t]*")
_REPORT = re.compile(r"(\d[\d ]*(?:= \d+)?): (?=right|wrong|no way|.*= \d)")
# What `solve` and `deal --answers` print.
_KEY = re.compile(r"\d[\d ]*(?:= \d+)?: (?:no way(?: to make \d+)?|[-+*/()\d ×÷−]+ = \d+)")


def cells_of(line: str, separator: str) -> list[str]:
    try:
        cells = next(csv.reader([line.strip("\r\n")], delimiter=separator, skipinitialspace=True))
    except (csv.Error, StopIteration):
        return [line]
    return [cell.strip() for cell in cells]


def is_report(line: str) -> bool:
    """Whether it is a line that one of our commands prints."""
    return _REPORT.match(line) is not None


def rows_of_line(line: str, number: int, wanted: Wanted) -> list[Row]:
    try:
        if wanted.answers:
            return [_answer_row(line.strip(), number, wanted)]
        if report := _REPORT.match(line.strip()):
            line = report[1]
        hands, others = _hands(line, wanted.target)
    except ValueError as error:
        return [Row(number, error=str(error))]
    return [Row(number, hand, others=others) for hand in hands]


def _hands(line: str, target: int) -> tuple[list[Hand], dict[str, object]]:
    """The hands of a line. A number in a cell of its own before a whole hand is the row's."""
    if len(line) > MAX_LIST_LENGTH:
        raise HandError(HandProblem.TOO_LONG)
    if _EMPTY_CELL.search(line) or _ONE_SHORT.fullmatch(line.replace('"', "")):
        raise ValueError("there is an empty cell among the cards: is one missing?")
    line = line.strip()
    numbered = re.fullmatch(r'"?(\d+)\.?"?(?:[\t;]|, ?(?="))([^\t;]+)[\t;]*', line)
    if numbered and re.search(r"\w[ ,，、]+\w+[ ,，、]+\w|\w{4}", numbered[2]):
        return read_hands(numbered[2].strip(), target), {"number": numbered[1]}
    if re.search(r'\w[ ,]+\w+[ ,]+\w+\]?(?:" ?[,;]|\t) ?"?\d+"?$', line[:MAX_HAND]):
        raise ValueError("is the last cell a card or the target? Add a header that says")
    return read_hands(line, target), {}


def _answer_row(line: str, number: int, wanted: Wanted) -> Row:
    """The cards, then a colon or the end of a cell, then the answer."""
    if wanted.outputs and number and _KEY.fullmatch(line):
        raise ValueError("this is a line of an answer key: put outputs in a column named output")
    for cards, answer in at_colons(line):
        with suppress(HandError):
            answer = answer.strip() if wanted.outputs else answer.strip().partition("\t")[0]
            return _one_hand(cards, answer, number, wanted)
    for separator in SEPARATORS:
        cells = cells_of(line, separator) if separator in line else []
        at = next((at for at, cell in enumerate(cells) if _ANSWER.search(cell)), 0)
        if at:
            return _in_cells(cells, at, separator, number, wanted)
        if len(cells) > 1 and _is_step(cells[0]) and not any(map(_ANSWER.search, cells[1:])):
            with suppress(HandError):  # the answer comes first
                return _one_hand("\t".join(cells[1:]), cells[0], number, wanted)
    if found := re.match(r"[^-−+*×/÷:：,;\t，]*([:：,;\t，])", line[:MAX_HAND]):
        read_hand(line[: found.start(1)], wanted.target)  # says what is wrong with the cards
    stated = stated_hand(line, wanted.target) if len(line) <= MAX_HAND else None
    if stated and stated.answer.strip():
        return Row(number, stated.hand, stated.answer.strip())
    raise ValueError("give the cards, a colon and the answer, as in 3 3 8 8: 8/(3-8/3)")


def _in_cells(cells: list[str], at: int, separator: str, number: int, wanted: Wanted) -> Row:
    """The answer starts at cell `at`. Unquoted, its steps run on into the next cells."""
    end = at + 1
    while separator != "\t" and end < len(cells) and _is_step(cells[end]):
        end += 1
    row = _one_hand("\t".join(cells[:at]), ", ".join(cells[at:end]), number, wanted)
    row.others |= {f"column {n}": cell for n, cell in enumerate(cells[end:], end + 1) if cell}
    return row


def _is_step(cell: str) -> bool:
    is_date = re.search(r"\d{4}[-/]\d|\d[-/]\d{4}|\d:\d\d", cell) and "=" not in cell
    return bool(re.search(r"\d", cell) and re.search(_SIGN, cell) and not is_date)


def _one_hand(cards: str, answer: str, number: int, wanted: Wanted) -> Row:
    hands, others = _hands(cards, wanted.target)
    if len(hands) > 1:
        raise ValueError(f"there are {len(hands)} hands for one answer")
    return Row(number, hands[0], answer, others)
