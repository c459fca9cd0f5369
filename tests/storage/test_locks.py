"""What PostgreSQL's locks promise to workers, each shown with two connections."""

import asyncio
import threading
from contextlib import AsyncExitStack

import pytest

from bot.game.model.actions import Alarm, LookUp
from bot.game.model.requests import Request
from bot.service import errands
from bot.storage import database, inbox, outbox
from bot.storage.database import Database, Unavailable
from tests.process.postgres import needs_postgresql, sql

pytestmark = needs_postgresql

CUT_THE_SENDER = """
SELECT pg_terminate_backend(pid, 5000) FROM pg_locks JOIN pg_database ON pg_database.oid = database
WHERE locktype = 'advisory' AND datname = current_database()
"""


@pytest.fixture
async def worker(database_url):
    async def start():
        started = Database(database_url)
        closing.push_async_callback(started.close)
        await started.open()
        return started

    async with AsyncExitStack() as closing:
        yield start


def message(chat, at):
    return Request(chat, LookUp("1 2 3 4"), at)


def claimed(transaction, most=10):
    return [(row.chat, row.id) for row in inbox.claim(transaction, 100, most)]


async def exchange(worker, again):
    rows = await worker.run(errands.exchange, [], again)
    return rows and [body for _, body in rows]


async def test_a_chat_belongs_to_one_worker_until_its_commit(worker):
    one, other = await worker(), await worker()
    await one.run(inbox.add, [message(-1, 1), message(-2, 2), message(-1, 3)])
    with one.engine.begin() as transaction:
        first = inbox.claim(transaction, 100, 1)
        assert await other.run(claimed) == [(-2, 2)]
        inbox.remove(transaction, first)
    assert await other.run(claimed) == [(-2, 2), (-1, 3)]


async def test_a_deadline_waits_for_an_earlier_message_in_another_workers_hands(worker):
    one, other = await worker(), await worker()
    await one.run(inbox.add, [message(7, 49), Request(-1, Alarm("cue"), 50)])
    with one.engine.begin() as transaction:
        answer = inbox.claim(transaction, 100, 1)
        assert await other.run(claimed) == []
        inbox.remove(transaction, answer)
    assert await other.run(claimed) == [(-1, 2)]


async def test_one_worker_sends_and_the_next_gets_all_that_was_undone(worker, database_url):
    one, other = await worker(), await worker()
    await one.run(outbox.add, ["reply"], 0)
    assert await exchange(one, again=True) == ["reply"]
    assert await exchange(other, again=True) is None
    sql(database_url, CUT_THE_SENDER)
    assert await exchange(other, again=True) == ["reply"]


async def test_a_sender_that_was_cut_off_unawares_stands_down_first(worker, database_url):
    one, other = await worker(), await worker()
    await exchange(one, again=True)
    sql(database_url, CUT_THE_SENDER)
    with pytest.raises(Unavailable):
        await one.run(inbox.waiting)  # some other part of the worker meets the error
    await other.run(outbox.add, ["taken, and never sent"], 0)
    await exchange(other, again=True)
    sql(database_url, CUT_THE_SENDER)
    assert await exchange(one, again=False) is None
    assert await exchange(one, again=True) == ["taken, and never sent"]


async def test_a_sender_that_hangs_loses_its_place(worker, monkeypatch):
    other = await worker()
    monkeypatch.setattr(database, "HUNG_AFTER", "1s")
    assert await (await worker()).run(outbox.leads)
    async with asyncio.timeout(15):
        while not await other.run(outbox.leads):
            await asyncio.sleep(0.05)


async def test_a_deadlock_is_an_outage_and_so_is_tried_again(worker):
    workers = await worker(), await worker()

    def lock(transaction, first, second):
        transaction.exec_driver_sql(f"SELECT pg_advisory_xact_lock({first})")
        both_hold_one.wait(10)
        transaction.exec_driver_sql(f"SELECT pg_advisory_xact_lock({second})")

    both_hold_one = threading.Barrier(2)
    crossed = workers[0].run(lock, 1, 2), workers[1].run(lock, 2, 1)
    outcomes = await asyncio.gather(*crossed, return_exceptions=True)
    assert {type(outcome) for outcome in outcomes} == {type(None), Unavailable}
