"""When two answers are the same way."""

from fractions import Fraction

from solver.checking import parse
from solver.expression import Expression, Tree, value_of


def same(a: str | Expression, b: str | Expression) -> bool:
    """Whether two answers are the same way to make the same value from the same cards."""
    one, other = (parse(each) if isinstance(each, str) else each for each in (a, b))
    return (
        sorted(one.cards) == sorted(other.cards)
        and one.value == other.value
        and way(one.tree) == way(other.tree)
    )


def way(tree: Tree) -> str:
    if not isinstance(tree, tuple):
        return str(tree)
    family = "+-" if tree[1] in "+-" else "*/"
    neutral = Fraction(family == "*/")
    parts = [part for part in _parts(tree, family, 0) if value_of(part[1]) != neutral]
    if len(parts) == 1 and not parts[0][0]:
        return way(parts[0][1])
    return "(" + "".join(sorted(family[side] + way(part) for side, part in parts)) + ")"


def _parts(tree: Tree, family: str, side: int) -> list[tuple[int, Tree]]:
    if isinstance(tree, tuple) and tree[1] in family:
        return _parts(tree[0], family, side) + _parts(tree[2], family, side ^ family.index(tree[1]))
    return [(side, tree)]
