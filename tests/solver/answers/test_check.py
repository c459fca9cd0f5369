"""Answers as they are really written: among words, dictated, in LaTeX, a step at a time."""

from fractions import Fraction

import pytest

from solver import (
    COUNTDOWN,
    FalseStep,
    Forbidden,
    NotAllowed,
    NotWhole,
    Problem,
    Rules,
    Solvable,
    Unreadable,
    WrongCards,
    WrongValue,
    check,
    numbers_in,
    says_impossible,
)
from tests.solver.data import cards, cases

HAND = [1, 2, 3, 4]
RIGHT = r"""
I got (1+2+3)*4
got it: (1+2+3)*4, easy
答案是(1+2+3)*4吧
is it (1+2+3)*4? :)
(1+2+3)*4 (I think)
answer=(1+2+3)*4
easy - (1+2+3)*4 :D
1*2*3*4 makes 24
1*2*3*4 -> 24
1*2*3*4得24
1*2*3*4!
1*2*3*4～
(1+2+3)*4)))
ура))) 1*2*3*4
А если 1*2*3*4?
24点：1*2*3*4
第2题 1*2*3*4
所以1乘以2乘以3乘以4。
yay⏎1*2*3*4
@bo123 1*2*3*4
I got 24! 1*2*3*4
got 24: 1*2*3*4
I think A*2*3*4
what a hand, 1*2*3*4
this one: 1*2*3*4
easy one - 1*2*3*4
1*2*3*4 in 5 seconds
1*2*3*4 por favor
1*2*3*4加油
1 2 3 4: (1+2+3)*4
1 2 3 4⏎(1+2+3)*4
With 1, 2, 3 and 4: (1+2+3)*4
A: (1+2+3)*4
4: 1*2*3
3) (1+2+3)*4
(4) (1+2+3)
1+2+3+4=24 no wait 1*2*3*4=24
(1+2+3)*4=24, since 6*4=24
1+2=3 then 3+3=6 then 6*4=24
先1+2=3，再3+3=6，最后6×4=24
1+2=3 -> 3+3=6 -> 6*4=24
Step 1: 1+2=3⏎Step 2: 3+3=6⏎Step 3: 6*4=24
Steps:⏎- 1+2=3⏎- 3+3=6⏎- 6*4=**24**
①1+2=3 ②3+3=6 ③6×4=24
（1）1+2=3⏎（2）3+3=6⏎（3）6×4=24
1+2=3（剩下3 3 4）⏎3+3=6⏎6×4=24
*(1+2+3)*4*
**Answer:** `(1+2+3)*4`
(1+2+3)\*4
\( \left(1+2+3\right) \cdot 4 = 24 \)
\[ \boxed{(1+2+3)\times4=24} \]
$$(1+2+3) \times 4 = \boxed{24}$$
\text{Answer: } \{1+2+3\}\,\times\,4
\begin{aligned} 1+2 &= 3 \\ 3+3 &= 6 \\ 6 \times 4 &= 24 \end{aligned}
4 \div \frac12 \times 3
one times two times three times four equals twenty-four
1 plus 2 plus 3, then times 4
open bracket 1 plus 2 plus 3 close bracket multiplied by 4
one plus two is three, three plus three is six, six times four is twenty four
uno por dos por tres por cuatro son veinticuatro
1 más 2 más 3 y luego por 4
один плюс два плюс три, потом умножить на четыре
1 умножить на 2 умножить на 3 умножить на 4 равно 24
1加2加3再乘4
括号1加2加3括号乘4
1+2+3 and times 4
1+2+3⏎×4
1+2=3 | 3+3=6 | 6*4=24
4乘1加2加3的和
1加3的和乘以2加4的和
1与3的和乘2與4的和
1加2，得3，再加3得6，再乘4等於24
左括号1加2加3右括号乘4
1+2=3，3+3=6，四六二十四
1十2十3=6 6x4=24
"""


def rows(where):
    return [case for case in cases("as_written.tsv") if case["where"] == where]


@pytest.mark.parametrize("text", RIGHT.strip().split("\n"), ids=ascii)
def test_right(text):
    assert check(text.replace("⏎", "\n"), HAND).reason is None


@pytest.mark.parametrize(
    "case",
    [case for case in rows("answer") + rows("chat") if case["hand"] and "right" in case["result"]],
    ids=lambda case: ascii(case["written"]),
)
def test_cases(case):
    text = case["written"].replace("\\n", "\n").removesuffix(", as three messages")
    assert check(text, cards(case["hand"])).reason is None


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("1+2+3 multiplyed 4", "multiplyed"),
        ("1+2+3 quadrupled", "quadrupled"),
        ("twice 1*2*3*4", "twice"),
        ("1*2*3*4 plsu 5", "plsu"),
        ("1*2*3*4 plus something", "plus"),
        ("1*2*3*4 lastly subtract 5", "lastly"),
        ("1*2*3*4 lastly - 5", "lastly"),
        ("n + 1*2*3*4", "n"),
        ("f(1+2+3)*4", "f"),
        ("1*2*3*4 ≠ 24", "≠"),
        ("1 und 2+3=6, 6*4=24", "und"),
        ("1+2=3，3+3=6，四七二十四", "四七二十四"),
        ("1加2加3的总数乘4", "总数"),
        ("6 на 4", "на"),
    ],
    ids=ascii,
)
def test_no_verdict_is_given_on_a_fragment(text, word):
    assert check(text, HAND).reason == Unreadable(Problem.UNKNOWN, text.index(word), word)


@pytest.mark.parametrize(
    ("text", "judged", "reason"),
    [
        ("is it 1+2+3+4?", "1+2+3+4", WrongValue(Fraction(10))),
        ("how about 1+2+3+4 folks", "1+2+3+4", WrongValue(Fraction(10))),
        ("1加2加3乘4", "1加2加3乘4", WrongValue(Fraction(15))),
        ("is it 2*3*4?", "2*3*4", WrongCards((1,), ())),
        ("I got -1*2*3*4", "-1*2*3*4", NotAllowed(Forbidden.UNARY_MINUS, "-")),
        ("1*2*3*4 squared", "1*2*3*4 squared", NotAllowed(Forbidden.POWER, "squared")),
        ("1*2*3*4 or 1+2+3+4", "1*2*3*4 or 1+2+3+4", WrongValue(Fraction(10))),
        ("1*2*3*4=24, 24+1=25", "1*2*3*4=24, 24+1=25", WrongCards((), (1,))),
        ("1*2*3*4 and minus 5", "1*2*3*4 and minus 5", WrongCards((), (5,))),
        ("so 1+2=4", "1+2=4", FalseStep("1+2=4", Fraction(3))),
        ("0,1*2*3*4", "0,1*2*3*4", Unreadable(Problem.MISSING_SIGN, 2, "1")),
        ("(1+2+3)*4)", "(1+2+3)*4)", Unreadable(Problem.UNOPENED, 9, ")")),
    ],
    ids=lambda each: ascii(each)[:24],
)
def test_a_verdict_says_which_text_was_judged(text, judged, reason):
    verdict = check(text, HAND)
    assert (verdict.text, verdict.reason) == (judged, reason)


@pytest.mark.parametrize(
    ("text", "numbers", "has_words", "is_arithmetic"),
    [
        ("back in 5-10 min", (5, 10), True, False),
        ("4-3!", (4, 3), False, False),
        ("1/2/2027", (1, 2, 2027), False, False),
        ("12:30-13:45", (12, 30, 13, 45), False, False),
        ("3-1 (1-0)", (3, 1, 1, 0), False, False),
        ("+1 (234) 567-8901", (1, 234, 567, 8901), False, False),
        ("https://example.org/1/2/3/4", (), True, False),
        ("4-(3-2)-1", (4, 3, 2, 1), False, True),
        ("一加二加三加四", (1, 2, 3, 4), False, True),
        ("at 5 I got 1+2+3+4", (1, 2, 3, 4), True, True),
    ],
    ids=ascii,
)
def test_a_verdict_tells_an_attempt_from_talk(text, numbers, has_words, is_arithmetic):
    verdict = check(text, HAND)
    assert (verdict.numbers, verdict.has_words) == (numbers, has_words)
    assert verdict.is_arithmetic == is_arithmetic


def test_a_numeral_counts_only_in_a_sum():
    assert numbers_in("试一试 this one") == ()
    assert numbers_in("九百五十二减 twenty-four") == (952, 24)


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("7÷7=1", (1, 4, 7)),
        ("7/7", (1, 4, 7)),
        ("7÷7=1\n7-1=6", (4, 6)),
        ("7+7=14\n7-4=3", (3, 14)),
        ("4/7=4/7", (Fraction(4, 7), 7, 7)),
        ("7÷7=2", ()),
        ("7+7=14\n7+7=14", ()),
        ("7+5=12", ()),
        ("7÷7=1\n7-1=6\n6+4=10", ()),
        ("7", ()),
    ],
    ids=ascii,
)
def test_true_steps_say_what_is_left(text, left):
    verdict = check(text, [4, 7, 7, 7])
    assert (verdict.ok, verdict.left) == (False, left)


def test_brackets_that_would_have_made_it_right():
    assert str(check("1+2+3x4", HAND).bracketed) == "(1+2+3)*4"
    assert str(check("8/3-8/3", [3, 3, 8, 8]).bracketed) == "8/(3-8/3)"
    for text in ("1+2+3+4", "1*2*3*4", "1+2=3, 3*4=12, 3+12=15"):
        assert check(text, HAND).bracketed is None
    assert check("1-4*1-9", [1, 1, 4, 9]).bracketed


def test_with_no_hand_the_numbers_are_the_cards():
    right = check("8÷(3-8÷3)=24")
    assert (right.ok, right.expression.cards) == (True, (8, 3, 8, 3))
    assert check("（3+5）×（4-2）=24").reason == WrongValue(Fraction(16))
    assert check("3+5").reason == WrongValue(Fraction(8))
    for text in ("100*3+7=307", "100*3=300, 300+7=307"):
        assert (check(text).ok, check(text).target) == (True, 307)
    assert not check("24")
    assert not check("impossible")


def test_whole_steps():
    whole = Rules(whole=True)
    reason = check("8/(3-8/3)", [3, 3, 8, 8], rules=whole).reason
    assert isinstance(reason, NotWhole)
    assert str(reason) == "the step 8/3=8/3 is a fraction, and steps must be whole"
    assert str(check("(1-4)*(1-9)", [1, 1, 4, 9], rules=whole).reason.step) == "1-4=-3"
    assert check("(4-1)*(9-1)", [1, 1, 4, 9], rules=whole).ok
    assert check("8/3=8/3", [3, 3, 8, 8], rules=whole).left == ()
    assert check("1-4*1-9", [1, 1, 4, 9], rules=whole).bracketed is None


def test_cards_may_go_unused():
    def countdown(text):
        return check(text, [100, 75, 3, 6, 7, 2], 300, rules=COUNTDOWN)

    assert countdown("100*3").ok
    assert countdown("75+2=77, 100*3=300").ok
    assert countdown("my nearest is 100*3+2").value == 302
    assert countdown("100*3=300\n300+2=302").value == 302
    assert countdown("100+100+100").reason == WrongCards((), (100, 100))
    assert countdown("100+100+100").value is countdown("100/3*6").value is None


@pytest.mark.parametrize(
    "claim",
    ["no solution", "無解！", "没有解。", "¡Sin solución!", "no hay solucion", "решений нет."],
    ids=ascii,
)
def test_a_claim_that_means_one_thing(claim):
    assert says_impossible(claim, overheard=True)
    assert check(claim, [1, 1, 1, 1]).ok
    assert check(claim, HAND).reason == Solvable()


@pytest.mark.parametrize(
    "claim",
    ["None.", "no way!", "impossible", "不可能", "Answer: It can't be done", "no se puede"],
    ids=ascii,
)
def test_a_claim_in_everyday_words(claim):
    assert says_impossible(claim)
    assert not says_impossible(claim, overheard=True)


@pytest.mark.parametrize(
    "text",
    ["no", "нет", "不会", "算不出来", "无解吗", "impossible?", "not impossible", "I can't make 24"],
    ids=ascii,
)
def test_no_claim(text):
    assert not says_impossible(text)


def test_a_claim_is_judged_under_the_rules():
    assert check("impossible", [3, 3, 8, 8], rules=Rules(whole=True)).ok
