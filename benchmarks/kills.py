"""Kill the bot at random moments while many chats play, and then check the books.

    python -m benchmarks.kills [--kills N]

Races and practice are checked against a reference that reads only the chats, with arithmetic of
its own. Parties, half of them in teams, are checked against their players' own reckoning.
Triggers added to the database record each request applied and each reply made, because from
outside a reply that is sent twice, which a kill may cause, looks like an update applied twice.
"""

import argparse
import ast
import asyncio
import json
import operator
import random
import re
import sqlite3
import tempfile
from collections import Counter
from contextlib import closing, suppress
from fractions import Fraction
from statistics import fmean

import solver
from tests.process.running import Running
from tests.standin import Server, StandIn

RACES, PARTIES, SOLO_PLAYERS, ASKERS = 15, 16, 20, 20
PARTY_HANDS = 4
POINTS = {"easy": 3, "medium": 4, "hard": 5}
SIGNS = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
AUDIT = """
    CREATE TABLE applied (body);
    CREATE TABLE made (body);
    CREATE TRIGGER on_apply AFTER DELETE ON inbox BEGIN INSERT INTO applied VALUES (old.body); END;
    CREATE TRIGGER on_make AFTER INSERT ON outbox BEGIN INSERT INTO made VALUES (new.body); END;
"""


def dealt(message):
    """The cards of a deal, in order of size; None for any other message."""
    cards = re.search(r"🃏 ([\d ]+)", message.text)
    return cards and tuple(sorted(map(int, cards[1].split())))


async def play(telegram, chat, players, level, rng):
    """Answer each deal after a moment: some wrongly, and in a group often two rightly."""
    start, answered = f"/play {level}" if chat.kind == "private" else f"/play race 30 {level}", None
    telegram.say(players[0], start, chat)
    while True:
        await asyncio.sleep(rng.uniform(2, 4))
        said = chat.messages
        if said and said[-1] is chat.history[-1] and said[-1].text.startswith("🏁"):
            telegram.say(players[0], start, chat)
        hand = next(filter(None, map(dealt, reversed(said))), None)
        if hand != answered:
            answered = hand
            if rng.random() < 0.5:
                telegram.say(rng.choice(players), "+".join(map(str, hand)) + "+100", chat)
            for player in rng.sample(players, rng.randint(1, min(2, len(players)))):
                telegram.say(player, str(solver.solve(hand)), chat)


class Party:
    """Four players, who all solve every hand. The last does so when a way may be copied."""

    def __init__(self, telegram, teams, rng):
        self.telegram, self.teams, self.rng = telegram, teams, rng
        self.chat, self.players = telegram.group(), [telegram.user(name) for name in "ABCD"]
        self.level, self.matches, self.going = rng.choice(list(POINTS)), [], True

    async def play(self):
        while self.going:
            words = f"/play {PARTY_HANDS} {self.level}" + " teams" * self.teams
            self.telegram.say(self.players[0], words, self.chat)
            self.matches.append(Counter())
            hands = len(self._said("🃏"))
            for number in range(hands, hands + PARTY_HANDS):
                await self._until("🃏", number + 1)
                await self._answer(dealt(self._said("🃏")[number]))
            await self._until("🏁", len(self.matches))

    def _said(self, mark):
        """Without what was sent again after a kill."""
        return list({m.text: m for m in self.chat.messages if mark in m.text}.values())

    async def _until(self, mark, count):
        while len(self._said(mark)) < count:
            await asyncio.sleep(0.5)

    async def _answer(self, hand):
        rng, ways, shown, own = self.rng, solver.solutions(hand)[:3], set(), {}
        for place, player in enumerate(rng.sample(self.players, 4)):
            await asyncio.sleep(4.2 if place == 3 else 0)  # past the 3 s, however dates round
            if rng.random() < 0.3:
                self.telegram.say(player, "/a 100+100", self.chat, secret=True)
            way, secret = rng.choice(ways), rng.random() < 0.7
            self.telegram.say(player, f"/a {way}", self.chat, secret=secret)
            if place == 3 and way in shown:
                self.matches[-1][player] += POINTS[self.level] // 2
            else:
                own[player] = way
            shown |= set() if secret else {way}
        for place, (player, way) in enumerate(own.items()):
            bonus = max(0, 2 - place) + 2 * (list(own.values()).count(way) == 1)
            self.matches[-1][player] += POINTS[self.level] + bonus

    def points(self):
        return {(self.chat.id, user.id): n for user, n in sum(self.matches, Counter()).items()}

    def sides_are_right(self):
        """For each match of teams that has ended: whether it had two a side, and true averages."""
        for message, points in zip(self._said("🏁") * self.teams, self.matches, strict=False):
            averages = dict(re.findall(r"(.) \w+: ([\d.]+) on average", message.text))
            sides = {
                mark: [
                    points[user] for user in self.players if mark + user.name + " ·" in message.text
                ]
                for mark in averages
            }
            yield len(sides) == 2 and all(
                len(side) == 2 and float(averages[mark]) == fmean(side)
                for mark, side in sides.items()
            )


async def ask(telegram, user, rng):
    """Look up hands, each under a target of its own, by which its reply is known."""
    for target in range(1000, 10**6):
        await asyncio.sleep(rng.uniform(3, 6))  # a private chat gets one reply a second
        telegram.say(user, f"/24 {rng.randint(1, 99)} {rng.randint(1, 99)} 7 = {target}")


def value(node):
    if isinstance(node, ast.Constant):
        return Fraction(node.value)
    return SIGNS.get(type(node.op), operator.truediv)(value(node.left), value(node.right))


def solves(text, hand):
    uses_the_cards = tuple(sorted(map(int, re.findall(r"\d+", text)))) == hand
    return uses_the_cards and value(ast.parse(text, mode="eval").body) == 24


def reference(levels):
    """Points by chat and player: each hand goes to the first right answer after its deal."""
    points = Counter()
    for chat, level in levels.items():
        hands, live = [], None
        for message in chat.history:
            if (hand := dealt(message)) and hand not in hands[-5:]:  # else it was sent again
                hands.append(live := hand)
            elif live and not message.sender.is_bot and solves(message.text, live):
                points[chat.id, message.sender.id] += POINTS[level]
                live = None
    return points


def check_updates(telegram, database):
    sent = Counter(
        (chat.id, message.id or None, message.extra.get("ephemeral_message_id"))
        for chat in telegram.chats.values()
        for message in chat.history + chat.secrets
        if not message.sender.is_bot
    )
    requests = (json.loads(body) for (body,) in database.execute("SELECT body FROM applied"))
    applied = Counter(
        (each["chat"], each["origin"]["message"], each["origin"]["ephemeral"])
        for each in requests
        if each["by"]
    )
    lost, twice = (sent - applied).total(), (applied - sent).total()
    print(f"updates: {sent.total()} sent, {lost} lost, {twice} applied twice")
    return not lost and not twice


def check_replies(telegram, database, askers):
    """Verdicts in a group are left out: they are merged and dropped by design."""
    errands = (json.loads(body) for (body,) in database.execute("SELECT body FROM made"))
    replies = (each.get("reply", each) for each in errands if each["tag"] in ("reply", "asked"))
    made = Counter(
        (each["chat"], each["text"]) for each in replies if each.get("kind") != "verdict"
    )
    sent = Counter(
        (chat.id, part)
        for chat in telegram.chats.values()
        for message in chat.messages
        for part in (re.split("\n\n(?=🃏)", message.html) if chat.id < 0 else [message.html])
    )
    lost, again = (made - sent).total(), sum((sent - made)[reply] for reply in made)
    unanswered = 0
    for chat in (telegram.chats[user.id] for user in askers):
        said = "\n".join(message.text for message in chat.history)
        unanswered += len(
            {*re.findall(r"/24 .* = (\d+)", said)} - {*re.findall(r"make (\d+)", said)}
        )
    print(f"replies: {made.total()} made, {lost} lost, {again} sent again after a kill")
    print(f"look-ups with no reply: {unanswered}")
    return not lost and not unanswered


def check_parties(parties):
    """A secret verdict is not stored, so a kill may lose it. It must never be said in the open."""
    secrets = Counter(each.sender.is_bot for party in parties for each in party.chat.secrets)
    leaked = sum("❌" in each.text for party in parties for each in party.chat.messages)
    sides = [right for party in parties for right in party.sides_are_right()]
    print(f"secret answers: {secrets[False]}; {secrets[True]} verdicts, {leaked} in the open")
    print(f"matches of teams: {len(sides)}; {sides.count(False)} with wrong sides or averages")
    return not leaked and sides and all(sides)


def check_scores(levels, parties, database):
    expected = reference(levels)
    for party in parties:
        expected.update(party.points())
    rows = database.execute("SELECT chat, player, points FROM standings WHERE period = 'all'")
    stored = Counter({(chat, player): points for chat, player, points in rows})
    wrong = sum(stored[key] != expected[key] for key in stored | expected)
    print(f"scores: {len(expected)}, of {expected.total()} points in all; {wrong} differ")
    return bool(expected) and not wrong


async def kill_and_restart(bot, kills, rng):
    """One kill in ten comes while it is still starting."""
    for _ in range(kills):
        if rng.random() < 0.1:
            bot.launch()
        else:
            await bot.start()
        await asyncio.sleep(rng.uniform(0, 1.5))
        assert bot.alive, bot.log
        await bot.kill()


async def catch_up(bot, database):
    waiting = "SELECT id FROM outbox UNION ALL SELECT id FROM inbox WHERE NOT alarm"
    telegram = bot.server.telegram
    with suppress(TimeoutError):  # whatever is stuck is then counted as lost
        await bot.server.until(
            lambda: not telegram.updates and not database.execute(waiting).fetchall(), 90
        )
    print(f"left in the queues: {len(database.execute(waiting).fetchall())}")
    await bot.stop()


async def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--kills", type=int, default=200)
    kills, rng = parser.parse_args().kills, random.Random()
    telegram = StandIn(limits=False, checks=False)
    tables = {telegram.group(): [telegram.user(name) for name in "ABCD"] for _ in range(RACES)}
    for user in (telegram.user("Solo") for _ in range(SOLO_PLAYERS)):
        tables[telegram.chats[user.id]] = [user]
    levels = {chat: rng.choice(list(POINTS)) for chat in tables}
    parties = [Party(telegram, number % 2 == 0, rng) for number in range(PARTIES)]
    askers = [telegram.user("Asker") for _ in range(ASKERS)]

    with tempfile.TemporaryDirectory() as folder:
        async with (
            Server(telegram, latency=0.02) as server,
            Running(server, folder, messages_per_second=1000) as bot,
        ):
            await bot.stop()
            with closing(sqlite3.connect(bot.folder / "bot.db")) as database:
                database.executescript(AUDIT)
            async with asyncio.TaskGroup() as people:
                acts = [play(telegram, chat, tables[chat], levels[chat], rng) for chat in tables]
                acts += [ask(telegram, user, rng) for user in askers]
                tasks = [people.create_task(act) for act in acts]
                ends = [people.create_task(party.play()) for party in parties]
                await kill_and_restart(bot, kills, rng)
                for task in tasks:
                    task.cancel()
                for party in parties:
                    party.going = False
                await bot.start()
                await asyncio.wait_for(asyncio.gather(*ends), 180)  # their last matches
            with closing(sqlite3.connect(bot.folder / "bot.db")) as database:
                await catch_up(bot, database)
                errors = bot.log.count(" ERROR ")
                print(f"{kills} kills during play in {len(tables) + PARTIES + ASKERS} chats")
                print(f"errors logged: {errors}")
                checks = [
                    check_updates(telegram, database),
                    check_replies(telegram, database, askers),
                    check_parties(parties),
                    check_scores(levels, parties, database),
                ]
    raise SystemExit(0 if all(checks) and not errors else 1)


if __name__ == "__main__":
    asyncio.run(main())
