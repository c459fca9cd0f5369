"""Taps are few, and mean the same when Telegram doubles or reorders them."""

from itertools import permutations

import pytest

from bot.game.model.puzzle import Puzzle
from bot.game.solo.keypad import Keypad, position, press

PUZZLE = Puzzle((3, 3, 8, 8))


def tapped(keys, keypad=None, quickly=False):
    """`quickly`: all on one picture of the keypad, before it could change."""
    keypad = keypad or Keypad()
    seen = keypad.state
    for key in keys:
        keypad = press(PUZZLE, keypad, key, seen if quickly else keypad.state)
    return keypad


def values(keypad):
    return sorted(position(PUZZLE.cards, keypad).values.values())


@pytest.mark.parametrize("keys", list(permutations("0*2")))
def test_a_steps_taps_may_arrive_in_any_order(keys):
    assert values(tapped(keys, quickly=True)) == [3, 8, 24]


def test_a_second_card_after_seeing_the_first_is_a_change_of_mind():
    assert values(tapped("02*3")) == [3, 3, 64]


@pytest.mark.parametrize("last", ["/", "3/", "/3", "/0", "0/"])
def test_the_last_step_takes_only_its_sign(last):
    assert values(tapped(last, tapped("2/01-0"))) == [24]
