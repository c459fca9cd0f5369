import random
from fractions import Fraction

import pytest

from solver import (
    Answer,
    AnswerError,
    FinishWith,
    HandError,
    NeedsFraction,
    StartWith,
    hints,
    hints_to,
    leads_on,
    parse,
    reachable,
    solve,
)
from tests.solver import brute


def test_the_ladder():
    nudge, finish, start, answer = hints([3, 3, 8, 8])
    assert nudge == NeedsFraction()
    assert finish.step.pretty() == "8 ÷ 1/3 = 24"
    assert start.step.pretty() == "8 ÷ 3 = 8/3"
    assert answer == Answer(solve([3, 3, 8, 8]))
    assert hints_to(parse("8/(3-8/3)")) == [nudge, finish, start, answer]


@pytest.mark.parametrize(
    ("hand", "rungs"),
    [
        ([1, 1, 1, 1], []),
        ([4, 6], [Answer]),
        ([1, 3, 6], [FinishWith, Answer]),
        ([1, 4, 7, 8], [FinishWith, StartWith, Answer]),
    ],
)
def test_only_the_last_rung_gives_the_answer(hand, rungs):
    assert list(map(type, hints(hand))) == rungs


def test_a_big_hand_is_never_said_to_need_a_fraction():
    assert NeedsFraction() not in hints_to(parse("1/2*3*4*4*1"))


def test_there_is_no_unary_minus_on_the_table():
    assert not reachable([-24])
    assert not reachable([-4, 6])
    assert not reachable([-20, -4])
    assert reachable([-20, 4])
    assert reachable([Fraction(24)])


@pytest.mark.parametrize("values", [[], [1] * 6, [10**400, 1]])
def test_reachable_has_limits(values):
    with pytest.raises(HandError):
        reachable(values)


def test_reachable_agrees_with_the_brute_force():
    rng = random.Random(2)
    numbers = [-8, -6, -3, -2, -1, -1, 0, 1, 2, 3, 4, 12, Fraction(-1, 2), Fraction(8, 3)]
    for size in [1, 2, 3] * 100 + [4] * 120 + [5] * 6:
        values, target = rng.choices(numbers, k=size), rng.choice([0, 1, 6, 24])
        assert reachable(values, target) == brute.can_make(values, target), (values, target)


def test_whether_a_start_leads_on():
    assert leads_on("8÷3", [3, 3, 8, 8])
    assert leads_on("3-8/3", [3, 3, 8, 8])
    assert not leads_on("8/3-3", [3, 3, 8, 8])
    assert not leads_on("3*8=24", [3, 3, 8, 8])
    with pytest.raises(AnswerError, match="not in the hand: 4"):
        leads_on("8-4", [3, 3, 8, 8])
