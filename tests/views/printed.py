"""Reading a sheet back from its PDF."""

import io
import re

from pypdf import PdfReader

from solver import Hand


def pages(pdf):
    return PdfReader(io.BytesIO(pdf)).pages


def texts(page):
    """Each piece of text on the page, in the order in which it was drawn."""
    found = []
    # pypdf reads the font's two-byte codes a byte at a time, which leaves a NUL before each.
    page.extract_text(visitor_text=lambda text, *_: found.append(text.replace("\0", "").strip()))
    return list(filter(None, found))


def read(pdf):
    """The hands on the pupils' pages, and the key's cards and answers, each by its number."""
    hands, key = {}, {}
    for page in pages(pdf):
        is_key = "＋" not in page.extract_text()
        _, *parts = re.split(r"^(\d+)\.$", "\n".join(texts(page)), flags=re.MULTILINE)
        for number, text in zip(map(int, parts[::2]), parts[1::2], strict=True):
            if is_key:
                cards, answer = text.strip().split("\n")
                key[number] = tuple(map(int, cards.split())), answer
            else:
                cards, target = re.match(r"(.*?)= (\d+)", text, re.DOTALL).groups()
                hands[number] = Hand(tuple(map(int, re.findall(r"\d+", cards))), int(target))
    return hands, key
