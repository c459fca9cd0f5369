"""Answers written as steps: `8-4=4, 7-1=6, 4*6=24`."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import TypeAlias

from solver.answers.grammar import BREAK, Terms, is_number, read_tree
from solver.answers.reasons import AnswerError, FalseStep, Problem, Unreadable
from solver.expression import Expression, Number, Tree, graft, value_of

# One step: the spans of the words on each side of its equals signs.
Line: TypeAlias = list[range]


@dataclass(frozen=True, slots=True)
class Working:
    """`trees` are the steps whose results no later step uses, each with the earlier ones put in
    the place of their results. The last is the last step's."""

    trees: list[Tree]
    false_step: FalseStep | None


def workings(terms: Terms) -> Iterator[Working]:
    """The ways to take an answer, the likeliest first."""
    lines = _lines(terms)
    unchained = [step for line in lines for step in _unchained(terms, line)]
    if len(unchained) > len(lines):
        yield _work(terms, unchained)
    stated = _work(terms, lines)
    yield stated
    if len(lines) > 1 and not stated.false_step:  # the last line may sum the others up
        yield _work(terms, lines[-1:])
    if len(lines[-1]) > 2:  # a chain may grow before it shrinks: 3-8/3=9/3-8/3=1/3
        yield _work(terms, lines, first_side_works=True)


def _work(terms: Terms, lines: list[Line], first_side_works: bool = False) -> Working:
    results: list[tuple[Number, Tree]] = []
    false_step = None
    for line in lines:
        # The side with the most numbers does the work; the others claim to be worth the same.
        side = max(line, key=lambda side: sum(is_number(terms.words[index]) for index in side))
        side = line[0] if first_side_works else side
        known = [value for value, _ in results]
        tree = read_tree(terms, side, known)
        value = value_of(tree)
        known += [step.value for step in Expression(tree).steps()]
        if any(_claim(terms, other, known) != value for other in line if other != side):
            false_step = false_step or FalseStep(terms.typed(line[0].start, line[-1].stop), value)
        results.append((value, graft(tree, results)))
    return Working([tree for _, tree in results], false_step)


def _claim(terms: Terms, side: range, known: list[Number]) -> Fraction:
    return value_of(read_tree(terms, side, known, is_claim=True))


def _unchained(terms: Terms, line: Line) -> list[Line]:
    """The steps of a running chain, as in `1+2=3+3=6*4=24`; of any other line, the line."""
    for side, after in pairwise(line):
        first = terms.words[after.start]
        if len(side) == 1 or not is_number(first) or Fraction(first) != _claim(terms, side, []):
            return [line]
    return [[side] for side in line if len(side) > 1] or [line]


def _lines(terms: Terms) -> list[Line]:
    lines = [line for span in _spans(terms.words) if (line := _sides(terms.words, span))]
    if not lines:
        raise AnswerError(Unreadable(Problem.EMPTY, 0, ""))
    for before, line in pairwise(lines):
        if any(len(each) == len(each[0]) == 1 for each in (before, line)):  # as in 1, 2, 3, 4
            raise terms.unreadable(Problem.MISSING_SIGN, line[0].start)
    return lines


def _spans(words: list[str]) -> Iterator[range]:
    start = 0
    for index, word in enumerate(words):
        if word == BREAK:
            yield range(start, index)
            start = index + 1
        elif is_number(word) and is_number(words[index - 1]) and "=" in words[start:index]:
            yield range(start, index)  # only a space parts these two steps
            start = index
    yield range(start, len(words))


def _sides(words: list[str], span: range) -> Line:
    cuts = [span.start - 1, *(index for index in span if words[index] == "="), span.stop]
    return [range(cut + 1, stop) for cut, stop in pairwise(cuts) if stop > cut + 1]
