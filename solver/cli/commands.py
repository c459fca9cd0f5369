"""The solver's command line: solve, check and deal."""

import io
import os
import random
import sys
import time
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from solver.cli.files import read_rows
from solver.cli.lines import rows_of_line
from solver.cli.options import parser_for, rules_of, target_of
from solver.cli.output import Csv, JsonLines, Output, Text
from solver.cli.reports import Extras, Report, checked, checked_columns, dealt, solved
from solver.cli.rows import Row, Wanted
from solver.dealing import Deck, NoHands, deal, deal_countdown
from solver.hand import Hand, HandError, check_target
from solver.text.hands import read_hand

YES, NO, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
_PROGRESS_SECONDS = 2.0


def main(argv: list[str] | None = None, prog: str = "python -m solver") -> int:
    options = parser_for(prog).parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a verdict may quote what the console cannot show
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        check_target(target_of(options))
        return max({"solve": _solve, "check": _check, "deal": _deal}[options.command](options))
    except BrokenPipeError:
        # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return NO
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ValueError, OSError) as error:
        print(f"{prog}: {error}", file=sys.stderr)
        return NO if isinstance(error, NoHands) else BAD_INPUT


def dealt_hands(options: Namespace) -> Iterator[Hand]:
    """The hands that the options of `add_dealing` ask for, no two alike."""
    if options.count < 1:
        raise ValueError("--count is 1 or more")
    draw = _dealer(options)
    seen: dict[Hand, None] = {}
    avoid: set[tuple[int, ...]] = set()
    while len(seen) < options.count:
        # Countdown's games are drawn freely, so one that came before is drawn again.
        draws = (draw(avoid) for _ in range(20 if options.countdown else 1))
        if not (hand := next((hand for hand in draws if hand not in seen), None)):
            raise NoHands(f"found only {len(seen)} such hands")
        seen[hand] = None
        avoid.add(hand.cards)
        yield hand


def _dealer(options: Namespace) -> Callable[[set[tuple[int, ...]]], Hand]:
    rng, target = random.Random(options.seed), target_of(options)
    kind = {"level": options.level, "possible": not options.impossible}
    if options.countdown:
        if options.kids or {options.target, options.deck, options.size} != {None}:
            raise ValueError("--countdown draws its own six tiles and target")
        return lambda _: deal_countdown(rng, large=options.large, **kind)
    if options.large is not None:
        raise ValueError("--large goes with --countdown")
    kind |= {
        "deck": options.deck or Deck.FULL,
        "size": 4 if options.size is None else options.size,
        "rules": rules_of(options),
        "kids": options.kids,
    }
    return lambda avoid: Hand(deal(rng, target=target, avoid=avoid, **kind), target)


def _solve(options: Namespace) -> Counter[int]:
    extras = Extras(options.all, options.steps, options.closest, options.rate)
    rules = rules_of(options)
    wanted = Wanted(target_of(options), False, False, options.cards_column, options.target_column)
    rows = rows_of_line(" ".join(options.words), 0, wanted) if options.words else None
    return _report_on(
        rows or _input(options, wanted),
        lambda hand, _: solved(hand, extras, rules),
        extras.columns(),
        options,
    )


def _check(options: Namespace) -> Counter[int]:
    columns = options.cards_column, options.target_column, options.answer_column
    wanted = Wanted(target_of(options), True, options.grade, *columns)
    rules = rules_of(options)
    codes = _report_on(
        _hand_and_answer(options.words, wanted) if options.words else _input(options, wanted),
        lambda hand, answer: checked(hand, answer, rules, options.grade),
        checked_columns(options.grade),
        options,
    )
    if not (options.words or options.quiet):
        unread = f"; {codes[BAD_INPUT]:,} more could not be read" if codes[BAD_INPUT] else ""
        print(f"{codes[YES]:,} of {codes[YES] + codes[NO]:,} right{unread}", file=sys.stderr)
    return codes


def _hand_and_answer(words: list[str], wanted: Wanted) -> list[Row]:
    if len(words) == 1:
        return rows_of_line(words[0], 0, wanted)
    try:
        return [Row(0, read_hand(" ".join(words[:-1]), wanted.target), words[-1])]
    except HandError:
        if not any(sign in words[0] for sign in "+-*/x:×÷−("):
            raise
        return [Row(0, read_hand(" ".join(words[1:]), wanted.target), words[0])]


def _deal(options: Namespace) -> Counter[int]:
    rules = rules_of(options)
    is_rated = options.json or options.csv
    return _report_on(
        (Row(0, hand) for hand in dealt_hands(options)),
        lambda hand, _: dealt(hand, rules, options.answers, is_rated, options.kids),
        Extras(rating=True).columns(),
        options,
    )


def _input(options: Namespace, wanted: Wanted) -> Iterator[Row]:
    if options.file is None and sys.stdin.isatty():
        raise ValueError("give cards such as 8 3 8 3, or --file, or pipe lines in")
    return read_rows(options.file or "-", options.encoding, wanted)


def _report_on(
    rows: Iterable[Row], work: Callable[[Hand, str], Report], columns: list[str], options: Namespace
) -> Counter[int]:
    """Write a report on each row, and count their exit codes. A bad line stops nothing."""
    from_file = options.command != "deal" and not options.words
    output: Output = JsonLines() if options.json else Text()
    if options.csv:
        output = Csv([*columns, "line", "error"] if from_file else columns)
    codes: Counter[int] = Counter()
    last_said = time.monotonic()
    for row in rows:
        report = _report(row, work)
        output.write(report, row)
        codes[BAD_INPUT if not report else YES if report.ok else NO] += 1
        if not options.quiet and time.monotonic() - last_said > _PROGRESS_SECONDS:
            print(f"{codes.total():,} done", file=sys.stderr)
            last_said = time.monotonic()
    if not codes:
        raise ValueError("no hands in the input: give one on each line, such as 8 3 8 3")
    return codes


def _report(row: Row, work: Callable[[Hand, str], Report]) -> Report | None:
    if row.hand:
        try:
            return work(row.hand, row.answer)
        except HandError as error:  # too many cards for what was asked
            row.error = str(error)
    if not row.line:
        raise ValueError(row.error)
    print(f"line {row.line}: {row.error}", file=sys.stderr)
    return None
