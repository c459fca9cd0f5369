import json
import random

import pytest

from solver import HandError, parse, same, solutions
from solver.sameness import way_of
from tests.solver import brute
from tests.solver.data import cards, hands, outside


def ways(expressions):
    return sorted(way_of(expression.tree) for expression in expressions)


def test_known_numbers_of_ways():
    counts = {hand: len(solutions(hand)) for hand in hands()}
    assert sum(counts.values()) == 3017
    assert list(counts.values()).count(1) == 515
    assert [hand for hand, count in counts.items() if count >= 11] == [(2, 4, 8, 10)]


def test_the_ways_are_the_published_ones():
    published = json.loads(outside("distinct_solutions.json"))
    assert len(published) == 1362
    for hand, answers in published.items():
        assert ways(solutions(cards(hand))) == ways(map(parse, answers)), hand


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("1*2*3*4", "4*(3*2)/1"),
        ("8-(2-9)+9", "9+9+8-2"),
        ("(1-4)*(1-9)", "(9-1)*(4-1)"),
        ("8/(3/9)*1", "9*8/3/1"),
        ("(7+1)*3*1", "(7*1+1)*3"),
        ("3*8+5-5", "3*8*5/5"),
        ("3*8*(5-4)", "3/(5-4)*8"),
        ("3*8+0*9", "(3-0/9)*8"),
        ("2*3*4*6/6", "2*3*4+6-6"),
        ("4*6+1+2-3", "4*6*(1+2)/3"),
        ("8-4=4, 7-1=6, 4*6=24", "(7-1)(8-4)"),
    ],
)
def test_same_ways(a, b):
    assert same(a, b)
    assert same(parse(b), a)


@pytest.mark.parametrize(
    ("a", "b"),
    [
        ("2+2+8+12", "2*2+8+12"),
        ("(4-2)*12", "4/2*12"),
        ("(5+1)*(5-1)", "5*5-1*1"),
        ("3*8+5-5", "3*8+6-6"),
        ("1-4", "4-1"),
    ],
)
def test_different_ways(a, b):
    assert not same(a, b)


def test_same_refuses_more_cards_than_a_hand_has():
    with pytest.raises(HandError):
        same("+".join("1" * 100), "+".join("1" * 100))


@pytest.mark.parametrize("hand", ["0 0 1 2", "0 3 8 9", "1 1 1 1", "1 1 5 5", "2 2 4 4", "1 2 3 4"])
@pytest.mark.parametrize("target", [0, 1, 24])
def test_every_right_answer_is_exactly_one_way(hand, target):
    typed = set(ways(map(parse, brute.answers(cards(hand), target))))
    assert sorted(typed) == ways(solutions(cards(hand), target))


def test_every_right_answer_of_five_cards_is_exactly_one_way():
    rng = random.Random(5)
    for _ in range(15):
        hand = rng.choices((0, 1, 1, 2, 2, 3, 4, 6), k=5)
        listed = {}
        for _ in range(150):
            value, text = brute.random_answer(rng, hand)
            if value in (0, 1, 2, 6, 24):
                if value not in listed:
                    listed[value] = ways(solutions(hand, int(value)))
                assert listed[value].count(way_of(parse(text).tree)) == 1, text
