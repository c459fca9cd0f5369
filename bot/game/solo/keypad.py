"""Tap to play: a card, a sign and a card merge into their value.

Telegram slows quick taps and may reorder them, so the keypad asks for few and forgives much. A
value never changes place, and pressing a key twice is the same as pressing it once. A step's three
taps may arrive in any order. The last step takes only its sign.
"""

import operator
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.game.model.puzzle import Cards, Puzzle
from solver import Step

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
RESTART = "restart"

Merge = tuple[int, str, int]  # the place on the left, the sign, the place that takes the result


@dataclass(frozen=True)
class Keypad:
    moves: tuple[Merge, ...] = ()
    picked: int | None = None
    sign: str | None = None
    first: int | None = None  # a card that was tapped just before `picked`
    seen: str = ""  # what the player saw when they tapped `picked`

    @property
    def state(self) -> str:
        """What tells one picture of it from the next."""
        return f"{len(self.moves)}{'' if self.picked is None else self.picked}{self.sign or ''}"

    @property
    def undo(self) -> str:
        """The key that takes back one thing from this very position."""
        return f"undo{len(self.moves)}{self.sign or ''}"


class NotWhole(ArithmeticError):
    pass


@dataclass(frozen=True)
class Position:
    values: dict[int, Fraction]  # by place
    steps: tuple[Step, ...]
    latest: str | None  # how the newest value was made


def position(cards: Cards, keypad: Keypad) -> Position:
    values = {place: Fraction(card) for place, card in enumerate(cards)}
    texts = {place: str(card) for place, card in enumerate(cards)}
    steps, latest = [], None
    for left, sign, right in keypad.moves:
        a, b = values.pop(left), values[right]
        values[right] = SIGNS[sign](a, b)
        latest = texts[right] = f"({texts.pop(left)}{sign}{texts[right]})"
        steps.append(Step(a, sign, b, values[right]))
    return Position(values, tuple(steps), latest)


def press(puzzle: Puzzle, keypad: Keypad, key: str, seen: str = "") -> Keypad:
    """The keypad after a key, which was tapped on a picture of it that showed the state `seen`.

    Raises ZeroDivisionError or NotWhole for a step that cannot be taken.
    """
    values, picked, sign = position(puzzle.cards, keypad).values, keypad.picked, keypad.sign
    if key == RESTART:
        return Keypad()
    if key == keypad.undo:
        return replace(keypad, sign=None) if sign else Keypad(keypad.moves[:-1])
    if key in SIGNS and len(values) == 2:
        return _merged(puzzle, keypad, _last_step(puzzle, values, picked, key))
    if key in SIGNS and len(values) > 2:
        if picked is not None and keypad.first is not None and seen == keypad.seen:
            return _merged(puzzle, keypad, (keypad.first, key, picked))  # it came after both cards
        return Keypad(keypad.moves, picked, key)
    place = next((place for place in values if str(place) == key), None)
    if place is None or place == picked:
        return keypad
    if picked is not None and sign:
        return _merged(puzzle, keypad, (picked, sign, place))
    unseen = picked if seen and seen == keypad.seen else None  # so this is no change of mind
    return Keypad(keypad.moves, place, sign, unseen, seen)


def _last_step(puzzle: Puzzle, values: dict[int, Fraction], picked: int | None, sign: str) -> Merge:
    """The picked value comes first, unless it is the other way round that makes the target."""
    left, right = sorted(values, key=lambda place: place != picked)
    with suppress(ZeroDivisionError):
        if sign in "-/" and SIGNS[sign](values[right], values[left]) == puzzle.target:
            return right, sign, left
    return left, sign, right


def _merged(puzzle: Puzzle, keypad: Keypad, move: Merge) -> Keypad:
    merged = Keypad((*keypad.moves, move), picked=move[2])
    value = position(puzzle.cards, merged).values[move[2]]
    if puzzle.rules.for_solver.whole and (value < 0 or value.denominator > 1):
        raise NotWhole
    return merged
