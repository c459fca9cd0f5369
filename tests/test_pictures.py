import io
import itertools
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import pytest
from PIL import Image, ImageChops, ImageColor

from bot.views.pictures import Cards, Chart, Tiles
from bot.views.pictures.draw import draw
from bot.views.pictures.stencils import GOLD, PAPER, lettering


def chart(*times):
    mondays = (date(2026, 11, 2) + timedelta(weeks=week) for week in itertools.count())
    return Chart(tuple((day.isoformat(), time) for day, time in zip(mondays, times, strict=False)))


def seen(picture):
    return Image.open(io.BytesIO(draw(picture))).convert("RGB")


def where(image, colour):
    """A mask of the pixels that have this colour, give or take the palette's rounding."""
    flat = Image.new("RGB", image.size, ImageColor.getrgb(colour))
    return ImageChops.difference(image, flat).convert("L").point(lambda gap: 255 * (gap < 6))


def height(mask):
    _, top, _, bottom = mask.getbbox()
    return bottom - top


PICTURES = [
    Cards((3, 3, 8, 8)),
    Cards((0, 6, 9, 12, 13)),
    Cards((4, 6), target=-2),
    Cards((25, 50, 75, 100, 3), target=952),
    Cards((8888, 9999, 6666, 1234, 5678, 9086, 2345, 3698), target=10**12),
    Cards((3, 6, 9)),
    Tiles((100, 75, 10, 9, 6, 1), 952),
    Tiles((9999,) * 8, 10**9),
    chart(),
    chart(None, None),
    chart(0.0),
    chart(48, 41.5, 44, None, 33, 29, 30, None, 21, 17.2, 0.2, 86400),
]


@pytest.mark.parametrize("picture", PICTURES)
def test_a_picture_is_light_and_of_a_moderate_shape(picture):
    image = seen(picture)
    assert len(draw(picture)) < 40_000
    assert 1 <= image.width / image.height <= 1.7


@pytest.mark.parametrize("count", range(2, 9))
def test_every_card_is_shown_and_clear_of_the_edge(count):
    hand = (2,) * count
    one_changed = [Cards((*hand[:place], 7, *hand[place + 1 :])) for place in range(count)]
    assert len({draw(picture) for picture in [Cards(hand), *one_changed]}) == count + 1
    image = seen(Cards(hand))
    left, top, right, bottom = where(image, PAPER).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 20


def test_every_tile_and_their_target_are_shown_clear_of_the_edge():
    tiles = (100, 75, 10, 9, 6, 1)
    one_changed = [Tiles((*tiles[:place], 7, *tiles[place + 1 :]), 952) for place in range(6)]
    pictures = [Tiles(tiles, 952), Tiles(tiles, 953), Cards(tiles, 952), *one_changed]
    assert len(set(map(draw, pictures))) == len(pictures)
    image = seen(pictures[0])
    left, top, right, bottom = where(image, PAPER).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 20


def test_the_target_is_shown():
    assert draw(Cards((1, 2, 3, 4), 24)) != draw(Cards((1, 2, 3, 4), 10))


@pytest.mark.parametrize("number", range(14))
def test_the_number_is_large_on_every_card(number):
    image = seen(Cards((number, 2, 3, 4)))
    left, top, _, bottom = where(image, PAPER).getbbox()
    middle = where(image, PAPER).crop((left + 50, top + 55, left + 125, bottom - 55))
    assert height(ImageChops.invert(middle)) > (bottom - top) / 3


@pytest.mark.parametrize("text", ["13", "100", "8888", "1440:00"])
def test_long_numbers_shrink_to_fit(text):
    assert 40 < lettering(text, 128, max_width=60).width <= 60


def test_the_quickest_week_is_gold_and_bars_are_to_scale():
    def gold_bar(*times):
        gold = where(seen(chart(*times)), GOLD)
        left, _, _, bottom = gold.getbbox()
        return left, gold.crop((left + 10, 0, left + 11, bottom)).histogram()[255]

    first, quarter = gold_bar(10, 40)
    second, half = gold_bar(40, 20)
    assert first < second
    assert half == pytest.approx(2 * quarter, abs=6)


@pytest.mark.parametrize("picture", [Cards((1,)), Cards((1,) * 9), chart(*[5] * 13)])
def test_what_cannot_fit_is_refused(picture):
    with pytest.raises(ValueError, match="holds"):
        draw(picture)


def test_threads_draw_the_same_bytes():
    with ThreadPoolExecutor(4) as threads:
        drawn = list(threads.map(draw, PICTURES * 4))
    assert drawn == [draw(picture) for picture in PICTURES] * 4


def test_describing_a_picture_does_not_load_pillow():
    script = "import sys, bot.views.pictures; sys.exit('PIL' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
