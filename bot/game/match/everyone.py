"""The scoring of matches in which everyone who is right scores."""

from collections import Counter
from dataclasses import dataclass

from bot.game.match.mode import Match
from bot.game.match.round import Award, Find, MatchRound
from bot.game.model.chat import Player
from bot.game.model.context import Context
from bot.game.model.events import Events, News

SPEED_BONUS = (2, 1)  # for the first and the second
OWN_WAY_BONUS = 2
COPIED_AFTER = 3  # seconds in the open; until then, the same way was being typed already


@dataclass(frozen=True)
class HasSolved(News):
    player: Player


class EveryoneScores(Match):
    keeps_ways = True

    def accepts(self, find: Find) -> bool:
        return find.player.id not in self.live.solvers

    def is_spoiled_by(self, find: Find) -> bool:
        return False  # that way is worth half from now on

    def found(self, find: Find, ctx: Context) -> Events:
        if find.scores:
            yield HasSolved(find.player)

    def awards(self, ctx: Context) -> list[Award]:
        round, worth = self.live, self.live.puzzle.worth
        finds = sorted(round.scoring, key=lambda find: find.seconds)
        copies = [find for find in finds if is_copy(find, round)]
        own = [find for find in finds if not is_copy(find, round)]
        finders = Counter(find.first for find in own)
        awards = []
        for place, find in enumerate(own):
            speed = SPEED_BONUS[place] if place < len(SPEED_BONUS) else 0
            points = worth + speed + OWN_WAY_BONUS * (finders[find.first] == 1)
            awards.append(Award(find.player, points, find))
        return awards + [Award(find.player, worth // 2, find, timed=False) for find in copies]


def is_copy(find: Find, round: MatchRound) -> bool:
    since = round.open_since(find.first)
    return since is not None and find.at - since >= COPIED_AFTER
