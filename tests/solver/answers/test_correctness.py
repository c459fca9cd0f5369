import pickle
import random
from fractions import Fraction

import pytest

from scripts import fuzz_readers
from solver import (
    Ambiguous,
    AnswerError,
    DividesByZero,
    FalseStep,
    Forbidden,
    NotAllowed,
    Problem,
    TooDeep,
    TooLong,
    Unreadable,
    WrongCards,
    WrongValue,
    check,
    numbers_in,
    parse,
    pretty_number,
    same,
    solutions,
)
from tests.solver import brute
from tests.solver.data import cards, cases, hands

RESULTS = {
    "right": type(None),
    "wrong value": WrongValue | FalseStep,
    "wrong cards": WrongCards,
    "not allowed": NotAllowed,
    "divides by zero": DividesByZero,
    "ambiguous": Ambiguous,
    "unreadable": Unreadable,
}


@pytest.mark.parametrize("case", cases("answers.tsv"), ids=lambda case: ascii(case["typed"]))
def test_cases(case):
    verdict = check(case["typed"], cards(case["hand"]))
    assert isinstance(verdict.reason, RESULTS[case["result"]])
    assert verdict.ok == bool(verdict) == (case["result"] == "right")


@pytest.mark.parametrize(
    "text",
    [
        "(8-4)*(7-1)=24?",
        "(8-4)*(7-1) = 24!!",
        "(8-4)*(7-1)=24点！",
        "(8-4)*(7-1)=24～ :))",
        "(8-4)*(7-1).",
        "(8-4)*(7-1)。",
        "(8-4)*(7-1)=",
        "(8-4)*(7-1)=?",
        "=(8-4)*(7-1)",
        "(8-4)*(7-1) == 24",
        "¡(8-4)*(7-1) = 24! 🎉👍🏽",
        "✅ (8 − 4) × (7 − 1) = 24",
        "`(8-4)*(7-1)`",
        "\ufeff(8\u200b-4)\u00a0*\u2067(7-1)\u2069",
        "{8-4}X【7-1】",
        "(8-4)х(7-A)",
        "(8️⃣-4️⃣)❌(7️⃣-1️⃣)",
        "(٨-٤)×(७-१)",
        "（8减4）乘（7減1）等于24",
        "(8减去4)乘以(7-1)等於24",
        "(8-4)*(7-1)=4*6=24",
        "24=4*6=(8-4)(7-1)",
        "(8-4)\n*(7-1)\n=4*6\n=24",
        "8-4=4;7-1=6;4*6=24",
        "8-4=4,7-1=6,4*6=24",
        "8-4=4\r\n\r\n7-1=6\r\n6x4=24.",
        "8-4=4。7-1=6。4×6=24。",
        "8-4=4. 7-1=6. 4*6=24",
        "8-4=4 7-1=6 4*6=24",
        "1. 8-4=4\n2. 7-1=6\n3) 4*6=24",
        "8-4, 7-1, 4*6",
        "8-4\n7-1\n4*6",
        "4=8-4, 4*(7-1)",
        "8-4=4*(7-1)=24",
        "7-1=6, 8-4=4*6=24",
        "4-8=-4, 1-7=-6, -4*(-6)=24",
        "8-4=4, 7-1=6, (8-4)*(7-1)=24",
    ],
)
def test_one_answer_as_people_type_it(text):
    verdict = check(text, [1, 4, 7, 8])
    assert verdict.reason is None
    assert same(verdict.expression, "(8-4)*(7-1)")


@pytest.mark.parametrize(
    ("hand", "text"),
    [
        ("3 3 8 8", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"),
        ("3 3 8 8", "8÷(3-8÷3)=8÷1/3=24"),
        ("3 3 8 8", "8/(3-8/3) = 8/(9/3-8/3) = 8/(1/3) = 24"),
        ("3 3 8 8", "8除以(3减8除以3)"),
        ("1 5 5 5", "1/5=0.2, 5-0.2=4.8, 4.8*5=24"),
        ("1 5 5 5", "1:5=0,2; 5-0,2=4,8; 4,8*5=24"),
        ("1 2 3 4", "1+2=3+3=6*4=24"),
        ("1 2 3 4", "(1加2加上3)4"),
        ("1 1 3 8", "3*8*1*1=24*1=24"),
        ("1 1 2 12", "QxAx2xa"),
        ("1 1 2 2 24", "1/2=1/2, 1/2=1/2, 1/2+1/2=1, 24*1=24"),
    ],
)
def test_more_right_answers(hand, text):
    assert check(text, cards(hand)).expression.value == 24
    assert check(text, cards(hand)).ok


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1+2+3+4", WrongValue(Fraction(10))),
        ("1+2+3+4=11", WrongValue(Fraction(10))),
        ("1+2=3, 3+3=6, 6/4=3/2", WrongValue(Fraction(3, 2))),
        ("1*2*3*4 = 25", FalseStep("1*2*3*4 = 25", Fraction(24))),
        ("1+2=3, 3 × 3＝6, 6*4=24", FalseStep("3 × 3＝6", Fraction(9))),
        ("1/3=0.33, 2*4=8", FalseStep("1/3=0.33", Fraction(1, 3))),
        ("(1+2+3)*4=5*4=24", FalseStep("(1+2+3)*4=5*4=24", Fraction(24))),
        ("12*(4-3)*2", WrongCards((1,), (12,))),
        ("1+4=5, 2*3=6", WrongCards((1, 4), ())),
        ("1+2=3, 3*3*3-3=24", WrongCards((4,), (3, 3))),
        ("1/2=0.5, 3*4/0.5/0.5", WrongCards((), (Fraction(1, 2),))),
        ("4*(-1+3)*2", NotAllowed(Forbidden.UNARY_MINUS, "-")),
        ("1+2=3, −3*−4", NotAllowed(Forbidden.UNARY_MINUS, "−")),
        ("2^3*(4-1)", NotAllowed(Forbidden.POWER, "^")),
        ("2³*(4-1)", NotAllowed(Forbidden.POWER, "³")),
        ("(3-2)*1*4!", NotAllowed(Forbidden.FACTORIAL, "!")),
        ("√4*3", NotAllowed(Forbidden.ROOT, "√")),
        ("SQRT(4)*3", NotAllowed(Forbidden.ROOT, "SQRT")),
        ("1.2*3*4", NotAllowed(Forbidden.DECIMAL, "1.2")),
        ("4%3+2", NotAllowed(Forbidden.OTHER, "%")),
        ("4/(3-2-1)", DividesByZero()),
        ("1+4/2(3)", Ambiguous("4/2(3)")),
        ("4/(2+1)3", Ambiguous("4/(2+1)3")),
        ("4除2加1", Ambiguous("除")),
        (" \u200b", Unreadable(Problem.EMPTY, 0, "")),
        ("\u200b1乘以2 Plux 3", Unreadable(Problem.UNKNOWN, 6, "Plux")),
        ("½*4", Unreadable(Problem.UNKNOWN, 0, "½")),
        ("4*【1+2", Unreadable(Problem.UNCLOSED, 2, "【")),
        ("1+2)*3", Unreadable(Problem.UNOPENED, 3, ")")),
        ("(1+2 3)*4", Unreadable(Problem.MISSING_SIGN, 5, "3")),
        ("1,2,3,4", Unreadable(Problem.MISSING_SIGN, 2, "2")),
        ("1*2*3*4×", Unreadable(Problem.MISSING_NUMBER, 7, "×")),
        ("1*2+*3", Unreadable(Problem.MISSING_NUMBER, 4, "*")),
        ("1+" * 150 + "1", TooLong()),
        ("(" * 31 + "1*2*3*4" + ")" * 31, TooDeep()),
        ("(" * 30 + "1*2*3*4" + ")" * 30 + " " * 233, None),
    ],
    ids=lambda each: ascii(each)[:30],
)
def test_a_verdict_says_what_is_wrong(text, reason):
    assert check(text, [1, 2, 3, 4]).reason == reason


def test_whatever_the_solver_prints_is_right():
    for hand in [*hands()[::9], (3, 3, 8, 8), (1, 3, 4, 6), (1, 5, 5, 5)]:
        for way in solutions(hand):
            steps = way.steps()
            listed = ["\n".join(step.pretty() for step in steps), ", ".join(map(str, steps))]
            assert all(check(text, hand).ok for text in [str(way), way.pretty(), *listed]), way


def test_any_expression_survives_being_written():
    rng = random.Random(1)
    for _ in range(500):
        hand = rng.choices(range(7), k=rng.randint(2, 8))
        value, text = brute.random_answer(rng, hand)
        expression = parse(text)
        assert brute.evaluate(str(expression)) == (value, sorted(hand))
        assert same(expression, str(expression)), text
        assert same(expression, expression.pretty()), text


def test_how_expressions_are_written():
    expression = parse("((8)/(3-(8/3)))")
    assert (str(expression), expression.pretty()) == ("8/(3-8/3)", "8 ÷ (3 − 8 ÷ 3)")
    steps = [step.pretty() for step in expression.steps()]
    assert steps == ["8 ÷ 3 = 8/3", "3 − 8/3 = 1/3", "8 ÷ 1/3 = 24"]
    assert parse("(1-4)*(1-9)").steps()[-1].pretty() == "−3 × (−8) = 24"
    assert pretty_number(Fraction(-8, 3)) == "−8/3"
    assert {pickle.loads(pickle.dumps(expression))} == {expression}


@pytest.mark.parametrize("text", ["", "1+", "1/0", "2**3", "1+1=3, 3*8", "1-2=-1, -1*-1"])
def test_parse_refuses(text):
    with pytest.raises(AnswerError):
        parse(text)


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("Q+q+A-１", (12, 12, 1, 1)),
        ("back in 5-10 min, jaja ok", (5, 10)),
        ("5²+1.5", (5,)),
        ("9" * 5000, (int("9" * 300),)),
    ],
    ids=range(4),
)
def test_numbers_in(text, numbers):
    assert numbers_in(text) == numbers


def test_mangled_text_gets_a_verdict_that_holds_together(monkeypatch):
    monkeypatch.setattr(fuzz_readers, "SLOW_SECONDS", float("inf"))
    rng = random.Random(1)
    outcomes = {outcome for _ in range(60) for outcome in fuzz_readers.one_round(rng)}
    assert {"right", "Unreadable", "FalseStep", "hand read"} <= outcomes


def test_an_expression_can_be_checked_as_it_is():
    assert check(parse("8/(3-8/3)"), [3, 3, 8, 8]).ok


def test_text_in_place_of_cards_names_the_cause():
    with pytest.raises(ValueError, match="read_hand"):
        check([3, 3, 8, 8], "8/(3-8/3)")
