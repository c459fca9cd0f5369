"""Every function under every combination of rules, against the brute force."""

import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from solver import (
    COUNTDOWN,
    USUAL,
    Answer,
    Expression,
    HandError,
    Level,
    NeedsFraction,
    Rules,
    closest,
    deal,
    difficulty,
    hints,
    leads_on,
    level,
    reachable,
    same,
    solutions,
    solvable,
    solve,
    targets,
)
from solver.search.backwards import routes
from tests.solver import brute
from tests.solver.data import hands

WHOLE, SPARE = Rules(whole=True), Rules(all_cards=False)
every_rules = pytest.mark.parametrize("rules", [USUAL, WHOLE, SPARE, COUNTDOWN], ids=repr)
AWKWARD = (0, 0, 1, 1, 1, 2, 2, 3, 5, 7, 13, 100)


def awkward_hands(seed, sizes):
    rng = random.Random(seed)
    return [(rng, tuple(sorted(rng.choices(AWKWARD, k=size)))) for size in sizes]


def assert_obeys(way, hand, value, rules):
    made, used = brute.evaluate(str(way))
    assert made == value, (way, hand)
    assert tuple(used) in brute.choices(hand, rules), (way, hand)
    assert brute.is_whole(str(way)) or not rules.whole, way


@pytest.mark.parametrize(("highest", "count"), [(9, 397), (10, 556), (13, 1346)])
def test_known_counts_with_whole_steps(highest, count):
    assert sum(solvable(hand, rules=WHOLE) for hand in hands(1, highest)) == count
    assert sum(bool(solve(hand, rules=WHOLE)) for hand in hands(1, highest)) == count


@every_rules
def test_solving_uses_the_fewest_cards_and_misses_nothing(rules):
    sizes = [2, 3, 4] * 12 + [5] * 2 + [5, 6, 6] * 5 * rules.whole + [7] * rules.whole
    for rng, hand in awkward_hands(1, sizes):
        fewest = brute.fewest_cards(hand, rules)
        assert targets(hand[:6], rules=rules) == {
            value for value in brute.fewest_cards(hand[:6], rules) if value >= 0 and value % 1 == 0
        }
        for target in (0, 1, 24, *rng.sample(range(2, 60), 6), *rng.sample(range(60, 3000), 6)):
            way = solve(hand, target, rules=rules)
            assert solvable(hand, target, rules=rules) == bool(way) == (target in fewest), hand
            if way:
                assert_obeys(way, hand, target, rules)
                assert len(way.cards) == fewest[target]


@pytest.mark.parametrize(
    "hand", [(1, 2, 3, 7, 25, 100), (2, 3, 5, 7, 11, 13), (0, 0, 1, 1, 4, 9), (0, 0, 0, 0, 0, 7)]
)
def test_six_cards_reach_exactly_the_targets_of_their_table(hand):
    made = brute.school_values(hand)
    for target in [*range(30), *range(700, 1000), *sorted(made)[-40:]]:
        way = solve(hand, target, rules=WHOLE)
        assert bool(way) == (target in made), target
        if way:
            assert_obeys(way, hand, target, WHOLE)


@pytest.mark.parametrize("rules", [WHOLE, SPARE, COUNTDOWN], ids=repr)
def test_eight_cards(rules):
    hand = (1, 2, 3, 7, 25, 50, 75, 100)
    assert_obeys(solve(hand, 968_403, rules=rules), hand, 968_403, rules)


@every_rules
@pytest.mark.parametrize("whole_value", [False, True])
def test_closest(rules, whole_value):
    sizes = [2, 3, 4] * 15 + [5] + [6] * 6 * rules.whole
    for rng, hand in awkward_hands(2, sizes):
        fewest = brute.fewest_cards(hand, rules)
        counted = [value for value in fewest if value % 1 == 0 or not whole_value]
        for target in (0, 24, rng.randrange(100), rng.randrange(3000), 10**9):
            best = min(counted, key=lambda value: (abs(value - target), value < 0, value))
            way = closest(hand, target, rules=rules, whole_value=whole_value)
            assert_obeys(way, hand, best, rules)
            assert len(way.cards) == fewest[best]


def test_the_nearest_whole_value_may_take_a_fraction_on_the_way():
    assert closest([2, 49]).value == Fraction(49, 2)
    assert closest([2, 49], whole_value=True).value == 47
    for hand in [(3, 3, 8, 8), (1, 5, 5, 5), (3, 7, 11, 13), (2, 7, 7, 10), (1, 3, 4, 6)]:
        wholes = [value for value in brute.values(hand) if value % 1 == 0]
        for target in range(300):
            best = min(wholes, key=lambda value: (abs(value - target), value < 0, value))
            assert closest(hand, target, whole_value=True).value == best, (hand, target)


@every_rules
def test_every_right_answer_is_exactly_one_of_the_ways(rules):
    picked = [((3, 3, 8, 8), 24), ((1, 3, 4, 6), 24), ((2, 4, 6, 24), 24)]
    picked += [(hand, rng.choice([0, 1, 6])) for rng, hand in awkward_hands(3, [2, 3, 3, 3, 4])]
    for hand, target in picked:
        ways = solutions(hand, target, rules=rules)
        assert ways[:1] == list(filter(None, [solve(hand, target, rules=rules)]))
        for way in ways:
            assert_obeys(way, hand, target, rules)
        answers = [
            text for cards in brute.choices(hand, rules) for text in brute.answers(cards, target)
        ]
        for text in answers[:: len(answers) // 60 + 1]:
            if brute.is_whole(text) or not rules.whole:
                assert sum(same(text, way, rules=rules) for way in ways) == 1, text


def test_no_route_takes_a_fraction_under_whole_steps():
    def written(whole):
        return [str(Expression(tree)) for _, tree in routes(((1, 2, 6, 8), (24, 1)), whole)]

    assert not all(map(brute.is_whole, written(False)))
    assert set(written(True)) <= set(filter(brute.is_whole, written(False)))


def test_six_tiles_have_ways_and_a_level():
    tiles = (25, 50, 75, 100, 3, 6)
    ways = solutions(tiles, 952, rules=COUNTDOWN)
    assert len(ways) == 2
    for way in ways:
        assert_obeys(way, tiles, 952, COUNTDOWN)
    assert level(tiles, 952, rules=COUNTDOWN) is Level.EXPERT
    assert level(tiles, 300, rules=COUNTDOWN) is Level.EASY
    with pytest.raises(HandError):
        solutions(tiles, 952, rules=SPARE)


@every_rules
def test_a_hand_is_rated_by_the_ways_that_the_rules_allow(rules):
    for rng, hand in [*awkward_hands(4, [2, 3, 4] * 15), (random.Random(1), (3, 3, 8, 8))]:
        for target in (0, 24, rng.randrange(15)):
            is_rated = difficulty(hand, target, rules=rules) < math.inf
            assert is_rated == (target in brute.fewest_cards(hand, rules)), (hand, target)


@every_rules
def test_reachable(rules):
    rng, seen = random.Random(5), Counter()
    numbers = [-6, -1, 0, 1, 1, 2, 3, 3, 4, 6, 8, 8, 12, Fraction(8, 3)]
    for size in [1, 2, 3, 4] * 50:
        table, target = rng.choices(numbers, k=size), rng.choice([0, 1, 6, 24])
        is_allowed = not rules.whole or all(value >= 0 and value % 1 == 0 for value in table)
        expected = is_allowed and target in brute.fewest_cards(table, rules)
        assert reachable(table, target, rules=rules) == expected, (table, target)
        seen[expected] += 1
    assert min(seen[True], seen[False]) > 20


def test_a_start_that_breaks_the_rules_leads_nowhere():
    assert leads_on("1/2*8", [1, 2, 8, 6])
    assert not leads_on("1/2*8", [1, 2, 8, 6], rules=WHOLE)
    assert leads_on("1*8/2", [1, 2, 8, 6], rules=WHOLE)
    assert leads_on("100+6", [25, 50, 75, 100, 3, 6], 952, rules=COUNTDOWN)
    assert not leads_on("100*6", [25, 50, 75, 100, 3, 6], 952, rules=COUNTDOWN)


def test_hints_follow_the_rules():
    assert hints([3, 3, 8, 8], rules=WHOLE) == []
    assert [str(hint.expression) for hint in hints([3, 3, 8, 8], rules=SPARE)] == ["3*8"]
    assert hints([24, 1], rules=COUNTDOWN) == [Answer(solve([24, 1], rules=COUNTDOWN))]


def test_no_fraction_is_said_to_be_needed_where_more_cards_avoid_it():
    hand, target = (1, 6, 6, 7, 8), 24
    assert not brute.is_whole(str(solve(hand, target, rules=SPARE)))
    assert solvable(hand, target, rules=COUNTDOWN)
    assert NeedsFraction() not in hints(hand, target, rules=SPARE)


@every_rules
@pytest.mark.parametrize("size", [3, 4, 5])
@pytest.mark.parametrize("possible", [True, False])
def test_dealing(rules, size, possible):
    for seed in range(12 if size < 5 else 1):
        hand = deal(random.Random(seed), size=size, target=97, possible=possible, rules=rules)
        assert (97 in brute.fewest_cards(hand, rules)) == possible
