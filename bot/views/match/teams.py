"""The two sides of a match of teams."""

from bot.game.match.mode import Match
from bot.game.match.moves import SideTaken
from bot.game.model.actions import TakeSide
from bot.game.model.chat import Player
from bot.views.audience import Audience
from bot.views.buttons import button
from bot.views.languages import Words, later
from bot.views.registry import Outputs, view
from bot.views.replies import Button
from bot.views.text import name

# The shapes differ too, for those who cannot tell the colours apart.
_MARKS = ("🔴", "🟦")
_NAMES = (later("Red"), later("Blue"))


def colour(side: int, to: Words) -> str:
    return to.say(_NAMES[side])


def title(side: int, to: Words) -> str:
    return f"{_MARKS[side]} {colour(side, to)}"


def named(player: Player, match: Match) -> str:
    member = match.roster.members.get(player.id)
    return name(player) if not member or member.side is None else _MARKS[member.side] + name(player)


def buttons(match: Match, to: Words) -> list[Button]:
    sides = range(len(_MARKS) if match.options.teams else 0)
    return [button(title(side, to), TakeSide(match.cue, side)) for side in sides]


def standings(match: Match, to: Words) -> list[str]:
    averages = sorted(match.roster.averages().items(), key=lambda each: -each[1])
    ahead = len(averages) > 1 and averages[0][1] > averages[1][1]
    lines = [
        to.say("{side}: {points} on average", side=title(side, to), points=to.decimal(average))
        for side, average in averages
    ]
    return [f"🏆 <b>{lines[0]}</b>" if ahead else lines[0], *lines[1:], ""] if lines else []


@view
def _side_taken(taken: SideTaken, to: Audience) -> Outputs:
    yield from to.whisper(to.say("Your side: {side}", side=title(taken.side, to)))
