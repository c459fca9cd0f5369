"""Replies that are too heavy to make in a transaction, as descriptions that are cheap to store."""

from dataclasses import dataclass

from bot.game.model.actions import Part
from bot.views.replies import Reply
from bot.views.sheet import Sheet


@dataclass(frozen=True)
class ResultsPage:
    """Part of a challenge's results, in words."""

    challenge: str
    part: Part
    page: int


@dataclass(frozen=True)
class ClassPicture:
    challenge: str


@dataclass(frozen=True)
class Spreadsheet:
    challenge: str | None  # None for all of the maker's


@dataclass(frozen=True)
class Report:
    """An errand: make this, and send it as the reply, whose chat is the maker's own."""

    of: ResultsPage | ClassPicture | Spreadsheet | Sheet
    reply: Reply
    language: str
    zone: str
    at: float
