import re

import pytest

from solver import Hand, HandError, HandProblem, read_hand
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
