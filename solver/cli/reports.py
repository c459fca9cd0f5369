"""What the command line says of one hand, both as text and as data."""

from dataclasses import dataclass
from typing import Self

from solver.answers.checking import check
from solver.difficulty import difficulty, level
from solver.expression import Expression
from solver.hand import Hand
from solver.search.nearest import closest
from solver.search.solving import solutions, solve


@dataclass
class Report:
    ok: bool
    lines: list[str]
    data: dict[str, object]

    @classmethod
    def of(cls, hand: Hand, ok: bool, text: str, **data: object) -> Self:
        """The text begins with the hand, as the commands read it."""
        name = " ".join(map(str, hand.cards)) + (f" = {hand.target}" if hand.target != 24 else "")
        head = f"{name}: {text}" if text else name
        return cls(ok, [head], {"cards": hand.cards, "target": hand.target, **data})

    def add(self, lines: list[str], **data: object) -> None:
        self.lines += [f"  {line}" for line in lines]
        self.data |= data


@dataclass(frozen=True, slots=True)
class Extras:
    """What to tell besides one solution."""

    all_ways: bool = False
    steps: bool = False
    closest: bool = False
    rating: bool = False


def solved(hand: Hand, extras: Extras) -> Report:
    cards, target = hand.cards, hand.target
    ways = solutions(cards, target) if extras.all_ways or extras.rating else []
    solution = solve(cards, target)
    text = _equation(solution) if solution else f"no way to make {target}"
    found = solution is not None
    report = Report.of(hand, found, text, solvable=found, solution=solution and str(solution))
    if extras.all_ways:
        report.add([_equation(way) for way in ways[1:]], solutions=list(map(str, ways)))
    if extras.steps and solution:
        steps = list(map(str, solution.steps()))
        report.add(steps, steps=steps)
    if extras.closest and not solution:
        near = closest(cards, target)
        report.add([f"closest: {_equation(near)}"], closest=str(near), value=str(near.value))
    if extras.rating and solution:
        grade, seconds = level(cards, target), round(difficulty(cards, target), 1)
        line = f"{grade}, about {seconds:.0f} s, {len(ways)} {'ways' if ways[1:] else 'way'}"
        report.add([line], level=grade, seconds=seconds, ways=len(ways))
    return report


def checked(hand: Hand, answer: str) -> Report:
    verdict = check(answer, hand.cards, hand.target)
    reason = verdict.reason
    return Report.of(
        hand,
        verdict.ok,
        f"wrong: {reason}" if reason else "right",
        answer=answer,
        right=verdict.ok,
        reason=reason and type(reason).__name__,
        message=reason and str(reason),
    )


def dealt(hand: Hand, with_answer: bool) -> Report:
    """The data always holds the answer; the text only if asked."""
    full = solved(hand, Extras(rating=True))
    lines = full.lines[:1] if with_answer else Report.of(hand, True, "").lines
    return Report(True, lines, full.data)


def _equation(expression: Expression) -> str:
    return f"{expression} = {expression.value}"
