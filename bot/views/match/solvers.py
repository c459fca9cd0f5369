"""The one message that says who has solved a hand, which is edited as more do."""

from collections.abc import Sequence
from typing import Any

from bot.game.match.mode import Match
from bot.game.match.round import MatchRound
from bot.game.model.chat import Player
from bot.views.audience import Audience
from bot.views.match import teams
from bot.views.registry import Outputs
from bot.views.text import lines

MOST_NAMES = 30


def names(players: Sequence[Player], match: Match, to: Audience) -> str:
    listed = to.listed([teams.named(player, match) for player in players[:MOST_NAMES]])
    more = len(players) - MOST_NAMES
    return f"{listed} {to.say('…and {n} more', n=more)}" if more > 0 else listed


def solved(match: Match, round: MatchRound, to: Audience) -> Outputs:
    """Once the hand is over, it names them all and counts no time."""
    deadline = round.deadline if match.round else None
    words = lines(
        to.say("✅ Solved: {names}", names=names([f.player for f in round.scoring], match, to)),
        to.say("⏱ {s} s left", s=max(0, int(deadline - to.now + 0.5))) if deadline else None,
    )
    how: dict[str, Any] = {**to.as_verdict, "slot": to.slot(f"solved {round.dealt}")}
    yield from to.post(words, **how, updates=True, final=not match.round)
