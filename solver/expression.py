"""Expressions: their exact value, their steps and how they are written."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import TYPE_CHECKING, TypeAlias

Number: TypeAlias = int | Fraction
if TYPE_CHECKING:
    Tree: TypeAlias = "Number | tuple[Tree, str, Tree]"
else:  # libraries that read annotations, such as pydantic, would follow that one for ever
    Tree = Number | tuple
# A numerator and a denominator. Plain pairs are some ten times as fast as Fraction.
Ratio: TypeAlias = tuple[int, int]

_PRETTY = {"+": "+", "-": "−", "*": "×", "/": "÷"}
_SPACED = str.maketrans({sign: f" {pretty} " for sign, pretty in _PRETTY.items()})


@dataclass(frozen=True, slots=True)
class Step:
    left: Fraction
    sign: str
    right: Fraction
    value: Fraction

    def __str__(self) -> str:
        left, right = (
            f"({number})" if number < 0 or number.denominator > 1 else str(number)
            for number in (self.left, self.right)
        )
        return f"{left}{self.sign}{right}={self.value}"

    def pretty(self) -> str:
        """The step as people write it: `8 ÷ 3 = 8/3`."""
        left, right, value = map(pretty_number, (self.left, self.right, self.value))
        if self.right < 0:
            right = f"({right})"
        return f"{left} {_PRETTY[self.sign]} {right} = {value}"


@dataclass(frozen=True, slots=True, repr=False)
class Expression:
    """Cards joined by + − × ÷. `tree` is a card, or `(left, sign, right)`."""

    tree: Tree

    def __str__(self) -> str:
        return _write(self.tree)

    def __repr__(self) -> str:
        return f"<Expression {self}>"

    @property
    def value(self) -> Fraction:
        return value_of(self.tree)

    @property
    def cards(self) -> tuple[int, ...]:
        """The cards, in the order in which they are written."""
        return tuple(map(int, leaves(self.tree)))

    def pretty(self) -> str:
        """The expression as people write it: `8 ÷ (3 − 8 ÷ 3)`."""
        return str(self).translate(_SPACED)

    def steps(self) -> list[Step]:
        """The steps in the order in which they are worked."""
        return [
            Step(value_of(step[0]), step[1], value_of(step[2]), value_of(step))
            for step in subtrees(self.tree)
        ]


def pretty_number(number: Number) -> str:
    """A number as people write it: `8/3`, `−2`."""
    return str(number).replace("-", "−")


def value_of(tree: Tree) -> Fraction:
    return Fraction(*ratio_of(tree))


def ratio_of(tree: Tree) -> Ratio:
    """The tree's value, not in lowest terms. Raises ZeroDivisionError."""
    if not isinstance(tree, tuple):
        return tree.as_integer_ratio()
    left, sign, right = tree
    (a, b), (c, d) = ratio_of(left), ratio_of(right)
    if sign == "+":
        return a * d + c * b, b * d
    if sign == "-":
        return a * d - c * b, b * d
    if sign == "*":
        return a * c, b * d
    if not c:
        raise ZeroDivisionError
    return a * d, b * c


def leaves(tree: Tree) -> list[Number]:
    return leaves(tree[0]) + leaves(tree[2]) if isinstance(tree, tuple) else [tree]


def graft(tree: Tree, branches: list[tuple[Number, Tree]]) -> Tree:
    """Put branches in the place of leaves of their value. Each one used leaves the list."""
    if isinstance(tree, tuple):
        return graft(tree[0], branches), tree[1], graft(tree[2], branches)
    for index, (value, _) in enumerate(branches):
        if value == tree:
            return branches.pop(index)[1]
    return tree


def as_number(fraction: Fraction) -> Number:
    """An int where the fraction is whole."""
    return fraction.numerator if fraction.denominator == 1 else fraction


def subtrees(tree: Tree) -> Iterator[tuple[Tree, str, Tree]]:
    """The tree of each step, in the order in which the steps are worked."""
    if isinstance(tree, tuple):
        yield from subtrees(tree[0])
        yield from subtrees(tree[2])
        yield tree


def _write(tree: Tree, bracketed: str = "") -> str:
    """The tree in ASCII, in brackets if its last sign is among `bracketed`."""
    if not isinstance(tree, tuple):
        return str(tree)
    left, sign, right = tree
    on_left, on_right = _BRACKETED[sign]
    text = _write(left, on_left) + sign + _write(right, on_right)
    return f"({text})" if sign in bracketed else text


# For each sign, the signs that need brackets on its left and on its right.
_BRACKETED = {"+": ("", ""), "-": ("", "+-"), "*": ("+-", "+-"), "/": ("+-", "+-*/")}
