"""Results as a table, with a row for each player and hand."""

from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime, tzinfo

from bot.game.gradebook import Gradebook
from bot.game.model.history import Outcome
from bot.views.languages import Words, later
from bot.views.spreadsheet import Cell
from bot.views.text import numbers

OUTCOMES = {
    Outcome.SOLVED: later("solved"),
    Outcome.GIVEN_UP: later("given up"),
    Outcome.LOOKED_UP: later("looked up"),
    Outcome.UNFINISHED: later("unfinished"),
    Outcome.NOT_REACHED: later("not reached"),
}
# Translators: the headings of a spreadsheet's columns, with | between them.
_HEADINGS = later(
    "challenge|made|player|hand|cards|target|outcome|seconds|interrupted|hints|"
    "wrong answers|answers|played"
)


def rows(books: Iterable[Gradebook], words: Words, zone: tzinfo) -> Iterator[Sequence[Cell]]:
    def when(at: float) -> datetime:
        return datetime.fromtimestamp(int(at), zone).replace(tzinfo=None)

    outcomes = {outcome: words.say(word) for outcome, word in OUTCOMES.items()}
    yield words.say(_HEADINGS).split("|")
    for book in books:
        challenge = book.challenge
        which = challenge.name, when(challenge.made)
        hands = [(n, numbers(p.cards), p.target) for n, p in enumerate(challenge.puzzles, 1)]
        for pupil in sorted(book.pupils, key=lambda pupil: pupil.player.name.casefold()):
            for hand, go in zip(hands, pupil.goes, strict=True):
                yield (
                    *which,
                    pupil.player.name,
                    *hand,
                    outcomes[go.outcome],
                    go.took,
                    None if go.took is None else int(go.interrupted),
                    go.hints,
                    go.wrong,
                    go.answers and go.answers.replace("\n", " | "),
                    when(go.at) if go.at else None,
                )
