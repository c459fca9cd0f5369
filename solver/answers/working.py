"""Answers written as steps: `8-4=4, 7-1=6, 4*6=24`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from solver.answers.reading import read_tree
from solver.answers.tokens import BREAKS, Tokens, is_number
from solver.answers.verdict import AnswerError, FalseStep, Problem, Unreadable
from solver.expression import Expression, Number, Tree, graft, value_of

# One step: the spans of the words on each side of its equals signs.
Line: TypeAlias = list[range]


@dataclass(frozen=True, slots=True)
class Working:
    """The last step, with the earlier ones put in the place of their results."""

    tree: Tree
    false_step: FalseStep | None


def workings(tokens: Tokens) -> Iterator[Working]:
    """The ways to take an answer, the likeliest first."""
    lines = _lines(tokens)
    unchained = [step for line in lines for step in _unchained(tokens, line)]
    if len(unchained) > len(lines):
        yield _work(tokens, unchained)
    stated = _work(tokens, lines)
    yield stated
    if len(lines) > 1 and not stated.false_step:  # the last line may sum the others up
        yield _work(tokens, lines[-1:])


def _work(tokens: Tokens, lines: list[Line]) -> Working:
    results: list[tuple[Number, Tree]] = []
    false_step = None
    for line in lines:
        # The side with the most numbers does the work; the others claim to be worth the same.
        side = max(line, key=lambda side: sum(is_number(tokens.words[index]) for index in side))
        known = [value for value, _ in results]
        tree = read_tree(tokens, side, known)
        value = value_of(tree)
        known += [step.value for step in Expression(tree).steps()]
        if any(_claim(tokens, other, known) != value for other in line if other != side):
            false_step = false_step or FalseStep(tokens.typed(line[0].start, line[-1].stop), value)
        results.append((value, graft(tree, results)))
    return Working(results[-1][1], false_step)


def _claim(tokens: Tokens, side: range, known: list[Number]) -> Fraction:
    return value_of(read_tree(tokens, side, known, is_claim=True))


def _unchained(tokens: Tokens, line: Line) -> list[Line]:
    """The steps of a running chain, as in `1+2=3+3=6*4=24`; of any other line, the line."""
    for side, after in pairwise(line):
        first = tokens.words[after.start]
        if len(side) == 1 or not is_number(first) or Fraction(first) != _claim(tokens, side, []):
            return [line]
    return [[side] for side in line if len(side) > 1] or [line]


def _lines(tokens: Tokens) -> list[Line]:
    lines = [line for span in _spans(tokens.words) if (line := _sides(tokens.words, span))]
    if not lines:
        raise AnswerError(Unreadable(Problem.EMPTY, 0, ""))
    for before, line in pairwise(lines):
        if any(len(each) == len(each[0]) == 1 for each in (before, line)):  # as in 1, 2, 3, 4
            raise tokens.unreadable(Problem.MISSING_SIGN, line[0].start)
    return lines


def _spans(words: list[str]) -> Iterator[range]:
    start = 0
    for index, word in enumerate(words):
        if word in BREAKS:
            yield range(start, index)
            start = index + 1
        elif is_number(word) and is_number(words[index - 1]) and "=" in words[start:index]:
            yield range(start, index)  # only a space parts these two steps
            start = index
    yield range(start, len(words))


def _sides(words: list[str], span: range) -> Line:
    cuts = [span.start - 1, *(index for index in span if words[index] == "="), span.stop]
    return [range(cut + 1, stop) for cut, stop in pairwise(cuts) if stop > cut + 1]
