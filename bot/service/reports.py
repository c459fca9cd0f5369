"""Results, spreadsheets and sheets, made away from the transaction that all chats share."""

import asyncio
import logging
from dataclasses import dataclass

from bot.game.model.chat import time_zone
from bot.game.model.history import Challenge
from bot.game.model.puzzle import Found
from bot.service.searches import Workers
from bot.storage import engines, gradebooks
from bot.storage.database import Database, Transaction
from bot.views.languages import Words
from bot.views.replies import Reply
from bot.views.reports import ClassPicture, Report, ResultsPage, Spreadsheet, export, files
from bot.views.reports.pages import COMPARED, Pages
from bot.views.sheet import Sheet
from bot.views.spreadsheet import to_csv

FEW_ENTRIES, FEW_CHALLENGES = 2_000, 50  # are read in less time than a process takes to start
QUEUE_HOLDS = 200

log = logging.getLogger(__name__)


class ReportMaker:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._address = database.engine.url.render_as_string(hide_password=False)
        self._workers = Workers(2, QUEUE_HOLDS)
        self._one_at_a_time = asyncio.Lock()  # which also keeps a maker's replies in order

    async def make(self, report: Report) -> Reply | None:
        """None if there is nothing to send."""
        try:
            made = await self._make(report)
        except Exception:
            log.exception("A report for chat %s failed", report.reply.chat)
            return files.apology(files.FAILED, report)
        return files.apology(files.BUSY, report) if isinstance(made, Found) else made

    def close(self) -> None:
        self._workers.close()

    async def _make(self, report: Report) -> Reply | Found | None:
        maker = report.reply.chat
        if isinstance(report.of, Sheet):
            return await self._workers.find(
                files.Printing(report.of, report.reply), maker, live=False
            )
        reading = _Reading(self._address, report)
        async with self._one_at_a_time:
            if not await self._database.run(
                gradebooks.has_more, maker, FEW_ENTRIES, FEW_CHALLENGES
            ):
                return await asyncio.to_thread(reading.run)
        return await self._workers.find(reading, maker, live=False)


@dataclass(frozen=True, repr=False)  # the address may hold a password
class _Reading:
    address: str
    report: Report

    def run(self) -> Reply | None:
        with engines.opened(self.address) as engine, engines.snapshot(engine) as transaction:
            return _read(transaction, self.report)


def _read(transaction: Transaction, report: Report) -> Reply | None:
    of = report.of
    assert not isinstance(of, Sheet), "a sheet reads nothing"
    made = gradebooks.made_by(transaction, report.reply.chat)
    chosen = [each for each in made if of.challenge in (each.id, None)]
    if not chosen:  # since it was asked for
        return None if isinstance(of, ClassPicture) else files.apology(files.GONE, report)
    match of:
        case ResultsPage():
            return _page(transaction, report, of, made[: made.index(chosen[0]) + 1])
        case ClassPicture():
            return _picture(transaction, report, chosen[0])
        case Spreadsheet():
            return _spreadsheet(transaction, report, chosen)


def _page(
    transaction: Transaction, report: Report, page: ResultsPage, so_far: list[Challenge]
) -> Reply:
    """`so_far` are the maker's challenges up to the one that is shown."""
    challenge, roster = so_far[-1], gradebooks.roster(transaction, report.reply.chat)
    pages = Pages(report, page, challenge)
    if page.part == "progress":
        compared = so_far[-COMPARED:]
        ids = [each.id for each in compared]
        return pages.progress(compared, gradebooks.progress(transaction, ids, roster))
    book = gradebooks.gradebook(transaction, challenge, roster)
    if page.part == "players":
        return pages.by_player(book)
    if page.part == "hands":
        return pages.by_hand(book)
    return pages.summary(book, gradebooks.absent(transaction, challenge, roster))


def _picture(transaction: Transaction, report: Report, challenge: Challenge) -> Reply | None:
    from bot.views.reports.picture import draw  # Pillow is slow to import

    roster = gradebooks.roster(transaction, report.reply.chat)
    book = gradebooks.gradebook(transaction, challenge, roster)
    if not book.pupils:
        return None
    return files.upload(report.reply, "class", "png", draw(book, Words(report.language)))


def _spreadsheet(transaction: Transaction, report: Report, chosen: list[Challenge]) -> Reply:
    words, roster = Words(report.language), gradebooks.roster(transaction, report.reply.chat)
    books = (gradebooks.gradebook(transaction, challenge, roster) for challenge in chosen)
    content = to_csv(export.rows(books, words, time_zone(report.zone)), report.language)
    return files.spreadsheet(content, chosen[0].name if len(chosen) == 1 else "", report)
