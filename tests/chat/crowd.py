"""A crowd plays a party with secret answers. It runs on a test's clock, or on the real one."""

import random
import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field
from math import inf

import solver
from tests.chat.play import deals, text, wrong

AFTER_FIRST, BETWEEN_HANDS = 45, 5  # seconds, as the players' page gives them


@dataclass
class Hand:
    first_right: float = inf
    closes: float = inf
    solvers: list = field(default_factory=list)


class Crowd:
    """Half of the players get each hand wrong once. In every third hand, a few never get it."""

    def __init__(self, telegram, wait, players, answers_a_second=20):
        self.telegram, self._wait, self._gap = telegram, wait, 1 / answers_a_second
        self.group, self._rng = telegram.group(), random.Random(24)
        self.players = [telegram.user(f"Player {n} 王小明 Иванова") for n in range(players)]
        self.hands, self.answers, self.points = [], {}, Counter()

    async def play(self, hands):
        self.telegram.say(self.players[0], f"/play {hands}", self.group)
        for number in range(hands):
            await self._until(lambda: len(deals(self.group)) > len(self.hands))
            await self._play_hand(number)
        await self._until(lambda: self._said("🏁"))
        await self._wait(20)

    async def _until(self, condition):
        give_up = self.telegram.clock() + 200
        while not condition():
            assert self.telegram.clock() < give_up, "the match has stalled"
            await self._wait(0.25)

    async def _play_hand(self, number):
        ways, hand = solver.solutions(self.group.hand), Hand()
        worth = int(re.search(r"(\d+) points", deals(self.group)[-1].text.partition("🃏")[2])[1])
        self.hands.append(hand)
        order = self._rng.sample(self.players, len(self.players))
        stuck = len(order) // 20 if number % 3 == 2 else 0
        # The last way is one player's own, and the others share the rest.
        chosen = [self._rng.choice(ways[:-1]) for _ in order[stuck + 1 :]] + [ways[-1]]
        tries = [(player, None) for player in order[: len(order) // 2]]
        tries += zip(order[stuck:], chosen, strict=True)
        self._rng.shuffle(tries)
        tries.sort(key=lambda each: each == (order[-1], ways[-1]))  # so the hand waits for all
        miss, due = wrong(self.group), self.telegram.clock()
        for player, way in tries:
            due += self._gap
            await self._wait(max(0, due - self.telegram.clock()))
            said = self.telegram.say(player, f"/a {way or miss}", self.group, secret=True)
            self.answers[said] = "✅" if way else "❌"
            if way:
                speed = max(0, 2 - len(hand.solvers))
                self.points[player.name] += worth + speed + 2 * (chosen.count(way) == 1)
                hand.solvers.append(player.name)
                hand.first_right = min(hand.first_right, said.date)
        hand.closes = hand.first_right + AFTER_FIRST if stuck or not number else said.date

    def _said(self, mark):
        return [message for message in self.group.messages if mark in message.text]

    def verdict_waits(self):
        """For each answer, the seconds until its verdict; infinite if it got none."""
        waits, asked = dict.fromkeys(self.answers, inf), defaultdict(list)
        for said in self.answers:  # an ephemeral id may be used again
            asked[said.sender.id, said.extra["ephemeral_message_id"]].append(said)
        for call in self.telegram.calls:
            if (to := call.params.get("ephemeral_message_parameters")) and not call.error:
                prompt = call.params["reply_parameters"]["ephemeral_message_id"]
                *_, said = (s for s in asked[to["receiver_user_id"], prompt] if s.date <= call.date)
                assert call.params["text"].startswith(self.answers[said])
                waits[said] = call.date - said.date
        return sorted(waits.values())

    def results_late_by(self):
        results = zip(self.hands, self._said("got it"), strict=True)
        return max(result.date - hand.closes for hand, result in results)

    def deals_late_by(self):
        following = zip(self.hands, deals(self.group)[1:], strict=False)
        return max(deal.date - hand.closes - BETWEEN_HANDS for hand, deal in following)

    def solved_messages(self):
        """For each hand that had one: how long after the first right answer, and if it is true."""
        found = []
        for message in self._said("✅ Solved"):
            hand = next(hand for hand in reversed(self.hands) if hand.first_right <= message.date)
            named = re.findall(r"Player \d+", message.text)
            more = sum(map(int, re.findall(r"and (\d+) more", message.text)))
            in_order = all(map(str.startswith, hand.solvers, named))
            true = (
                in_order and len(named) + more == len(hand.solvers) and "left" not in message.text
            )
            found.append((message.date - hand.first_right, true))
        return found

    def wrong_scores(self):
        """How many of the final standings differ from the crowd's own reckoning."""
        standings = text(self.group.messages).partition("🏁")[2]
        shown = {name: int(n) for name, n in re.findall(r"(Player .*) · (\d+) point", standings)}
        return sum(shown.get(player.name) != self.points[player.name] for player in self.players)

    def longest_message(self):
        return max(len(message.text.encode("utf-16-le")) // 2 for message in self.group.messages)
