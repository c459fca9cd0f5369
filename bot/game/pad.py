"""Tap to play: a card, a sign and a card merge into their value.

A value never changes place, and pressing a key twice is the same as pressing it once. So taps
that are doubled, or run ahead of the buttons on screen, still mean what the player meant.
"""

import operator
from dataclasses import dataclass, replace
from fractions import Fraction

from bot.game.hands import Cards
from solver import Step

SIGNS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}
RESTART = "restart"

Merge = tuple[int, str, int]  # the place on the left, the sign, the place that takes the result


@dataclass(frozen=True)
class Pad:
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


def position(cards: Cards, pad: Pad) -> Position:
    values = {place: Fraction(card) for place, card in enumerate(cards)}
    texts = {place: str(card) for place, card in enumerate(cards)}
    steps = []
    for left, sign, right in pad.moves:
        a, b = values.pop(left), values[right]
        values[right] = SIGNS[sign](a, b)
        texts[right] = f"({texts.pop(left)}{sign}{texts[right]})"
        steps.append(Step(a, sign, b, values[right]))
    return Position(values, tuple(steps), texts.popitem()[1] if len(texts) == 1 else None)


def press(cards: Cards, pad: Pad, key: str) -> Pad:
    """The pad after a key. Raises ZeroDivisionError for a move that divides by zero."""
    values = position(cards, pad).values
    if key == RESTART:
        return Pad()
    if key == pad.undo:
        return replace(pad, sign=None) if pad.sign else Pad(pad.moves[:-1])
    if key in SIGNS and pad.picked is not None and len(values) > 1:
        return replace(pad, sign=key)
    place = next((place for place in values if str(place) == key), None)
    if place is None or place == pad.picked:
        return pad
    if pad.picked is None or pad.sign is None:
        return Pad(pad.moves, place)
    SIGNS[pad.sign](values[pad.picked], values[place])
    return Pad((*pad.moves, (pad.picked, pad.sign, place)), place)
