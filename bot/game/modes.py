"""The ways to play that can be named after /play. `docs/architecture.md` says how to add one."""

from bot.game.match.all_ways import AllWays
from bot.game.match.mode import Match
from bot.game.match.party import Party
from bot.game.match.race import Race
from bot.game.match.sealed import Sealed
from bot.game.match.traps import Traps
from bot.game.solo.all_ways import AllWaysAlone
from bot.game.solo.blitz import Blitz
from bot.game.solo.daily import Daily
from bot.game.solo.mode import Run
from bot.game.solo.practice import Practice
from bot.game.solo.traps import TrapsAlone

SOLO_COMMANDS = (Practice, Blitz, Daily)  # each is also a command, such as /blitz
MATCH_MODES: dict[str, type[Match]] = {
    mode.name: mode for mode in (Party, Race, Sealed, AllWays, Traps)
}
SOLO_MODES: dict[str, type[Run]] = {
    mode.name: mode for mode in (*SOLO_COMMANDS, AllWaysAlone, TrapsAlone)
}
MODE_NAMES = list(dict.fromkeys((*MATCH_MODES, *SOLO_MODES)))
