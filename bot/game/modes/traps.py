"""Traps: some hands are impossible, and saying so is a bet."""

from dataclasses import replace

from bot.game.hands import Draw
from bot.game.modes.base import Award, MatchMode
from bot.game.state import SharedRound
from bot.game.turn import Turn

# Claiming blindly earns 4 × 0.3 − 3 × 0.7 a hand, which is a loss.
TRAP_CHANCE = 0.3
RIGHT_CLAIM = 4
WRONG_CLAIM = -3


class Traps(MatchMode):
    name = "traps"
    claims = True

    def draw(self, draw: Draw, turn: Turn) -> Draw:
        return replace(draw, possible=turn.rng.random() >= TRAP_CHANCE)

    def awards(self, round: SharedRound) -> list[Award]:
        points = WRONG_CLAIM if round.hand.ways else RIGHT_CLAIM
        return [*super().awards(round), *(Award(player, points) for player in round.claims)]
