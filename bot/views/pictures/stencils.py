"""Smooth-edged shapes and numerals, and the colours they are painted in.

A stencil is a greyscale mask. Stencils are cached and shared between threads, so nothing draws
on one after it is returned.
"""

from collections.abc import Callable
from functools import lru_cache

from PIL import Image, ImageDraw, ImageFont

FELT = "#17654a"
SHADE = "#0e4a35"
PAPER = "#fffdf7"
GOLD = "#ffd35c"
BLACK = "#1c2230"
RED = "#cf2233"

# Pillow does not smooth the edges of shapes, so they are cut large and scaled down.
_OVERSIZE = 4
_DIGIT_HEIGHT = 0.7  # In ems of the built-in font.
_SMALLEST_SIZE = 10


def paint(image: Image.Image, stencil: Image.Image, colour: str, x: float, y: float) -> None:
    """Paint through the stencil, with its centre at (x, y)."""
    image.paste(colour, (round(x - stencil.width / 2), round(y - stencil.height / 2)), stencil)


def cut(width: int, height: int, trace: Callable[[ImageDraw.ImageDraw, int], None]) -> Image.Image:
    """Make a stencil from `trace(pen, scale)`, which draws at `scale` times the final size."""
    large = Image.new("L", (width * _OVERSIZE, height * _OVERSIZE))
    trace(ImageDraw.Draw(large), _OVERSIZE)
    return large.reduce(_OVERSIZE)


@lru_cache(maxsize=32)
def rounded(width: int, height: int, radius: int) -> Image.Image:
    def trace(pen: ImageDraw.ImageDraw, scale: int) -> None:
        pen.ellipse((0, 0, 2 * radius * scale - 1, 2 * radius * scale - 1), 255)

    disc = cut(2 * radius, 2 * radius, trace)
    stencil = Image.new("L", (width, height), 255)
    for right in (0, 1):
        for low in (0, 1):
            corner = (right * radius, low * radius, (right + 1) * radius, (low + 1) * radius)
            stencil.paste(disc.crop(corner), (right * (width - radius), low * (height - radius)))
    return stencil


def lettering(text: str, size: int, max_width: int | None = None) -> Image.Image:
    """Bold text, made smaller if it would not fit. Its centre is the middle of a digit.

    Characters are spaced by their ink: the font gives 1 the room of an 8, so 11 would read 1 1.
    """
    glyphs = [_glyph(character, size) for character in text]
    gap = max(2, size // 15)
    width = sum(glyph.width + gap for glyph in glyphs) - gap
    if max_width and width > max_width and size > _SMALLEST_SIZE:
        return lettering(text, max(_SMALLEST_SIZE, size * max_width // width), max_width)
    stencil = Image.new("L", (width, glyphs[0].height))
    left = 0
    for glyph in glyphs:
        stencil.paste(glyph, (left, 0))
        left += glyph.width + gap
    return stencil


@lru_cache(maxsize=512)
def _glyph(character: str, size: int) -> Image.Image:
    cell = Image.new("L", (2 * size, size + size // 8))
    origin = size // 2, round((cell.height + size * _DIGIT_HEIGHT) / 2)
    font = ImageFont.load_default(size)  # A FreeType face must not be shared between threads.
    # The built-in font has no bold: an outline thickens it.
    ImageDraw.Draw(cell).text(origin, character, 255, font, "ls", stroke_width=size / 40)
    left, _, right, _ = cell.getbbox() or (0, 0, size // 6, 0)  # A space has no ink.
    return cell.crop((left, 0, right, cell.height))
