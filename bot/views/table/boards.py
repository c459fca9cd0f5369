"""A match's standings, and how its last hand went."""

from collections import Counter

from bot.game.match.mode import Match
from bot.game.match.round import Award
from bot.views import deals
from bot.views.languages import Words, later
from bot.views.match import teams
from bot.views.solutions import equation, impossible
from bot.views.table import hands
from bot.views.table.notices import Played
from bot.views.table.scenes import Json, given
from bot.views.table.words import bare

NAMES_IN_A_LINE = 4

_ENDINGS = {
    "time": later("⏰ Time’s up!"),
    "skipped": later("⏭ Skipped."),
    "paused": later("This hand doesn’t count."),
    "spoiled": later("This hand doesn’t count."),
}


class Standings:
    """Equal scores share a place."""

    def __init__(self, match: Match, played: Played | None) -> None:
        self._roster, self._scores = match.roster, match.roster.standings()
        self._order = {player.id: at for at, (player, _) in enumerate(self._scores)}
        self._first_with = {points: at for at, (_, points) in reversed([*enumerate(self._scores)])}
        self._averages = match.roster.averages()
        self._gains = Counter[int]()
        for award in played.awards if played else ():
            self._gains[award.player.id] += award.points

    def rows(self, most: int, viewer: int) -> list[Json]:
        return [
            given(
                place=self._first_with[points] + 1,
                name=player.name,
                points=_number(points),
                gained=self._gained(player.id),
                side=self.side(player.id),
                me=player.id == viewer or None,
            )
            for player, points in self._scores[:most]
            if points
        ]

    def final_rows(self, most: int, viewer: int, to: Words) -> list[Json]:
        """The podium has room to say what its numbers are."""
        scores = (points for _, points in self._scores if points)
        return [
            row | {"gained": "", "points": to.points(points)}
            for row, points in zip(self.rows(most, viewer), scores, strict=False)
        ]

    def own(self, user: int, to: Words) -> Json | None:
        if user not in self._order:
            return None
        player, points = self._scores[self._order[user]]
        above, ahead = self._first_with[points], None
        if above:
            other, theirs = self._scores[above - 1]
            gap, name = to.points(theirs - points), isolated(other.name)
            ahead = to.say("{points} behind {name}", points=gap, name=name)
        return given(
            name=player.name,
            # Translators: a player's place on the board.
            place=to.say("#{place}", place=above + 1) if above or points else "–",
            points=to.points(points),
            gained=self._gained(user),
            ahead=ahead,
            side=self.side(user),
        )

    def side(self, user: int) -> int | None:
        member = self._roster.members.get(user)
        return member.side if member else None

    def teams(self, to: Words) -> list[Json] | None:
        averages = self._averages
        return [
            {
                "place": 1 + sum(other > average for other in averages.values()),
                "name": teams.colour(side, to),
                "points": to.decimal(average),
                "side": side,
            }
            for side, average in averages.items()
        ] or None

    def _gained(self, user: int) -> str | None:
        return _signed(self._gains[user]) if self._gains[user] else None


def ending(played: Played, hands: int, to: Words) -> str:
    if played.ending in _ENDINGS:
        return bare(to.say(_ENDINGS[played.ending]))
    return deals.progress(max(0, played.number - 1), hands, to) or to.say("That’s the hand!")


def result(played: Played, match: Match, most: int, to: Words) -> Json:
    """The ways that were found, the first first, and then those that were not."""
    by_way = dict[int, list[Award]]()
    awards = [a for a in played.awards if a.player.id in match.roster.members]  # and not removed
    for award in awards:
        if award.find:
            by_way.setdefault(award.find.first, []).append(award)
    found = [
        {"way": equation(first.find.way), "who": _finders([first, *others], to), "found": True}
        for first, *others in by_way.values()
        if first.find
    ]
    nobody = to.say("Nobody found this way")
    unfound = [{"way": equation(way), "who": nobody, "found": False} for way in played.reveal]
    ways, puzzle = found + unfound, played.puzzle
    claims = [f"{isolated(a.player.name)} {_signed(a.points)}" for a in awards if not a.find]
    notes = [
        bare(to.say("🚫 Said “no way”: {names}", names=_some(claims, to))) if claims else None,
        None if puzzle.ways else bare(impossible(puzzle, to)),
        to.count("and {n} more way", "and {n} more ways", len(ways) - most)
        if ways[most:]
        else None,
    ]
    return {
        "cards": hands.cards(puzzle),
        "target": puzzle.target,
        "ways": ways[:most],
        "lines": [note for note in notes if note],
    }


def _finders(awards: list[Award], to: Words) -> str:
    names = [isolated(award.player.name) for award in awards]
    if first := awards[0].find:
        names[0] += f" ({to.seconds(first.seconds)})"
    return _some(names, to)


def _some(names: list[str], to: Words) -> str:
    more = len(names[NAMES_IN_A_LINE:])
    return to.listed(names[:NAMES_IN_A_LINE]) + (f" … +{more}" if more else "")


def isolated(name: str) -> str:
    """A name that is written from right to left cannot turn its line around."""
    return f"\u2068{name}\u2069"


def _signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def _number(points: int) -> str:
    return str(points).replace("-", "−")
