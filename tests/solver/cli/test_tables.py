"""Files as people and programs save them."""

import csv
import io
import json

import pytest

from solver.cli import files


def rows(text):
    return list(map(json.loads, text.splitlines()))


def table(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


@pytest.mark.parametrize(
    ("text", "others"),
    [
        ("3\t1 2 1 2", {"number": "3"}),
        ('3,"1 2 1 2"', {"number": "3"}),
        ("3. 1 2 1 2", {}),
        ("Homework\n1 2 1 2", {}),
        ("Hands\n1,2,1,2", {}),
        ("id,a,b,c,d\n7,1,2,1,2", {"id": "7"}),
        ("Hand,Card 1,Card 2,Card 3,Card 4\n7,1,2,1,2", {"Hand": "7"}),
        ("Homework\n\nNo;Hand;Seconds\r\n1;1 2 1 2;9,5", {"No": "1", "Seconds": "9,5"}),
        ('sep=,\n,PUZZLES\n0,"[1, 2, 1, 2]"\n,\n', {"column 1": "0"}),
        ("序号\t题目\t目标\n1\t1、2、1、2\t24.0", {"序号": "1"}),
        ("| id | cards |\n|---|---|\n| 7 | 1 2 1 2 |", {"id": "7"}),
        ('note,cards\n"two\nlines",1212', {"note": "two\nlines"}),
        ('{"id": 7, "numbers": [1, 2, 1, 2]}', {"id": 7}),
        ('{"Nums": ["A", 2.0, "1", 2], "line": "x"}', {"input_line": "x"}),
        ("[[1,2,1,2]]", {}),
        ("no,cards\n# a remark\n# 1,1212", {"no": "# 1"}),
        ("```json\n[[1,2,1,2]]\n```\n", {}),
        ("1.0E+00,2,1,2,", {}),
        ('[\n {\n  "id": 7,\n  "cards": "1 2 1 2"\n }\n]', {"id": 7}),
        ('["1 2 1 2"]', {}),
        ('["1", "2", "1", "2"]', {}),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_one_hand(run, text, others):
    code, out, err = run("solve", "--json", piped=text)
    (row,) = rows(out)
    del row["line"]
    assert (code, err) == (1, "")
    assert (
        row == {"cards": [1, 2, 1, 2], "target": 24, "solvable": False, "solution": None} | others
    )


@pytest.mark.parametrize("text", ["[[1,1,1,1],[1,2,1,2]]", "1 1 1 1; 1 2 1 2"])
def test_two_hands(run, text):
    assert [row["cards"] for row in rows(run("solve", "--json", piped=text)[1])] == [
        [1, 1, 1, 1],
        [1, 2, 1, 2],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('"[2, 3, 7, 50]",121', "a card or the target?"),
        ("2 3 7 50\t121", "a card or the target?"),
        ("3,,8,8", "empty cell"),
        (",3,8,8", "empty cell"),
        ("1 " + ", " * 99 + "+", "'+'"),
        ('cards,note\n4 6,"open\n3 8,shut', "a quote left open"),
        ("3\t3\t8\t", "empty cell"),
        ("id,cards\nTotal,", "'cards' is empty"),
        ('3,"",8,8', "empty cell"),
        ("a,b,c,d\n3,,8,8", "empty cell"),
        ('{"cards": [3, null, 8, 8]}', "empty cell"),
        ("id,cards\n1,3,3,8,8", "quotes"),
        ("id,w,x,y,z\n7,1,2,1,2", "--cards-column"),
        ('{"foo": [3, 8]}', "--cards-column"),
        ("cards,target\n3 8 = 11,24", "both as 11 and as 24"),
        ("[[3, 8],\n[4, 6]", "line 2"),
        ("[" * 100_000, "JSON"),
    ],
    ids=lambda each: each[:20],
)
def test_a_refusal_names_its_cause(run, text, cause):
    code, out, err = run("solve", piped=text)
    assert (code, out) == (2, "")
    assert cause in err


def test_options_name_the_columns(run):
    text = "id,w,x,y,z,make,mine\n7,1,2,3,4,10,1+2+3+4"
    named = "--cards-column", "w,x,y,z", "--target-column", "Make", "--answer-column", "mine"
    assert run("check", *named, piped=text) == (0, "1 2 3 4 = 10: right\tid: 7\n", "1 of 1 right\n")
    assert "'nope'" in run("solve", "--cards-column", "nope", piped=text)[2]


@pytest.mark.parametrize(
    "text",
    [
        "answer,hand\n1*2*3*4,1 2 3 4",
        "1 2 3 4,1*2*3*4,1",
        "1*2*3*4,1 2 3 4",
        "1,2,3,4,1*2*3*4,2027-01-04,well done",
        "1 2 3 4,1+2=3,3+3=6,6*4=24",
        "1,2,3,4,4:(1:2:3)",
        "5\t1 2 3 4\t1*2*3*4",
        "1 2 3 4;Answer: 1*2*3*4",
        "1: 1 2 3 4: Answer: 1*2*3*4",
        '[[[1, 2, 3, 4], "1*2*3*4"]]',
        "1 1 1 1,impossible",
    ],
)
def test_a_right_answer(run, text):
    assert run("check", piped=text)[::2] == (0, "1 of 1 right\n")


@pytest.mark.parametrize(
    "text", ['{"cards": [3, 3, 8, 8], "answer": null}', "hand,answer\n3388,", "3 3 8 8: impossible"]
)
def test_no_answer_is_a_wrong_one(run, text):
    assert run("check", piped=text)[::2] == (1, "0 of 1 right\n")


@pytest.mark.parametrize("encoding", ["gbk", "cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_gets_one_message_and_an_option(run, encoding):
    data = "3 3 8 8,8÷(3-8÷3)\n".encode(encoding) * 3
    code, out, err = run("check", piped=data)
    assert (code, out, len(err.splitlines())) == (2, "", 1)
    assert "not UTF-8" in err
    assert run("check", "--encoding", encoding, piped=data)[2] == "3 of 3 right\n"


def test_an_unknown_encoding(run):
    assert run("solve", "--encoding", "klingon", piped="4 6")[0] == 2


@pytest.mark.parametrize(
    "text", ["\0" * 999, "[\n" + "[4,6],\n" * 99, 'cards,note\n4 6,"' + "x\n" * 99]
)
def test_input_past_the_limit_is_refused(run, monkeypatch, text):
    monkeypatch.setattr(files, "MAX_RECORD", 100)
    code, out, err = run("solve", piped=text)
    assert (code, out) == (2, "")
    assert "100" in err


@pytest.mark.parametrize("form", [(), ("--json",), ("--csv",)])
def test_what_one_command_prints_the_next_reads(run, form):
    hands = "id,cards\n1,1 1 1 1\n2,3 3 8 8\n3,25 1\n4,2 4 8 10 = 36"
    solved = run("solve", "--all", "--steps", "--closest", "--rate", *form, piped=hands)[1]
    assert run("check", piped=solved)[::2] == (0, "4 of 4 right\n")
    checked = run("check", *form, piped=solved)[1]
    for text in (solved, checked):
        again = rows(run("solve", "--json", piped=text)[1])
        assert [row["target"] for row in again] == [24, 24, 24, 36]


def test_cells_stay_text_in_a_spreadsheet(run):
    text = "name,cards,answer,right\n=1+1,25 1,25-1,yes\n@Bo,4 6,=4*6,no\n小明,4,4,"
    first, second, bad = table(run("check", "--csv", piped=text)[1])
    assert (first["name"], first["answer"], first["right"]) == ("'=1+1", "'25-1", "true")
    assert (second["name"], second["answer"], second["input_right"]) == ("'@Bo", "'=4*6", "no")
    assert (bad["name"], bad["line"], bad["error"]) == ("小明", "4", "too few cards")


def test_grading_a_file(run):
    output = "Try 1+2+3+4.\n" * 100 + "Answer: 1*2*3*4"
    record = json.dumps({"nums": [1, 2, 3, 4], "answer": "the key", "response": output})
    code, out, _ = run("check", "--grade", "--json", piped=record)
    assert (code, rows(out)[0]["judged"], rows(out)[0]["input_answer"]) == (0, "1*2*3*4", "the key")


@pytest.mark.parametrize("form", [["--json"], ["--csv"], ["--answers"]], ids=str)
def test_what_was_dealt_is_not_graded(run, form):
    _, key, _ = run("deal", "--seed", "1", "--count", "3", *form)
    code, _, err = run("check", "--grade", piped=key)
    assert code == 2 and "3 of 3" not in err


@pytest.mark.parametrize(
    "fields",
    [
        {"answer": "1*2*3*4"},
        {"expression": "1*2*3*4"},
        {"solution": "1*2*3*4", "text": "1+2+3+4"},
        {"output": "1*2*3*4", "prediction": "1+2+3+4"},
    ],
    ids=str,
)
def test_a_column_that_may_be_the_key_is_graded_only_by_name(run, fields):
    record = json.dumps({"cards": [1, 2, 3, 4], **fields})
    code, _, err = run("check", "--grade", piped=record)
    assert code == 2 and "0 of 0" in err and "--answer-column" in err
    assert run("check", "--grade", "--answer-column", next(iter(fields)), piped=record)[0] == 0


def test_outputs_with_no_names_are_graded(run):
    assert run("check", "--grade", piped='[[[1, 2, 3, 4], "So 1*2*3*4"]]')[0] == 0
    assert run("check", "--grade", piped="1 2 3 4: So 1*2*3*4 = 24")[0] == 0
    assert run("check", "--grade", "1 2 3 4: 1 × 2 × 3 × 4 = 24")[0] == 0
