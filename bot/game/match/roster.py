"""Who plays a match, on which side, and what each has scored."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from statistics import fmean

from bot.game.model.chat import Player

SIDES = (0, 1)

Skills = Callable[[Sequence[int]], Mapping[int, float]]


@dataclass(frozen=True)
class Member:
    player: Player
    points: int = 0
    side: int | None = None  # in a match of teams
    since: int = 0  # the first hand that they tried, counting from 0
    tried: int = 0  # and the latest
    answered: bool = False  # rather than only tapped


@dataclass(frozen=True)
class Roster:
    """Whoever tries a hand is a member: in the standings, and rated, even without a point."""

    members: dict[int, Member] = field(default_factory=dict)

    def trying(self, player: Player, hand: int, answers: bool = False) -> "Roster":
        member = self.members.get(player.id) or Member(player, since=hand)
        return self._with(replace(member, tried=hand, answered=member.answered or answers))

    def scored(self, player: Player, points: int) -> "Roster":
        member = self.members.get(player.id, Member(player))
        return self._with(replace(member, player=player, points=member.points + points))

    def on_side(self, user: int, side: int) -> "Roster":
        return self._with(replace(self.members[user], side=side))

    def without(self, user: int) -> "Roster":
        return Roster({id: member for id, member in self.members.items() if id != user})

    def standings(self) -> list[tuple[Player, int]]:
        best_first = sorted(self.members.values(), key=lambda member: -member.points)
        return [(member.player, member.points) for member in best_first]

    def team(self, side: int) -> list[Member]:
        return [member for member in self.members.values() if member.side == side]

    def averages(self) -> dict[int, float]:
        """A side scores by its average, so neither its size nor one star decides.

        Only those who have answered count, or an onlooker's tap would drag a side down.
        """
        teams = {side: [member for member in self.team(side) if member.answered] for side in SIDES}
        return {side: fmean(m.points for m in team) for side, team in teams.items() if team}

    def side_for(self, user: int, skills: Skills) -> int:
        """The smaller side; between equals, the one that brings their skills closest."""
        teams = [[member.player.id for member in self.team(side)] for side in SIDES]
        if len(teams[0]) != len(teams[1]) or not teams[0]:
            return min(SIDES, key=lambda side: len(teams[side]))
        skill = skills([*teams[0], *teams[1], user])
        sums = [sum(skill[id] for id in team) for team in teams]
        if abs(sums[0] - sums[1]) > 1e-6:
            # Players come roughly quickest first, so the next one is weaker than this one.
            return min(SIDES, key=lambda side: sums[side])
        # With no ratings, the quicker of each later pair plays against the quickest of all.
        return 1 - next(m.side for m in self.members.values() if m.side is not None)

    def _with(self, member: Member) -> "Roster":
        return Roster({**self.members, member.player.id: member})
