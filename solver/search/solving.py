"""Solving a hand: one way, or every way."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import islice
from operator import itemgetter

from solver.expression import Expression, Ratio, Tree
from solver.hand import MAX_WAYS_CARDS, sorted_cards
from solver.rules import USUAL, Rules
from solver.sameness import Way, way_of
from solver.search.backwards import FRACTION_EFFORT, Goal, Route, easiest, routes
from solver.search.meeting import big_routes, whole_tree
from solver.search.needs import Needs
from solver.search.values import WHOLES, Group, usable

# Whole steps leave so few routes that all those of six cards can be gone through.
MAX_WHOLE_WAYS_CARDS = 6
# How many of a big hand's solutions are looked through for one without a fraction.
_TRIES = 40


def solvable(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> bool:
    """Whether the cards can make the target."""
    hand = sorted_cards(cards, target)
    if rules.whole:
        return bool(Needs(WHOLES, target).fewest(hand, rules.all_cards))
    return solution(hand, (target, 1), rules, tries=1) is not None


def solve(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> Expression | None:
    """A solution with the fewest cards, if there is one. Up to five it is the most natural."""
    return solution(sorted_cards(cards, target), (target, 1), rules)


def solutions(cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL) -> list[Expression]:
    """Each different way once, the most natural first. Up to five cards; six with whole steps."""
    return list(_solutions(sorted_cards(cards, target, most_cards(rules)), target, rules))


def most_cards(rules: Rules) -> int:
    """The largest hand whose every route can be gone through."""
    return MAX_WHOLE_WAYS_CARDS if rules.whole else MAX_WAYS_CARDS


def solution(cards: Group, wanted: Ratio, rules: Rules, tries: int = _TRIES) -> Expression | None:
    """What `solve` gives, for cards that are sorted and within the limits."""
    if rules.all_cards and len(cards) <= MAX_WAYS_CARDS:
        route = easiest((cards, wanted), rules.whole)
        return Expression(route[1]) if route else None
    if rules.whole and len(cards) > MAX_WAYS_CARDS:
        needs = Needs(WHOLES, wanted[0])
        group = needs.fewest(cards, rules.all_cards)
        return Expression(whole_tree(group, needs)) if group else None
    for size, groups in usable(cards, rules.all_cards):
        if size <= MAX_WAYS_CARDS:
            found = [easiest((group, wanted), rules.whole) for group in groups]
        else:
            found = [_big_route((group, wanted), tries) for group in groups]
        if any(found):
            return Expression(min(filter(None, found), key=itemgetter(0))[1])
    return None


def every_route(cards: Group, target: int, rules: Rules) -> list[Route]:
    """The routes of the fewest cards first, and among those the easiest."""
    found: list[Route] = []
    for _, groups in usable(cards, rules.all_cards):
        batch = [route for group in groups for route in routes((group, (target, 1)), rules.whole)]
        found += sorted(batch, key=itemgetter(0))
    return found


def _big_route(goal: Goal, tries: int) -> Route | None:
    first = None
    for route in islice(big_routes(goal), tries):
        if route[0] < FRACTION_EFFORT:
            return route
        first = first or route
    return first


@lru_cache(maxsize=2048)
def _solutions(cards: Group, target: int, rules: Rules) -> tuple[Expression, ...]:
    first = solution(cards, (target, 1), rules)
    if not first:
        return ()
    trees = dict.fromkeys([first.tree, *(tree for _, tree in every_route(cards, target, rules))])
    ways: dict[Way, Tree] = {}
    for tree in trees:
        ways.setdefault(way_of(tree), tree)
    return tuple(map(Expression, ways.values()))
