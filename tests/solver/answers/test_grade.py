import re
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
        "It is impossible. Whatever I try, it does not work.",
        "Impossible. I give up.",
        "No solution, whether or not fractions are allowed.",
        "It is impossible: the most is (1+1)*(1+1) = 4.",
        "No solution</s>",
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


def test_a_step_is_no_rival_where_cards_may_go_unused():
    assert grade("Answer: 100*3, 300+7", [100, 3, 7, 9, 9, 2], 307, rules=COUNTDOWN).ok


def test_rules():
    assert grade("100*3 = 300\n300+7 = 307", [100, 3, 7, 9, 9, 2], 307, rules=COUNTDOWN).ok
    assert not grade("Answer: 8/(3-8/3)", [3, 3, 8, 8], rules=Rules(whole=True))


def test_the_limit():
    assert grade("1*2*3*4".rjust(MAX_OUTPUT), HAND).ok
    assert grade("1*2*3*4".rjust(MAX_OUTPUT + 1), HAND).reason == TooLong(MAX_OUTPUT)
    assert not grade("", HAND)


# R and S are right, and W is wrong.
NOT_STOOD_BY = r"""
R = 24? No, that does not work. I give up.
R = 24? No.
R is wrong.
R = 24 is not correct
R doesn't work
R = 24 ❌
Answer: R⏎Actually no. It is impossible.
Answer: R⏎It is impossible.
Answer: R⏎Wait, that is wrong. Actually W = 24
Answer: R⏎Actually, W = 24
Answer: R. Scratch that.
Answer: R⏎Check: 6*4 = 25. That's wrong.
Answer: R⏎Let me try W = 10. Hmm. I give up.
<answer>R</answer> Sorry, I made a mistake.
\boxed{R}⏎This answer is incorrect.
R = \boxed{24}, but that is wrong.
答案：R。不对，我算错了。
R＝24，不對
Respuesta: R⏎No, eso es incorrecto.
Ответ: R⏎Нет, это неверно.
Answer: not R
The answer is not R.
Wrong answer: R
答案不是R
Answer: W or R
Answer: R or W
Answer: 12*2 or R
Answer: W, R
Answer: R⏎or W
Answer: R or impossible
Either W or R.
It is W.⏎Or maybe R.
<answer>W⏎R</answer>
<answer>W</answer> or <answer>R</answer>
\boxed{W} or \boxed{R}
\boxed{W}, \boxed{R}
\boxed{W \text{ or } R}
答案：W或R
Ответ: W или R
<think>R = 24 maybe
<think>Answer: R
<think>R = 24</think>
<think>R = 24</think><|im_end|>
<thinking>\boxed{R}
<think>Hmm.</think><think>R = 24
<thinking>Answer: R</thinking>I do not know.
<|channel|>analysis<|message|>R = 24
Answer: R ≠ 24
Answer: R != 24
Answer: R + x
Answer: R⏎+ 5
R = 24. Let me try 4/3 instead
Answer:⏎- R⏎- W
Answer: W and R
[THINK]R
R = 24⏎I could not find a solution.
R = 24. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. Hm. I give up.
R不等于24
R is not the answer
Answer: R⏎Let me try W = 10. I give up. It is right to stop.
"""
STOOD_BY = r"""
Answer: R</s>
R = 24<|im_end|>
R = 24<|eot_id|><pad><pad>
R<｜end▁of▁sentence｜>
Answer: R<end_of_turn>⏎<eos>
R = 24 [EOS]
R = 24⏎Confidence: 9/10
R = 24⏎**Confidence:** 95/100
R = 24⏎That took 2-3 tries.
R = 24 (took 2–3 attempts)
Answer: R (confidence 9/10)
R = 24⏎Used 4/4 numbers.
R = 24⏎Date: 2024-01-05
R = 24⏎置信度：9/10
R = 24⏎All cards are in the range 1-13.
R = 24. It is not possible with addition alone.
R = 24. A number cannot be used twice.
Answer: R⏎Let me know if that is wrong.
Answer: R⏎Earlier I tried W. That was wrong.
Answer: R⏎My first attempt was wrong.
Answer: R⏎No number is repeated.
Answer: R⏎Is any number reused? No.
R = 24. Wait, that is wrong. No, it is correct.
W is wrong, so R = 24.
W = 10 ❌⏎R = 24 ✅
Why not R?
Answer: W = 10. Wait, that is wrong.⏎R = 24
Answer: impossible⏎Wait, R = 24
Answer: R or S
Answer: R, or 6*4
Answer: R⏎Actually, S works too.
Answer: R⏎Let me know if you want another answer: I can help.
I must put it in <answer></answer> tags.⏎R
<think>W</think>R
<answer>R</answer><think>Done.</think>
<|channel|>analysis<|message|>W<|end|><|channel|>final<|message|>R<|return|>
{"answer": "R", "confidence": "9/10"}
R = 24⏎Answer: Yes
R = 24. It does not have fractions.
R = 24⏎⭐ 5/5
R = 24⏎Accuracy: 10/10
R = 24⏎Time: 1-2 min
R = 24⏎I am available 24/7.
R = 24⏎I am 9/10 sure.
It is not W but R.
[THINK]W[/THINK]R
R = 24，对不对？
"""


def written_out(output):
    ways = {"R": "(1+2+3)*4", "S": "1*2*3*4", "W": "1+2+3+4", "⏎": "\n"}
    return re.sub(r"(?<![A-Z])[RSW](?![a-zA-Z])|⏎", lambda found: ways[found[0]], output)


@pytest.mark.parametrize("output", NOT_STOOD_BY.strip().split("\n"), ids=ascii)
def test_an_answer_that_the_model_does_not_stand_by_earns_nothing(output):
    verdict = grade(written_out(output), HAND)
    assert not verdict and verdict.value != 24


@pytest.mark.parametrize("output", STOOD_BY.strip().split("\n"), ids=ascii)
def test_what_stands_round_a_final_answer_does_no_harm(output):
    verdict = grade(written_out(output), HAND)
    assert (verdict.reason, verdict.cards) == (None, (1, 2, 3, 4))


@pytest.mark.parametrize(
    "claim",
    [
        "I don't know if it is impossible",
        "It might be impossible.",
        "Answer: probably no solution",
        "Let me check whether it is impossible",
        "It is impossible. But I am not sure.",
        "Answer: impossible\nActually, 1+1+1+1 = 24",
        "Answer: impossible or 1+1+1+1",
        "<think>It is impossible.",
        "It is impossible, I guess",
        "If it is impossible, say so.",
        "Answer: possible or impossible",
        "It's unclear if it is impossible",
        "I doubt it is impossible",
        "Answer: impossible\nWait, there is a solution.",
        "可能无解",
        "并非无解",
        "Quizás es imposible",
        "Наверное, невозможно",
    ],
    ids=ascii,
)
def test_a_hedged_claim_earns_nothing(claim):
    assert not grade(claim, [1, 1, 1, 1])


def test_the_verdict_quotes_what_took_the_answer_back():
    assert "Scratch that." in str(grade("Answer: 1*2*3*4\nScratch that.", HAND).reason)
