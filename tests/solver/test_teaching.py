from random import Random

import pytest

from solver import (
    COUNTDOWN,
    Answer,
    Cancel,
    FinishWith,
    Make,
    MakeFirst,
    NeedsFraction,
    OnlyCards,
    OnlySigns,
    StartWith,
    parse,
    solutions,
    solve,
    teaching_hints,
)
from tests.solver.data import hands


@pytest.mark.parametrize(
    ("way", "idea"),
    [
        ("5+5+7+7", OnlySigns("+")),
        ("9-6+9+12", OnlySigns("+-")),
        ("1*2*3*4", OnlySigns("*")),
        ("6*8/2", OnlySigns("*/")),
        ("(13-5)*(4-1)", Make(8, "*", 3)),
        ("(1+2)*8*1", Make(3, "*", 8)),
        ("(1+2)*8+5-5", Make(3, "*", 8)),
        ("5*5-9/9", Make(25, "-", 1)),
        ("(8-4)*7-4", MakeFirst(28)),
        ("3*8*(5-4)", Cancel((4, 5), 1)),
        ("(6-6+3)*8", Cancel((6, 6), 0)),
        ("1*5+6+13", Cancel((1,), 1)),
        ("8/(3-8/3)", NeedsFraction()),
    ],
)
def test_the_first_hint_names_the_idea(way, idea):
    assert teaching_hints(parse(way))[0] == idea


@pytest.mark.parametrize(
    ("hand", "rungs"),
    [
        ([4, 6], [Answer]),
        ([1, 3, 6], [Make, Answer]),
        ([5, 5, 7, 7], [OnlySigns, StartWith, FinishWith, Answer]),
        ([1, 4, 5, 13], [Make, StartWith, Answer]),
    ],
)
def test_the_ladder(hand, rungs):
    assert list(map(type, teaching_hints(solve(hand), hand))) == rungs


def test_a_hint_names_the_tiles_that_are_needed():
    tiles = [100, 75, 9, 3, 7, 2]
    assert teaching_hints(parse("9*100+7"), tiles)[:2] == [MakeFirst(900), OnlyCards((7, 9, 100))]
    assert teaching_hints(solve(tiles, 300, rules=COUNTDOWN), tiles)[0] == OnlyCards((3, 100))
    assert list(map(type, teaching_hints(solve(tiles, 100, rules=COUNTDOWN), tiles))) == [Answer]


@pytest.mark.parametrize("target", [0, 1, 24])
def test_every_way_has_an_idea_that_is_true_of_it(target):
    rng = Random(target)
    for hand in [*hands(0, 6, size=3), *rng.sample(hands(0), 200), *rng.sample(hands(0, 9, 5), 9)]:
        for way in solutions(hand, target):
            idea, *_, answer = teaching_hints(way)
            assert answer == Answer(way)
            steps = way.steps()
            match idea:
                case OnlySigns(signs):
                    assert set(signs) == {step.sign for step in steps}
                case Make(left, sign, right):
                    assert (left, sign, right, target) in [
                        (step.left, step.sign, step.right, step.value) for step in steps
                    ]
                case MakeFirst(value):
                    assert value in [step.value for step in steps[:-1]], way
                case Cancel(cards, value):
                    assert cards == (value,) or solve(cards, value), way
                case _:
                    assert idea == NeedsFraction()
