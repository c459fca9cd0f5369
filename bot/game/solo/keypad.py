"""Tap to play: a card, a sign and a card merge into their value.

A value never changes place, and pressing a key twice is the same as pressing it once. So taps
that are doubled, or run ahead of the buttons on screen, still mean what the player meant.
"""

import operator
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.game.model.puzzle import Cards
from solver import Step

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
RESTART = "restart"

Merge = tuple[int, str, int]  # the place on the left, the sign, the place that takes the result


@dataclass(frozen=True)
class Keypad:
    moves: tuple[Merge, ...] = ()
    picked: int | None = None
    sign: str | None = None

    @property
    def undo(self) -> str:
        """The key that takes back one thing from this very position."""
        return f"undo{len(self.moves)}{self.sign or ''}"


@dataclass(frozen=True)
class Position:
    values: dict[int, Fraction]  # by place
    steps: tuple[Step, ...]
    answer: str | None  # once a single value is left


def position(cards: Cards, keypad: Keypad) -> Position:
    values = {place: Fraction(card) for place, card in enumerate(cards)}
    texts = {place: str(card) for place, card in enumerate(cards)}
    steps = []
    for left, sign, right in keypad.moves:
        a, b = values.pop(left), values[right]
        values[right] = SIGNS[sign](a, b)
        texts[right] = f"({texts.pop(left)}{sign}{texts[right]})"
        steps.append(Step(a, sign, b, values[right]))
    return Position(values, tuple(steps), texts.popitem()[1] if len(texts) == 1 else None)


def press(cards: Cards, keypad: Keypad, key: str) -> Keypad:
    """The keypad after a key. Raises ZeroDivisionError for a move that divides by zero."""
    values = position(cards, keypad).values
    if key == RESTART:
        return Keypad()
    if key == keypad.undo:
        return replace(keypad, sign=None) if keypad.sign else Keypad(keypad.moves[:-1])
    if key in SIGNS and keypad.picked is not None and len(values) > 1:
        return replace(keypad, sign=key)
    place = next((place for place in values if str(place) == key), None)
    if place is None or place == keypad.picked:
        return keypad
    if keypad.picked is None or keypad.sign is None:
        return Keypad(keypad.moves, place)
    SIGNS[keypad.sign](values[keypad.picked], values[place])
    return Keypad((*keypad.moves, (keypad.picked, keypad.sign, place)), place)
