"""From a picture's description to the bytes that are uploaded."""

import io

from PIL import Image

from bot.views.pictures import Cards, Picture
from bot.views.pictures.cards import draw_cards
from bot.views.pictures.chart import draw_chart


def draw(picture: Picture) -> bytes:
    """The picture as a PNG: the same bytes every time, from any thread."""
    image = draw_cards(picture) if isinstance(picture, Cards) else draw_chart(picture)
    file = io.BytesIO()
    # A few flat colours and their blends fit a palette, which is smaller and quicker to pack.
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG", compress_level=3)
    return file.getvalue()
