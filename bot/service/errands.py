"""The outbox as the sender sees it: errands go out, and their outcomes come back as requests."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast

from bot.game.model.events import CheckAdmin, Search
from bot.game.model.requests import Request
from bot.storage import codec, inbox, outbox
from bot.storage.database import Transaction
from bot.views.replies import Asked, Menu, Reply, Withdraw
from bot.views.reports import Report

Errand = Reply | Asked | Withdraw | Menu | Report | Search | CheckAdmin


@dataclass(frozen=True)
class Finished:
    rows: list[int]
    outcome: tuple[Request, ...]


def hand_in(transaction: Transaction, finished: Sequence[Finished]) -> None:
    removed = outbox.remove(transaction, [row for each in finished for row in each.rows])
    # A row that was gone already has had its outcome.
    outcomes = [each.outcome for each in finished if removed.issuperset(each.rows)]
    inbox.add(transaction, [request for outcome in outcomes for request in outcome])


def exchange(
    transaction: Transaction, finished: Sequence[Finished], again: bool
) -> list[tuple[int, str]] | None:
    """Hand in what is done and take what is new. None if another worker does the sending."""
    hand_in(transaction, finished)
    return outbox.take(transaction, again) if outbox.leads(transaction) else None


def read(body: str) -> Errand:
    return codec.load(cast(type[Errand], Errand), body)
