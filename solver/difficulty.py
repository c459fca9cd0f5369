"""How hard a hand is for a person.

Every route to the target is a chance to see a solution. A route is the less likely the more its
steps cost, the chances of all routes add up, and the time falls as their sum grows.
`scripts/fit_difficulty.py` fits the weights to the times of players.
"""

from bisect import bisect
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import lru_cache
from math import comb, exp, inf, log1p

from solver.hand import MAX_WAYS_CARDS, sorted_cards
from solver.rules import USUAL, Rules
from solver.search.backwards import FRACTION_EFFORT, Goal, easiest, last_steps
from solver.search.solving import most_cards
from solver.search.values import ONE, Group, usable


class Level(StrEnum):
    EASY = auto()
    MEDIUM = auto()
    HARD = auto()
    EXPERT = auto()


@dataclass(frozen=True, slots=True, eq=False)
class Model:
    # seconds = reading + (exp(cost of the hand) / sum of exp(−cost of a route)) ** power
    reading: float
    power: float
    # What a step costs. The last step is free: the player knows what it has to make.
    size: float  # for each unit of log(1 + result)
    fraction: float
    division: float
    subtraction: float
    adding_cards: float
    making_one: float
    # What the hand costs.
    any_hand: float
    different_card: float
    one: float
    face: float
    factor: float  # each different card above 1 that divides the target invites a false start


FITTED = Model(
    reading=4.95,
    power=0.6,
    size=0.71,
    fraction=2.61,
    division=1.34,
    subtraction=0.45,
    adding_cards=1.02,
    making_one=-1.07,
    any_hand=-2.89,
    different_card=0.91,
    one=-1.1,
    face=-0.26,
    factor=0.18,
)
_LEVEL_STARTS = (7.0, 10.0, 15.0)  # the seconds at which medium, hard and expert begin
_SIX_CARD_LEVEL_STARTS = (60.0, 200.0, 600.0)  # set to spread Countdown's games over the levels
_LONGEST = 600.0


def difficulty(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> float:
    """The seconds that a practised player may take; infinite if there is no way."""
    return seconds(sorted_cards(cards, target, most_cards(rules)), target, FITTED, rules)


def level(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> Level:
    """A hand that needs a fraction is at least hard. One with no way counts as expert."""
    hand = sorted_cards(cards, target, most_cards(rules))
    starts = _LEVEL_STARTS if len(hand) <= MAX_WAYS_CARDS else _SIX_CARD_LEVEL_STARTS
    rank = bisect(starts, seconds(hand, target, FITTED, rules))
    if rank < 2 and not rules.whole and _needs_fraction(hand, target, rules):
        return Level.HARD
    return tuple(Level)[rank]


def _needs_fraction(cards: Group, target: int, rules: Rules) -> bool:
    for _, groups in usable(cards, rules.all_cards):
        for group in groups:
            if (route := easiest((group, (target, 1)), False)) and route[0] < FRACTION_EFFORT:
                return False
    return True


@lru_cache(maxsize=8192)
def seconds(cards: tuple[int, ...], target: int, model: Model, rules: Rules = USUAL) -> float:
    whole = rules.whole
    chance = (not rules.all_cards and target in cards) + sum(
        _chance(left, model, whole) * _chance(right, model, whole)
        for _, groups in usable(cards, rules.all_cards)
        for group in groups
        for _, left, _, right in last_steps((group, (target, 1)), whole)
    )
    if not chance:
        return inf
    # Only four-card times are known. Other hands are scaled by their cards and first pairs.
    reading = model.reading * len(cards) / 4
    pairs = comb(len(cards), 2) / comb(4, 2)
    searching: float = (exp(_hand_cost(cards, target, model)) / chance) ** model.power
    return min(reading + pairs * searching, _LONGEST)


@lru_cache(maxsize=16384)
def _chance(goal: Goal, model: Model, whole: bool) -> float:
    if len(goal[0]) == 1:
        return 1.0 if easiest(goal, whole) else 0.0
    return sum(
        exp(-_step_cost(sign, goal, model))
        * _chance(left, model, whole)
        * _chance(right, model, whole)
        for _, left, sign, right in last_steps(goal, whole)
    )


def _step_cost(sign: str, goal: Goal, model: Model) -> float:
    cards, (n, d) = goal
    return (
        model.size * log1p(n / d)
        + model.fraction * (d > 1)
        + model.division * (sign == "/")
        + model.subtraction * (sign == "-")
        + model.adding_cards * (sign == "+" and len(cards) == 2)
        + model.making_one * ((n, d) == ONE)
    )


def _hand_cost(cards: tuple[int, ...], target: int, model: Model) -> float:
    return (
        model.any_hand
        + model.different_card * len(set(cards))
        + model.one * cards.count(1)
        + model.face * sum(10 < card <= 13 for card in cards)
        + model.factor * sum(card > 1 and target % card == 0 for card in set(cards))
    )
