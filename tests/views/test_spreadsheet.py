import codecs
import csv
import io

import pytest

from bot.views.spreadsheet import to_csv


def read_back(content, delimiter=","):
    text = io.StringIO(content.decode("utf-8-sig"), newline="")
    return list(csv.reader(text, delimiter=delimiter))


def test_names_and_numbers_come_back_as_they_were():
    content = to_csv([["小明", "Даша", 'Bo, "the"\nbest', 3, -2, 12.5, None]])
    assert content.startswith(codecs.BOM_UTF8)
    assert read_back(content) == [["小明", "Даша", 'Bo, "the"\nbest', "3", "-2", "12.5", ""]]


@pytest.mark.parametrize(
    "text",
    [
        *("=1+1", "+3-2", "-3+2", "@SUM(1)", " =1+1", "\t1", "＝1+1", "'quoted"),
        *("3-2", "8/3", "8-3-3", "1.5", "12:30", "May 5", "5 мая", "3月2日", "2027-01-04 10:00"),
        *("007", "24", "(3)", "50%", "$5", "1e5", "1 000 000 000", "TRUE", "#N/A"),
    ],
)
def test_what_excel_would_take_for_something_else_stays_text(text):
    assert read_back(to_csv([[text]])) == [[f"'{text}"]]


@pytest.mark.parametrize(
    "text", ["Week 3", "May", "Anne-Marie", "3 3 8 8", "8/(3-8/3)", "3*8=24", "1+2", "3班", ""]
)
def test_other_text_is_left_alone(text):
    assert read_back(to_csv([[text, 1]])) == [[text, "1"]]


def test_no_formula_appears_if_the_file_is_parted_at_the_other_separator():
    (cells,) = read_back(to_csv([[1, "Bo;=1+1;"]]), delimiter=";")
    assert cells == ["1,Bo", "'=1+1", ""]


def test_a_russian_excel_gets_semicolons_and_decimal_commas():
    assert read_back(to_csv([["Даша", 12.5, 3]], "ru"), ";") == [["Даша", "12,5", "3"]]
