"""The solver's command line."""

import argparse

from solver import read_hand, solve


def main(argv: list[str] | None = None, prog: str = "python -m solver") -> int:
    parser = argparse.ArgumentParser(prog=prog)
    parser.add_argument("command", choices=["solve"])
    parser.add_argument("cards", nargs="+")
    hand = read_hand(" ".join(parser.parse_args(argv).cards))
    solution = solve(hand.cards, hand.target)
    print(solution or "no solution")
    return 0 if solution else 1
