"""/sheet, and the sheet of a challenge."""

import re

import pytest

import solver
from bot import cli
from bot.views.sheet import pdf
from tests.chat.play import accept, cards, exported, right, text
from tests.views import printed


async def sheet(person, words):
    await person.says(f"/sheet {words}", after=5)
    return person.chat.last_message


async def test_every_key_is_right_by_the_rules_that_were_asked_for(ann):
    for words, count, rules in (
        ("kids", 20, solver.Rules(whole=True)),
        ("12 expert", 12, solver.USUAL),
        ("8 countdown", 8, solver.COUNTDOWN),
        ("200", 200, solver.USUAL),
    ):
        hands, key = printed.read((await sheet(ann, words)).document.content)
        assert len(set(hands.values())) == len(key) == count
        for number, hand in hands.items():
            assert solver.check(key[number][1], hand.cards, hand.target, rules=rules).ok
            assert "expert" not in words or solver.level(hand.cards) == "expert"


async def test_a_seed_gives_the_same_sheet_again_and_on_the_command_line(ann, tmp_path):
    first = await sheet(ann, '9 kids "Week 3" letter')
    seed = re.search(r"seed (\d+)", first.text)[1]
    await ann.says("/play kids")  # what was dealt lately must not matter
    again = await sheet(ann, f"9 儿童 种子{seed} 「Week 3」 Letter")
    assert (again.document.name, again.document.content) == ("Week-3.pdf", first.document.content)
    options = f"--count 9 --kids --seed {seed} --paper letter".split()
    cli.main(["sheet", str(tmp_path / "a.pdf"), *options, "--title", "Week 3"])
    assert printed.read((tmp_path / "a.pdf").read_bytes()) == printed.read(first.document.content)
    assert printed.pages(first.document.content)[0].mediabox.width == 612


async def test_the_qr_code_opens_the_same_hands(ann, bo):
    made = await sheet(ann, '3 3 8 8; 1 5 5 5 qr "A"')
    link = ann.chat.messages[-2]
    await accept(bo, link)
    hands, key = printed.read(made.document.content)
    assert bo.chat.hand == hands[1].cards
    ways = ((hand.cards, 24, key[number][1].partition("=")[0]) for number, hand in hands.items())
    same = pdf.Sheet(
        tuple(pdf.SheetHand(*way) for way in ways), title="A", link=link.text.split()[-1]
    )
    assert made.document.content == pdf.draw(same)
    await ann.taps("Print", on=link, after=5)
    assert ann.chat.last_message.document.content == made.document.content


async def test_a_sheet_is_a_look_up_of_every_hand_on_it(ann, bo, cy):
    await sheet(ann, "1 seed 7 qr")
    link = ann.chat.messages[-2]
    for pupil in (bo, cy):
        await accept(pupil, link)
        await sheet(pupil, cards(bo.chat) if pupil is bo else "1 seed 7")
        assert "doesn’t count" in text(await pupil.says(right(pupil.chat)))
    (export,) = await ann.says("/export", after=5)
    assert [row["outcome"] for row in exported(export)] == ["looked up"] * 2


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("", "A sheet to print"),
        ("201", "1 to 200 hands"),
        ("31 qr", "up to 30 with a QR code"),
        ("1 2 3 4;" * 201, "1 to 200 hands"),
        ("1 1 1 1 qr", "No challenge was made"),
        ("5 tough", "I don’t know tough"),
    ],
    ids=lambda value: value[:20],
)
async def test_a_sheet_that_cannot_be_made_says_why(ann, words, said):
    assert said in (await sheet(ann, words)).text
