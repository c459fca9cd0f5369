"""A hand of playing cards on a felt table, with its target below."""

import math

from PIL import Image

from bot.views.pictures import Cards
from bot.views.pictures.stencils import FELT, GOLD, PAPER, SHADE, lettering, paint, rounded
from bot.views.pictures.suits import Suit, pip

_WIDTH = 800
_MARGIN = 28
_GAP = 16
_CARD_WIDTH = 174
_TARGET_HEIGHT = 92
_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K"}


def draw_cards(hand: Cards) -> Image.Image:
    if not 2 <= len(hand.cards) <= 8:
        raise ValueError(f"A picture holds 2 to 8 cards, not {len(hand.cards)}")
    rows = _rows(list(zip(hand.cards, _suits(hand.cards), strict=True)))
    width = min(_CARD_WIDTH, (_WIDTH - 2 * _MARGIN + _GAP) // len(rows[0]) - _GAP)
    height = round(width * 1.45)

    cards_height = len(rows) * (height + _GAP) - _GAP
    content_height = cards_height + 2 * _GAP + _TARGET_HEIGHT
    table = Image.new("RGB", (_WIDTH, max(480, content_height + 2 * _MARGIN)), FELT)
    top = (table.height - content_height) / 2
    for r, row in enumerate(rows):
        y = top + r * (height + _GAP) + height / 2
        for c, (number, suit) in enumerate(row):
            x = _WIDTH / 2 + (c - (len(row) - 1) / 2) * (width + _GAP)
            _lay_card(table, _face(number, suit, width, height), x, y)
    _lay_target(table, hand.target, top + content_height - _TARGET_HEIGHT / 2)
    return table


def _suits(numbers: tuple[int, ...]) -> list[Suit]:
    """Black and red in turn, except that a deck has no card twice."""
    suits = list(Suit)
    dealt: list[tuple[int, Suit]] = []
    for place, number in enumerate(numbers):
        in_turn = suits[place % 4 :] + suits[: place % 4]
        dealt.append((number, min(in_turn, key=lambda suit: dealt.count((number, suit)))))
    return [suit for _, suit in dealt]


def _rows(cards: list[tuple[int, Suit]]) -> list[list[tuple[int, Suit]]]:
    """Five in a row are narrow: there is room on them for two digits, but not for more."""
    if len(cards) <= (5 if all(number < 100 for number, _ in cards) else 4):
        return [cards]
    half = math.ceil(len(cards) / 2)
    return [cards[:half], cards[half:]]


def _face(number: int, suit: Suit, width: int, height: int) -> Image.Image:
    """Nothing is upside down, as it is on a real card, and 6 and 9 stand on a line."""
    face = Image.new("RGB", (width, height), PAPER)
    unit = width / 100
    mark, inset = round(19 * unit), 17 * unit
    paint(face, pip(suit, mark), suit.colour, inset, inset)
    paint(face, pip(suit, mark), suit.colour, width - inset, height - inset)
    if number in _RANKS:
        paint(face, lettering(_RANKS[number], round(22 * unit)), suit.colour, width - inset, inset)

    numeral = lettering(str(number), round((88 if number < 10 else 74) * unit), round(84 * unit))
    paint(face, numeral, suit.colour, width / 2, height / 2)
    if number in (6, 9):
        line = rounded(round(40 * unit), round(6 * unit), round(2 * unit))
        paint(face, line, suit.colour, width / 2, height / 2 + 42 * unit)
    return face


def _lay_card(table: Image.Image, face: Image.Image, x: float, y: float) -> None:
    outline = rounded(face.width, face.height, face.width // 11)
    paint(table, outline, SHADE, x + 2, y + 6)
    table.paste(face, (round(x - face.width / 2), round(y - face.height / 2)), outline)


def _lay_target(table: Image.Image, target: int, y: float) -> None:
    text = lettering(f"= {target}", 72, _WIDTH // 2)
    badge = rounded(text.width + 80, _TARGET_HEIGHT, _TARGET_HEIGHT // 2)
    paint(table, badge, SHADE, _WIDTH / 2, y)
    paint(table, text, GOLD, _WIDTH / 2, y)
