"""Feed the answer and hand readers mangled text, and stop at the first broken promise.

    python scripts/fuzz_readers.py --seconds 600

Right answers and hands are disguised as people type them, and must still be read. Then they are
mangled, and must get a verdict that holds together, quickly.
"""

import argparse
import ast
import faulthandler
import operator
import random
import time
from collections import Counter
from fractions import Fraction

import solver

HANG_SECONDS = 20
SLOW_SECONDS = 0.25
WORK = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
DISGUISES = {
    "+": ["+", " + ", "＋", "加", "➕"],
    "-": ["-", " − ", "–", "减", "➖"],
    "*": ["*", " × ", "x", "Х", "·", "乘以", "✖️"],
    "/": ["/", " ÷ ", ":", "除以"],
    "(": ["(", "[", "（", "【\u200b"],
    ")": [")", "}", "）"],
    "=": ["=", " = ", "＝", "等于"],
    ",": [",", "; ", "\n", "\r\n", "。"],
    **{str(digit): [str(digit), chr(0xFF10 + digit), chr(0x6F0 + digit)] for digit in range(10)},
}
PIECES = [
    *(piece for pieces in DISGUISES.values() for piece in pieces),
    *"AJQKaxe!?.^%²√½除点 \t\0\ud800\ufffd\u202e🔟♠İß…",
    *["**", "//", "=24", "1/3", "-3", "0.5", "1,5", "1. ", "->", "9" * 40, "(" * 16, ")" * 16],
]


def disguise(rng: random.Random, text: str) -> str:
    return "".join(rng.choice(DISGUISES.get(character, [character])) for character in text)


def mangle(rng: random.Random, text: str) -> str:
    for _ in range(rng.choice([1, 1, 2, 3, 8, 30])):
        start = rng.randint(0, len(text))
        stop = start + rng.choice([0, 0, 1, 1, 5])
        stray = chr(rng.randrange(rng.choice([0x80, 0x3400, 0x110000])))
        again = text[start : start + 6] * rng.randint(1, 30)
        piece = rng.choices(["", stray, again, rng.choice(PIECES)], weights=[3, 2, 1, 10])[0]
        text = text[:start] + piece + text[stop:]
    return text


def evaluate(node: ast.expr) -> Fraction:
    """The value by Python's own grammar, as a second opinion."""
    if isinstance(node, ast.BinOp):
        return Fraction(WORK[type(node.op)](evaluate(node.left), evaluate(node.right)))
    assert isinstance(node, ast.Constant) and isinstance(node.value, int)
    return Fraction(node.value)


def try_answer(text: str, cards: tuple[int, ...]) -> str:
    verdict = solver.check(text, cards)
    assert all(number >= 0 for number in solver.numbers_in(text))
    if isinstance(reason := verdict.reason, solver.Unreadable):
        assert text.startswith(reason.part, reason.position)
        assert reason.part or reason.problem is solver.Problem.EMPTY
    if expression := verdict.expression:
        assert evaluate(ast.parse(str(expression), mode="eval").body) == expression.value
    if verdict.ok:
        assert expression and expression.value == 24
        assert sorted(expression.cards) == sorted(cards)
        assert solver.same(expression, str(expression))
        assert sum(solver.same(expression, way) for way in solver.solutions(cards)) == 1
    assert str(reason)
    return type(reason).__name__ if reason else "right"


def try_hand(text: str) -> str:
    try:
        hand = solver.read_hand(text)
    except solver.HandError as error:
        assert str(error)
        return f"hand {error.problem}"
    assert solver.read_hand(f"{' '.join(map(str, hand.cards))} = {hand.target}") == hand
    return "hand read"


def one_round(rng: random.Random) -> list[str]:
    """Try one hand and one of its answers. Gives the outcomes."""
    cards = solver.deal(rng, deck=rng.choice(list(solver.Deck)))
    way = rng.choice(solver.solutions(cards))
    answer = rng.choice([str(way), f"{way}=24", f"24={way}", ",".join(map(str, way.steps()))])
    answer, hand = disguise(rng, answer), rng.choice([" ", ", ", "、", "♠"]).join(map(str, cards))
    assert solver.check(answer, cards).ok, ascii(answer)
    assert solver.read_hand(hand).cards == cards, ascii(hand)
    outcomes = []
    for _ in range(20):
        text = mangle(rng, rng.choice([answer, answer, hand]))
        start = time.process_time()
        try:
            outcomes += [try_answer(text, cards), try_hand(text)]
            assert time.process_time() - start < SLOW_SECONDS, "slow"
        except Exception as error:
            error.add_note(f"for {cards} and {text!a}")
            raise
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description="Fuzz the answer and hand readers.")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--seed", type=int, default=24)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    outcomes: Counter[str] = Counter()
    while time.process_time() < options.seconds:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        outcomes.update(one_round(rng))
    print(f"{outcomes.total() // 2:,} texts through both readers, with no fault")
    for outcome, count in outcomes.most_common():
        print(f"{count:>12,}  {outcome}")


if __name__ == "__main__":
    main()
