"""What the command line says of one hand, both as text and as data."""

from dataclasses import dataclass
from typing import Self

from solver.answers.check import check
from solver.answers.grade import grade
from solver.difficulty import difficulty, level
from solver.expression import Expression
from solver.hand import MAX_LENGTH, Hand
from solver.kids import gentle_way
from solver.rules import Rules
from solver.search.nearest import closest
from solver.search.solving import solutions, solve

# What the commands write. It is no news when it comes back in as another command's input.
OUR_COLUMNS = frozenset(
    {"solvable", "solution", "solutions", "steps", "closest", "value", "level", "seconds", "ways"}
    | {"answer", "judged", "right", "reason", "message", "line", "error"}
)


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

    def columns(self) -> list[str]:
        return [
            *("cards", "target", "solvable", "solution"),
            *(["solutions"] if self.all_ways else []),
            *(["steps"] if self.steps else []),
            *(["closest", "value"] if self.closest else []),
            *(["level", "seconds", "ways"] if self.rating else []),
        ]


def solved(hand: Hand, extras: Extras, rules: Rules, way: Expression | None = None) -> Report:
    cards, target = hand.cards, hand.target
    ways = solutions(cards, target, rules=rules) if extras.all_ways or extras.rating else []
    solution = way or solve(cards, target, rules=rules)
    text = _equation(solution) if solution else f"no way to make {target}"
    found = solution is not None
    report = Report.of(hand, found, text, solvable=found, solution=solution and str(solution))
    if extras.all_ways:
        report.add([_equation(way) for way in ways[1:]], solutions=list(map(str, ways)))
    if extras.steps and solution:
        steps = list(map(str, solution.steps()))
        report.add(steps, steps=steps)
    if extras.closest and not solution:
        near = closest(cards, target, rules=rules)
        report.add([f"closest: {_equation(near)}"], closest=str(near), value=str(near.value))
    if extras.rating and solution:
        rank = level(cards, target, rules=rules)
        seconds = round(difficulty(cards, target, rules=rules), 1)
        line = f"{rank}, about {seconds:.0f} s, {len(ways)} {'ways' if ways[1:] else 'way'}"
        report.add([line], level=rank, seconds=seconds, ways=len(ways))
    return report


def checked_columns(is_output: bool) -> list[str]:
    judged = ["judged"] if is_output else []
    return ["cards", "target", "answer", *judged, "right", "reason", "message"]


def checked(hand: Hand, answer: str, rules: Rules, is_output: bool) -> Report:
    verdict = (grade if is_output else check)(answer, hand.cards, hand.target, rules=rules)
    reason = verdict.reason
    report = Report.of(
        hand,
        verdict.ok,
        f"wrong: {reason}" if reason else "right",
        answer=answer,
        right=verdict.ok,
        reason=reason and type(reason).__name__,
        message=reason and str(reason),
    )
    if is_output:
        report.add([f"judged: {verdict.text[:MAX_LENGTH]!r}"], judged=verdict.text)
    return report


def dealt(hand: Hand, rules: Rules, with_answer: bool, is_rated: bool, for_kids: bool) -> Report:
    """The data always holds the answer; the text only if asked."""
    way = gentle_way(hand.cards, hand.target, rules=rules) if for_kids else None
    full = solved(hand, Extras(rating=is_rated), rules, way)
    lines = full.lines[:1] if with_answer else Report.of(hand, True, "").lines
    return Report(True, lines, full.data)


def _equation(expression: Expression) -> str:
    return f"{expression} = {expression.value}"
