import re

import pytest

from solver import Hand, HandError, HandProblem, read_hand, read_hands
from tests.solver.data import cards, cases

REFUSED = {
    "": HandProblem.EMPTY,
    " 11123": HandProblem.AMBIGUOUS,
    " 1.5 2 3 4": HandProblem.NOT_WHOLE,
    " -1 2 3 4": HandProblem.NEGATIVE,
    " 1 2 three 4": HandProblem.UNKNOWN_WORD,
    " 1 2 3 4 5 6 7 8 9": HandProblem.TOO_MANY,
}


def refusal(text):
    with pytest.raises(HandError) as caught:
        read_hand(text)
    return caught.value


@pytest.mark.parametrize("case", cases("hands.tsv"), ids=lambda case: ascii(case["typed"]))
def test_cases(case):
    text = re.sub("^[/／]24点?", "", case["typed"])
    if case["cards"]:
        assert read_hand(text) == Hand(cards(case["cards"]), int(case["target"]))
    else:
        assert refusal(text).problem is REFUSED[text]


@pytest.mark.parametrize(
    ("text", "hand", "target"),
    [
        ("🃏 3 3 8 8", "3 3 8 8", 24),
        ("：3；3；8；8。", "3 3 8 8", 24),
        ('"3","3","8","8",,', "3 3 8 8", 24),
        ("3\t3\n8\u00a08?", "3 3 8 8", 24),
        ("3.0, 3.0, 8.0, 8.0", "3 3 8 8", 24),
        ("3-3-8-8", "3 3 8 8", 24),
        ("3.3.8.8", "3 3 8 8", 24),
        ("♠3♥3♦8♣8", "3 3 8 8", 24),
        ("\u200e۳۳۸۸", "3 3 8 8", 24),
        ("0389", "0 3 8 9", 24),
        ("38jq", "3 8 11 12", 24),
        ("10JQK", "10 11 12 13", 24),
        ("1 2 3 4 = 10.0", "1 2 3 4", 10),
        ("1234=10", "1 2 3 4", 10),
        ("1,2,3,4 -> 0", "1 2 3 4", 0),
        ("1 2 3 4 等于 36!", "1 2 3 4", 36),
        ("1 2 3 4 = ?", "1 2 3 4", 24),
        ("9999 1000 = 1000000000", "9999 1000", 10**9),
    ],
    ids=ascii,
)
def test_hands_as_people_type_them(text, hand, target):
    assert read_hand(text) == Hand(cards(hand), target)


def test_a_typed_target_outranks_the_default():
    assert read_hand("1 2", target=3).target == 3
    assert read_hand("1 2 = 2", target=3).target == 2


@pytest.mark.parametrize(
    ("text", "problem", "part"),
    [
        ("123", HandProblem.AMBIGUOUS, "123"),
        ("10JQ", HandProblem.AMBIGUOUS, "10JQ"),
        ("100JQ", HandProblem.AMBIGUOUS, "100JQ"),
        ("12JQK", HandProblem.AMBIGUOUS, "12JQK"),
        ("1,5 2 3 4", HandProblem.AMBIGUOUS, "1,5"),
        ("1,5;2;3;4", HandProblem.AMBIGUOUS, "1,5"),
        ("1 000 2 3", HandProblem.AMBIGUOUS, "000"),
        ("1/2 2 3 4", HandProblem.NOT_WHOLE, "1/2"),
        ("1½ 2 3 4", HandProblem.NOT_WHOLE, "1½"),
        ("2 −１ 3 4", HandProblem.NEGATIVE, "−１"),
        ("5² 1 1", HandProblem.UNKNOWN_WORD, "5²"),
        ("1 2 Три 4", HandProblem.UNKNOWN_WORD, "Три"),
        ("8", HandProblem.TOO_FEW, ""),
        ("10000 1", HandProblem.CARD_TOO_BIG, "10000"),
        ("1 2 = -3", HandProblem.BAD_TARGET, "-3"),
        ("1 2 = 2.5", HandProblem.BAD_TARGET, "2.5"),
        ("1 2 = 1000000001", HandProblem.BAD_TARGET, "1000000001"),
        ("1 " * 151, HandProblem.TOO_LONG, ""),
    ],
    ids=lambda each: ascii(each)[:20],
)
def test_a_refusal_names_the_cause(text, problem, part):
    error = refusal(text)
    assert (error.problem, error.part) == (problem, part)
    assert part in str(error)


@pytest.mark.parametrize(
    "text",
    [
        "3 3 8 8\n1 5 5 5",
        "3 3 8 8; 1 5 5 5",
        "3 3 8 8 | 1 5 5 5",
        "(3 3 8 8) (1 5 5 5)",
        "[[3,3,8,8],[1,5,5,5]]",
        "1. 3 3 8 8\n2. 1 5 5 5",
        "1. 3 3 8 8  2. 1 5 5 5",
        "1: 3 3 8 8\n2: 1 5 5 5",
        "1) 3388\n2) 1555",
        "（1）3 3 8 8\n（2）1 5 5 5",
        "(7) 3,3,8,8 (8) 1,5,5,5",
        "1、3 3 8 8\n2、1 5 5 5",
        "①3 3 8 8 ②1 5 5 5",
        "- 3 3 8 8\n- 1 5 5 5",
        "第1题 3 3 8 8 第2题 1 5 5 5",
        "3388 1555",
        "Homework:\n3 3 8 8 =\n1 5 5 5 =",
        "3388, 1555",
        "3 3 8 8, 1 5 5 5",
        "3 3 8 8 and 1 5 5 5",
        "3,3,8,8;1,5,5,5;",
        "3,3,8,8 1,5,5,5",
        "3，3，8，8；A，5，5，5",
        "3, 3, 8, 8\r\n\r\n1, 5, 5, 5",
        "3 3 8 8，1 5 5 5",
        "3 3 8 8 = 24, 1 5 5 5 = 24",
    ],
    ids=ascii,
)
def test_two_hands(text):
    assert read_hands(text) == [Hand((3, 3, 8, 8), 24), Hand((1, 5, 5, 5), 24)]
    assert refusal(text).problem is HandProblem.SEVERAL


@pytest.mark.parametrize(
    ("text", "target"),
    [
        *((text, None) for text in ("3. 3 3 8 8", "3) 3 3 8 8", "(3) 3 3 8 8", "第3题 3 3 8 8")),
        *((text, None) for text in ("3;3;8;8", "3|3|8|8", "3\n3\n8\n8", "3. 3. 8. 8.")),
        *((text, None) for text in ("三三八八", "三 三 八 八", "three three eight eight")),
        *((text, None) for text in ("3 3 8 8 无解吗", "24点 3388", "算一下3388", "算3 3 8 8")),
        *((text, None) for text in ("Input: 3 3 8 8", "Question 12: 3, 3, 8 and 8")),
        ("用3、3、8、8算24点", 24),
        ("用3、3、8、8这四个数算出二十四", 24),
        ("3 3 8 8怎麼湊成36？", 36),
        ("3388怎么算24点", 24),
        ("3 3 8 8 make 10", 10),
        ("Can you make 36 from 3, 3, 8 and 8?", 36),
        ("target 36 3 3 8 8", 36),
        ("3 3 8 8\ntarget: 36", 36),
        ("¿Cómo hacer 36 con 3, 3, 8 y 8?", 36),
        ("Как получить 36 из 3 3 8 8", 36),
        ("3 3 8 8 получить 36", 36),
        ("3, 3, 8, 8 : 121", 121),
        ("3 3 8 8 | 121", 121),
        ("3 3 8 8 =\n36", 36),
        ("红桃3 黑桃3 方块8 梅花8", None),
        ("36 = 3 3 8 8", 36),
    ],
    ids=ascii,
)
def test_one_hand_in_a_question(text, target):
    hand = read_hand(text, target=7)
    assert (hand, hand.has_target) == (Hand((3, 3, 8, 8), target or 7), target is not None)


@pytest.mark.parametrize(
    "text",
    ["3 3 8 8, 24", "[2, 3, 7, 50] 121", "3 3 8 8; 24", "36: 1 2 3 4", "十一二三", "3, 1 2 1 2"],
    ids=ascii,
)
def test_a_number_that_stands_apart_makes_no_bigger_hand(text):
    assert refusal(text).problem is HandProblem.AMBIGUOUS


def test_large_cards_are_not_hands():
    assert read_hand("9999, 9812, 3, 4").cards == (9999, 9812, 3, 4)
    assert read_hand("9999,9999 = 19998").cards == (9999, 9999)
    assert read_hand("1000 2000").cards == (1000, 2000)
    assert read_hand("3388 1555 = 4943").cards == (3388, 1555)


@pytest.mark.parametrize(
    "case",
    [case for case in cases("as_written.tsv") if case["where"] == "hand"],
    ids=lambda case: ascii(case["written"]),
)
def test_hands_as_written(case):
    hands = read_hands(case["written"].replace("\\n", "\n"))
    if case["result"] == "two hands":
        assert [len(hand.cards) for hand in hands] == [4, 4]
    else:
        hand, _, target = case["result"].partition(", target ")
        assert hands == [Hand(cards(hand), int(target or 24))]


WORKBOOK = """
用2、3、4、6算24点，每个数只能用一次。
用2、3、4、6算24點，每個數只能用一次。
用下面的四个数算24点：2，3，4，6
用下面的四個數算24點：2，3，4，6
1. 算24点：2，3，4，6
三、算24点。（每题5分）⏎2 3 4 6
用2、3、4、6这4个数算24（5分）
把2、3、4、6填入算式，使结果等于24
把2、3、4、6填入算式，使結果等於24
在○里填上运算符号：2○3○4○6＝24
在○裡填上適當的運算符號，使等式成立：2○3○4○6＝24
在□里填上“＋”“－”“×”“÷”或括号，使等式成立。⏎2□3□4□6=24
2（ ）3（ ）4（ ）6＝24
2〇3〇4〇6=24
2口3口4口6=24
2 O 3 O 4 O 6 = 24
2 ? 3 ? 4 ? 6 = 24
2 _ 3 _ 4 _ 6 = 24
(2○3)○4○6=24
2 3 4 6 算式：________＝24
2、3、4、6⏎□○□○□○□=24
请你用加、减、乘、除和括号，把2、3、4、6算成24，写出两种不同的方法。
有四张扑克牌，点数分别是2、3、4、6，请用四则运算算出24（每张牌必须用且只能用一次）。
算一算：用2，3，4，6列出一个综合算式，使得数是24，数字不能重复使用。
用2、3、4、6算24点，使结果等于24。
Use the numbers 2, 3, 4 and 6 to make 24. Use each number only once.
Make 24 using +, -, × and ÷ and brackets: 2, 3, 4, 6 (2 marks)
请用2，3，4，6四张牌算出24，你能想出几种方法？
2、3、4、6能算出24吗？如果能，怎么算？（每个数都要用到）
例1 用2、3、4、6算24点（A=1，J=11，Q=12，K=13）
1.⏎2 3 4 6 ——> 24
2 3 4 6 …… 24
Can you get to 24 with 2 3 4 6?
Make the number 24 using 2 3 4 6
Fill in the boxes to make 24: 2 □ 3 □ 4 □ 6
Usa los números 2, 3, 4 y 6 para obtener 24. Usa cada número una sola vez.
Расставьте знаки и скобки, чтобы получить 24: 2 3 4 6. Каждое число используйте один раз.
"""


@pytest.mark.parametrize("text", WORKBOOK.strip().split("\n"), ids=ascii)
def test_workbook_questions(text):
    text = text.replace("⏎", "\n")
    assert read_hands(text, target=7) == [Hand((2, 3, 4, 6), 24)]
    assert read_hands(text.replace("24", "36")) == [Hand((2, 3, 4, 6), 36)]


@pytest.mark.parametrize(
    "text",
    [
        "用下面每组数算36。\n(1) 3 3 8 8\n(2) 1 5 5 5",
        "2. 用下列各組數算出36：\n①3、3、8、8 ②1、5、5、5",
        "3 3 8 8 = 36  1 5 5 5 = 36",
        "Make 36:\n3 3 8 8\n1 5 5 5",
        "Make 36: 3 3 8 8; 1 5 5 5",
        "3 3 8 8\n1 5 5 5\n每个数只用一次，使结果等于36。",
    ],
    ids=ascii,
)
def test_an_instruction_gives_the_target_of_every_hand(text):
    assert read_hands(text) == [Hand((3, 3, 8, 8), 36), Hand((1, 5, 5, 5), 36)]


@pytest.mark.parametrize(
    ("text", "hand"),
    [
        ("6 6 6 6 算式：____", "6 6 6 6"),
        ("用4个6算24点", "6 6 6 6"),
        ("用两个3和两个8算24点", "3 3 8 8"),
        ("用 2 个 3 和 2 个 8 算 24 点", "3 3 8 8"),
        ("这4张 2 3 4 6", "2 3 4 6"),
        ("用三個5和一個1算24點", "5 5 5 1"),
        ("Make 24 with four 6s", "6 6 6 6"),
        ("用这4张2、3、4、6算24点", "2 3 4 6"),
    ],
    ids=ascii,
)
def test_cards_that_are_counted(text, hand):
    assert read_hand(text) == Hand(cards(hand), 24)


@pytest.mark.parametrize(
    ("text", "part"),
    [
        ("用2、3、4、6算24点，可以用乘方。", "可以用乘方"),
        ("用2、3、4、6算24点，不能用括号。", "不能用括号"),
        ("用2、3、4、6算24点，不能用除法。", "不能用除法"),
        ("用2、3、4、6算24点，数字可以重复使用", "数字可以重复使用"),
        ("算24点，小明抽到2，3，4，6", "小明抽到"),
        ("用+、-、×算24：2 3 4 6", "+"),
        ("2 3 4 6 make 24 quickly", "quickly"),
        ("2 3 4 6 = 24 Thanks Bob", "Thanks"),
    ],
    ids=ascii,
)
def test_a_word_that_may_change_the_question_is_named(text, part):
    error = refusal(text)
    assert (error.problem, error.part) == (HandProblem.UNKNOWN_WORD, part)


def test_each_heading_is_for_the_hands_under_it():
    hands = read_hands("算10点：\n2 3 4 6\n算36：\n1 2 3 6")
    assert hands == [Hand((2, 3, 4, 6), 10), Hand((1, 2, 3, 6), 36)]


def test_two_targets_are_refused():
    assert refusal("用2、3、4、6算24点，使结果等于36").problem is HandProblem.AMBIGUOUS
