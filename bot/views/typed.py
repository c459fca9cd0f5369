"""The words that players type, which each catalogue lists for its language."""

from bot.views.languages import Words, later
from bot.views.modes import LEVELS, MODES, RULES

# Translators: input. Words that stand around options or cards and mean nothing more.
_FILLER = later("typed: hands hand level mode")
# Translators: input. Words before a target, as in "/play make 36".
_MAKE = later("typed: make makes target")
TYPED = {
    **{str(name): words.typed for name, words in (MODES | LEVELS | RULES).items() if words.typed},
    "teams": later("typed: teams team"),
    # Translators: input. Each of these three follows a number, as in "90 seconds" or "3 cards".
    "seconds": later("typed: seconds second secs sec s"),
    "minutes": later("typed: minutes minute mins min"),
    "cards": later("typed: cards"),
    # Translators: input. Said alone to the bot, each of these five is that command or button.
    "play": later("typed: play"),
    "hint": later("typed: hint stuck imstuck idk dontknow idontknow noidea icant icantdoit"),
    "skip": later("typed: skip"),
    "pass": later("typed: pass giveup igiveup"),
    "help": later("typed: help"),
    "": _FILLER,
    "=": _MAKE,
}


def typed(name: str, words: Words) -> list[str]:
    return words.say(TYPED[name]).removeprefix("typed: ").split()
