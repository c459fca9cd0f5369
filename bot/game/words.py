"""Reading the words after a command, and answering those that cannot be used."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.game.events import News, Note
from bot.game.options import BadCount, Choice, Options, UnknownWord, choose
from bot.game.turn import Turn


@dataclass(frozen=True)
class NotAnOption(News):
    word: str
    modes: Collection[str]


def choice(words: str, defaults: Options, modes: Collection[str], turn: Turn) -> Choice | None:
    match choose(words, defaults, modes):
        case Choice() as chosen:
            return chosen
        case UnknownWord(word, ours) if ours or turn.request.ours:
            turn.emit(NotAnOption(word, modes))
        case BadCount():
            turn.emit(Note.BAD_COUNT)
    return None
