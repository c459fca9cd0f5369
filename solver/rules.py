"""House rules: which steps are allowed, and whether every card must be used."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Rules:
    """`whole`: no step is a fraction or negative. `all_cards`: no card may go unused."""

    whole: bool = False
    all_cards: bool = True


USUAL = Rules()
COUNTDOWN = Rules(whole=True, all_cards=False)
