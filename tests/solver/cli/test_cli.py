import json
import subprocess
import sys

import pytest

from solver import check, level, read_hands
from solver.cli import commands
from tests.solver.data import ROOT


def rows(text):
    return list(map(json.loads, text.splitlines()))


def test_exit_codes(run):
    assert run("solve", "8", "3", "8", "3") == (0, "8 3 8 3: 8/(3-8/3) = 24\n", "")
    assert run("solve", "1212") == (1, "1 2 1 2: no way to make 24\n", "")
    assert run("solve", "1", "two") == (2, "", "twentyfour: 'two' is not a card\n")
    assert run("solve", "-1", "2")[0] == 2
    assert run("solve")[0] == 2
    assert run("solve", "--file", "no such file")[0] == 2
    assert run("deal", "--count", "0")[0] == 2


def test_the_answer_may_come_first_or_last(run):
    assert run("check", "3", "8", "3*8") == run("check", "3*8", "3", "8") == (0, "3 8: right\n", "")
    assert run("check", "3 8", "3+8") == (1, "3 8: wrong: that makes 11\n", "")
    assert run("check", "3", "eight", "3*8")[2] == "twentyfour: 'eight' is not a card\n"


def test_a_file_as_people_save_it(run, tmp_path):
    file = tmp_path / "hands.csv"
    text = '\ufeff3,3,8,8\r\n\r\n,,,\r\n# mine\r\n"4";"6"\r\nhand\r\n1\t2 = 3\r{"cards": [3, 8]}'
    file.write_bytes(text.encode())
    code, out, err = run("solve", "--json", "--file", str(file))
    assert (code, err) == (2, "line 6: 'hand' is not a card\n")
    assert [(row["line"], row.get("solution")) for row in rows(out)] == [
        (1, "8/(3-8/3)"),
        (5, "4*6"),
        (6, None),
        (7, "1+2"),
        (8, "3*8"),
    ]


def test_a_spreadsheet_error_is_no_comment(run):
    assert run("solve", piped="#REF!,3,8,8") == (2, "", "line 1: '#REF!' is not a card\n")


def test_an_empty_cell_does_not_make_a_smaller_hand(run):
    code, out, err = run("solve", piped="3,,8,1\n4,6,,")
    assert (code, out) == (2, "4 6: 4*6 = 24\n")
    assert err.startswith("line 1: there is an empty cell")


@pytest.mark.parametrize(
    "line",
    [
        "3 3 8 8: 8:(3-8:3)",
        "3 3 8 8 = 24: 8/(3-8/3) = 24",
        "3\t3\t8\t8\t8/(3-8/3)\ta note",
        "3,3,8,8,8/(3-8/3),,",
        '"3 3 8 8";"8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"',
        '{"cards": [3, 3, 8, 8], "target": 24, "answer": "8/(3-8/3)"}',
    ],
)
def test_lines_of_answers(run, line):
    assert run("check", piped=line) == (0, "3 3 8 8: right\n", "1 of 1 right\n")


def test_bad_lines_of_answers(run):
    lines = ["3 3 8 8", '{"cards": [4, 6]}', '{"cards": ', "4 6: 4+6"]
    code, out, err = run("check", "--json", piped="\n".join(lines))
    assert code == 2
    assert [line[:6] for line in err.splitlines()[:3]] == ["line 1", "line 2", "line 3"]
    assert err.endswith("0 of 1 right; 3 more could not be read\n")
    assert rows(out)[-1]["reason"] == "WrongValue"


def test_a_test_set(run):
    words = "deal", "--seed", "7", "--count", "20", "--level", "hard", "--deck", "1-9", "--json"
    code, out, _ = run(*words)
    assert (code, out) == run(*words)[:2]
    assert len({tuple(row["cards"]) for row in rows(out)}) == 20
    for row in rows(out):
        assert max(row["cards"]) <= 9
        assert level(row["cards"]) == row["level"] == "hard"
        assert check(row["solution"], row["cards"]).ok


def test_the_commands_read_each_other(run):
    dealt = run("deal", "-n", "5", "-t", "36")[1]
    solved = run("solve", piped=dealt)[1]
    code, out, _ = run("check", piped=solved)
    assert (code, out.count("= 36: right")) == (0, 5)


def test_a_deck_runs_out(run):
    code, out, err = run("deal", "--size", "2", "-n", "9")
    assert (code, len(out.splitlines()), err) == (1, 5, "twentyfour: found only 5 such hands\n")


def test_progress(run, monkeypatch):
    monkeypatch.setattr(commands, "_PROGRESS_SECONDS", -1)
    assert run("solve", piped="4 6\n3 8")[2] == "1 done\n2 done\n"
    assert run("solve", "--quiet", piped="4 6\n3 8")[2] == ""


def test_it_runs_on_the_standard_library_alone():
    command = [sys.executable, "-S", "-m", "solver", "solve", "8383"]  # -S: no site-packages
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True)
    assert done.stdout == "8 3 8 3: 8/(3-8/3) = 24\n"


def test_house_rules(run):
    assert run("solve", "--whole", "3388") == (1, "3 3 8 8: no way to make 24\n", "")
    assert run("solve", "--allow-unused", "3 8 50 99")[1] == "3 8 50 99: 3*8 = 24\n"
    assert "8/3=8/3 is a fraction" in run("check", "--whole", "3388", "8/(3-8/3)")[1]
    assert run("check", "--countdown", "100 75 3 6 7 2 = 300", "100*3")[0] == 0
    assert run("check", "100 75 3 6 7 2 = 300", "100*3")[0] == 1


def test_countdown_is_dealt_solved_and_checked(run):
    dealt = run("deal", "--countdown", "--large", "2", "-n", "3", "--seed", "1")[1]
    for hand in read_hands(dealt):
        assert (len(hand.cards), sum(card > 10 for card in hand.cards)) == (6, 2)
        assert 100 < hand.target < 1000
    solved = run("solve", "--countdown", piped=dealt)[1]
    assert run("check", "--countdown", piped=solved)[2] == "3 of 3 right\n"
    assert run("deal", "--large", "2")[0] == run("deal", "--countdown", "--size", "5")[0] == 2


def test_hands_for_children(run):
    out = run("deal", "--kids", "--answers", "-n", "20", "--seed", "1")[1]
    assert "/" not in out
    assert max(max(read_hands(line.split(":")[0])[0].cards) for line in out.splitlines()) <= 9
