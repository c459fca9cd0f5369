"""What the text of a message asks: the table of commands, and what plain text means."""

import re
import unicodedata
from collections.abc import Callable

import solver
from bot.game.model import actions
from bot.game.model.actions import Action, Answer, Ask
from bot.game.model.options import Choice
from bot.game.modes import MODE_NAMES, SOLO_COMMANDS
from bot.reading import challenges, options, talk, words
from bot.views import languages

# Telegram's own rule for commands misses `／24`, `/24点` and `/248383`.
_COMMAND = re.compile(
    r"/(?:24(?P<glued>[0-9A-Za-z_]*)[点點]?|(?P<name>[A-Za-z_]+(?:\d+(?=@))?))"
    r"(?P<elsewhere>@[A-Za-z0-9_]+)?(?P<rest>.*)",
    re.DOTALL,
)
_FULL_WIDTH = {0x3000: " ", **{0xFF00 + n: chr(0x20 + n) for n in range(1, 95)}}
_FOUR_CARDS = re.compile(r"[0-9AJQKajqk]{4}")
_BOARDS = {"week": actions.Top("week"), "skill": actions.Top("skill")}
_SAID_ALONE = ("play", "hint", "skip", "help")

_COMMANDS: dict[str, Callable[[str], Action]] = {
    "24": lambda rest: _look_up(rest),
    "check": lambda rest: _check(rest),
    "a": lambda rest: _answer(rest, "command"),
    "hint": lambda _: actions.Hint(),
    "skip": lambda _: actions.Skip(),
    "pause": lambda _: actions.Pause(),
    "stop": lambda _: actions.Stop(),
    "top": lambda rest: _BOARDS.get(rest.lower(), actions.Top()),
    "me": lambda _: Ask("me"),
    "settings": lambda rest: _configure(*rest.lower().split(maxsplit=1)),
    "start": actions.Start,
    "help": lambda _: Ask("help"),
    "privacy": lambda _: Ask("privacy"),
    "forget": lambda _: Ask("forget"),
    "results": challenges.results,
    "export": challenges.export,
}


def tidy(text: str) -> str:
    """Full-width signs as ordinary ones, and accents on their letters. A ² stays a power."""
    return unicodedata.normalize("NFC", text).translate(_FULL_WIDTH)


def read(text: str, private: bool, ours: bool) -> Action | None:
    """None for talk, and for what is plainly meant for another bot."""
    text = text.strip()
    if command := _COMMAND.match(text):
        return _command(command, ours)
    word = words.meaning(text) if ours else None
    if word == "pass":
        return actions.Skip() if private else actions.Pass()
    if word in _SAID_ALONE:
        return actions.Play() if word == "play" else _COMMANDS[word]("")
    action = _answer(text, "reply" if ours else "plain")
    return (
        None
        if isinstance(action, Answer) and not private and talk.is_plainly_talk(text)
        else action
    )


def read_forward(text: str, private: bool) -> Action | None:
    """Someone else's words are no command. In a group they are no answer, but may give one away."""
    action = read(text, private, ours=private)
    if not isinstance(action, Answer) or text.lstrip().startswith("/"):
        return None
    return action if private else Answer(text=action.text, how="forward")


def _command(command: re.Match[str], ours: bool) -> Action | None:
    name, glued, rest = (command["name"] or "24").lower(), command["glued"] or "", command["rest"]
    if command["elsewhere"] or (glued and not (ours or _FOUR_CARDS.fullmatch(glued))):
        return None
    if name in _COMMANDS:
        action = _COMMANDS[name]((glued + rest).strip())
        chatter = (
            isinstance(action, Answer | actions.Check)
            and rest.strip()
            and not solver.numbers_in(rest)
        )
        return None if chatter and not ours else action
    if name in ("play", "challenge", "sheet"):
        return _with_options(name, re.sub(r"^\s*24[点點]", "", rest), ours)
    if any(name == mode.name for mode in SOLO_COMMANDS):
        return _with_options("play", f"{name} {rest}", ours)
    return Ask("unknown") if ours else None


def _with_options(command: str, rest: str, ours: bool) -> Action | None:
    match options.choose(rest, MODE_NAMES) if command == "play" else challenges.read(command, rest):
        case Choice() as choice:
            return actions.Play(choice)
        case Action() as action:
            return action
        case options.Unknown(word, plainly_ours):
            return actions.UnknownWord(word, command) if ours or plainly_ours else None
    return Ask("sheet" if command == "sheet" else "range")


def _answer(text: str, how: actions.How) -> Action:
    if how != "plain" and words.asks_for_hint(text):
        return actions.Hint()
    claims = solver.says_impossible(text, overheard=how == "plain")
    return actions.Claim() if claims else Answer(text=text, how=how)


def _look_up(text: str) -> Action:
    rules, hands = options.rules_and_hands(text)
    return actions.LookUp(hands, rules=rules)


def _check(text: str) -> Action:
    rules, answer = options.rules_and_hands(text)
    return actions.Check(answer, rules)


def _configure(name: str = "", value: str = "") -> Action:
    if name == "language" and value not in ("", "auto"):
        return actions.Configure(name, languages.find(value) or "?")
    return actions.Configure(name, words.meaning(value) or value)
