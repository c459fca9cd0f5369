from fractions import Fraction

import pytest

from solver import COUNTDOWN, MAX_OUTPUT, Rules, Solvable, TooLong, WrongValue, grade

HAND = [1, 2, 3, 4]
THINKING = "Let me try 1+2+3+4 = 10. No. Maybe 4*3 = 12, and then?\n" * 4000


@pytest.mark.parametrize(
    ("output", "judged"),
    [
        ("<answer>\n1*2*3*4\n</answer> or 1+2", "1*2*3*4"),
        ("<answer>1+2+3+4</answer> no: <ANSWER>1*2*3*4", "1*2*3*4"),
        (r"$\boxed{\frac{4}{1} \times 2 \times 3}$ as 4+4=8", r"\frac{4}{1} \times 2 \times 3"),
        (r"So \[ 1 \cdot 2 \cdot 3 \cdot 4 = \boxed{24} \]", r"So \[ 1 \cdot 2 \cdot 3 \cdot 4 ="),
        ("Answer: 1*2*3*4 = 24\nFinal answer: 24", "1*2*3*4 = 24"),
        ("**Final Answer**\n\n1*2*3*4 = 24\n\nUnlike 1+2+3+4.", "1*2*3*4 = 24"),
        ("Answer: 1+2=3\n3+3=6\n6*4=24", "1+2=3\n3+3=6\n6*4=24"),
        ("答案：1×2×3×4。\n验算：2×3=6", "1×2×3×4。"),
        ("Ответ: 1*2*3*4", "1*2*3*4"),
        ("İİ Respuesta final: 1*2*3*4", "1*2*3*4"),
        ("Answer: 1+2+3+4</think>So 1*2*3*4 works.", "So 1*2*3*4 works."),
        ("It is 1*2*3*4 = 24. There is no other solution.", "It is 1*2*3*4 = 24."),
        ("1+2=3 (left: 3 3 4)\n3+3=6\nGood.\n6*4=24\nDone!", "1+2=3 (left: 3 3 4)\n3+3=6\n6*4=24"),
        ("(1+2+3)*4\n= 6*4\n= 24", "(1+2+3)*4\n= 6*4"),
        ("(1+2+3)*4 = 24\nCheck: 6*4 = 24", "(1+2+3)*4 = 24\nCheck: 6*4 = 24"),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_the_final_answer_is_judged(output, judged):
    verdict = grade(THINKING + output, HAND)
    assert (verdict.reason, verdict.text) == (None, judged)


@pytest.mark.parametrize(
    "ending",
    [
        "Answer: 1+2+3+4",
        "No, wait: 1+2+3+4 = 24",
        "Hmm, no. 12*2 = 24",
        r"\boxed{1+2+3+4}",
        "Answer: I give up",
        "<answer></answer>",
        "<answer>24 is out of reach</answer>",
        "So it is impossible.",
        "24+1 = 25",
    ],
)
@pytest.mark.parametrize("between", ["\n", ". ", ", "])
def test_an_abandoned_answer_earns_nothing(between, ending):
    assert not grade(f"Try (1+2+3)*4 = 24{between}{ending}", HAND)


def test_a_wrong_answer_says_why():
    verdict = grade("Answer: 1*2*3*4\nAnswer: 1+2+3+4 = 24", HAND)
    assert (verdict.reason, verdict.text) == (WrongValue(Fraction(10)), "1+2+3+4 = 24")


@pytest.mark.parametrize(
    "claim",
    [
        "Answer: None",
        r"\boxed{\text{No solution}}",
        "1+1+1+1 = 4, so there is no way to obtain 24.",
        "It is not possible to make 24 with 1, 1, 1, and 1.\nSorry!",
        "这四个数无法算出24。",
    ],
    ids=ascii,
)
def test_impossible_is_right_only_if_it_is(claim):
    assert grade(THINKING + claim, [1, 1, 1, 1]).ok
    assert grade(THINKING + claim, HAND).reason == Solvable()


def test_rules():
    assert grade("100*3 = 300\n300+7 = 307", [100, 3, 7, 9, 9, 2], 307, rules=COUNTDOWN).ok
    assert not grade("Answer: 8/(3-8/3)", [3, 3, 8, 8], rules=Rules(whole=True))


def test_the_limit():
    assert grade("1*2*3*4".rjust(MAX_OUTPUT), HAND).ok
    assert grade("1*2*3*4".rjust(MAX_OUTPUT + 1), HAND).reason == TooLong(MAX_OUTPUT)
    assert not grade("", HAND)
