"""Players, taps, time and restarts in any order: nothing sticks, scores twice or leaks.

STEPS and EXAMPLES in the environment make for a longer search.
"""

import asyncio
import os
import re
import tempfile
from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule
from sqlalchemy import select

import solver
from bot.game.match.mode import Match
from bot.storage import schema, upkeep
from bot.storage.chats import Chats
from tests.chat.play import cards, deals, text, wrong
from tests.standin import StandIn
from tests.standin.world import Clock, World

WHO = st.integers(0, 2)
MATCHES = st.sampled_from(["2", "2 race", "2 teams", "2 sealed", "2 all", "3 traps", "3 3 8 8"])
RUNS = st.sampled_from(["/play", "/blitz", "/daily", "/play 1 2 3 4", "/challenge 1 2 3 4"])
COMMANDS = st.sampled_from(["/skip", "/stop", "/pause", "/hint", "/a none", "/top", "/me"])
AWARD = re.compile(r"(Ann|Bo|Cy)(?: got it in [^!]*!)? ([+−]\d+)")


class AnyOrder(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.runner = tempfile.TemporaryDirectory(), asyncio.Runner()
        self.run = self.runner.run
        self.world = World(StandIn(Clock(), limits=False), f"sqlite:///{self.folder.name}/bot.db")
        self.world.paced = False
        self.run(self.world.start())
        self.group = self.world.group()
        self.people = [self.world.person(name, admin=name == "Ann") for name in ("Ann", "Bo", "Cy")]
        self.told = set()  # who has given or asked for a solution of which cards, in private

    @initialize(words=MATCHES)
    def first_match(self, words):
        self.start_match(0, words, joining=2)

    @rule(who=WHO, words=MATCHES, joining=st.integers(0, 3))
    def start_match(self, who, words, joining):
        replies = self.run(self.people[who].says(f"/play {words}", to=self.group))
        if "to join" in text(replies):
            for person in self.people[:joining]:
                self.run(person.taps("Join", on=self.group))
            self.run(self.people[who].taps("begin", on=self.group))

    @rule(who=WHO, words=RUNS)
    def start_run(self, who, words):
        self.run(self.people[who].says(words))

    @rule(who=WHO, command=COMMANDS, private=st.booleans())
    def command(self, who, command, private):
        self.run(self.people[who].says(command, to=None if private else self.group))

    @rule(who=WHO, private=st.booleans(), way=st.integers(0, 3), twice=st.booleans())
    def answer(self, who, private, way, twice):
        person = self.people[who]
        chat = person.chat if private else self.group
        if deals(chat):
            ways = solver.solutions(chat.hand)
            answer = str(ways[way % len(ways)]) if ways and way else wrong(chat)
            if private and way:
                self.told.add((person.id, chat.hand))
            for _ in range(1 + twice):
                self.run(person.says(answer, to=chat, after=0.2))

    @rule(who=WHO, private=st.booleans())
    def look_up(self, who, private):
        if deals(self.group):
            person = self.people[who]
            if private:
                self.told.add((person.id, self.group.hand))
            self.run(person.says(f"/24 {cards(self.group)}", to=None if private else self.group))

    @rule(who=WHO, private=st.booleans(), age=st.integers(0, 3), which=st.integers(0, 11))
    def tap(self, who, private, age, which):
        person = self.people[who]
        messages = [m for m in (person.chat if private else self.group).messages if m.buttons]
        if messages:
            message = messages[max(0, len(messages) - 1 - age)]
            button = message.buttons[which % len(message.buttons)]
            answer = self.run(person.taps(button.label, on=message, after=0.2))
            assert answer is not None or button.data is None

    @rule(seconds=st.sampled_from([3, 6, 91, 200]))
    def wait(self, seconds):
        self.run(self.world.wait(seconds))

    @rule(down_for=st.sampled_from([0, 100, 1000]))
    def restart(self, down_for):
        self.run(self.world.restart(down_for))

    def read(self, work):
        return self.run(self.world.app.database.run(work))

    @invariant()
    def nothing_has_failed(self):
        assert self.world.app.metrics.registry.get_sample_value("twentyfour_faults_total") == 0

    @invariant()
    def each_hand_scores_once_and_as_announced(self):
        results, standings, here = schema.results.c, schema.standings.c, self.group.id
        solves = select(results.player, results.cards).where(results.chat == here)
        assert max(Counter(self.read(lambda t: t.execute(solves).all())).values(), default=1) == 1

        announced = Counter()
        for name, points in AWARD.findall(text(self.group.messages)):
            announced[name] += int(points.replace("−", "-"))
        totals = select(standings.player, standings.points)
        totals = totals.where(standings.chat == here, standings.period == "all")
        stored = dict(self.read(lambda t: t.execute(totals).all()))
        assert [stored.get(p.id, 0) for p in self.people] == [
            announced[p.name] for p in self.people
        ]

    @invariant()
    def no_live_solution_leaks(self):
        match = self.read(lambda t: Chats(t, ()).get(self.group.id)).games.get(0)
        if not (isinstance(match, Match) and match.round):
            return
        hand, dealt = match.round.puzzle.cards, deals(self.group)[-1]
        public = [str(find.way) for find in match.round.finds if match.options.mode == "all"]
        since = self.group.messages[self.group.messages.index(dealt) :]
        assert all(any(solver.same(s, way) for way in public) for s in solutions_in(since, hand))
        for person in self.people:
            seated = [deal for deal in deals(person.chat) if deal.date >= dealt.date]
            if seated and "Sealed" in seated[-1].text and (person.id, hand) not in self.told:
                since = person.chat.messages[person.chat.messages.index(seated[-1]) :]
                assert not solutions_in(since, hand)

    def teardown(self):
        try:
            self.run(self.world.wait(2 * 24 * 3600))
            census = self.read(upkeep.census)
            assert (census.inbox, census.outbox, self.world.driver.next_due()) == (
                0,
                0,
                float("inf"),
            )
            for chat in (self.group, *(person.chat for person in self.people)):
                person = next((p for p in self.people if p.chat is chat), self.people[0])
                assert "🃏" in text(self.run(person.says("/play", to=chat)))
            self.world.telegram.assert_used_properly()
        finally:
            self.run(self.world.stop())
            self.runner.close()
            self.folder.cleanup()


def solutions_in(messages, hand):
    sums = re.findall(r"[\d(][\d()+−×÷ ]+[\d)]", text(messages))
    return [found for found in sums if solver.check(found, hand).ok]


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(
    max_examples=int(os.environ.get("EXAMPLES", 12)),
    stateful_step_count=int(os.environ.get("STEPS", 40)),
    deadline=None,
    derandomize=True,
    database=None,
    suppress_health_check=list(HealthCheck),
)
