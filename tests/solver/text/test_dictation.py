import pytest

from solver import check, parse


@pytest.mark.parametrize(
    ("said", "meant"),
    [
        ("八除以括号三减八除以三括号", "8/(3-8/3)"),
        ("八除以括號三減八除以三括號等於二十四", "8/(3-8/3)"),
        ("八除以，括号，三减八除以三，括号", "8/(3-8/3)"),
        ("八除以小括号三减八除以三小括号", "8/(3-8/3)"),
        ("八除以开括号三减八除以三关括号", "8/(3-8/3)"),
        ("八除以括号里三减八除以三括号完", "8/(3-8/3)"),
        ("括号八减四括号乘括号七减一括号", "(8-4)*(7-1)"),
        ("括号八减四括号括号七减一括号", "(8-4)*(7-1)"),
        ("四括号一加二加三括号", "4*(1+2+3)"),
        ("四左括号一加二加三右括号", "4*(1+2+3)"),
        ("二乘中括号括号一加三括号乘三中括号", "2*((1+3)*3)"),
        ("eight divided by bracket three minus eight over three bracket", "8/(3-8/3)"),
        ("8 over open parens 3 minus 8 over 3, closed bracket", "8/(3-8/3)"),
        ("ocho entre paréntesis tres menos ocho entre tres paréntesis", "8/(3-8/3)"),
        ("4 умножить на скобка 1 плюс 2 плюс 3 скобка", "4*(1+2+3)"),
        ("4 умножить на открываем скобку 1 плюс 2 плюс 3 закрываем скобку", "4*(1+2+3)"),
    ],
    ids=ascii,
)
def test_spoken_brackets(said, meant):
    assert parse(said) == parse(meant)


@pytest.mark.parametrize("said", ["八除以括号三减八除以三", "八除以三减八除以三括号"], ids=ascii)
def test_a_lone_bracket_is_not_guessed_at(said):
    verdict = check(said, [3, 3, 8, 8])
    assert not verdict and verdict.expression is None
