"""What becomes of a reply that failed, when others have come meanwhile."""

import pytest

from bot.tg.outbound import queues
from bot.tg.outbound.budgets import Budget
from bot.views.replies import Kind, Reply


def test_a_failed_verdict_is_not_tried_again_once_its_hand_is_over():
    dropped = []
    queue = queues.ChatQueue(Budget(), dropped.append)
    queue.add(unsent := queues.Unsent(Reply(-1, "❌", kind=Kind.VERDICT, slot="verdicts"), [1]), 0)
    queue.take(unsent)
    queue.withdraw(("verdicts",))
    queue.put_back(unsent)
    assert (queue.next(0), dropped) == (None, [unsent])


def test_a_failed_verdict_is_merged_with_those_that_came_meanwhile():
    queue = queues.ChatQueue(Budget(), pytest.fail)
    first, *later = (
        queues.Unsent(Reply(-1, str(row), kind=Kind.VERDICT, slot="verdicts"), [row])
        for row in (1, 2, 3)
    )
    queue.add(first, 0)
    queue.take(first)
    queue.add(later[0], 0)
    queue.put_back(first)
    queue.add(later[1], 0)
    assert [(each.reply.text, each.rows) for each in queue.empty()] == [("1\n2\n3", [1, 2, 3])]
