import csv
import math
from collections import Counter
from random import Random

import pytest

from scripts.fit_difficulty import rank_correlation
from solver import (
    COUNTDOWN,
    LARGE_TILES,
    USUAL,
    CutShort,
    Deck,
    HandError,
    Level,
    NoHands,
    deal,
    deal_countdown,
    dealing,
    difficulty,
    level,
    solutions,
    solvable,
)
from tests.solver import brute
from tests.solver.data import cards, hands, outside


def test_difficulty_follows_human_times():
    rows = csv.DictReader(outside("human_times.csv").splitlines())
    timed = [(cards(row["hand"]), float(row["mean_seconds"])) for row in rows]
    assert rank_correlation([difficulty(hand) for hand, _ in timed], timed) > 0.89


def test_levels_of_well_known_hands():
    assert level([1, 1, 4, 6]) is Level.EASY
    assert level([3, 3, 8, 8]) is Level.EXPERT
    assert difficulty([4, 6]) < difficulty([1, 1, 4, 6]) < difficulty([3, 3, 8, 8])
    assert difficulty([1, 1, 1, 1]) == math.inf
    assert difficulty([9999, 9998, 9997, 1, 2], 99970000) < math.inf


@pytest.mark.parametrize("target", [1, 3, 10, 24])
def test_easy_and_medium_never_need_a_fraction(target):
    for hand in hands(0, 7) + hands(0, 9, size=3):
        if level(hand, target) in (Level.EASY, Level.MEDIUM):
            assert target in brute.values(hand, whole=True)


@pytest.mark.parametrize("deck", Deck)
@pytest.mark.parametrize("wanted", Level)
@pytest.mark.parametrize("size", [4, 5])
def test_every_deck_has_every_level(deck, wanted, size):
    hand = deal(Random(1), deck=deck, level=wanted, size=size)
    assert hand in hands(deck.cards[0], deck.cards[-1], size)
    assert solvable(hand)
    assert level(hand) is wanted


def test_a_seed_decides_the_deal():
    dealt = [deal(Random(seed), level=Level.HARD) for seed in range(30)]
    assert dealt == [deal(Random(seed), level=Level.HARD) for seed in range(30)]
    assert len(set(dealt)) > 25


def test_ways_and_impossible_hands():
    assert deal(Random(1), ways=range(11, 99)) == (2, 4, 8, 10)
    assert 3 <= len(solutions(deal(Random(1), size=5, target=36, ways=range(3, 6)), 36)) < 6
    assert not brute.can_make(deal(Random(1), possible=False, level=Level.EASY), 24)


def test_avoided_hands_come_only_when_nothing_else_fits():
    rng, seen = Random(1), []
    for _ in range(5):
        seen.append(deal(rng, size=2, avoid=seen))
    assert sorted(seen) == [(2, 12), (3, 8), (4, 6), (11, 13), (12, 12)]
    assert deal(rng, size=2, avoid=seen) in seen


def test_nothing_fits():
    with pytest.raises(NoHands):
        deal(Random(1), ways=range(12, 99))
    with pytest.raises(NoHands):
        deal(Random(1), size=2, target=1000)
    with pytest.raises(HandError):
        deal(Random(1), size=6)


def test_a_deal_of_five_cards_gives_up_when_its_budget_is_spent(monkeypatch):
    assert deal(Random(1), size=5, ways=range(40, 999))
    monkeypatch.setattr(dealing, "_BUDGET", 10)
    with pytest.raises(CutShort):
        deal(Random(1), size=5, ways=range(40, 999))


@pytest.mark.parametrize("target", [4999, 10**9])
def test_a_deck_that_was_seen_whole_is_not_cut_short(target):
    with pytest.raises(NoHands) as caught:
        deal(Random(1), size=5, deck=Deck.SIXES, target=target, level=Level.EASY)
    assert not isinstance(caught.value, CutShort)


def test_the_only_hand_that_reaches_a_huge_target_is_found():
    assert deal(Random(1), size=5, target=13**5, level=Level.EXPERT) == (13,) * 5


@pytest.mark.parametrize("target", [0, 24, 331])
def test_the_dealer_and_the_solver_agree_on_five_cards(target):
    order = dealing._Order(target, USUAL, True, None, None, False)
    for hand in Random(target).sample(hands(0, 9, size=5), 200):
        assert bool(order.first_fit([hand], 1)) == solvable(hand, target), hand


@pytest.mark.parametrize("large", [None, 0, 1, 2, 3, 4])
def test_countdown_tiles(large):
    box = Counter([*range(1, 11), *range(1, 11), 25, 50, 75, 100])
    games = [deal_countdown(Random(seed), large=large) for seed in range(40)]
    assert games[0] == deal_countdown(Random(0), large=large)
    for game in games:
        assert len(game.cards) == 6
        assert Counter(game.cards) <= box
        assert 101 <= game.target <= 999
        assert solvable(game.cards, game.target, rules=COUNTDOWN)
    counts = {sum(tile in LARGE_TILES for tile in game.cards) for game in games}
    assert len(counts) > 2 if large is None else counts == {large}


@pytest.mark.parametrize("wanted", Level)
def test_countdown_by_level(wanted):
    game = deal_countdown(Random(1), large=2, level=wanted)
    assert level(game.cards, game.target, rules=COUNTDOWN) is wanted


def test_countdown_targets_that_are_out_of_reach():
    def is_possible(seed, possible):
        game = deal_countdown(Random(seed), large=0, possible=possible)
        return solvable(game.cards, game.target, rules=COUNTDOWN)

    assert not is_possible(1, False)
    assert {is_possible(seed, None) for seed in range(30)} == {True, False}
    with pytest.raises(ValueError, match="0 to 4 large tiles"):
        deal_countdown(Random(1), large=5)
