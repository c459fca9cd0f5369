import re
import subprocess
import sys
from datetime import date
from random import Random

import pytest
import segno

import solver
from bot.views.sheet import Paper, Sheet, SheetHand
from bot.views.sheet.pdf import draw
from solver import COUNTDOWN, Hand, Level
from tests.solver import brute
from tests.views.printed import pages, read, texts

HAND = SheetHand((3, 3, 8, 8), 24, "8/(3-8/3)")
ASCII = str.maketrans("×÷−", "*/-")
POINTS_PER_MM = 72 / 25.4


def dealt(kind, rng):
    if kind == "countdown":
        game = solver.deal_countdown(rng)
        way = solver.solve(game.cards, game.target, rules=COUNTDOWN)
        return SheetHand(game.cards, game.target, str(way))
    if kind == "kids":
        cards = solver.deal(rng, kids=True)
        return SheetHand(cards, 24, solver.gentle_way(cards).pretty())
    cards = solver.deal(rng, level=Level.EXPERT)
    return SheetHand(cards, 24, str(solver.solve(cards)))


@pytest.mark.parametrize(("kind", "count"), [("kids", 20), ("expert", 200), ("countdown", 30)])
def test_every_hand_is_printed_and_its_key_is_right(kind, count):
    rng = Random(1)
    given = [dealt(kind, rng) for _ in range(count)]
    hands, key = read(draw(Sheet(tuple(given), tiles=kind == "countdown")))
    assert hands == {n: Hand(hand.cards, hand.target) for n, hand in enumerate(given, 1)}
    assert key.keys() == hands.keys()
    for number, (cards, answer) in key.items():
        way, target = answer.split(" = ")
        assert hands[number] == Hand(cards, int(target))
        value, used = brute.evaluate(way.translate(ASCII))
        assert value == int(target)
        assert tuple(used) in brute.choices(cards, solver.Rules(all_cards=kind != "countdown"))


def test_the_key_has_a_page_of_its_own():
    pupil, key = pages(draw(Sheet((HAND,) * 10)))
    assert "÷ 3" not in "".join(texts(pupil))
    assert texts(key).count("8 ÷ (3 − 8 ÷ 3) = 24") == 10


def test_the_key_says_when_there_is_no_way():
    hands = SheetHand((1, 1, 1, 1), 24, None), SheetHand((1, 2, 1, 2), 24, "(1+2)*(1+2)")
    _, key = read(draw(Sheet(hands)))
    assert [answer for _, answer in key.values()] == ["≠ 24", "(1 + 2) × (1 + 2) = 9 ≠ 24"]


@pytest.mark.parametrize(
    ("title", "printed"),
    [
        ("第三周 數學 Неделя 3: año", "第三周 數學 Неделя 3: año"),
        ("an\u0303o 🎉\n{nb} (\\", "año {nb} (\\"),
        ("x" * 5000, "x" * 79 + "…"),
    ],
    ids=["languages", "oddities", "long"],
)
def test_the_title_is_on_every_page_in_a_font_that_the_file_carries(title, printed):
    for page in pages(draw(Sheet((HAND,), title=title))):
        assert printed in texts(page)
        for font in page["/Resources"]["/Font"].values():
            descriptor = font["/DescendantFonts"][0]["/FontDescriptor"]
            assert any(name.startswith("/FontFile") for name in descriptor)


@pytest.mark.parametrize(("paper", "size"), [(Paper.A4, (210, 297)), (Paper.LETTER, (216, 279))])
def test_the_text_is_inside_the_margins_of_both_papers(paper, size):
    widest = SheetHand((9999,) * 8, 10**9, "9999*9999*9999/9999/9999/9999/9999/9999")
    places = []
    for page in pages(draw(Sheet((widest, HAND) * 14, title="Week 3 " * 20, paper=paper))):
        width, height = (side / POINTS_PER_MM for side in page.mediabox[2:])
        assert (round(width), round(height)) == size
        places += [where for where, sign in page.get_contents().operations if sign == b"Td"]
    assert len(places) > 100
    for x, y in places:
        assert abs(x / POINTS_PER_MM - width / 2) < 210 / 2 - 12
        assert abs(y / POINTS_PER_MM - height / 2) < 279 / 2 - 12


def test_the_qr_code_holds_the_link_and_stays_off_the_key():
    link = "https://t.me/twentyfour_bot?start=c_AbCdEf123456"
    pupil, key = pages(draw(Sheet((HAND,), link=link)))
    matrix = segno.make_qr(link, error="m").matrix
    small = pupil.images[0].image.convert("L").resize((len(matrix),) * 2, resample=0)
    assert [grey < 128 for grey in small.tobytes()] == [bool(dot) for row in matrix for dot in row]
    assert not key.images


def test_the_same_sheet_gives_the_same_bytes_in_another_process():
    sheet = Sheet((HAND,), whole=True, title="第三周", link="https://t.me/x")
    script = (
        "import sys; from bot.views.sheet import *; from bot.views.sheet.pdf import draw;"
        f"sys.stdout.buffer.write(draw(Sheet(({HAND},), False, True, 'en', '第三周', 'https://t.me/x')))"
    )
    assert subprocess.check_output([sys.executable, "-c", script]) == draw(sheet)
    assert str(date.today().year).encode() not in re.search(rb"/CreationDate .*", draw(sheet))[0]


@pytest.mark.parametrize(
    "sheet",
    [
        Sheet(()),
        Sheet((HAND,) * 201),
        Sheet((SheetHand((1,) * 9, 24, None),)),
        Sheet((HAND,), link="x" * 301),
    ],
)
def test_what_cannot_fit_is_refused(sheet):
    with pytest.raises(ValueError, match="holds"):
        draw(sheet)


def test_describing_a_sheet_does_not_load_the_pdf_library():
    script = "import sys, bot.views.sheet; sys.exit('fpdf' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
