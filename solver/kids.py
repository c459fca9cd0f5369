"""The children's level, for ages seven to nine: small cards, and a gentle way to the target."""

from collections.abc import Sequence

from solver.expression import Expression, Step
from solver.hand import MAX_WAYS_CARDS, sorted_cards
from solver.rules import USUAL, Rules
from solver.search.solving import every_route

MAX_KIDS_CARD = 9
_LARGEST_STEP = 30  # unless the target itself is larger
_TIMES_TABLES = 12


def gentle_way(
    cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL
) -> Expression | None:
    """The easiest way with small whole steps and no division, if any. Up to five cards.

    No step makes more than 30 or the target, and every product is in the times tables up to 12.
    """
    hand = sorted_cards(cards, target, MAX_WAYS_CARDS)
    largest = max(_LARGEST_STEP, target)
    for _, tree in every_route(hand, target, Rules(whole=True, all_cards=rules.all_cards)):
        way = Expression(tree)
        if "/" not in str(way) and all(_is_gentle(step, largest) for step in way.steps()):
            return way
    return None


def _is_gentle(step: Step, largest: int) -> bool:
    low, high = sorted((step.left, step.right))
    return step.value <= largest and (step.sign != "*" or high <= _TIMES_TABLES or low <= 1)
