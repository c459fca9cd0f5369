"""Sealed: a match whose players answer in private, each from a seat in their own chat."""

from collections import Counter
from dataclasses import dataclass

import solver
from bot.game.events import News, Note
from bot.game.modes.base import Award, MatchMode, RunMode
from bot.game.requests import Leave, Person, Submit
from bot.game.state import Find, Mark, Match, Player, Run, SharedRound
from bot.game.turn import Turn

SPEED_BONUS = (2, 1)  # for the first and the second
OWN_WAY_BONUS = 2


@dataclass(frozen=True)
class HasSolved(News):
    player: Player


class Sealed(MatchMode):
    name = "sealed"
    private = True

    def accepts(self, round: SharedRound, find: Find, turn: Turn) -> bool:
        if any(other.player.id == find.player.id for other in round.finds):
            return False
        turn.emit(HasSolved(find.player))
        return True

    def is_over(self, match: Match, round: SharedRound) -> bool:
        done = {find.player.id for find in round.finds} | set(round.out)
        return done >= set(match.seated)

    def awards(self, round: SharedRound) -> list[Award]:
        ways = _first_of_each_way([find.way for find in round.finds])
        finders = Counter(ways)
        awards = []
        for place, (find, way) in enumerate(zip(round.finds, ways, strict=True)):
            speed = SPEED_BONUS[place] if place < len(SPEED_BONUS) else 0
            points = round.hand.worth + speed + OWN_WAY_BONUS * (finders[way] == 1)
            awards.append(Award(find.player, points, find, way))
        return awards


def _first_of_each_way(answers: list[str]) -> list[str]:
    """For each answer, the earliest that is the same way."""
    firsts: list[solver.Expression] = []
    first_of = {}
    for answer in dict.fromkeys(answers):
        way = solver.parse(answer)
        first = next((other for other in firsts if solver.same(way, other)), way)
        if first is way:
            firsts.append(way)
        first_of[answer] = first.pretty()
    return [first_of[answer] for answer in answers]


class Seated(RunMode):
    """The private side: hands come from the match, and answers go back to be scored there."""

    name = "seated"
    counts = False

    def is_over(self, run: Run) -> bool:
        return False

    def next_hand(self, run: Run, turn: Turn) -> None:
        return None

    def marked(self, run: Run, mark: Mark, turn: Turn) -> Run:
        assert run.round
        _tell_match(run, Submit(run.cue, mark.way, run.round.hints), turn)
        return run

    def finish(self, run: Run, turn: Turn) -> None:
        assert run.home
        if run.round and run.round.hints:  # or joining again would make them free
            _tell_match(run, Submit(run.cue, None), turn)
        _tell_match(run, Leave(run.home.match), turn)
        turn.emit(Note.SEAT_LEFT)


def _tell_match(run: Run, action: Submit | Leave, turn: Turn) -> None:
    assert run.home
    turn.forward(run.home.chat, action, run.home.topic, Person(run.player.id, run.player.name))
