"""An answer that comes with its hand, as a parent copies it from homework."""

import pytest

from solver import (
    BadHand,
    HandProblem,
    NotWhole,
    Rules,
    Unreadable,
    WrongCards,
    WrongValue,
    check,
    says_impossible,
)

FORMS = [
    "{hand}：{answer}",
    "{hand}: {answer}",
    "{hand}:{answer}",
    "{hand}\n{answer}",
    "{hand}\t{answer}",
    "{hand}   {answer}",
    "{hand}, {answer}",
    "{hand} -> {answer}",
    "{hand} = 24: {answer}",
    "({hand}) {answer}",
    "{hand} 答：{answer}",
    "3. {hand}\nAnswer: {answer}",
    "用{hand}算24点，每个数只能用一次。\n{answer}",
    "用下面的四個數算24點：{hand}\n算式：{answer}",
    "Make 24 from {hand}. {answer}",
    "今天的作业是{hand}，孩子写的是{answer}，对吗？",
    "My son got {hand} and wrote {answer}",
    "{answer} ({hand})",
    "{answer}\ncards: {hand}",
    "Is {answer} right for {hand}?",
]


@pytest.mark.parametrize("hand", ["3 3 8 8", "3、3、8、8", "3,3,8,8"], ids=ascii)
@pytest.mark.parametrize("form", FORMS, ids=ascii)
def test_the_stated_hand_is_the_hand(form, hand):
    def verdict(answer):
        return check(form.format(hand=hand, answer=answer))

    assert verdict("3×8=24").reason == WrongCards((3, 8), ())
    assert verdict("(1+2+3)×4").reason == WrongCards((3, 8, 8), (1, 2, 4))
    assert verdict("3+3+8+8=22").reason == WrongValue(22)
    right = verdict("8÷(3-8÷3)=24")
    assert (right.reason, right.cards, right.target) == (None, (3, 3, 8, 8), 24)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 = 10: 1+2+3+4",
        "1 2 3 4\ntarget: 10\n1+2+3+4=10",
        "用1、2、3、4算10\n1+2=3\n3+3=6\n6+4=10",
        "孩子要用1、2、3、4凑出10，他写了1+2+3+4",
        "1234=10：一加二加三加四",
        "1 2 3 4 = 10: 10 = 1+2+3+4",
    ],
    ids=ascii,
)
def test_the_hand_may_give_the_target(text):
    verdict = check(text)
    assert (verdict.reason, verdict.cards, verdict.target) == (None, (1, 2, 3, 4), 10)


def test_a_hand_with_no_target_takes_the_one_given():
    assert check("1 2 3 4: 1+2+3+4", target=10).ok
    assert check("1 2 3 4: 1*2*3*4=24", target=10).reason == WrongValue(24)


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("1200:50=24", (50, 1200)),
        ("1200 : 50 = 24", (50, 1200)),
        ("got 24: 1*2*3*4", (1, 2, 3, 4)),
        ("1+2=3 (left: 3 3 4)\n3+3=6\n6*4=24", (1, 2, 3, 4)),
        ("3388: 8:(3-8:3)", (3, 3, 8, 8)),
        ("3388：8÷(3-8÷3)", (3, 3, 8, 8)),
        ("3 3 8 8\n8:(3-8:3)", (3, 3, 8, 8)),
        ("1 2 3 4 4(1+2+3)", (1, 2, 3, 4)),
        ("A 2 Q A: Q*2*A*A", (1, 1, 2, 12)),
        ("1 2 3 4 24=1*2*3*4", (1, 2, 3, 4)),
        ("3, 5, 9, 9：9:3*5+9", (3, 5, 9, 9)),
        ("3,5,9,9:9:3*5+9", (3, 5, 9, 9)),
        ("3,3,8,8：8/(3-8:3)", (3, 3, 8, 8)),
        ("3 5 9 12\n9:3=3\n5-3=2, 2*12=24", (3, 5, 9, 12)),
        ("3 8: 3*8", (3, 8)),
    ],
    ids=ascii,
)
def test_where_the_hand_ends(text, cards):
    verdict = check(text)
    assert (verdict.reason, verdict.cards) == (None, cards)


@pytest.mark.parametrize(
    "text",
    [
        "1 2 3 4 5 6 7 8 9: 3*8=24",
        "3 3 8 8\n1 5 5 5\n3*8=24",
        "1 2 3 4: 1*2*3*4\n3 3 8 8: 3*8=24",
        "3 3 8 8: 3*8=24\n1 2 3 4: 1*2*3*4",
        "作业3388，孩子写3×8=24",
        "牌是三三八八，孩子写三乘八",
        "3 3 8 8: 24",
    ],
    ids=ascii,
)
def test_a_hand_is_never_dropped_to_call_an_answer_right(text):
    assert isinstance(check(text).reason, BadHand | WrongCards | Unreadable)


def test_places_count_from_the_start_of_the_text():
    reason = check("1 2 3 4: (1+2+3*4").reason
    assert isinstance(reason, Unreadable) and reason.position == 9


def test_a_claim_is_judged_against_the_stated_hand():
    assert check("1 1 1 1: impossible").ok
    assert not check("3 3 8 8: impossible")


def test_there_is_no_search_unless_the_whole_text_is_a_claim():
    assert not says_impossible("1 1 1 1: none")
    assert isinstance(check("1 1 1 1: none").reason, Unreadable)


def test_the_rules_hold_for_a_stated_hand():
    assert isinstance(check("3 3 8 8: 8/(3-8/3)", rules=Rules(whole=True)).reason, NotWhole)


def test_two_hands_among_words_are_refused():
    verdict = check("Homework was 1 2 3 4 yesterday, now 3 3 8 8 and she wrote 1*2*3*4")
    assert verdict.reason == BadHand(HandProblem.SEVERAL, "2")


def test_the_command_line_splits_in_the_same_way(run):
    code, out, _ = run("check", piped="用3、3、8、8算24点 3×8=24\n")
    assert code == 1 and "unused: 3 8" in out
