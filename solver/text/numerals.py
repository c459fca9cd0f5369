"""Numbers written in words."""

import re
from itertools import pairwise

CHINESE = "零〇一二两兩三四五六七八九十百千"
_DIGITS = dict(zip("零〇一二两兩三四五六七八九", (0, 0, 1, 2, 2, 2, *range(3, 10)), strict=True))
_PLACES = r"(?:([^零十百千])千)?零?(?:([^零十百千])百)?零?(?:([^零十百千]?)十)?([^十百千])?"

# Without accents, as `plain` leaves them.
_UP_TO_TWENTY = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince "
    "dieciseis diecisiete dieciocho diecinueve veinte veintiuno veintidos veintitres "
    "veinticuatro veinticinco veintiseis veintisiete veintiocho veintinueve",
    "ноль один два три четыре пять шесть семь восемь девять десять одиннадцать двенадцать "
    "тринадцать четырнадцать пятнадцать шестнадцать семнадцать восемнадцать девятнадцать",
)
_TENS = (
    "twenty thirty forty fifty sixty seventy eighty ninety hundred",
    "veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa cien",
    "двадцать тридцать сорок пятьдесят шестьдесят семьдесят восемьдесят девяносто сто",
)
WORDS = {
    **{word: value for row in _UP_TO_TWENTY for value, word in enumerate(row.split())},
    **{word: 10 * tens for row in _TENS for tens, word in enumerate(row.split(), start=2)},
    **{"ciento": 100, "ace": 1, "jack": 11, "queen": 12, "king": 13},
}


def chinese_number(run: str) -> int | None:
    """`二十四` is 24. None for `四六`, and for `两百五`, which is 250 or 205."""
    places = re.fullmatch(_PLACES, run)
    if not places or re.search("[百千][^零十百千]$|^零.", run):
        return None
    digits = [0 if place is None else _DIGITS.get(place, 1) for place in places.groups()]
    return int("".join(map(str, digits)))


def compound(parts: list[int]) -> int | None:
    """The number that words such as `twenty four` or `nine hundred fifty` make together."""
    if parts[1:2] == [100] and parts[0] < 10:
        parts = [parts[0] * 100, *parts[2:]]
    for larger, smaller in pairwise(parts):
        if larger < 20 or larger % 10 or not 0 < smaller < (10 if larger % 100 else 100):
            return None
    return sum(parts)
