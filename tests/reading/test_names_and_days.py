from datetime import date

import pytest

from bot.game.model.actions import Ask, MakeChallenge
from bot.game.model.options import Choice
from bot.reading import commands

MONDAY = date(2027, 3, 1)


def read(words):
    return commands.read(commands.tidy(f"/challenge {words}"), private=True, ours=True)


@pytest.mark.parametrize(
    "quotes", ['""', "''", "“”", "””", "„“", "‘’", "«»", "»«", "「」", "『』", "《》", "＂＂", '" ']
)
def test_a_name_in_any_quotes_is_taken_as_it_is(quotes):
    name = "Ann’s 3 hard until Friday"[: 25 if quotes[1].strip() else 3]
    assert read(f"10 kids {quotes[0]}{name}{quotes[1]}") == MakeChallenge(
        Choice(hands=10, level="kids"), name=name
    )


DAYS = {
    "2027-03-05": """until Friday|by fri|Friday|due on Friday|until next Friday|until 5 March|
        closes March 5th|due: Mar 5, 2027|till the 5th of March|until Friday, 5 March|
        until 2027-03-05|2027-03-05|until the 5th|until 5.3|in 4 days|
        hasta el viernes|hasta el 5 de marzo|hasta el 5/3|para el viernes 5 de marzo de 2027|
        до пятницы|по пятницу|к пятнице|до 5 марта|до 5-го марта|до 05.03|до 05.03.2027|через 4 дня|
        周五截止|截止周五|到星期五|週五前|本周五|禮拜五|3月5日截止|截止到3月5号|三月五日|5号前|
        2027年3月5日|截止3/5|截止日期：3月5日|4天后截止""",
    "2027-03-01": "until today|hoy|до 1 марта|今天截止",
    "2027-03-02": "until tomorrow|hasta mañana|hasta el martes|до завтра|明天截止",
    "2027-03-03": "pasado mañana|until the day after tomorrow|послезавтра|后天|hasta el miercoles",
    "2027-03-07": "until Sunday|周日|星期天截止",
    "2027-03-08": "until Monday|for a week|en una semana|на неделю|一周内",
    "2027-03-12": "下周五截止|下個星期五",
    "2027-03-25": "until 3/25|until 25/3|三月二十五号",
    "2027-12-10": "十二月十日|до 10 декабря",
    "2028-02-10": "until 10 Feb",
}


@pytest.mark.parametrize(
    ("words", "day"), [(w.strip(), day) for day, all in DAYS.items() for w in all.split("|")]
)
def test_a_closing_day_as_people_write_it(words, day):
    for action in (read(f"10 kids {words}"), read(f"{words} 10 kids"), read(f"kids 10 {words}")):
        assert action.choice == Choice(hands=10, level="kids")
        assert action.closes.on_or_after(MONDAY) == date.fromisoformat(day)


@pytest.mark.parametrize("words", ["until 5/3", "until soon", "hasta luego", "截止", "until 5"])
def test_an_unclear_day_is_asked_about(words):
    assert read(f"10 {words}") == Ask("day")


@pytest.mark.parametrize(
    "words",
    ["1-10", "1到10", "от 1 до 10", "del 1 al 10", "para niños", "3 3 8 8 得到24", "3 3 8 8 = 12"],
)
def test_decks_and_hands_are_no_days(words):
    played = commands.read(f"/play {words}", private=True, ours=True)
    made = read(words)
    assert getattr(made, "choice", None) == getattr(played, "choice", None)
    assert made != Ask("day")
