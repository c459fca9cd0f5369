"""Feed every reader mangled text, and stop at the first broken promise.

    python scripts/fuzz_readers.py --seconds 600

Right answers and hands are disguised as people type them, and must still be read. Then they are
mangled, and must get a verdict that holds together, quickly. Models' outputs and files go the
same way, through `grade` and the command line.
"""

import argparse
import ast
import faulthandler
import io
import json
import operator
import random
import sys
import time
from collections import Counter
from contextlib import redirect_stderr, redirect_stdout
from fractions import Fraction

import solver
from solver import cli

HANG_SECONDS = 20
SLOW_SECONDS = 0.25
WORK = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
DISGUISES = {
    "+": ["+", " + ", "＋", "加", "➕", " plus ", " más ", " плюс "],
    "-": ["-", " − ", "–", "减", "➖", " minus "],
    "*": ["*", " × ", "x", "Х", "·", "乘以", "✖️", " times ", " por ", "\\times "],
    "/": ["/", " ÷ ", ":", "除以", " divided by ", " \\div "],
    "(": ["(", "[", "（", "【\u200b", "\\left("],
    ")": [")", "}", "）"],
    "=": ["=", " = ", "＝", "等于", "得", " equals "],
    ",": [",", "; ", "\n", "\r\n", "。"],
    **{str(digit): [str(digit), chr(0xFF10 + digit), chr(0x6F0 + digit)] for digit in range(10)},
}
PIECES = [
    *(piece for pieces in DISGUISES.values() for piece in pieces),
    *"AJQKaxe!?.^%²√½除点 \t\0\ud800\ufffd\u202e🔟♠İß…",
    *["**", "//", "=24", "1/3", "-3", "0.5", "1,5", "1. ", "->", "9" * 40, "(" * 16, ")" * 16],
    *[
        "一",
        "十",
        "二十四",
        "四六",
        "的和",
        "的商",
        "再",
        "和",
        "算",
        "第3题",
        "无解",
        "😍",
        "😔",
        "😩",
    ],
    *[" then ", " is ", " and ", " one ", " twenty-", " make ", " foo ", " a ", ":)", "(1) ", ": "],
    *["\\frac", "\\frac{", "}{", "\\boxed{", "$", "<answer>", "</think>", "Answer:", "(left: 4)"],
    *[
        " or ",
        " is wrong",
        "Wait, ",
        "<think>",
        "</s>",
        "score 9/10",
        "括号",
        "两个3",
        "○",
        "（5分）",
    ],
    *['"', "|", "\r", "cards", "null", "[]", "{}", "1e999", "true"],
]
DRESSES = ["{}", "{}", "Answer: {}", "is it {}? :)", "答案是{}吧", "**{}**", "<answer>{}</answer>"]
OUTPUTS = ["Try 1+1. No.\nAnswer: {}", "1+1=3</think>\n$\\boxed{{{}}}$", "Hmm, 2*2=4.\n\nSo {}."]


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
    assert verdict.text in text
    assert verdict.is_arithmetic in (True, False) and len(verdict.left) != 1
    if bracketed := verdict.bracketed:
        assert solver.check(bracketed, cards).ok
    assert str(solver.check(text).reason) and str(solver.check(text, cards, rules=solver.COUNTDOWN))
    if verdict.ok:
        assert expression and expression.value == 24
        assert sorted(expression.cards) == sorted(cards)
        assert solver.same(expression, str(expression))
        assert sum(solver.same(expression, way) for way in solver.solutions(cards)) == 1
    assert str(reason)
    return type(reason).__name__ if reason else "right"


def try_output(text: str, cards: tuple[int, ...]) -> str:
    verdict = solver.grade(text, cards)
    assert not verdict or solver.check(verdict.text, cards).ok
    return "graded right" if verdict else "graded wrong"


def try_hand(text: str) -> str:
    try:
        hands = solver.read_hands(text)
    except solver.HandError as error:
        assert str(error)
        return f"hand {error.problem}"
    for hand in hands:
        assert solver.read_hand(f"{' '.join(map(str, hand.cards))} = {hand.target}") == hand
    return "hand read"


def try_file(text: str) -> str:
    """Whatever happens, there is an exit code, and bad input is explained."""
    stdin, errors = sys.stdin, io.StringIO()
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode(errors="surrogatepass")))
    try:
        with redirect_stdout(io.StringIO()), redirect_stderr(errors):
            command = ["check", "--csv"] if len(text) % 4 else ["solve", "--json"]
            code = cli.main([*command, "--quiet"])
    finally:
        sys.stdin = stdin
    assert (code == 2) == bool(errors.getvalue()) or "use --json" in errors.getvalue()
    return f"file, exit code {code}"


def files(cards: tuple[int, ...], way: str) -> list[str]:
    hand, record = " ".join(map(str, cards)), json.dumps({"id": 1, "nums": cards, "answer": way})
    return [
        *(f"{hand}{mark}{way}" for mark in (": ", ",", "\t")),
        *(f"Homework\nNo;Answer;Hand\r\n1;{way};{hand}", record, f"[\n{record}\n]"),
        f'a,b,c,d,answer\n{hand.replace(" ", ",")},"{way}"',
    ]


def one_round(rng: random.Random) -> list[str]:
    """Try one hand and one of its answers. Gives the outcomes."""
    cards = solver.deal(rng, deck=rng.choice(list(solver.Deck)))
    way = rng.choice(solver.solutions(cards))
    answer = rng.choice([str(way), f"{way}=24", f"24={way}", ",".join(map(str, way.steps()))])
    answer = rng.choice(DRESSES).format(disguise(rng, answer))
    hand = rng.choice([" ", ", ", "、", "♠"]).join(map(str, cards))
    output, file = rng.choice(OUTPUTS).format(way), rng.choice(files(cards, str(way)))
    assert solver.check(answer, cards).ok, (cards, answer)
    assert solver.grade(output, cards).ok, (cards, output)
    stated = solver.check(hand + rng.choice(["：", ": ", "\n"]) + answer)
    assert stated.ok and stated.cards == tuple(sorted(cards)), (hand, answer)
    assert not solver.grade(f"{output}\nNo, that is wrong.", cards), (cards, output)
    assert solver.read_hand(hand).cards == cards, ascii(hand)
    outcomes = []
    for turn in range(20):
        text = mangle(
            rng, rng.choice([answer, f"{hand}: {answer}", hand, output]) if turn > 3 else file
        )
        start = time.process_time()
        try:
            outcomes += [try_answer(text, cards), try_hand(text), try_output(text, cards)]
            assert time.process_time() - start < SLOW_SECONDS, "slow"
            outcomes += [try_file(text)] if turn <= 3 else []
        except Exception as error:
            error.add_note(f"for {cards} and {text!a}")
            raise
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description="Fuzz every reader.")
    parser.add_argument("--seconds", type=float, default=60, help="of CPU time")
    parser.add_argument("--seed", type=int, default=24)
    options = parser.parse_args()
    rng = random.Random(options.seed)
    outcomes: Counter[str] = Counter()
    while time.process_time() < options.seconds:
        faulthandler.dump_traceback_later(HANG_SECONDS, exit=True)
        outcomes.update(one_round(rng))
    texts = outcomes["graded right"] + outcomes["graded wrong"]
    print(f"{texts:,} texts through every reader, with no fault")
    for outcome, count in outcomes.most_common():
        print(f"{count:>12,}  {outcome}")


if __name__ == "__main__":
    main()
