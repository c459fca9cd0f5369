"""The four suits as shapes, since the built-in font has none."""

import math
from functools import lru_cache

from PIL import Image, ImageDraw

from bot.views.pictures import Suit
from bot.views.pictures.stencils import BLACK, RED, cut

# The corners of a polygon, inside a square from (-1, -1) at the top left to (1, 1).
Outline = list[tuple[float, float]]


def colour(suit: Suit) -> str:
    return RED if suit in (Suit.HEARTS, Suit.DIAMONDS) else BLACK


@lru_cache(maxsize=32)
def pip(suit: Suit, size: int) -> Image.Image:
    def trace(pen: ImageDraw.ImageDraw, scale: int) -> None:
        half = (size * scale - 1) / 2
        for outline in _outlines(suit):
            pen.polygon([(half + x * half, half + y * half) for x, y in outline], 255)

    return cut(size, size, trace)


def _outlines(suit: Suit) -> list[Outline]:
    stem = [(0.0, -0.1), (0.1, 0.6), (0.36, 1.0), (-0.36, 1.0), (-0.1, 0.6)]
    match suit:
        case Suit.HEARTS:
            return _heart()
        case Suit.SPADES:
            return [stem, *([(0.92 * x, -0.2 - 0.84 * y) for x, y in part] for part in _heart())]
        case Suit.CLUBS:
            leaves = [_disc(x, y, 0.45) for x, y in [(0, -0.55), (-0.52, 0.18), (0.52, 0.18)]]
            return [stem, _disc(0, 0, 0.22), *leaves]
        case Suit.DIAMONDS:
            return [[(0, -1), (0.78, 0), (0, 1), (-0.78, 0)]]


def _heart() -> list[Outline]:
    point = [(0, -0.45), (0.85, -0.08), (0, 0.95), (-0.85, -0.08)]
    return [point, _disc(-0.46, -0.4, 0.5), _disc(0.46, -0.4, 0.5)]


def _disc(x: float, y: float, radius: float) -> Outline:
    angles = (math.radians(degrees) for degrees in range(0, 360, 10))
    return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]
