"""A closing day as people write it: `until Friday`, `hasta el 5 de marzo`, `до 05.03`, `周五前`."""

import re
from collections.abc import Callable

from bot.game.model.days import Day


class UnclearDay(ValueError):
    """A closing day was meant, but not one day in particular."""


_MONTHS = (
    r"jan(?:uary)?|ene(?:ro)?|янв\w*",
    r"feb(?:ruary|rero)?|фев\w*",
    r"mar(?:ch|zo)?|мар(?:та?)?",
    r"apr(?:il)?|abr(?:il)?|апр\w*",
    r"mayo?|ма[йя]",
    r"jun(?:e|io)?|июн\w*",
    r"jul(?:y|io)?|июл\w*",
    r"aug(?:ust)?|ago(?:sto)?|авг\w*",
    r"sep(?:t|tember|tiembre)?|сен\w*",
    r"oct(?:ober|ubre)?|окт\w*",
    r"nov(?:ember|iembre)?|ноя\w*",
    r"dec(?:ember)?|dic(?:iembre)?|дек\w*",
)
_WEEKDAYS = (
    r"mon(?:day)?|lunes|понедельник\w*|пн",
    r"tue(?:s|sday)?|martes|вторник\w*|вт",
    r"wed(?:nesday)?|mi[eé]rcoles|сред[аыуе]|ср",
    r"thu(?:rs?|rsday)?|jueves|четверг\w*|чт",
    r"fri(?:day)?|viernes|пятниц\w|пт",
    r"sat(?:urday)?|s[aá]bado|суббот\w|сб",
    r"sun(?:day)?|domingo|воскресень\w|вс",
)
_SOON = (  # by days ahead
    r"today|tonight|hoy|сегодня|今[天日晚]",
    r"tomorrow|ma[ñn]ana|завтра|明[天日晚]",
    r"(?:the )?day after tomorrow|pasado ma[ñn]ana|послезавтра|[后後]天",
)
_DIGITS = "一二三四五六七八九"

# Chinese needs no spaces, so a word ends only where a letter of an alphabet does not follow.
_START, _END = r"(?<![a-zа-яёá-ú])", r"(?![a-zа-яёá-ú\d])"
_ENGLISH = r"until|till?|due|by|deadline|clos(?:es|ing|e)|ends?"
_DAY_FIRST = r"hasta|cierra|vence|para(?= el| ma)|fecha l[ií]mite|до|по|к|срок|дедлайн"
_CHINESE = r"截止(?:日期|时间|時間)?[到于於至]?|截至|直到|到"
_UNTIL = rf"(?:{_START}(?:(?P<en>{_ENGLISH})|(?P<eu>{_DAY_FIRST})){_END}|(?P<zh>{_CHINESE}))"
_FILLER = r"(?:[\s:]*+(?:on|by|the|this|next|el|este|pr[oó]ximo|до|эт\w+|следующ\w+)\b)*+[\s:]*+"
_DEADLINE = r"\s*(?:[之以]?前|[为為]止|[内內]|后|後)?\s*(?:截止|结束|結束|完成)?"

_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})\b\.?"
_WEEKDAY = "|".join(_WEEKDAYS)
_ORDINAL = r"(?:st|nd|rd|th|-?го|-?е|º)"
_YEAR = r"(?:,?\s+(?:del? )?(?P<year>20\d\d)(?: ?г(?:ода)?\.?)?)?"
_NUMBER = rf"(?:\d{{1,2}}|[{_DIGITS}十两兩]{{1,3}})"
_ON_WEEKDAY = rf"(?:(?:{_WEEKDAY}),?\s+(?:the )?)?"  # which a date makes needless


def take_day(text: str) -> tuple[Day | None, str]:
    """The closing day in a text, and the text without it."""
    for form, plain, meaning in _FORMS:
        until = rf"(?:{_UNTIL}{_FILLER}){'?' if plain else ''}"
        if found := re.search(rf"{until}{_START}(?:{form}){_END}{_DEADLINE}", text, re.IGNORECASE):
            return meaning(found), f"{text[: found.start()]} {text[found.end() :]}"
    return None, text


def speaks_of_closing(text: str) -> bool:
    return bool(re.search(_UNTIL, text, re.IGNORECASE))


def _place(patterns: tuple[str, ...], word: str) -> int:
    return next(n for n, each in enumerate(patterns) if re.fullmatch(each, word, re.IGNORECASE))


def _number(word: str) -> int:
    if word.isdecimal():
        return int(word)
    tens, ten, ones = re.sub("[两兩]", "二", word).rpartition("十")
    if len(tens) > 1 or len(ones) > 1 or tens == "十":
        raise UnclearDay
    return (10 * (_DIGITS.find(tens) + 1) if ten else 0) + (_DIGITS.find(ones) + 1 if ones else 0)


def _date(found: re.Match[str]) -> Day:
    year, month = map(found.groupdict().get, ("year", "month"))
    if month and not re.fullmatch(_NUMBER, month):
        month = str(_place(_MONTHS, month) + 1)
    return Day(
        int(year) if year else None, _number(month) if month else None, _number(found["day"])
    )


def _figures(found: re.Match[str]) -> Day:
    """5/3 is in March for some who write English, and in May for others."""
    day, month, year = int(found["first"]), int(found["second"]), found["year"]
    if found["en"] and found["sign"] != "." and day != month and max(day, month) <= 12:
        raise UnclearDay
    if month > 12 or (found["zh"] and day <= 12):
        day, month = month, day
    return Day(2000 + int(year) % 100 if year else None, month, day)


def _chinese_weekday(found: re.Match[str]) -> Day:
    weekday = 6 if found["day"] in "日天" else _number(found["day"]) - 1
    return Day(weekday=weekday, next_week=bool(found["next"]))


def _ahead(found: re.Match[str]) -> Day:
    count = found["count"] or ""
    days = _number(count) if re.fullmatch(_NUMBER, count) else 1
    return Day(ahead=days * 7 if found["weeks"] else days)


# Each form, whether it is plainly a day with no "until" before it, and what it means.
_FORMS: tuple[tuple[str, bool, Callable[[re.Match[str]], Day]], ...] = (
    (r"(?<!\d)(?P<year>20\d\d)[-/.](?P<month>\d\d?)[-/.](?P<day>\d\d?)", True, _date),
    (rf"(?:(?P<year>20\d\d)年)?(?:(?P<month>{_NUMBER})月)(?P<day>{_NUMBER})[日号號]?", True, _date),
    (rf"(?P<day>{_NUMBER})[号號]", True, _date),
    (rf"{_ON_WEEKDAY}(?P<day>\d\d?){_ORDINAL}?\s*(?:of |de )?{_MONTH}{_YEAR}", False, _date),
    (rf"{_ON_WEEKDAY}{_MONTH}\s*(?P<day>\d\d?){_ORDINAL}?{_YEAR}", False, _date),
    (
        rf"{_ON_WEEKDAY}(?P<first>\d\d?)(?P<sign>[-/.])(?P<second>\d\d?)"
        r"(?:(?P=sign)(?P<year>(?:20)?\d\d))?",
        False,
        _figures,
    ),
    (rf"{_ON_WEEKDAY}(?P<day>\d\d?){_ORDINAL}", False, _date),
    (
        r"(?:(?P<next>下)|本|[这這])?[个個]?(?:[周週]|星期|[礼禮]拜)(?P<day>[一二三四五六日天1-7])",
        True,
        _chinese_weekday,
    ),
    (rf"(?P<day>{_WEEKDAY})", True, lambda found: Day(weekday=_place(_WEEKDAYS, found["day"]))),
    (rf"(?P<day>{'|'.join(_SOON)})", True, lambda found: Day(ahead=_place(_SOON, found["day"]))),
    (
        r"(?:in|for|en|dentro de|через|на)\s+(?:(?P<count>\d\d?|a|one|una?)\s+)?"
        r"(?:days?|d[ií]as?|день|дня|дней|(?P<weeks>weeks?|semanas?|недел[июь]))",
        True,
        _ahead,
    ),
    (rf"(?P<count>{_NUMBER})(?:天|(?P<weeks>[周週]|[个個]?星期))", True, _ahead),
)
