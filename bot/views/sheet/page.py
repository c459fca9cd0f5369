"""Paper to draw on: lettering, boxes, and the icons that stand for words. All in millimetres."""

import unicodedata
from datetime import UTC, datetime

from fpdf import FPDF
from fpdf.enums import TextMode

from bot.views import fonts
from bot.views.sheet import Paper

# What is drawn fills this box in the middle of the page, so that either paper prints on the other.
WIDTH, HEIGHT = 184, 252

_DIGIT_HEIGHT = 0.733  # in ems
_MM_PER_POINT = 25.4 / 72


class Page(FPDF):
    """A document in black and grey. One embedded font has Latin, Cyrillic and Chinese."""

    def __init__(self, paper: Paper, language: str) -> None:
        super().__init__(format=paper.value)
        self.left, self.top = (self.w - WIDTH) / 2, (self.h - HEIGHT) / 2
        self.set_creation_date(datetime(2000, 1, 1, tzinfo=UTC))  # the same bytes every time
        self.set_auto_page_break(False)
        self.add_font("noto", fname=fonts.PATH, collection_font_number=fonts.face(language))
        self.set_font("noto")

    def printable(self, text: str) -> str:
        """The text on one line, without the characters that the font lacks, such as emoji."""
        known = self.fonts["noto"].cmap  # type: ignore[union-attr]
        spaced = " ".join(unicodedata.normalize("NFC", text).split())
        return " ".join("".join(each for each in spaced if ord(each) in known).split())

    def measure(self, text: str, size: float) -> float:
        """The width of text whose digits are `size` high."""
        self.set_font_size(size / _DIGIT_HEIGHT / _MM_PER_POINT)
        return self.get_string_width(text)

    def letter(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        *,
        room: float = WIDTH,
        anchor: float = 0,
        bold: bool = False,
    ) -> None:
        """Write text with its middle at height y, smaller if it would not fit the room.

        `anchor` says which point of it is at x: 0 its left end, 0.5 its centre, 1 its right end.
        """
        width = self.measure(text, size)
        if width > room:
            size *= room / width
            width = self.measure(text, size)
        # The font has no bold: an outline thickens it.
        self.text_mode = TextMode.FILL_STROKE if bold else TextMode.FILL
        if bold:
            self.pen(size / 22)
        self.text(x - width * anchor, y + size / 2, text)

    def pen(self, width: float, grey: int = 0) -> None:
        self.set_line_width(width)
        self.set_draw_color(grey)

    def box(self, x: float, y: float, width: float, height: float, radius: float) -> None:
        self.pen(0.35)
        self.rect(x, y, width, height, round_corners=bool(radius), corner_radius=radius)

    def rule(self, x: float, y: float, length: float) -> None:
        """A line to write on."""
        self.pen(0.2, grey=130)
        self.line(x, y, x + length, y)

    # Each icon is about 7 mm square, and stands on y with its left edge at x.

    def person_icon(self, x: float, y: float) -> None:
        self.pen(0.45)
        self.circle(x + 3.2, y - 5.5, 1.7)
        self.arc(x, y - 3.2, 6.4, 180, 360)
        self.line(x, y, x + 6.4, y)

    def calendar_icon(self, x: float, y: float) -> None:
        self.pen(0.45)
        self.rect(x, y - 6.2, 6.6, 6.2)
        self.rect(x, y - 6.2, 6.6, 1.4, style="F")
        for across in (1.7, 4.9):
            self.line(x + across, y - 7.2, x + across, y - 6)
        for across in (1.1, 2.85, 4.6):
            for up in (3.8, 2):
                self.rect(x + across, y - up, 0.9, 0.9, style="F")

    def key_icon(self, x: float, y: float) -> None:
        self.pen(0.9)
        self.circle(x + 2.6, y - 3.5, 2.3)
        self.line(x + 5.2, y - 3.5, x + 12, y - 3.5)
        for across in (9.6, 12):
            self.line(x + across, y - 3.5, x + across, y - 1.3)

    def no_fractions_icon(self, x: float, y: float) -> None:
        self.letter("1", x + 4, y - 5.2, 2.1, anchor=0.5)
        self.letter("2", x + 4, y - 1.8, 2.1, anchor=0.5)
        self.pen(0.25)
        self.line(x + 2.6, y - 3.5, x + 5.4, y - 3.5)
        self.pen(0.45)
        self.circle(x + 4, y - 3.5, 4)
        self.line(x + 1.2, y - 0.7, x + 6.8, y - 6.3)
