"""The solver's command line: solve, check and deal."""

import io
import json
import os
import random
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from functools import partial

from solver.cli.batch import numbered_lines, read_answer_line, read_hand_line, with_progress
from solver.cli.reports import Extras, Report, checked, dealt, solved
from solver.dealing import Deck, NoHands, deal
from solver.difficulty import Level
from solver.hand import Hand, HandError, check_target
from solver.text.hands import read_hand

YES, NO, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130
_EXIT_CODES = "Exit code: 0 all solved, right or dealt; 1 not all; 2 bad input."


def main(argv: list[str] | None = None, prog: str = "python -m solver") -> int:
    options = _parser(prog).parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a verdict may quote what the console cannot show
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        check_target(options.target)
        return max(with_progress(options.run(options), not options.quiet), default=YES)
    except BrokenPipeError:
        # As after `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return NO
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ValueError, OSError) as error:
        print(f"{prog}: {error}", file=sys.stderr)
        return NO if isinstance(error, NoHands) else BAD_INPUT


def _solve(options: Namespace) -> Iterator[int]:
    extras = Extras(options.all, options.steps, options.closest, options.rate)

    def report_on(line: str) -> Report:
        return solved(read_hand_line(line, options.target), extras)

    if options.words:
        yield _show(report_on(" ".join(options.words)), options)
    else:
        yield from _each_line(report_on, options)


def _check(options: Namespace) -> Iterator[int]:
    target = options.target
    if options.words:
        yield _show(checked(*_hand_and_answer(options.words, target)), options)
    else:
        yield from _each_line(lambda line: checked(*read_answer_line(line, target)), options)


def _hand_and_answer(words: list[str], target: int) -> tuple[Hand, str]:
    if len(words) == 1:
        return read_answer_line(words[0], target)
    try:
        return read_hand(" ".join(words[:-1]), target), words[-1]
    except HandError:
        if not any(sign in words[0] for sign in "+-*/x:×÷−("):
            raise
        return read_hand(" ".join(words[1:]), target), words[0]


def _deal(options: Namespace) -> Iterator[int]:
    if options.count < 1:
        raise ValueError("--count is 1 or more")
    draw = partial(
        deal,
        random.Random(options.seed),
        deck=options.deck,
        size=options.size,
        target=options.target,
        level=options.level,
        possible=not options.impossible,
    )
    seen: set[tuple[int, ...]] = set()
    while len(seen) < options.count:
        cards = draw(avoid=seen)
        if cards in seen:
            raise NoHands(f"found only {len(seen)} such hands")
        seen.add(cards)
        yield _show(dealt(Hand(cards, options.target), options.answers), options)


def _each_line(report_on: Callable[[str], Report], options: Namespace) -> Iterator[int]:
    if options.file is None and sys.stdin.isatty():
        raise ValueError("give cards such as 8 3 8 3, or --file, or pipe lines in")
    number = 0
    for number, line in numbered_lines(options.file or "-"):
        try:
            report = report_on(line)
        except ValueError as error:
            print(f"line {number}: {error}", file=sys.stderr)
            if options.json:
                print(json.dumps({"line": number, "error": str(error)}), flush=True)
            yield BAD_INPUT
        else:
            report.data["line"] = number
            yield _show(report, options)
    if not number:
        raise ValueError("no hands in the input: give one on each line, such as 8 3 8 3")


def _show(report: Report, options: Namespace) -> int:
    print(json.dumps(report.data) if options.json else "\n".join(report.lines), flush=True)
    return YES if report.ok else NO


def _parser(prog: str) -> ArgumentParser:
    parser = ArgumentParser(
        prog=prog, description="An exact solver for the 24 game.", epilog=_EXIT_CODES
    )
    commands = parser.add_subparsers(required=True, metavar="solve|check|deal")

    def command(name: str, run: Callable[[Namespace], Iterator[int]], does: str) -> ArgumentParser:
        each = commands.add_parser(name, help=does, description=does, epilog=_EXIT_CODES)
        each.set_defaults(run=run)
        each.add_argument("-t", "--target", type=int, default=24, help="the number to make (24)")
        each.add_argument("--json", action="store_true", help="write one JSON object a line")
        each.add_argument("-q", "--quiet", action="store_true", help="show no progress")
        return each

    solving = command("solve", _solve, "find a way to make the target")
    _add_input(solving, "CARD", "such as 8 3 8 3, or 25 50 75 100 3 6 = 952")
    solving.add_argument("--all", action="store_true", help="every different way (up to 5 cards)")
    solving.add_argument("--steps", action="store_true", help="the solution step by step")
    solving.add_argument("--closest", action="store_true", help="the nearest miss (up to 6 cards)")
    solving.add_argument("--rate", action="store_true", help="level, time and ways (up to 5 cards)")

    checking = command("check", _check, "judge an answer")
    _add_input(checking, "WORD", 'the cards and the answer in quotes: 3 3 8 8 "8/(3-8/3)"')

    dealing = command("deal", _deal, "deal hands, no two alike")
    dealing.add_argument("-n", "--count", type=int, default=1, help="how many hands (1)")
    dealing.add_argument("--seed", type=int, help="the same seed deals the same hands")
    dealing.add_argument("--level", choices=[level.value for level in Level])
    dealing.add_argument("--deck", choices=[deck.value for deck in Deck], default=Deck.FULL)
    dealing.add_argument("--size", type=int, default=4, help="cards in a hand, 2 to 5 (4)")
    dealing.add_argument("--impossible", action="store_true", help="hands that have no way")
    dealing.add_argument("--answers", action="store_true", help="a solution after each hand")
    return parser


def _add_input(parser: ArgumentParser, name: str, words: str) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument("words", nargs="*", default=[], metavar=name, help=words)
    source.add_argument("-f", "--file", help="read one from each line; the default is a pipe")
