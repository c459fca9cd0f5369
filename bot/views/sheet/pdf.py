"""From a sheet's description to its PDF. Import this late: the PDF library is slow to load."""

import io
from collections.abc import Iterator
from dataclasses import dataclass

import segno

import solver
from bot.views.pictures import Suit, suits_for
from bot.views.sheet import MAX_HANDS, Sheet, SheetHand
from bot.views.sheet.page import HEIGHT, WIDTH, Page
from bot.views.solutions import equation

_HEADER, _KEY_HEADER, _FOOTER = 31, 16, 4
_GUTTER = 8
_QR_SIZE = 26
_NUMBER_ROOM = 8
_CARD_GAP = 1.2
_LINE_HEIGHT = 7.6
_KEY_LINE_HEIGHT = 9
_LONGEST_TITLE = 80
_LONGEST_LINK = 300  # a longer one makes the code too fine to scan
# The red suits are hollow, as in a book printed in black.
_PIPS = {Suit.SPADES: "♠", Suit.HEARTS: "♡", Suit.CLUBS: "♣", Suit.DIAMONDS: "♢"}

_Numbered = tuple[int, SheetHand]


@dataclass(frozen=True)
class _Grid:
    """Equal cells under a header."""

    columns: int
    rows: int
    header: float

    @property
    def width(self) -> float:
        return (WIDTH + _GUTTER) / self.columns - _GUTTER

    @property
    def height(self) -> float:
        return (HEIGHT - self.header - _FOOTER) / self.rows

    def pages(self, hands: tuple[SheetHand, ...]) -> Iterator[list[_Numbered]]:
        numbered, each = list(enumerate(hands, 1)), self.columns * self.rows
        return (numbered[start : start + each] for start in range(0, len(numbered), each))

    def corner(self, page: Page, row: int, column: int) -> tuple[float, float]:
        x = page.left + column * (self.width + _GUTTER)
        return x, page.top + self.header + row * self.height


def draw(sheet: Sheet) -> bytes:
    """The pupils' pages, then the key: the same bytes every time."""
    _check(sheet)
    page = Page(sheet.paper, sheet.language)
    title = page.printable(sheet.title)
    if len(title) > _LONGEST_TITLE:
        title = title[: _LONGEST_TITLE - 1] + "…"
    if title:
        page.set_title(title)
    _draw_hands(page, sheet, title)
    _draw_key(page, sheet, title)
    return bytes(page.output())


def _check(sheet: Sheet) -> None:
    if not 1 <= len(sheet.hands) <= MAX_HANDS:
        raise ValueError(f"A sheet holds 1 to {MAX_HANDS} hands, not {len(sheet.hands)}")
    if not all(2 <= len(hand.cards) <= solver.MAX_CARDS for hand in sheet.hands):
        raise ValueError(f"A hand on a sheet holds 2 to {solver.MAX_CARDS} cards")
    if len(sheet.link) > _LONGEST_LINK:
        raise ValueError(f"A sheet's QR code holds a link of up to {_LONGEST_LINK} characters")


def _draw_hands(page: Page, sheet: Sheet, title: str) -> None:
    most = max(len(hand.cards) for hand in sheet.hands)
    lines = max(most - 1, 3)  # one for each step
    card_height = 11 if sheet.tiles else 16
    rows = int((HEIGHT - _HEADER - _FOOTER) // (card_height + lines * _LINE_HEIGHT + 4))
    grid = _Grid(_columns(sheet), rows, _HEADER)
    code = _qr_code(sheet.link) if sheet.link else None
    pages = list(grid.pages(sheet.hands))
    for hands in pages:
        page.add_page()
        _draw_header(page, sheet, title, code)
        for place, (number, hand) in enumerate(hands):
            x, y = grid.corner(page, *divmod(place, grid.columns))
            page.letter(f"{number}.", x, y + card_height / 2, 2.6, room=_NUMBER_ROOM - 1.5)
            _draw_hand(page, hand, sheet.tiles, x + _NUMBER_ROOM, y, grid.width, card_height)
            spacing = (grid.height - card_height - 4) / lines
            for line in range(1, lines + 1):
                bottom = y + card_height + line * spacing
                page.rule(x + _NUMBER_ROOM, bottom, grid.width - _NUMBER_ROOM)
        if len(pages) > 1:
            foot = f"{page.page} / {len(pages)}"
            page.letter(foot, page.left + WIDTH / 2, page.top + HEIGHT - 1.5, 2.2, anchor=0.5)


def _columns(sheet: Sheet) -> int:
    """Many cards or long numbers take the page's whole width."""
    for hand in sheet.hands:
        if len(hand.cards) > 6 or max(hand.cards) > 999 or hand.target > 9999:
            return 1
    return 2


def _qr_code(link: str) -> bytes:
    picture = io.BytesIO()
    # The paper around it is its quiet zone.
    segno.make_qr(link, error="m").save(picture, kind="png", scale=12, border=0)
    return picture.getvalue()


def _draw_header(page: Page, sheet: Sheet, title: str, code: bytes | None) -> None:
    """The title and the signs that are allowed; below them, lines for the name and the date."""
    left, top = page.left, page.top
    right = left + WIDTH
    if code:
        page.image(code, right - _QR_SIZE, top, _QR_SIZE, _QR_SIZE, link=sheet.link)
        right -= _QR_SIZE + _GUTTER
    page.person_icon(left, top + 23)
    page.rule(left + 9, top + 23, right - left - 60)
    page.calendar_icon(right - 45, top + 23)
    page.rule(right - 36, top + 23, 36)
    if sheet.whole:
        page.no_fractions_icon(right - 8, top + 7.5)
        right -= 12
    signs = "＋ － × ÷ ( )"  # full-width, to match the font's × and ÷
    page.letter(signs, right, top + 4, 4, anchor=1)
    if title:
        room = right - left - page.measure(signs, 4) - _GUTTER
        page.letter(title, left, top + 4, 5, room=room, bold=True)


def _draw_hand(
    page: Page, hand: SheetHand, tiles: bool, x: float, y: float, room: float, height: float
) -> None:
    target = f"= {hand.target}"
    target_room = min(page.measure(target, 4.6), room / 5)
    pitch = (room - _NUMBER_ROOM - target_room - 1) / len(hand.cards)
    pitch = min(pitch, 14 if max(hand.cards) < 100 else 18)
    width = pitch - _CARD_GAP
    for number, suit in zip(hand.cards, suits_for(hand.cards), strict=True):
        page.box(x, y, width, height, radius=0 if tiles else 1.5)
        size = 4.2 if tiles else 5.4
        page.letter(
            str(number),
            x + width / 2,
            y + height / 2,
            size,
            room=width - 1.6,
            anchor=0.5,
            bold=True,
        )
        if not tiles:
            page.letter(_PIPS[suit], x + 2.3, y + 2.4, 2.2, anchor=0.5)
            page.letter(_PIPS[suit], x + width - 2.3, y + height - 2.4, 2.2, anchor=0.5)
        x += pitch
    page.letter(target, x + 1, y + height / 2, 4.6, room=target_room, bold=True)


def _draw_key(page: Page, sheet: Sheet, title: str) -> None:
    is_short = all(len(hand.cards) <= 4 for hand in sheet.hands)
    rows = int((HEIGHT - _KEY_HEADER - _FOOTER) // _KEY_LINE_HEIGHT)
    grid = _Grid(_columns(sheet) if is_short else 1, rows, _KEY_HEADER)
    cards_room = (grid.width - _NUMBER_ROOM) * 0.34
    way_room = grid.width - _NUMBER_ROOM - cards_room - 2
    for hands in grid.pages(sheet.hands):
        page.add_page()
        page.key_icon(page.left, page.top + 7.5)
        if title:
            page.letter(title, page.left + 17, page.top + 4, 5, room=WIDTH - 17, bold=True)
        for place, (number, hand) in enumerate(hands):
            column, row = divmod(place, rows)
            x, y = grid.corner(page, row, column)
            middle = y + grid.height / 2
            page.letter(f"{number}.", x, middle, 2.6, room=_NUMBER_ROOM - 1.5)
            cards = "   ".join(map(str, hand.cards))
            page.letter(cards, x + _NUMBER_ROOM, middle, 2.8, room=cards_room, bold=True)
            page.letter(_answer(hand), x + grid.width - way_room, middle, 2.8, room=way_room)
            page.rule(x, y + grid.height, grid.width)


def _answer(hand: SheetHand) -> str:
    if hand.way is None:
        return f"≠ {hand.target}"
    way = solver.parse(hand.way)
    made = equation(way)
    return made if way.value == hand.target else f"{made} ≠ {hand.target}"
