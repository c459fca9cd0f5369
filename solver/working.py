"""Answers written as steps: `8-4=4, 7-1=6, 4*6=24`."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from solver.expression import Number, Tree, leaves, value_of
from solver.reading import AnyNumber, read_tree
from solver.tokens import Tokens, is_number
from solver.verdict import FalseStep, Problem

# A line is one step: the spans of the words on each side of its equals signs.
Line: TypeAlias = list[range]

BREAKS = frozenset(",;.\n")
_JOINERS = frozenset("+-*/=")


@dataclass
class Working:
    """The steps of an answer, put together as they are read."""

    tokens: Tokens
    results: list[tuple[Fraction, Tree]] = field(default_factory=list)
    false_step: FalseStep | None = None

    @property
    def tree(self) -> Tree:
        """The last step, with every earlier result in it replaced by its own working."""
        return self.results[-1][1]

    def add(self, line: Line) -> None:
        """Take a step. Its longest side is the working; the others claim the same value."""
        working = max(line, key=lambda side: sum(map(is_number, self._words(side))))
        if len(line) == 2 and self._is_number(line[1]):
            working = line[0]
        tree = read_tree(self.tokens, working, [value for value, _ in self.results])
        value = value_of(tree)
        claims = [self._value(side) for side in line if side != working]
        if not self.false_step and any(claim != value for claim in claims):
            self.false_step = FalseStep(self.tokens.typed(line[0].start, line[-1].stop), value)
        self.results.append((value, self._expand(tree)))

    def unchained(self, line: Line) -> list[Line]:
        """The steps of a running chain such as `1+2=3+3=6*4=24`; otherwise the line itself."""
        steps = [[side, range(after.start, after.start + 1)] for side, after in pairwise(line)]
        for side, claim in steps:
            if (
                len(side) < 3
                or not self._is_number(claim)
                or self._value(side) != self._value(claim)
            ):
                return [line]
        return steps if steps and len(line[-1]) == 1 else [*steps, [line[-1]]]

    def _expand(self, tree: Tree) -> Tree:
        if isinstance(tree, tuple):
            return self._expand(tree[0]), tree[1], self._expand(tree[2])
        for index, (value, _) in enumerate(self.results):
            if value == tree:
                return self.results.pop(index)[1]
        return _simplest(tree)

    def _words(self, side: range) -> list[str]:
        return self.tokens.words[side.start : side.stop]

    def _value(self, side: range) -> Fraction:
        return value_of(read_tree(self.tokens, side, AnyNumber()))

    def _is_number(self, side: range) -> bool:
        match self._words(side):
            case [word] | ["-", word] | [_, "/", word] | ["-", _, "/", word]:
                return is_number(word) and (
                    len(side) < 3 or len(leaves(read_tree(self.tokens, side, AnyNumber()))) == 1
                )
        return False


def lines(tokens: Tokens) -> list[Line]:
    """Cut an answer into steps, and each step at its equals signs."""
    found = [line for span in _spans(tokens.words) if (line := _sides(tokens.words, span))]
    for before, line in pairwise(found):
        if any(len(each) == len(each[0]) == 1 for each in (before, line)):  # as in 1, 2, 3, 4
            raise tokens.unreadable(Problem.MISSING_SIGN, line[0].start)
    return found


def _spans(words: list[str]) -> Iterator[range]:
    start = 0
    for index, word in enumerate(words):
        if word in BREAKS:
            yield range(start, index)
            start = index + 1
        elif "=" in words[start:index] and is_number(words[index - 1]) and is_number(word):
            yield range(start, index)  # only a space parts these two steps
            start = index
    yield range(start, len(words))


def _sides(words: list[str], span: range) -> Line:
    cuts = [span.start - 1, *(index for index in span if words[index] == "="), span.stop]
    return [range(cut + 1, stop) for cut, stop in pairwise(cuts) if stop > cut + 1]


def _simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number
