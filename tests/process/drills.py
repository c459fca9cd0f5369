"""What a fleet must withstand. The tests run each drill small, and the benchmarks at full size."""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass

from tests.chat.play import deals, right
from tests.process.fleet import command
from tests.process.postgres import sql
from tests.process.running import Running
from tests.standin import Fault

EASY_HAND = 3  # points


def told(chat, words):
    return [message for message in chat.messages if words in message.text]


async def deal(server, words):
    """A new group, once its first hand is on the table."""
    telegram = server.telegram
    group = telegram.group()
    telegram.say(telegram.user("Host"), f"/play race {words}", group)
    await server.until(lambda: deals(group), 60)
    return group


async def settled(server, url):
    """Wait until every update is applied and every reply sent."""
    left = "SELECT 1 FROM outbox UNION ALL SELECT 1 FROM inbox WHERE NOT alarm"
    async with asyncio.timeout(180):  # an update may go to a frozen worker many times in a row
        while server.telegram.updates or await asyncio.to_thread(sql, url, left):
            await asyncio.sleep(0.05)


def points(url, group):
    board = "SELECT player, points FROM standings WHERE chat = :chat AND points > 0"
    return set(sql(url, board, chat=group.id))


async def race(fleet, tries, players):
    """Right answers all at once, a third of them sent twice. Returns each try's winners."""
    server, telegram, groups = fleet.server, fleet.telegram, []
    for _ in range(tries):
        groups.append(group := await deal(server, "1"))
        answer, updates = right(group), []
        for number in range(players):
            telegram.say(telegram.user(f"Player {number}"), answer, group)
            updates.append(telegram.updates.pop())  # Telegram would send them one by one
        updates += fleet.rng.sample(updates, players // 3)
        fleet.rng.shuffle(updates)
        assert set(await asyncio.gather(*map(server.webhook_client.post, updates))) == {200}
    await settled(server, fleet.database_url)
    scored = [chat for (chat,) in sql(fleet.database_url, "SELECT chat FROM results")]
    return [Winners(len(told(group, "got it")), scored.count(group.id)) for group in groups]


@dataclass(frozen=True)
class Winners:
    announced: int
    scored: int


@dataclass(frozen=True)
class Recovery:
    seconds: float  # until the group had its result
    asked: int  # by others, all the while
    lost: int
    repeated: int


async def kill_the_sender(fleet, how=Running.kill):
    """It dies in mid-match, with a result that it has taken from the outbox and not delivered."""

    async def blow(group, answer):
        (sender,) = fleet.senders
        fleet.telegram.fail(Fault.TIMEOUT_BEFORE, chat=group)
        hangs = fleet.telegram.faults[-1]
        answer()
        await fleet.server.until(lambda: not hangs.times)
        struck = time.time()
        await how(sender)
        return struck

    return await _match_through(fleet, blow)


async def restart_postgresql(fleet, postgres, mode, down_for):
    """The right answer is sent while it is down. The time is from when it answers again."""

    async def blow(_, answer):
        await asyncio.to_thread(postgres.stop, mode)
        answer()
        await asyncio.sleep(down_for)
        await asyncio.to_thread(postgres.start)
        return time.time()

    return await _match_through(fleet, blow)


async def _match_through(fleet, blow):
    server, telegram, askers = fleet.server, fleet.telegram, []
    ann, bo = telegram.user("Ann"), telegram.user("Bo")

    async def ask():
        askers.append(asker := telegram.user("Asker"))
        telegram.say(asker, "/24 8 3 8 3")

    async with _meanwhile(ask, every=0.05):
        group = await deal(server, "2 easy")
        since = await blow(group, lambda: telegram.say(ann, right(group), group))
        result, *_ = await server.until(lambda: told(group, "Ann got it"), 60)
        await server.until(lambda: told(group, "Hand 2 of 2"), 60)
        telegram.say(bo, right(group), group)
        await server.until(lambda: told(group, "Match over"), 60)
    await settled(server, fleet.database_url)
    assert points(fleet.database_url, group) == {(ann.id, EASY_HAND), (bo.id, EASY_HAND)}
    replies = [len(telegram.chats[asker.id].messages) for asker in askers]
    return Recovery(result.date - since, len(askers), replies.count(0), sum(n > 1 for n in replies))


@dataclass(frozen=True)
class Move:
    boards: int  # that read the same before and after
    wins_before: int  # the backup began
    wins_saved: int
    wins_after: int  # it had ended


async def move_to_postgresql(server, folder, url, boards, busy_groups):
    """Back SQLite up while hands are being won, and carry a match on from the copy."""
    telegram, won = server.telegram, []
    ann, bo = telegram.user("Ann"), telegram.user("Bo")

    async def win():
        group = await deal(server, "1 easy")
        telegram.say(telegram.user(f"Winner {len(won)}"), right(group), group)
        await server.until(lambda: told(group, "got it"), 60)
        won.append(group)
        return group

    async with Running(server, folder, messages_per_second=1e6):
        quiet = await asyncio.gather(*(win() for _ in range(boards)))
        before = await asyncio.gather(*(_board(server, group) for group in quiet))
        async with _meanwhile(win, every=0, at_once=busy_groups):
            live = await deal(server, "2 easy")
            telegram.say(ann, right(live), live)
            await server.until(lambda: told(live, "Hand 2 of 2"), 60)
            wins_before = len(won)
            status, said = await command(server, folder, "backup", "copy.gz")
            wins_after = len(won)
        assert status == 0, said

    status, said = await command(server, folder, "restore", "copy.gz", database_url=url)
    assert status == 0, said
    [(wins,)] = sql(url, "SELECT count(*) FROM results")
    totals = sql(url, "SELECT sum(points) FROM standings GROUP BY period")
    assert totals == [(wins * EASY_HAND,)] * 2, "the copy is not of one moment"

    async with Running(server, folder, database_url=url, messages_per_second=1e6):
        telegram.say(bo, right(live), live)
        await server.until(lambda: told(live, "Match over"), 60)
        after = await asyncio.gather(*(_board(server, group) for group in quiet))
    assert points(url, live) == {(ann.id, EASY_HAND), (bo.id, EASY_HAND)}
    same = sum(old == new and "Winner" in old for old, new in zip(before, after, strict=True))
    return Move(same, wins_before, wins - 1, wins_after)


async def _board(server, group):
    await server.until(lambda: told(group, "Match over"), 60)
    shown = len(group.messages)
    server.telegram.say(server.telegram.user("Reader"), "/top", group)
    return (await server.until(lambda: group.messages[shown:], 60))[0].text


@asynccontextmanager
async def _meanwhile(act, every, at_once=1):
    async def keep_acting():
        while True:
            await act()
            await asyncio.sleep(every)

    async with asyncio.TaskGroup() as tasks:
        acting = [tasks.create_task(keep_acting()) for _ in range(at_once)]
        yield
        for task in acting:
            task.cancel()
