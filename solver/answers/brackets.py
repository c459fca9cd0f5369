"""Brackets that would have made a wrong answer right."""

from collections.abc import Iterator

from solver.expression import Expression, Number, Step, Tree, leaves, ratio_of
from solver.hand import MAX_CARDS
from solver.rules import Rules


def rebracketed(expression: Expression, target: int, rules: Rules) -> Expression | None:
    """The same numbers and signs in the same order, with the fewest brackets that make `target`."""
    numbers = leaves(expression.tree)
    if len(numbers) > MAX_CARDS:
        return None
    ways = [Expression(t) for t in _trees(numbers, _signs(expression.tree)) if _makes(t, target)]
    lawful = (way for way in ways if not (rules.whole and broken_step(way)))
    return min(lawful, key=lambda way: len(str(way)), default=None)


def broken_step(expression: Expression) -> Step | None:
    """The first step that makes a fraction or a negative number."""
    steps = expression.steps()
    return next((step for step in steps if step.value < 0 or step.value.denominator > 1), None)


def _signs(tree: Tree) -> list[str]:
    return [*_signs(tree[0]), tree[1], *_signs(tree[2])] if isinstance(tree, tuple) else []


def _trees(numbers: list[Number], signs: list[str]) -> Iterator[Tree]:
    if not signs:
        yield numbers[0]
    for at, sign in enumerate(signs):
        rights = list(_trees(numbers[at + 1 :], signs[at + 1 :]))
        for left in _trees(numbers[: at + 1], signs[:at]):
            yield from ((left, sign, right) for right in rights)


def _makes(tree: Tree, target: int) -> bool:
    try:
        top, bottom = ratio_of(tree)
    except ZeroDivisionError:
        return False
    return top == target * bottom
