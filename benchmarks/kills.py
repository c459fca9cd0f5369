"""Kill the bot at random moments while many chats play, and then check the books.

    python -m benchmarks.kills [--kills N]

Scores are checked against a reference that reads only the chats, with arithmetic of its own.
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

import solver
from tests.process.running import Running
from tests.standin import Server, StandIn

GROUPS, SOLO_PLAYERS, ASKERS = 30, 20, 20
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
    cards = re.match(r"🃏 ([\d ]+)", message.text)
    return cards and tuple(sorted(map(int, cards[1].split())))


async def play(telegram, chat, players, level, rng):
    """Answer each deal after a moment: some wrongly, and in a group often two rightly."""
    start, answered = f"/play {level}" if chat.kind == "private" else f"/play 30 {level}", None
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
        (chat.id, message.id)
        for chat in telegram.chats.values()
        for message in chat.history
        if not message.sender.is_bot
    )
    requests = (json.loads(body) for (body,) in database.execute("SELECT body FROM applied"))
    applied = Counter((each["chat"], each["origin"]["message"]) for each in requests if each["by"])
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
        (chat.id, message.html) for chat in telegram.chats.values() for message in chat.messages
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


def check_scores(levels, database):
    expected = reference(levels)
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
    await bot.start()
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
    tables = {telegram.group(): [telegram.user(name) for name in "ABCD"] for _ in range(GROUPS)}
    for user in (telegram.user("Solo") for _ in range(SOLO_PLAYERS)):
        tables[telegram.chats[user.id]] = [user]
    levels = {chat: rng.choice(list(POINTS)) for chat in tables}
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
                await kill_and_restart(bot, kills, rng)
                for task in tasks:
                    task.cancel()
            with closing(sqlite3.connect(bot.folder / "bot.db")) as database:
                await catch_up(bot, database)
                errors = bot.log.count(" ERROR ")
                print(f"{kills} kills during play in {len(tables) + len(askers)} chats")
                print(f"errors logged: {errors}")
                checks = [
                    check_updates(telegram, database),
                    check_replies(telegram, database, askers),
                    check_scores(levels, database),
                ]
    raise SystemExit(0 if all(checks) and not errors else 1)


if __name__ == "__main__":
    asyncio.run(main())
