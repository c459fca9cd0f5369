"""A player's typical time, week by week, as bars. The quickest week is gold."""

from datetime import date

from PIL import Image, ImageDraw

from bot.views.pictures import Chart
from bot.views.pictures.stencils import FELT, GOLD, PAPER, SHADE, cut, lettering, paint, rounded

_WIDTH, _HEIGHT = 800, 480
_MARGIN = 22
_FLOOR = 400
_TALLEST_BAR = 270
_MINT = "#8fd3b4"


def draw_chart(chart: Chart) -> Image.Image:
    if len(chart.weeks) > 12:
        raise ValueError(f"A chart holds up to 12 weeks, not {len(chart.weeks)}")
    image = Image.new("RGB", (_WIDTH, _HEIGHT), FELT)
    column = (_WIDTH - 2 * _MARGIN) // max(len(chart.weeks), 5)
    times = [seconds for _, seconds in chart.weeks if seconds is not None]
    centres = [
        _WIDTH / 2 + (place - (len(chart.weeks) - 1) / 2) * column
        for place in range(len(chart.weeks))
    ]
    for x, (_, seconds) in zip(centres, chart.weeks, strict=True):
        if seconds is None:
            paint(image, rounded(10, 10, 5), _MINT, x, _FLOOR - 16)
        else:
            _raise_bar(image, x, column, seconds, times)
    image.paste(SHADE, (0, _FLOOR, _WIDTH, _HEIGHT))
    _write_dates(image, centres, chart)
    paint(image, _stopwatch(), PAPER, 52, 46)
    return image


def _raise_bar(
    image: Image.Image, x: float, column: int, seconds: float, times: list[float]
) -> None:
    best = seconds == min(times)
    height = max(4, round(_TALLEST_BAR * seconds / max(*times, 1)))
    radius = 8  # The bar's lower corners end up behind the strip of dates.
    bar = rounded(round(column * 0.72), height + 2 * radius, radius)
    paint(image, bar, GOLD if best else _MINT, x, _FLOOR - height + bar.height / 2)
    label = lettering(_clock(seconds), min(44, round(column * 0.42)), column - 8)
    paint(image, label, GOLD if best else PAPER, x, _FLOOR - height - label.height * 0.6)


def _write_dates(image: Image.Image, centres: list[float], chart: Chart) -> None:
    """Month-day, for the latest week and as many before it as can be read on a phone."""
    step = 1 if len(centres) <= 7 else 2
    for x, (monday, _) in list(zip(centres, chart.weeks, strict=True))[::-step]:
        label = lettering(f"{date.fromisoformat(monday):%m-%d}", 28)
        paint(image, rounded(4, 12, 1), _MINT, x, _FLOOR + 6)
        paint(image, label, PAPER, x, (_FLOOR + _HEIGHT) / 2)


def _clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    return f"{minutes}:{rest:02}"


def _stopwatch() -> Image.Image:
    def trace(pen: ImageDraw.ImageDraw, scale: int) -> None:
        pen.ellipse([n * scale for n in (1, 10, 43, 52)], outline=255, width=4 * scale)
        for line in [(15, 3, 29, 3), (22, 3, 22, 12), (21, 32, 31, 21)]:
            pen.line([n * scale for n in line], 255, 4 * scale)

    return cut(44, 54, trace)
