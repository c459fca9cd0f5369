"""The command line's options."""

from argparse import ArgumentParser, Namespace

from solver.dealing import Deck
from solver.difficulty import Level
from solver.rules import COUNTDOWN, Rules

_EXIT_CODES = "Exit code: 0 all solved, right or dealt; 1 not all; 2 bad input."


def parser_for(prog: str) -> ArgumentParser:
    parser = ArgumentParser(
        prog=prog, description="An exact solver for the 24 game.", epilog=_EXIT_CODES
    )
    commands = parser.add_subparsers(required=True, metavar="solve|check|deal", dest="command")

    def command(name: str, does: str) -> ArgumentParser:
        each = commands.add_parser(name, help=does, description=does, epilog=_EXIT_CODES)
        form = each.add_mutually_exclusive_group()
        form.add_argument("--json", action="store_true", help="write one JSON object a line")
        form.add_argument("--csv", action="store_true", help="write a table for a spreadsheet")
        each.add_argument("-q", "--quiet", action="store_true", help="show no progress or count")
        return each

    solving = command("solve", "find a way to make the target")
    _add_input(solving, "CARD", "such as 8 3 8 3, or 25 50 75 100 3 6 = 952")
    solving.add_argument("--all", action="store_true", help="every different way (up to 5 cards)")
    solving.add_argument("--steps", action="store_true", help="the solution step by step")
    solving.add_argument("--closest", action="store_true", help="the nearest miss (up to 6 cards)")
    solving.add_argument("--rate", action="store_true", help="level, time and ways (up to 5 cards)")

    checking = command("check", "judge an answer")
    _add_input(checking, "WORD", 'the cards and the answer in quotes: 3 3 8 8 "8/(3-8/3)"')
    checking.add_argument("--answer-column", metavar="NAME", help="the column of answers")
    checking.add_argument("--grade", action="store_true", help="judge a model's whole output")

    dealing = command("deal", "deal hands, no two alike")
    add_dealing(dealing)
    dealing.add_argument("--answers", action="store_true", help="a solution after each hand")
    return parser


def add_dealing(parser: ArgumentParser, count: int = 1) -> None:
    """The options that `dealt_hands` reads."""
    _add_rules(parser)
    add = parser.add_argument
    add("-n", "--count", type=int, default=count, help=f"how many hands ({count})")
    add("--seed", type=int, help="the same seed deals the same hands")
    add("--level", choices=[level.value for level in Level])
    add("--deck", choices=[deck.value for deck in Deck])
    add("--size", type=int, help="cards in a hand, 2 to 5 (4)")
    add("--impossible", action="store_true", help="hands that have no way")
    add("--kids", action="store_true", help="cards up to 9, small steps and no division")
    add("--large", type=int, metavar="N", help="with --countdown: how many large tiles, 0 to 4")


def rules_of(options: Namespace) -> Rules:
    return COUNTDOWN if options.countdown else Rules(options.whole, not options.allow_unused)


def target_of(options: Namespace) -> int:
    return 24 if options.target is None else int(options.target)


def _add_rules(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("-t", "--target", type=int, help="the number to make (24)")
    add("--whole", action="store_true", help="no step is a fraction or negative")
    add("--allow-unused", action="store_true", help="cards may go unused")
    add("--countdown", action="store_true", help="both of those; deal draws Countdown's tiles")


def _add_input(parser: ArgumentParser, name: str, words: str) -> None:
    _add_rules(parser)
    source = parser.add_mutually_exclusive_group()
    source.add_argument("words", nargs="*", default=[], metavar=name, help=words)
    source.add_argument("-f", "--file", help="lines, CSV, TSV or JSON; the default is a pipe")
    add = parser.add_argument
    add("--encoding", default="UTF-8", help="of the input, such as gbk or cp1252 (UTF-8)")
    add("--cards-column", metavar="NAME", help="the column of cards, or several as in a,b,c,d")
    add("--target-column", metavar="NAME", help="the column of targets")
