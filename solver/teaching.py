"""Hints that teach: the first names the idea of a way. They are data, for any language to word."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations
from math import prod
from typing import TypeAlias

from solver.expression import Expression, Tree, leaves, subtrees, value_of
from solver.hints import Answer, FinishWith, Hint, NeedsFraction, StartWith, hints_to
from solver.sameness import way_of


@dataclass(frozen=True, slots=True)
class OnlySigns:
    """You only need + and −. `signs` holds some of `+-*/`, in that order."""

    signs: str


@dataclass(frozen=True, slots=True)
class Make:
    """Make 3 and 8. `sign` then joins them. Either may be a card as it stands."""

    left: Fraction
    sign: str
    right: Fraction


@dataclass(frozen=True, slots=True)
class MakeFirst:
    """Make 28 first, then add or take away the rest."""

    value: Fraction


@dataclass(frozen=True, slots=True)
class Cancel:
    """Make 1 from 4 and 5, and multiply by it; or make 0, and add it. It may be one card."""

    cards: tuple[int, ...]
    value: int


@dataclass(frozen=True, slots=True)
class OnlyCards:
    """You only need 3, 7 and 100."""

    cards: tuple[int, ...]


Idea: TypeAlias = NeedsFraction | OnlySigns | Make | MakeFirst | Cancel
TeachingHint: TypeAlias = Idea | OnlyCards | Hint
# A term of a sum or a factor of a product, with the sign before it.
_Part: TypeAlias = tuple[str, Tree]

_FAMILY = {"+": "+-", "-": "+-", "*": "*/", "/": "*/"}
_NEUTRAL = {"+-": 0, "*/": 1}


def teaching_hints(way: Expression, cards: Sequence[int] = ()) -> list[TeachingHint]:
    """The ladder from a way's idea to the way itself. Give the hand if cards may go unused."""
    steps = way.steps()
    ladder: list[TeachingHint] = []
    if NeedsFraction() in hints_to(way, cards):
        ladder.append(NeedsFraction())
    elif len(steps) > 1:  # a single step has no idea but the answer
        ladder.append(_idea(way.tree))
    if steps and len(way.cards) < len(cards):
        ladder.append(OnlyCards(tuple(sorted(way.cards))))
    if len(steps) > 2:  # with fewer, one step and the idea are the whole answer
        ladder.append(StartWith(steps[0]))
        if not isinstance(ladder[0], Make):
            ladder.append(FinishWith(steps[-1]))
    return [*ladder, Answer(way)]


def _idea(tree: Tree) -> Idea:
    only = _only_signs(tree)
    if only.signs in ("+", "-", "+-", "*"):
        return only
    core = way_of(tree)  # without the cards that only cancel
    made = [Fraction(*part.value) for _, part in core.parts if part.sign]
    if not made:
        return _cancel(tree) or only
    if core.sign == "+" and len(made) < len(core.parts):
        return MakeFirst(max(made))
    # The last step that changes anything: 3 × 8, and not 24 × 1.
    left, sign, right = next(step for step in subtrees(tree) if way_of(step) == core)
    return Make(value_of(left), sign, value_of(right))


def _only_signs(tree: Tree) -> OnlySigns:
    used = {step.sign for step in Expression(tree).steps()}
    return OnlySigns("".join(sign for sign in _FAMILY if sign in used))


def _cancel(tree: Tree) -> Cancel | None:
    """The most cards that come to 0 in a sum, or to 1 in a product."""
    return max(_cancelling(tree), key=lambda each: len(each.cards), default=None)


def _cancelling(tree: Tree) -> Iterator[Cancel]:
    for step in subtrees(tree):
        family = _FAMILY[step[1]]
        parts = list(_parts(step, family))
        for size in range(1, len(parts)):
            for chosen in combinations(parts, size):
                if _total(chosen, family) == _NEUTRAL[family]:
                    cards = sorted(int(card) for _, part in chosen for card in leaves(part))
                    yield Cancel(tuple(cards), _NEUTRAL[family])


def _parts(tree: Tree, family: str, is_inverse: bool = False) -> Iterator[_Part]:
    if isinstance(tree, tuple) and tree[1] in family:
        yield from _parts(tree[0], family, is_inverse)
        yield from _parts(tree[2], family, is_inverse ^ (tree[1] == family[1]))
    else:
        yield family[is_inverse], tree


def _total(parts: Sequence[_Part], family: str) -> Fraction | int:
    values = [(sign, value_of(part)) for sign, part in parts]
    if family == "+-":
        return sum(value if sign == "+" else -value for sign, value in values)
    return prod(value if sign == "*" or not value else 1 / value for sign, value in values)
