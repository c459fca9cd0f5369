"""From a picture's description to the bytes that are uploaded."""

import io

from PIL import Image

from bot.views.pictures import Cards, Chart, Picture, Tiles
from bot.views.pictures.cards import draw_cards, draw_tiles
from bot.views.pictures.chart import draw_chart


def draw(picture: Picture) -> bytes:
    """The picture as a PNG: the same bytes every time, from any thread."""
    image = _image(picture)
    file = io.BytesIO()
    # A few flat colours and their blends fit a palette, which is smaller and quicker to pack.
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()


def _image(picture: Picture) -> Image.Image:
    match picture:
        case Cards():
            return draw_cards(picture)
        case Tiles():
            return draw_tiles(picture)
        case Chart():
            return draw_chart(picture)
