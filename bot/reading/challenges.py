"""The words after /challenge, /sheet, /results and /export."""

import re
from dataclasses import replace

from bot.game.model.actions import Action, Ask, Export, ListChallenges, MakeChallenge, MakeSheet
from bot.game.model.options import MAX_SHEET_HANDS, Choice
from bot.reading import options, words
from bot.reading.days import UnclearDay, speaks_of_closing, take_day

LONGEST_NAME = 60

_QUOTES = "\"'`´“”„‟‘’‚«»‹›「」『』《》〈〉【】〝〞｢｣″"
# From the first quote to the last, as a name may hold more. One that is not closed takes the line.
_NAME = re.compile(rf"[{_QUOTES}](?:(.*)[{_QUOTES}]|(.*))")
_SEED = re.compile(r"(?i)(?:seed|semilla|зерно|сид|种子|種子)[\s:=]*+(\d{1,18})(?!\d)")
_PAPER = re.compile(r"(?i)(?<![a-z\d])(?:(?P<a4>[aа]4)|letter|carta)(?![a-z\d])")
_QR = re.compile(r"(?i)(?<![a-z])qr(?:[ -]?(?:code|код|码|碼))?(?![a-z])|二[维維][码碼]")


def read(command: str, text: str) -> Action | options.Unknown | options.OutOfRange:
    name, text = _take_name(text)
    if len(name) > LONGEST_NAME:
        return Ask("name")
    try:
        closes, text = take_day(text)
    except UnclearDay:
        return Ask("day")
    if command == "sheet":
        meant = _sheet(text, MakeSheet(name=name, closes=closes, qr=bool(closes)))
    else:
        choice = options.choose(text, ())
        meant = MakeChallenge(choice, "", name, closes) if isinstance(choice, Choice) else choice
    return Ask("day") if isinstance(meant, options.Unknown) and speaks_of_closing(text) else meant


def results(text: str) -> Action:
    return ListChallenges(name=_only_name(text))


def export(text: str) -> Action:
    everything = text.lower() in ("all", "todo", "todos", "всё") or words.meaning(text) == "all"
    return Export(all=True) if everything else Export(name=_only_name(text))


def _sheet(text: str, sheet: MakeSheet) -> Action | options.Unknown | options.OutOfRange:
    if seed := _SEED.search(text):
        sheet = replace(sheet, seed=int(seed[1]))
    if paper := _PAPER.search(text):
        sheet = replace(sheet, paper="a4" if paper["a4"] else "letter")
    if _QR.search(text):
        sheet = replace(sheet, qr=True)
    for word in (_SEED, _PAPER, _QR):
        text = word.sub(" ", text)
    choice = options.choose(text, (), MAX_SHEET_HANDS)
    return replace(sheet, choice=choice) if isinstance(choice, Choice) else choice


def _take_name(text: str) -> tuple[str, str]:
    if not (found := _NAME.search(text)):
        return "", text
    name = _one_line(found[1] or found[2] or "")
    return name, f"{text[: found.start()]} {text[found.end() :]}"


def _only_name(text: str) -> str:
    return _take_name(text)[0] if text.startswith(tuple(_QUOTES)) else _one_line(text)


def _one_line(name: str) -> str:
    return " ".join(name.replace("\0", "").split())
