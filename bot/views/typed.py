"""The words that players type, which each catalogue lists for its language."""

from bot.views.languages import Words, later
from bot.views.modes import LEVELS, MODES

# Translators: input. Words that stand around options or cards and mean nothing more.
_FILLER = later("typed: hands hand level mode")
# Translators: input. Words between the cards and their target, as in "3 3 8 8 make 24".
_MAKE = later("typed: make makes")
TYPED = {
    **{str(name): words.typed for name, words in (*MODES.items(), *LEVELS.items()) if words.typed},
    "none": later("typed: none nosolution"),
    # Translators: input. Said alone to the bot, each of these four is that command.
    "play": later("typed: play"),
    "hint": later("typed: hint"),
    "skip": later("typed: skip"),
    "help": later("typed: help"),
    "": _FILLER,
    "=": _MAKE,
}


def typed(name: str, words: Words) -> list[str]:
    return words.say(TYPED[name]).removeprefix("typed: ").split()
