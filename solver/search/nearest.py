"""When the target may be out of reach: the nearest miss, and the targets that are in reach."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from fractions import Fraction
from functools import lru_cache

from solver.expression import Expression, Ratio
from solver.hand import MAX_CLOSEST_CARDS, sorted_cards
from solver.rules import USUAL, Rules
from solver.search.solving import solution
from solver.search.values import FRACTIONS, WHOLES, Group, Tables, results, splits, usable


def closest(
    cards: Sequence[int], target: int = 24, *, rules: Rules = USUAL, whole_value: bool = False
) -> Expression:
    """A solution, or else the nearest miss; of two as near, the lower. Up to six cards.

    With `whole_value` the miss is a whole number, even where its steps may be fractions.
    """
    hand = sorted_cards(cards, target, MAX_CLOSEST_CARDS)
    return _closest(hand, target, rules, whole_value or rules.whole)


def targets(cards: Sequence[int], *, rules: Rules = USUAL) -> frozenset[int]:
    """Every whole number of zero or more that the cards can make. Up to six cards."""
    return _targets(sorted_cards(cards, 0, MAX_CLOSEST_CARDS), rules)


def _targets(cards: Group, rules: Rules) -> frozenset[int]:
    groups = _groups(cards, rules)
    if rules.whole:
        return frozenset[int]().union(*map(Tables(WHOLES).__getitem__, groups))
    tables = Tables(FRACTIONS)
    return frozenset(n for group in groups for n, d in tables[group] if d == 1)


def _groups(cards: Group, rules: Rules) -> list[Group]:
    return [group for _, groups in usable(cards, rules.all_cards) for group in groups]


@lru_cache(maxsize=2048)
def _closest(cards: Group, target: int, rules: Rules, whole_value: bool) -> Expression:
    # Most misses are by one, and looking for a value is far quicker than listing them all.
    for value in (target, abs(target - 1), target + 1) if whole_value else (target,):
        if found := solution(cards, (value, 1), rules):
            return found
    if rules.whole:
        nearest = min(sorted(_targets(cards, rules)), key=lambda value: abs(value - target)), 1
    else:
        nearest = _Nearest(target, whole_value).among(_groups(cards, rules))
    found = solution(cards, nearest, rules)
    assert found, "the nearest value is one that the cards make"
    return found


class _Nearest:
    """Finds the nearest value without listing all those of the last step, which are too many."""

    def __init__(self, target: int, whole_value: bool) -> None:
        self.target = target
        self.whole_value = whole_value
        self.tables = Tables(FRACTIONS)
        self.best: Ratio = (1, 0)  # infinitely far

    def among(self, groups: list[Group]) -> Ratio:
        for group in groups:
            self._offer([(int(sum(group)), 1)])
            for few, rest in splits(group):
                self._try_last_step(few, rest)
        return Fraction(*self.best).as_integer_ratio()

    def _try_last_step(self, few: Group, rest: Group) -> None:
        """With one side fixed, the result gets further from the target as the other side gets
        further from the value that would hit it. So go outwards from that value while it helps.
        """
        ys = sorted(self.tables[rest], key=_rank)
        ranks = list(map(_rank, ys))
        for x in self.tables[few]:
            places = {bisect(ranks, _rank(ideal)) for ideal in results([x], [(self.target, 1)])}
            for way in _outwards(places, len(ys)):
                for place in way:
                    if not self._offer(results([x], [ys[place]])):
                        break

    def _offer(self, values: list[Ratio]) -> bool:
        """Keep the best of the values. Says whether a fraction that does not count was nearer."""
        target, (best, per) = self.target, self.best
        passed_over = False
        for n, d in values:
            if (abs(n - target * d) * per, n * per) < (abs(best - target * per) * d, best * d):
                if self.whole_value and n % d:
                    passed_over = True
                else:
                    best, per = n, d
        self.best = best, per
        return passed_over


def _outwards(places: set[int], end: int) -> Iterator[range]:
    for place in {0, *places, end}:
        yield range(place - 1, -1, -1)
        yield range(place, end)


def _rank(value: Ratio) -> int:
    """A whole number that sorts as the value does: within the limits, no two are 2⁻²⁵⁶ apart."""
    return (value[0] << 256) // value[1]
