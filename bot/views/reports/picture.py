"""The class by hand: a row for each player, best first, and a column for each hand."""

import io
from collections.abc import Sequence

from PIL import Image, ImageDraw, ImageFont

from bot.game.gradebook import Go, Gradebook
from bot.game.model.history import Outcome
from bot.views import fonts
from bot.views.languages import Words
from bot.views.pictures.stencils import BLACK, FELT, GOLD, PAPER, RED
from bot.views.reports.export import OUTCOMES

MOST_NAMED = 60  # beyond that, rows are too thin for names
_TALLEST = 1920  # all the rows together. Telegram scales a larger picture down.
_MARGIN, _NAMES, _ROW, _GRID = 20, 250, 32, 960

# A colour, and a sign for those who cannot tell the colours apart.
_Look = tuple[str, str]
_HELPED: _Look = (GOLD, "✓")
_LOOKS: dict[Outcome, _Look] = {
    Outcome.SOLVED: (FELT, "✓"),
    Outcome.GIVEN_UP: (RED, "×"),
    Outcome.LOOKED_UP: ("#6a4fb3", "?"),
    Outcome.UNFINISHED: ("#9db4d0", "…"),
    Outcome.NOT_REACHED: ("#e8e6df", ""),
}


def draw(book: Gradebook, words: Words) -> bytes:
    """A PNG, for a class of one or more."""
    font = ImageFont.truetype(fonts.PATH, 20, fonts.face(words.language))
    named, hands = len(book.pupils) <= MOST_NAMED, len(book.hands)
    column = min(64, _GRID // hands)
    top, left = _MARGIN + _ROW, _MARGIN + _NAMES
    bottom = top + min(_TALLEST, _ROW * len(book.pupils))
    image = Image.new("RGB", (max(720, left + column * hands + _MARGIN), bottom + 5 * _ROW), PAPER)
    pen = ImageDraw.Draw(image)
    pen.font = font
    if named:
        _draw_rows(image, pen, book, font, column)
    else:
        image.paste(
            _thin_rows(book).resize((column * hands, bottom - top), Image.Resampling.BOX),
            (left, top),
        )
        for place, y in ((1, top + _ROW / 2), (len(book.pupils), bottom - _ROW / 2)):
            pen.text((left - 10, y), f"{place}.", BLACK, anchor="rm")
    pen.text((left - 10, bottom + _ROW / 2), words.say("solved"), BLACK, anchor="rm")
    small = font.font_variant(size=20 if named or column > 48 else 13)
    for number, hand in enumerate(book.hands):
        x = left + (number + 0.5) * column
        pen.text((x, top - _ROW / 2), str(number + 1), BLACK, anchor="mm")
        pen.text((x, bottom + _ROW / 2), str(hand.solved), BLACK, small, anchor="mm")
    _draw_key(image, pen, bottom + round(1.5 * _ROW), font, words)
    file = io.BytesIO()
    image.save(file, "PNG", compress_level=2)
    return file.getvalue()


def _look(go: Go) -> _Look:
    return _HELPED if go.outcome is Outcome.SOLVED and go.helped else _LOOKS[go.outcome]


def _cell(look: _Look, width: int, font: ImageFont.FreeTypeFont) -> Image.Image:
    colour, sign = look
    cell = Image.new("RGB", (width, _ROW), PAPER)
    pen = ImageDraw.Draw(cell)
    pen.rounded_rectangle((1, 1, width - 2, _ROW - 2), 3, colour)
    ink = BLACK if look in (_HELPED, _LOOKS[Outcome.UNFINISHED]) else PAPER
    pen.text((width / 2, _ROW / 2 - 1), sign, ink, font, "mm")
    return cell


def _draw_rows(
    image: Image.Image,
    pen: ImageDraw.ImageDraw,
    book: Gradebook,
    font: ImageFont.FreeTypeFont,
    column: int,
) -> None:
    cells = {look: _cell(look, column, font) for look in (_HELPED, *_LOOKS.values())}
    for place, pupil in enumerate(book.ranked, 1):
        y = _MARGIN + place * _ROW
        label = _fitted(f"{place}. {pupil.player.name}", font)
        pen.text((_MARGIN, y + _ROW / 2), label, BLACK, anchor="lm")
        for number, go in enumerate(pupil.goes):
            image.paste(cells[_look(go)], (_MARGIN + _NAMES + number * column, y))


def _thin_rows(book: Gradebook) -> Image.Image:
    colours = [colour for colour, _ in (_HELPED, *_LOOKS.values())]
    places = bytes(colours.index(_look(go)[0]) for pupil in book.ranked for go in pupil.goes)
    image = Image.frombytes("P", (len(book.hands), len(book.pupils)), places)
    image.putpalette(bytes.fromhex("".join(colours).replace("#", "")))
    return image.convert("RGB")


def _draw_key(
    image: Image.Image,
    pen: ImageDraw.ImageDraw,
    top: int,
    font: ImageFont.FreeTypeFont,
    words: Words,
) -> None:
    solved, *others = ((look, words.say(OUTCOMES[outcome])) for outcome, look in _LOOKS.items())
    key: Sequence[tuple[_Look, str]] = (
        solved,
        (_HELPED, words.say("with hints or wrong answers")),
        *others,
    )
    for place, (look, meaning) in enumerate(key):
        x, y = _MARGIN + place % 2 * _NAMES, top + place // 2 * _ROW
        image.paste(_cell(look, _ROW, font), (x, y))
        pen.text((x + _ROW + 8, y + _ROW / 2), meaning, BLACK, anchor="lm")


def _fitted(label: str, font: ImageFont.FreeTypeFont) -> str:
    """Without what the font lacks, such as emoji, and short enough for its column."""
    lacking = bytes(font.getmask("\U0010ffff"))
    known = (c for c in label[:40] if c < "\u0250" or bytes(font.getmask(c)) != lacking)
    label = " ".join("".join(known).split())
    while font.getlength(label) > _NAMES - 10:
        label = label[:-2] + "…"
    return label
