"""A match as one of its players sees it, or as a projector shows it."""

from bot.game import hints
from bot.game.match.mode import Match, Stage
from bot.views import modes
from bot.views.languages import Words, later
from bot.views.solutions import equation
from bot.views.table import boards, hands
from bot.views.table.notices import Final, Played
from bot.views.table.scenes import Json, Scene, Viewer, action, given
from bot.views.table.words import bare

# With more, a phone does not list who has solved the hand, or each answer would go to everyone.
FEW_PLAYERS = 12
ON_A_PHONE, ON_A_PROJECTOR = (3, 5), (4, 8)  # ways, and rows of the board
_LAST_CALL = {
    None: later("Last call!"),
    "pause": later("Last call! Then the match pauses."),
    "stop": later("Last call! Then the match ends."),
}


class MatchScreens:
    """What all who speak one language are shown of a match, and each one's own part."""

    def __init__(self, match: Match, played: Played | None, to: Words) -> None:
        self._match, self._to = match, to
        self._played = played if played and played.match == match.id else None
        live = match.round
        self._standings = boards.Standings(match, None if live else self._played)
        self._finds = {find.player.id: find for find in live.scoring} if live else {}
        self._shared: dict[bool, Json] = {}

    @classmethod
    def of(cls, match: Match, scene: Scene, viewer: Viewer) -> "MatchScreens":
        played, to = scene.notice(Played, viewer.topic), viewer.words
        return scene.once((viewer.topic, to.language), lambda: cls(match, played, to))

    def live(self, user: int, projector: bool = False) -> Json:
        if projector not in self._shared:
            self._shared[projector] = self._for_all(projector)
        screen, me = self._shared[projector], self._standings.own(user, self._to)
        if screen["screen"] == "result":
            teams = self._standings.teams(self._to)
            return screen | given(
                me=me, board=self._standings.rows(self._most_rows(projector), user), teams=teams
            )
        if screen["screen"] == "hand" and (done := self._done(user)):
            few = len(self._match.roster.members) <= FEW_PLAYERS
            return screen | given(me=me, done=done, players=self.players() if few else None)
        if screen["screen"] == "hand" and self.mark(user) == "pass":
            moves = [move for move in screen["actions"] if move["do"] != "pass"]
            return screen | given(me=me, actions=moves)
        return screen | given(me=me)

    def over(self, user: int, projector: bool = False) -> Json:
        fastest, to, note = self._match.fastest, self._to, None
        if fastest:
            name, time = boards.isolated(fastest.player.name), to.seconds(fastest.seconds)
            note = bare(to.say("⚡ Fastest: {name}, {time}", name=name, time=time))
        me, teams = self._standings.own(user, to), self._standings.teams(to)
        first = [side["name"] for side in teams or () if side["place"] == 1]
        won = len(first) == 1 < len(teams or ())
        return given(
            screen="over",
            title=to.say("{side} wins!", side=first[0])
            if won
            else bare(to.say("🏁 <b>Match over</b>")),
            note=note,
            teams=teams,
            me=me and {name: value for name, value in me.items() if name != "gained"},
            board=self._standings.final_rows(self._most_rows(projector) + 3, user, to),
        )

    def players(self) -> list[Json]:
        return [
            given(name=member.player.name, side=member.side, mark=self.mark(id))
            for id, member in self._match.roster.members.items()
        ]

    def side(self, user: int) -> int | None:
        return self._standings.side(user)

    def mark(self, user: int) -> str | None:
        round = self._match.round
        out = round and (user in round.out or user in round.passed)
        return "right" if user in self._finds else "pass" if out else None

    def _most_rows(self, projector: bool) -> int:
        return (ON_A_PROJECTOR if projector else ON_A_PHONE)[1]

    def _for_all(self, projector: bool) -> Json:
        match, to = self._match, self._to
        if match.round and match.round.shown is not None:  # no earlier than the chat sees it
            return self._hand()
        note = to.say("The next hand is on its way…")
        if match.stage is Stage.PAUSED:
            note = bare(to.say("⏸ Paused."))
        elif match.stage is Stage.LOBBY:
            note = to.say("Join the match in the chat.")
        elif match.played >= match.options.hands:
            note = to.say("That was the last hand.")
        if not self._played:
            return {"screen": "wait", "title": modes.title(match.name, to), "note": note}
        most = (ON_A_PROJECTOR if projector else ON_A_PHONE)[0]
        return {
            "screen": "result",
            "title": boards.ending(self._played, match.options.hands, to),
            "note": note,
            "result": boards.result(self._played, match, most, to),
        }

    def _hand(self) -> Json:
        match, to = self._match, self._to
        facts = match.facts(match.live.puzzle)
        left = (facts.ways or 0) - len(match.live.ways)
        moves = hands.moves(match.buttons, hints.SHARED, to)
        screen = hands.screen(match, facts, left, match.live.deadline, to) | {"actions": moves}
        return screen | (
            {"notes": [to.say(_LAST_CALL[match.then])]} if match.live.last_call else {}
        )

    def _done(self, user: int) -> Json | None:
        to, find = self._to, self._finds.get(user)
        if find and self._match.keeps_ways:
            text = bare(to.say("✅ Well done! {time}", time=to.seconds(find.seconds)))
            return {"mark": "right", "text": text, "way": equation(find.way)}
        if user in self._match.live.out:
            return {"mark": "pass", "text": bare(to.say("🏳 You’re sitting this hand out."))}
        return None


def finished(scene: Scene, topic: int) -> Match | None:
    """The match that was played here last, if it has final standings."""
    final, played = scene.notice(Final, topic), scene.notice(Played, topic)
    return final.match if final and played and played.match == final.match.id else None


def in_a_group(scene: Scene, viewer: Viewer) -> Json:
    game, to = scene.chat.game(viewer.topic), viewer.words
    if isinstance(game, Match):
        screen = MatchScreens.of(game, scene, viewer).live(viewer.id)
        go_on = action("begin", bare(to.say("▶️ Go on")), kind="main")
        return screen | ({"actions": [go_on]} if game.stage is Stage.PAUSED else {})
    start = {"actions": [action("play", bare(to.say("▶️ Start a match")), "begin", kind="main")]}
    if match := finished(scene, viewer.topic):
        return MatchScreens.of(match, scene, viewer).over(viewer.id) | start
    return {"screen": "wait", "title": to.say("No game is on. Shall we play?")} | start
