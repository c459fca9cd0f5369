"""One hand that the player set, or took from a link."""

from bot.game.modes.base import RunMode


class OwnHand(RunMode):
    name = "own"
    counts = False
    forgives_look_ups = True  # setting a hand is itself a look-up
