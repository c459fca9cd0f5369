"""How fast answers are checked and graded, and how much memory a long file takes.

python benchmarks/reading.py
"""

import random
import resource
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial

import solver

HAND = [1, 2, 3, 4]
# Each is repeated to the length of the text.
TEXTS = {
    "reasoning": "Let me try (1+2)*3+4 = 13. That is too small, so I need another idea.\n",
    "Chinese reasoning": "试试（1+2）×3+4=13，太小了，换一个思路。\n",
    "prose with no sum": "I am still thinking about the answer to this one.\n",
    **{repr(piece): piece for piece in ("1", "1 ", "1+", "(", "1(((((((", " ", "\n", ". ", "a")},
    **{repr(piece): piece for piece in ("answer", "answer:", "answer: 24\n", "<answer", "<")},
    **{repr(piece): piece for piece in ("\\boxed{", "\\boxed{24}", "</think>", "答案", "😍", "İ")},
    **{repr(piece): piece for piece in ("1+1=2\n", "1) 1,1=😍!一\n1+1 ", "1\\left(", "$", "**")},
    **{repr(piece): piece for piece in ("1(+(", "(+(1 ", "a+1", "1 1+ a", "final final answer")},
    **{repr(piece): piece for piece in ("<s>", "<|a", "<|a|>", "<think>", "</thin", "[/THINK]")},
    **{repr(piece): piece for piece in ("1*2*3*4 or ", "1*2*3*4 is wrong. ", "Answer: 1*2*3*4, ")},
    **{repr(piece): piece for piece in ("score ", "1-2 tries ", "Wait, 1*2*3*4\n", "impossible. ")},
}


def seconds(work: Callable[[], object]) -> float:
    """The best of three."""
    times = []
    for _ in range(3):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def check_all(answers: list[tuple[str, tuple[int, ...]]]) -> None:
    for text, cards in answers:
        solver.check(text, cards)


def checking() -> None:
    rng = random.Random(1)
    ways = [(solver.solve(cards), cards) for cards in (solver.deal(rng) for _ in range(1000))]
    for form in ("{}", "{} = 24", "Answer: {} = 24", "is it {}? :)"):
        answers = [(form.format(way), cards) for way, cards in ways]
        print(
            f"check {form:20} {len(answers) / seconds(partial(check_all, answers)):9,.0f} a second"
        )


def grading() -> None:
    print(f"{'grade, MB a second':30} {'200,000':>9} {'1,000,000':>9} characters")
    for name, piece in TEXTS.items():
        texts = [piece * (length // len(piece)) for length in (200_000, 1_000_000)]
        rates = [len(t.encode()) / seconds(partial(solver.grade, t, HAND)) / 1e6 for t in texts]
        print(f"{name:30} {rates[0]:9,.0f} {rates[1]:9,.0f}")


def streaming() -> None:
    for count in (10_000, 200_000):
        with tempfile.NamedTemporaryFile("w", suffix=".csv") as file:
            file.write("id,cards,answer\n")
            file.writelines(f"{row},3 3 8 8,8/(3-8/3)\n" for row in range(count))
            file.flush()
            before = resource.getrusage(resource.RUSAGE_CHILDREN)
            command = [sys.executable, "-m", "solver", "check", "-q", "--csv", "-f", file.name]
            subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
            after = resource.getrusage(resource.RUSAGE_CHILDREN)
        rate = count / (sum(after[:2]) - sum(before[:2]))
        print(f"check --csv, {count:,} rows: {rate:,.0f} a second, {after.ru_maxrss // 1024} MB")


if __name__ == "__main__":
    streaming()  # first, as a child's peak memory counts what its parent held
    checking()
    grading()
