import pickle
import random
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial

import pytest

from solver import HandError, HandProblem, closest, parse, solutions, solvable, solve
from solver.search.backwards import easiest
from solver.search.meeting import big_routes
from tests.solver import brute
from tests.solver.data import cards, hands

AWKWARD = (0, 0, 1, 1, 1, 2, 2, 3, 5, 7, 13, 9999)


def assert_solves(expression, hand, target):
    assert brute.evaluate(str(expression)) == (target, sorted(hand))


def has_fraction(expression):
    return any(step.value.denominator > 1 for step in expression.steps())


def test_every_hand_of_four_agrees_with_the_brute_force():
    for hand in {*hands(1, 13), *hands(0, 9)}:
        assert solvable(hand) == brute.can_make(hand, 24), hand
        assert solutions(hand)[:1] == ([solve(hand)] if solvable(hand) else [])
        for way in solutions(hand):
            assert_solves(way, hand, 24)


@pytest.mark.parametrize(
    ("lowest", "highest", "count"), [(1, 9, 404), (0, 9, 466), (1, 10, 566), (1, 13, 1362)]
)
def test_known_counts(lowest, highest, count):
    assert sum(map(solvable, hands(lowest, highest))) == count


def test_known_count_of_five_cards():
    solved = {hand: way for hand in hands(size=5) if (way := solve(hand))}
    assert len(solved) == 6104
    assert (1, 1, 1, 11, 13) in solved
    for hand, way in solved.items():
        assert_solves(way, hand, 24)


@pytest.mark.parametrize("hand", ["4 1 8 7", "8 1 6 6", "8 3 3 3", "7 3 3 3", "1 2 3 4", "8 8 3 3"])
def test_well_known_hands(hand):
    assert_solves(solve(cards(hand)), cards(hand), 24)


def test_an_impossible_hand():
    assert solve([1, 2, 1, 2]) is None
    assert solutions([1, 2, 1, 2]) == []


def test_solutions_are_natural():
    solved = list(filter(None, map(solve, hands())))
    assert sum(map(has_fraction, solved)) == 16
    for solution in solved:
        assert parse(str(solution)) == solution  # worked in the order in which it is written
        for step in solution.steps():
            assert step.value >= 0
            assert (step.sign, step.right) not in [("/", 1), ("-", 0)]


@pytest.mark.parametrize("size", [2, 3, 4, 5])
def test_awkward_cards_and_other_targets(size):
    rng = random.Random(size)
    for _ in range(40 if size < 5 else 5):
        hand = tuple(sorted(rng.choices(AWKWARD, k=size)))
        for target in (0, 1, 24, *rng.sample(range(2, 200), 8)):
            solution = solve(hand, target)
            assert (solution is not None) == (target in brute.values(hand)), (hand, target)
            if solution:
                assert_solves(solution, hand, target)
                assert has_fraction(solution) == (target not in brute.values(hand, whole=True))


def test_meeting_in_the_middle_misses_nothing():
    rng = random.Random(6)
    sizes = [4] * 30 + [5] * 4
    picked = [tuple(sorted(rng.choices(AWKWARD, k=size))) for size in sizes]
    for hand in [*picked, (0, 0, 1, 1, 7, 13), (1, 1, 1, 1, 1, 2, 2), (0, 0, 0, 0, 1, 1, 1, 9)]:
        for target in range(45):
            route = next(big_routes((hand, (target, 1))), None)
            assert (route is not None) == (target in brute.values(hand)), (hand, target)


@pytest.mark.parametrize("size", [6, 7, 8])
def test_big_hands_reach_what_was_made_from_them(size):
    rng = random.Random(size)
    solved = 0
    while solved < 40 // (size - 5) ** 2:
        hand = rng.choices(AWKWARD + tuple(range(20, 30)), k=size)
        value, _ = brute.random_answer(rng, hand)
        if value.denominator == 1 and 0 <= value <= 10**9:
            assert_solves(solve(hand, int(value)), hand, value)
            solved += 1


def test_spare_cards_can_be_multiplied_away():
    hand = [24, 1009, 1009, 2003, 3001, 4001, 5003]
    assert_solves(solve(hand), hand, 24)


def test_big_hands_with_no_way():
    assert not solvable([2, 3, 5, 7, 11, 13], 29989)
    assert not solvable([2, 3, 5, 7, 11, 13, 17], 499979)


@pytest.mark.parametrize("hand", [(1, 1), (1, 1, 1), (1, 1, 1, 1), (1, 1, 1, 1, 1, 1)])
def test_a_miss_too_small_for_floats_is_a_miss(hand):
    search = (
        partial(easiest, whole=False)
        if len(hand) < 6
        else lambda goal: next(big_routes(goal), None)
    )
    near = 2 * 10**20 + 1, 10**20
    assert near[0] / near[1] == 2
    assert search((hand, (2, 1)))
    assert not search((hand, near))


def test_closest_agrees_with_the_brute_force():
    rng = random.Random(3)
    for size in [2, 3, 4] * 12 + [5] * 2:
        hand = tuple(sorted(rng.choices(AWKWARD, k=size)))
        for target in (0, 24, rng.randrange(1000), 10**9):
            best = min(
                brute.values(hand), key=lambda value: (abs(value - target), value < 0, value)
            )
            assert_solves(closest(hand, target), hand, best)


def test_closest_examples():
    assert closest([3, 3, 8, 8]) == solve([3, 3, 8, 8])
    assert closest([2, 49]).value == Fraction(49, 2)
    assert closest([2, 3, 5, 7, 11, 13], 29989).value == 30030


@pytest.mark.parametrize(
    ("work", "hand", "target", "problem"),
    [
        (solve, [], 24, HandProblem.EMPTY),
        (solve, [24], 24, HandProblem.TOO_FEW),
        (solvable, [1] * 9, 24, HandProblem.TOO_MANY),
        (solutions, [1] * 6, 24, HandProblem.TOO_MANY),
        (closest, [1] * 7, 24, HandProblem.TOO_MANY),
        (solve, [1.5, 2], 24, HandProblem.NOT_WHOLE),
        (solve, "3388", 24, HandProblem.TEXT),
        (solve, [-1, 2], 24, HandProblem.NEGATIVE),
        (solve, [10000, 2], 24, HandProblem.CARD_TOO_BIG),
        (solve, [1, 2], -1, HandProblem.BAD_TARGET),
        (solve, [1, 2], 2.5, HandProblem.BAD_TARGET),
        (solve, [1, 2], 10**9 + 1, HandProblem.BAD_TARGET),
    ],
)
def test_bad_hands_name_the_cause(work, hand, target, problem):
    with pytest.raises(HandError) as caught:
        work(hand, target)
    assert pickle.loads(pickle.dumps(caught.value)).problem is problem


def test_a_caller_cannot_spoil_the_cache():
    solutions([1, 2, 3, 4]).clear()
    assert len(solutions([4, 3, 2, 1])) == 3


def test_threads_get_the_same_results():
    work = hands(14, 20)
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solutions, work)) == list(map(solutions, work))
