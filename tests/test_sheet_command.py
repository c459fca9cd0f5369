import re
from pathlib import Path

import pytest

import solver
from bot.cli import main
from solver import COUNTDOWN, USUAL, Hand, Rules
from tests.views.printed import pages, read, texts


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    return lambda *words: (main(list(words)), *capsys.readouterr())


def written(name="week.pdf"):
    return Path(name).read_bytes()


@pytest.mark.parametrize(
    ("options", "rules"),
    [
        ("--kids", Rules(whole=True)),
        ("--level expert --target 36", USUAL),
        ("--countdown --large 2", COUNTDOWN),
    ],
)
def test_a_sheet_holds_what_deal_deals_and_the_solver_accepts_its_key(run, options, rules):
    words = [*options.split(), "--seed", "7"]
    assert run("sheet", "week.pdf", *words)[0] == 0
    hands, key = read(written())
    dealt = solver.read_hands(run("deal", "--count", "20", *words)[1])
    assert [(hand.cards, hand.target) for hand in hands.values()] == [
        (hand.cards, hand.target) for hand in dealt
    ]
    for number, hand in hands.items():
        assert solver.check(key[number][1], hand.cards, hand.target, rules=rules).ok
    assert any("÷" in answer for _, answer in key.values()) != (options == "--kids")


def test_the_seed_that_it_names_makes_the_same_file_again(run):
    seed = re.search(r"--seed (\d+)", run("sheet", "week.pdf")[2])[1]
    run("sheet", "again.pdf", "--seed", seed)
    assert written() == written("again.pdf")


def test_hands_of_ones_own(run):
    Path("hands.csv").write_text("cards,target\n1 2 3 4,10\n1 1 1 1,24\n")
    words = "--hand", "8383", "--file", "hands.csv", "--title", "第三周", "--paper", "Letter"
    code, _, told = run("sheet", "week.pdf", *words)
    assert code == 0
    assert "Hand 3, 1 1 1 1, cannot make 24" in told
    hands, key = read(written())
    assert [*hands.values()] == [Hand((8, 3, 8, 3), 24), Hand((1, 2, 3, 4), 10), Hand((1,) * 4, 24)]
    assert key[3][1] == "≠ 24"
    assert "第三周" in texts(pages(written())[0])
    assert pages(written())[0].mediabox.width == 612


def test_the_key_to_tiles_that_miss_is_the_nearest_value(run):
    run("sheet", "week.pdf", "--countdown", "--hand", "1 1 2 2 3 3 = 101")
    assert read(written())[1][1][1].endswith("= 81 ≠ 101")


def test_a_file_is_overwritten_only_when_asked(run):
    Path("week.pdf").write_text("3 3 8 8")
    assert run("sheet", "week.pdf")[0] == 2
    assert written() == b"3 3 8 8"
    assert run("sheet", "week.pdf", "--replace")[0] == 0
    assert written().startswith(b"%PDF")


@pytest.mark.parametrize(
    ("words", "code", "cause"),
    [
        ("--count 201", 2, "200 hands"),
        ("--file many.txt", 2, "200 hands"),
        ("--file bad.txt", 2, "line 2"),
        ("--file absent.txt", 2, "absent.txt"),
        ("--hand 3388 --level hard", 2, "--level is for dealing"),
        ("--kids --size 3 --deck 1-6", 1, "only 16 such hands"),
    ],
)
def test_bad_input_names_the_cause_and_writes_nothing(run, words, code, cause):
    Path("many.txt").write_text("3 3 8 8\n" * 201)
    Path("bad.txt").write_text("3 3 8 8\n3 3 8 -8\n")
    result = run("sheet", "week.pdf", *words.split())
    assert result[0] == code
    assert cause in result[2]
    assert not Path("week.pdf").exists()
