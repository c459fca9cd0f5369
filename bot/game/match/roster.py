"""Who plays a match, and what each has scored."""

from dataclasses import dataclass, field, replace

from bot.game.model.chat import Player


@dataclass(frozen=True)
class Member:
    player: Player
    points: int = 0


@dataclass(frozen=True)
class Roster:
    """Whoever tries a hand is a member: in the standings, and rated, even without a point."""

    members: dict[int, Member] = field(default_factory=dict)

    def joined(self, player: Player) -> "Roster":
        return self if player.id in self.members else self._with(Member(player))

    def scored(self, player: Player, points: int) -> "Roster":
        member = self.members.get(player.id, Member(player))
        return self._with(replace(member, player=player, points=member.points + points))

    def without(self, user: int) -> "Roster":
        return Roster({id: member for id, member in self.members.items() if id != user})

    def standings(self) -> list[tuple[Player, int]]:
        best_first = sorted(self.members.values(), key=lambda member: -member.points)
        return [(member.player, member.points) for member in best_first]

    def _with(self, member: Member) -> "Roster":
        return Roster({**self.members, member.player.id: member})
