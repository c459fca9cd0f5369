"""`twentyfour sheet`: a PDF to print, of dealt hands or one's own."""

import random
import sys
from argparse import ArgumentParser, Namespace
from itertools import islice
from pathlib import Path

import solver
from bot.views.languages import nearest
from bot.views.sheet import MAX_HANDS, Paper, Sheet, SheetHand
from solver import Hand
from solver.cli.commands import BAD_INPUT, INTERRUPTED, NO, YES, dealt_hands
from solver.cli.files import read_rows
from solver.cli.options import add_dealing, rules_of, target_of
from solver.cli.rows import Wanted

_USUAL_COUNT = 20
_ONLY_FOR_DEALING = ("count", "seed", "level", "deck", "size", "impossible", "large")


def main(argv: list[str]) -> int:
    parser = _parser()
    options = parser.parse_args(argv)
    try:
        if options.pdf != "-" and Path(options.pdf).exists() and not options.replace:
            raise ValueError(f"{options.pdf} is there already: give another name, or --replace")
        is_own = options.hand or options.file
        hands = _own_hands(options, parser) if is_own else _dealt_hands(options)
        _write(_sheet(hands, options), options.pdf)
    except KeyboardInterrupt:
        return INTERRUPTED
    except (ValueError, OSError) as error:
        _tell(f"twentyfour: {error}")
        return NO if isinstance(error, solver.NoHands) else BAD_INPUT
    if options.pdf != "-":
        again = "" if is_own else f" --seed {options.seed} deals the same again."
        _tell(
            f"Wrote {options.pdf}: {len(hands)} hand{'s' * (len(hands) > 1)}, then the key.{again}"
        )
    return YES


def _dealt_hands(options: Namespace) -> list[Hand]:
    if options.count > MAX_HANDS:
        raise ValueError(f"a sheet holds up to {MAX_HANDS} hands")
    if options.seed is None:
        options.seed = random.randrange(10**6)
    return list(dealt_hands(options))


def _own_hands(options: Namespace, parser: ArgumentParser) -> list[Hand]:
    for name in _ONLY_FOR_DEALING:
        if getattr(options, name) != parser.get_default(name):
            raise ValueError(f"--{name} is for dealing, and does not go with hands of your own")
    target = target_of(options)
    hands = [hand for text in options.hand for hand in solver.read_hands(text, target)]
    if options.file:
        for row in islice(read_rows(options.file, options.encoding, Wanted(target)), MAX_HANDS + 1):
            if not row.hand:
                raise ValueError(f"line {row.line}: {row.error}")
            hands.append(row.hand)
    if not 1 <= len(hands) <= MAX_HANDS:
        raise ValueError(f"a sheet holds 1 to {MAX_HANDS} hands")
    return hands


def _sheet(hands: list[Hand], options: Namespace) -> Sheet:
    return Sheet(
        tuple(_with_key(hand, number, options) for number, hand in enumerate(hands, 1)),
        tiles=options.countdown,
        whole=rules_of(options).whole,
        language=nearest(options.language),
        title=options.title,
        link=options.link,
        paper=Paper(options.paper),
    )


def _with_key(hand: Hand, number: int, options: Namespace) -> SheetHand:
    cards, target, rules = hand.cards, hand.target, rules_of(options)
    way = None
    if options.kids and len(cards) <= solver.MAX_WAYS_CARDS:
        way = solver.gentle_way(cards, target, rules=rules)
    way = way or solver.solve(cards, target, rules=rules)
    if not (way or options.impossible):
        _tell(f"Hand {number}, {' '.join(map(str, cards))}, cannot make {target}. The key says so.")
    if not way and options.countdown and len(cards) <= solver.MAX_CLOSEST_CARDS:
        way = solver.closest(cards, target, rules=rules)
    return SheetHand(cards, target, str(way) if way else None)


def _write(sheet: Sheet, name: str) -> None:
    from bot.views.sheet.pdf import draw  # slow to import, and bad input needs none of it

    if name == "-":
        sys.stdout.buffer.write(draw(sheet))
    else:
        Path(name).write_bytes(draw(sheet))


def _tell(text: str) -> None:
    print(text, file=sys.stderr)


def _parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="twentyfour sheet",
        description="Make a PDF to print: hands with room to work, and then the answer key.",
    )
    add = parser.add_argument
    add("pdf", metavar="FILE", help="the PDF to write, or - for stdout")
    add_dealing(parser, _USUAL_COUNT)
    add(
        "--hand", action="append", default=[], help='one of your own, as "3 3 8 8"; may be repeated'
    )
    add("-f", "--file", metavar="HANDS", help="your own hands, as solve reads them; - for stdin")
    add("--encoding", default="UTF-8", help="of that file, such as gbk or cp1252 (UTF-8)")
    add("--title", default="", help="printed at the top of each page")
    add("--link", default="", help="printed as a QR code, such as a challenge's link")
    add("--paper", type=str.lower, choices=[paper.value for paper in Paper], default=Paper.A4)
    add("--language", help="of the title: zh-TW prints Chinese characters in Taiwan's forms")
    add("--replace", action="store_true", help="overwrite FILE if it is there")
    return parser
