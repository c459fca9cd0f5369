"""The ways to play. To add one: write its file, list it here, and word it in `views/modes.py`."""

from bot.game.modes.all_ways import AllWays
from bot.game.modes.base import MatchMode, RunMode
from bot.game.modes.blitz import Blitz
from bot.game.modes.challenge import ChallengeRun
from bot.game.modes.daily import Daily
from bot.game.modes.own import OwnHand
from bot.game.modes.practice import Practice
from bot.game.modes.race import Race
from bot.game.modes.sealed import Sealed, Seated
from bot.game.modes.traps import Traps

MATCH_MODES: dict[str, MatchMode] = {
    mode.name: mode for mode in (Race(), Sealed(), AllWays(), Traps())
}
RUN_MODES: dict[str, RunMode] = {
    mode.name: mode for mode in (Practice(), Blitz(), Daily(), ChallengeRun(), OwnHand(), Seated())
}


def mode_words() -> list[str]:
    """The modes that can be named after /play."""
    return [*MATCH_MODES, *(name for name, mode in RUN_MODES.items() if mode.by_name)]
