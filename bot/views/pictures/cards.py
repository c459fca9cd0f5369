"""A hand of playing cards or tiles on a felt table, with its target below."""

import math

from PIL import Image

from bot.views.pictures import RANKS, Cards, Suit, Tiles, suits_for
from bot.views.pictures.stencils import (
    BLACK,
    FELT,
    GOLD,
    PAPER,
    RED,
    SHADE,
    lettering,
    paint,
    rounded,
)
from bot.views.pictures.suits import colour, pip

_WIDTH = 800
_MARGIN = 28
_GAP = 16
_CARD_WIDTH = 174
_TILE_WIDTH, _TILE_HEIGHT = 228, 150
_TARGET_HEIGHT = 92


def draw_cards(hand: Cards) -> Image.Image:
    # Five in a row are narrow: there is room on them for two digits, but not for more.
    per_row = _per_row(hand.cards, 5 if all(number < 100 for number in hand.cards) else 4)
    width = _fitting(_CARD_WIDTH, per_row)
    faces = [
        _face(number, suit, width, round(width * 1.45))
        for number, suit in zip(hand.cards, suits_for(hand.cards), strict=True)
    ]
    return _lay_table(faces, per_row, hand.target)


def draw_tiles(hand: Tiles) -> Image.Image:
    per_row = _per_row(hand.tiles, 3)
    width = _fitting(_TILE_WIDTH, per_row)
    return _lay_table([_tile(number, width) for number in hand.tiles], per_row, hand.target)


def _per_row(numbers: tuple[int, ...], most: int) -> int:
    """All in one row, or else in two."""
    if not 2 <= len(numbers) <= 8:
        raise ValueError(f"A picture holds 2 to 8 cards, not {len(numbers)}")
    return len(numbers) if len(numbers) <= most else math.ceil(len(numbers) / 2)


def _fitting(width: int, per_row: int) -> int:
    return min(width, (_WIDTH - 2 * _MARGIN + _GAP) // per_row - _GAP)


def _lay_table(faces: list[Image.Image], per_row: int, target: int) -> Image.Image:
    rows = [faces[start : start + per_row] for start in range(0, len(faces), per_row)]
    width, height = faces[0].size
    content_height = len(rows) * (height + _GAP) + _GAP + _TARGET_HEIGHT
    table = Image.new("RGB", (_WIDTH, max(480, content_height + 2 * _MARGIN)), FELT)
    top = (table.height - content_height) / 2
    for r, row in enumerate(rows):
        y = top + r * (height + _GAP) + height / 2
        for c, face in enumerate(row):
            _lay_card(table, face, _WIDTH / 2 + (c - (len(row) - 1) / 2) * (width + _GAP), y)
    _lay_target(table, target, top + content_height - _TARGET_HEIGHT / 2)
    return table


def _face(number: int, suit: Suit, width: int, height: int) -> Image.Image:
    """Nothing is upside down, as it is on a real card, and 6 and 9 stand on a line."""
    face = Image.new("RGB", (width, height), PAPER)
    unit = width / 100
    mark, inset = round(19 * unit), 17 * unit
    paint(face, pip(suit, mark), colour(suit), inset, inset)
    paint(face, pip(suit, mark), colour(suit), width - inset, height - inset)
    if number in RANKS:
        paint(face, lettering(RANKS[number], round(22 * unit)), colour(suit), width - inset, inset)

    numeral = lettering(str(number), round((88 if number < 10 else 74) * unit), round(84 * unit))
    paint(face, numeral, colour(suit), width / 2, height / 2)
    if number in (6, 9):
        line = rounded(round(40 * unit), round(6 * unit), round(2 * unit))
        paint(face, line, colour(suit), width / 2, height / 2 + 42 * unit)
    return face


def _tile(number: int, width: int) -> Image.Image:
    """The large tiles are red."""
    tile = Image.new("RGB", (width, _TILE_HEIGHT), PAPER)
    numeral = lettering(str(number), 124, width - 28)
    paint(tile, numeral, RED if number > 10 else BLACK, width / 2, _TILE_HEIGHT / 2)
    return tile


def _lay_card(table: Image.Image, face: Image.Image, x: float, y: float) -> None:
    outline = rounded(face.width, face.height, face.width // 11)
    paint(table, outline, SHADE, x + 2, y + 6)
    table.paste(face, (round(x - face.width / 2), round(y - face.height / 2)), outline)


def _lay_target(table: Image.Image, target: int, y: float) -> None:
    text = lettering(f"= {target}", 72, _WIDTH // 2)
    badge = rounded(text.width + 80, _TARGET_HEIGHT, _TARGET_HEIGHT // 2)
    paint(table, badge, SHADE, _WIDTH / 2, y)
    paint(table, text, GOLD, _WIDTH / 2, y)
