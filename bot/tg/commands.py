"""What the text of a message asks: the table of commands, and what plain text means."""

import re
import unicodedata
from collections.abc import Callable

import solver
from bot.game import requests
from bot.game.modes import RUN_MODES
from bot.game.requests import Action, Answer, Ask
from bot.views import languages, vocabulary
from bot.views.vocabulary import in_english

# Telegram's own rule for commands misses `／24`, `/24点` and `/248383`.
_COMMAND = re.compile(
    r"/(?:24(?P<glued>[0-9A-Za-z_]*)[点點]?|(?P<name>[A-Za-z_]+(?:\d+(?=@))?))"
    r"(?P<elsewhere>@[A-Za-z0-9_]+)?(?P<rest>.*)",
    re.DOTALL,
)
_FULL_WIDTH = {0x3000: " ", **{0xFF00 + n: chr(0x20 + n) for n in range(1, 95)}}
_FOUR_CARDS = re.compile(r"[0-9AJQKajqk]{4}")
_BOARDS = {"week": requests.Top("week"), "skill": requests.Top("skill")}
_SAID_ALONE = ("play", "hint", "skip", "help")

_COMMANDS: dict[str, Callable[[str], Action]] = {
    "24": lambda rest: requests.LookUp(in_english(rest)),
    "play": lambda rest: requests.Play(in_english(re.sub("^24[点點]", "", rest))),
    "a": lambda rest: _answer(rest, "command"),
    "hint": lambda _: requests.Hint(),
    "skip": lambda _: requests.Skip(),
    "stop": lambda _: requests.Stop(),
    "challenge": lambda rest: requests.Dare(in_english(rest)),
    "top": lambda rest: _BOARDS.get(rest.lower(), requests.Top()),
    "me": lambda _: Ask("me"),
    "settings": lambda rest: _configure(*rest.lower().split(maxsplit=1)),
    "start": requests.Start,
    "help": lambda _: Ask("help"),
    "privacy": lambda _: Ask("privacy"),
    "forget": lambda _: Ask("forget"),
}


def tidy(text: str) -> str:
    """Full-width signs as ordinary ones, and accents on their letters. A ² stays a power."""
    return unicodedata.normalize("NFC", text).translate(_FULL_WIDTH)


def read(text: str, private: bool, ours: bool) -> Action | None:
    """None for talk, and for what is plainly meant for another bot."""
    text = text.strip()
    if command := _COMMAND.match(text):
        return _command(command, ours)
    if ours and (word := vocabulary.meaning(text)) in _SAID_ALONE:
        return _COMMANDS[word]("")
    if private:
        return _answer(_asked(text), "reply")
    action = _answer(text, "reply" if ours else "plain")
    if isinstance(action, requests.Claim) and not ours and "none" in text.lower():
        return None  # an everyday word, and a wrong claim costs points
    return None if isinstance(action, Answer) and len(solver.numbers_in(text)) < 2 else action


def _command(command: re.Match[str], ours: bool) -> Action | None:
    name, glued, rest = (command["name"] or "24").lower(), command["glued"] or "", command["rest"]
    if command["elsewhere"] or (glued and not (ours or _FOUR_CARDS.fullmatch(glued))):
        return None
    if name in _COMMANDS:
        action = _COMMANDS[name]((glued + rest).strip())
        chatter = isinstance(action, Answer) and rest.strip() and not solver.numbers_in(rest)
        return None if chatter and not ours else action
    if name in RUN_MODES and RUN_MODES[name].by_name:
        return requests.Play(f"{name} {in_english(rest)}")
    return Ask("unknown") if ours else None


def _asked(text: str) -> str:
    """`3 3 8 8怎么算24点` as `3 3 8 8 = 24`. Any other text stays as it was typed."""
    english = in_english(text)
    return english if english.count("=") > text.count("=") else text


def _answer(text: str, how: requests.How) -> Action:
    return requests.Claim() if vocabulary.meaning(text) == vocabulary.NONE else Answer(text, how)


def _configure(name: str = "", value: str = "") -> Action:
    if name == "language" and value not in ("", "auto"):
        return requests.Configure(name, languages.find(value) or "?")
    return requests.Configure(name, vocabulary.meaning(value) or value)
