from random import Random

import pytest

from solver import COUNTDOWN, Deck, deal, gentle_way, solvable
from tests.solver import brute
from tests.solver.data import hands


def is_gentle(text):
    return all(
        sign != "/" and 0 <= value <= 30 and (sign != "*" or max(a, b) <= 12 or min(a, b) <= 1)
        for a, sign, b, value in brute.steps(text)
    )


def test_a_gentle_way_is_found_wherever_there_is_one():
    for hand in [*hands(0, 9, size=3), *Random(1).sample(hands(1, 9), 25)]:
        way = gentle_way(hand)
        assert bool(way) == any(map(is_gentle, brute.answers(hand, 24))), hand
        if way:
            assert brute.evaluate(str(way)) == (24, list(hand))
            assert is_gentle(str(way))


@pytest.mark.parametrize(
    ("hand", "target"),
    [((3, 3, 8, 8), 24), ((2, 6, 8), 24), ((5, 7, 9), 26), ((2, 13), 26)],
)
def test_fractions_division_big_steps_and_hard_products_are_not_gentle(hand, target):
    assert solvable(hand, target)
    assert gentle_way(hand, target) is None


def test_a_gentle_way_may_leave_cards_where_the_rules_do():
    assert str(gentle_way([3, 3, 8, 8], rules=COUNTDOWN)) == "3*8"


@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize(("deck", "highest"), [(Deck.FULL, 9), (Deck.SIXES, 6)])
def test_dealing_for_children(deck, highest, size):
    dealt = [deal(Random(seed), kids=True, deck=deck, size=size) for seed in range(25)]
    assert max(map(max, dealt)) == highest
    assert all(is_gentle(str(gentle_way(hand))) and gentle_way(hand) for hand in dealt)
