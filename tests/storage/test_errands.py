import pytest

from bot.game.model.actions import Shown
from bot.game.model.requests import Request
from bot.service import errands
from bot.storage import inbox, outbox


async def test_an_errand_handed_in_twice_has_one_outcome(world):
    """A commit may succeed and its acknowledgement be lost with the connection."""

    def hand_in_twice(transaction):
        outbox.add(transaction, ["an errand"], 0)
        ((row, _),) = outbox.take(transaction, again=False)
        finished = [errands.Finished([row], (Request(1, Shown("cue"), 1),))]
        for _ in range(2):
            errands.hand_in(transaction, finished)
        return inbox.waiting(transaction)

    assert await world.app.database.run(hand_in_twice) == 1


async def test_only_a_commit_that_asks_not_to_skips_waiting_for_the_disk(world):
    database = world.app.database
    if database.shared:
        pytest.skip("PostgreSQL's commits all wait")

    def synchronous(transaction):
        return transaction.exec_driver_sql("PRAGMA synchronous").scalar()

    normal, full = 1, 2
    assert await database.run(synchronous, durable=False) == normal
    assert await database.run(synchronous) == full
