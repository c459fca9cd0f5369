"""A sheet to print, as a description that is cheap to store. `pdf.draw` turns it into bytes."""

from dataclasses import dataclass
from enum import StrEnum, auto

from bot.game.model.options import MAX_SHEET_HANDS

MAX_HANDS = MAX_SHEET_HANDS


class Paper(StrEnum):
    A4 = auto()
    LETTER = auto()


@dataclass(frozen=True)
class SheetHand:
    """Two to eight cards, and for the key a way, in any form that `solver.parse` reads.

    A hand with no way has None, or its nearest miss. The key then says that it is impossible.
    """

    cards: tuple[int, ...]
    target: int
    way: str | None


@dataclass(frozen=True)
class Sheet:
    """It has no words but its title, so `language` only picks the forms of Chinese characters."""

    hands: tuple[SheetHand, ...]
    tiles: bool = False  # Countdown's tiles, in place of playing cards
    whole: bool = False  # shows a fraction crossed out
    language: str = "en"
    title: str = ""
    link: str = ""  # shown as a QR code
    paper: Paper = Paper.A4
