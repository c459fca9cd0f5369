"""Blitz: as many hands as the clock allows."""

from dataclasses import dataclass, replace

from bot.game.events import News
from bot.game.modes.base import RunMode
from bot.game.options import Options
from bot.game.records import Best
from bot.game.state import Mark, Run
from bot.game.turn import Turn

START, SOLVED, SKIPPED = 120, 10, -20  # seconds


@dataclass(frozen=True)
class BlitzOver(News):
    run: Run
    best: int  # before this run


class Blitz(RunMode):
    name = "blitz"
    by_name = True

    def open(self, options: Options, turn: Turn) -> Run:
        return replace(self.new(replace(options, hands=0), turn), clock=START)

    def is_over(self, run: Run) -> bool:
        return (run.clock or 0) <= 0

    def marked(self, run: Run, mark: Mark, turn: Turn) -> Run:
        assert run.round and run.clock
        left = run.clock - run.round.seconds(turn.request.at)
        return replace(run, clock=left + (SOLVED if mark.way else SKIPPED))

    def finish(self, run: Run, turn: Turn) -> None:
        o = run.options  # a best stands only against runs with the same kind of hands
        game = f"{self.name} {o.deck} {o.size} {o.target} {o.level or 'any'}"
        best = turn.records.bests(run.player.id).get(game, 0)
        if run.solved > best:
            turn.emit(Best(run.player.id, game, run.solved))
        turn.emit(BlitzOver(run, best))
