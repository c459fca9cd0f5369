"""Practice: no deadline, and hands that get harder or easier with the player."""

from dataclasses import replace

from bot.game.hands import Draw
from bot.game.modes.base import RunMode
from bot.game.scoring import INTERRUPTED
from bot.game.state import Mark, Run
from bot.game.turn import Turn
from solver import Level

# A hand solved within this many seconds, typing included, was easy for the player.
BRISK = {Level.EASY: 20, Level.MEDIUM: 30, Level.HARD: 45, Level.EXPERT: 70}
UP, DOWN, TOP = 0.34, -0.5, 3.9


class Practice(RunMode):
    name = "practice"
    by_name = True
    waits = True

    def next_hand(self, run: Run, turn: Turn) -> Draw:
        if run.options.level:
            return turn.draw(run.options)
        level = list(Level)[int(turn.chat.skill)]
        return replace(turn.draw(replace(run.options, level=level)), any_level=True)

    def marked(self, run: Run, mark: Mark, turn: Turn) -> Run:
        assert run.round
        seconds, brisk = (
            run.round.seconds(turn.request.at),
            BRISK[run.round.hand.level or Level.EASY],
        )
        if seconds > INTERRUPTED:
            change = 0.0
        elif mark.seconds is None or seconds > 3 * brisk:
            change = DOWN
        else:
            change = UP if seconds <= brisk and not run.round.hints else 0.0
        turn.chat = replace(turn.chat, skill=min(TOP, max(0.0, turn.chat.skill + change)))
        return run
