"""Rows whose cells have names: a table under its header, or a JSON object."""

import re
from dataclasses import dataclass
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple, Self

from solver.cli.lines import SEPARATORS, cells_of
from solver.cli.rows import Row, Wanted
from solver.hand import Hand, HandError, HandProblem, sorted_cards
from solver.text.hands import read_hand
from solver.text.symbols import plain

# Where a table has several of a kind, the first that is listed here counts.
_CARDS = (
    "cards hand hands numbers nums puzzle puzzles tiles digits input question problem "
    "牌 手牌 数字 數字 题目 題目 cartas mano numeros карты числа задача"
)
_TARGET = "target goal 目标 目標 目标数 目標數 objetivo цель"
_ANSWER = "answer answers 答案 算式 respuesta ответ expression equation"
_OUTPUT = "output modeloutput response modelresponse completion prediction generation"
_SOLUTION = "solution 解 解法 解答 solucion решение"
_ONE_CARD = r"(?:card|number|num|tile|n|c|x|牌|[数數]字?|carta|numero|карта|число)\d"


class _Columns(NamedTuple):
    cards: tuple[str, ...]
    target: str | None
    answer: str | None


@dataclass(frozen=True, slots=True)
class Header:
    """A header of one column has no `separator`."""

    names: list[str]
    separator: str

    @classmethod
    def of(cls, line: str, wanted: Wanted) -> Self | None:
        """The line as a header, if it names the column of cards."""
        if len(line) > 10_000:
            return None
        for separator in sorted(SEPARATORS, key=line.count, reverse=True):
            cells = cells_of(line, separator)
            names = [
                cell if cell and cell not in cells[:at] else f"{cell} column {at + 1}".strip()
                for at, cell in enumerate(cells)
            ]
            columns = _columns(tuple(names), wanted)
            if columns.cards and not any(re.fullmatch(r"(\d+ ){2,}\d+", cell) for cell in cells):
                if wanted.answers and len(names) > 1 and not columns.answer:
                    raise ValueError(_no_answer(wanted))
                return cls(names, separator if len(names) > 1 else "")
        return None

    def is_part(self, cells: list[str]) -> bool:
        """Whether a row only repeats the header, or rules it off as Markdown does."""
        return cells == self.names or all(re.fullmatch(r"[-:= ]*", cell) for cell in cells)

    def row(self, cells: list[str], line: int, wanted: Wanted) -> Row:
        texts = [cell.strip() for cell in cells]
        record = dict.fromkeys(self.names, "") | dict(zip(self.names, texts, strict=False))
        record = {name: cell for name, cell in record.items() if cell or name[:7] != "column "}
        row = row_of(record, line, wanted)
        if any(texts[len(self.names) :]):
            error = f"{len(cells)} cells stand under {len(self.names)} names: are quotes missing?"
            return Row(line, others=row.others, error=error)
        return row


def row_of(record: object, line: int, wanted: Wanted) -> Row:
    """A row from an object, from a list of cards, or from a list such as `[cards, answer]`."""
    if isinstance(record, list):
        is_pair = len(record) == 2 and (isinstance(record[0], list) or " " in str(record[0]))
        answer = "output" if wanted.outputs else "answer"
        names = ("cards", answer if is_pair and isinstance(record[1], str) else "target")
        record = dict(zip(names, record if is_pair else [record], strict=False))
    if not isinstance(record, dict):
        return Row(line, error="a hand is a list of cards, a text or an object")
    columns = _columns(tuple(record), wanted)
    used = (*columns.cards, columns.target, columns.answer)
    row = Row(line, others={name: cell for name, cell in record.items() if name not in used})
    try:
        hand = _hand(record, columns, wanted)
        row.answer = _answer(record, columns, wanted) if wanted.answers else ""
        row.hand = hand
    except ValueError as error:
        row.error = str(error)
    return row


@lru_cache(maxsize=16)
def _columns(names: tuple[str, ...], wanted: Wanted) -> _Columns:
    keys = {_key(name): name for name in reversed(names)}

    def find(given: str | None, known: str) -> str | None:
        choices = known.split() if given is None else [_key(given)]
        return next((keys[key] for key in choices if key and key in keys), None)

    lettered = list(takewhile(keys.__contains__, "abcdefgh"))
    numbered = sorted(key for key in keys if re.fullmatch(_ONE_CARD, key))
    if column := find(wanted.cards, _CARDS):
        cards = [column]
    else:
        several = map(_key, wanted.cards.split(",")) if wanted.cards else numbered or lettered
        cards = [keys.get(key, "") for key in several]
        cards = cards if len(cards) > 1 and all(cards) else []
    if column and not wanted.cards and len(numbered or lettered) > 3:
        cards = [keys[key] for key in numbered or lettered]  # `hand` then only numbers the rows
    answers = f"{_ANSWER} {_OUTPUT} {_SOLUTION}"
    if wanted.outputs:  # A test set's key may be its `answer`, or its `output` beside a `response`.
        answers = _OUTPUT if len(keys.keys() & _OUTPUT.split()) == 1 else ""
    answer = find(wanted.answer_column, answers) if wanted.answers else None
    return _Columns(tuple(cards), find(wanted.target_column, _TARGET), answer)


def _key(name: str) -> str:
    return re.sub(r"\W", "", plain(name[:100]))


def _hand(record: dict[str, object], columns: _Columns, wanted: Wanted) -> Hand:
    if not columns.cards:
        raise ValueError(_missing("cards", wanted.cards))
    if wanted.target_column and not columns.target:
        raise ValueError(_missing("target", wanted.target_column))
    stated = _text(record[columns.target]) if columns.target else ""
    if stated and not re.fullmatch(r"\d{1,20}([.,]0{1,2})?", stated):
        raise HandError(HandProblem.BAD_TARGET, stated[:40])
    target = int(re.split("[.,]", stated)[0]) if stated else wanted.target
    cells = [record[name] for name in columns.cards]
    cards = cells[0] if len(cells) == 1 else cells
    if isinstance(cards, list):
        return _listed(cards, target)
    if not _text(cards):
        raise ValueError(f"the cell under {columns.cards[0]!r} is empty")
    hand = read_hand(_text(cards), target)
    if stated and hand.target != target:
        raise ValueError(f"the target is given both as {hand.target} and as {target}")
    return hand


def _listed(cells: list[object], target: int) -> Hand:
    """One card in each cell."""
    cards = [cell for cell in cells if type(cell) is int]
    if len(cards) < len(cells):
        if not all(texts := list(map(_text, cells))):
            raise ValueError("there is an empty cell among the cards: is one missing?")
        # With a target, `3388 1555` is two cards.
        cards = list(read_hand(f"{' '.join(texts)} = {target}").cards)
        if len(cards) != len(cells):
            raise ValueError(f"{len(cells)} cells hold {len(cards)} cards: give one in each")
    sorted_cards(cards, target)
    return Hand(tuple(cards), target)


def _answer(record: dict[str, object], columns: _Columns, wanted: Wanted) -> str:
    if not columns.answer:
        raise ValueError(_no_answer(wanted))
    answer = record[columns.answer]
    if isinstance(answer, list | dict):
        raise ValueError(f"{columns.answer!r} holds more than one text: give one answer a row")
    if not answer and columns.answer == "solution" and record.get("solvable") in (False, "false"):
        return "no way"  # as `solve` writes it
    return _text(answer)


def _text(cell: object) -> str:
    return "" if cell is None else str(cell).strip()


def _no_answer(wanted: Wanted) -> str:
    if wanted.outputs and not wanted.answer_column:
        return "which column is the model's output, not the key? Name it with --answer-column"
    return _missing("answer", wanted.answer_column)


def _missing(what: str, name: str | None) -> str:
    if name:
        return f"no column is named {name!r}"
    return f"no column holds the {what}: name it with --{what}-column"
