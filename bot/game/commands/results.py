"""/results and /export: what a challenge's maker, and nobody else, may see of it and do with it.

A class's entries are too many to read here, so these rules only decide who gets which report.
"""

from dataclasses import dataclass, replace
from math import ceil

from bot.game.commands import challenge as challenges
from bot.game.commands import sheet
from bot.game.commands.challenge import ChallengeMade, Listed
from bot.game.model.actions import Export, ListChallenges, Manage, Part, Results
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.history import Challenge, Closed, Deleted

ON_A_PAGE = 8


@dataclass(frozen=True)
class ForMakerOnly(News):
    """It was asked for in a group."""

    command: str


@dataclass(frozen=True)
class ChallengeList(News):
    listed: list[Listed]
    page: int
    pages: int
    unknown: str = ""  # a name that none has


@dataclass(frozen=True)
class ResultsAsked(News):
    challenge: Challenge
    part: Part = "all"
    page: int = 0


@dataclass(frozen=True)
class ExportAsked(News):
    challenge: Challenge | None  # None for all


@dataclass(frozen=True)
class AreYouSure(News):
    challenge: Challenge
    action: Manage


@dataclass(frozen=True)
class ChallengeDeleted(News):
    challenge: Challenge


def list_all(action: ListChallenges, ctx: Context) -> Events:
    names = _names("results", ctx)
    if id := _named(action.name, names):
        yield ResultsAsked(_own(id, ctx))
        return
    pages = ceil(len(names) / ON_A_PAGE)
    page = max(0, min(action.page, pages - 1))
    listed = challenges.listed(page * ON_A_PAGE, ON_A_PAGE, ctx)
    yield ChallengeList(listed, page, pages, action.name)


def show(action: Results, ctx: Context) -> Events:
    yield ResultsAsked(_own(action.challenge, ctx), action.part, action.page)


def export(action: Export, ctx: Context) -> Events:
    names = _names("export", ctx)
    chosen = _named(action.name, names) if action.name else next(iter(names), None)
    if action.all and names:
        yield ExportAsked(None)
    elif id := action.challenge or chosen:
        yield ExportAsked(_own(id, ctx))
    else:
        yield from list_all(ListChallenges(name=action.name), ctx)


def manage(action: Manage, ctx: Context) -> Events:
    challenge = _own(action.challenge, ctx)
    match action.do:
        case "link":
            yield ChallengeMade(challenge)
        case "a4" | "letter" as paper:
            yield from sheet.of_challenge(challenge, paper, ctx)
        case _ if not action.sure:
            yield AreYouSure(challenge, action)
        case "close":
            if challenge.is_open(ctx.request.at):
                challenge = replace(challenge, closes=ctx.request.at)
                yield Closed(challenge.id, ctx.request.at)
            yield ResultsAsked(challenge, "summary")
        case "delete":
            yield Deleted(challenge.id)
            yield ChallengeDeleted(challenge)


def _names(command: str, ctx: Context) -> dict[str, str]:
    if not ctx.chat.private:
        raise Refused(ForMakerOnly(command))
    return ctx.history.challenge_names(ctx.person.id)


def _named(name: str, names: dict[str, str]) -> str | None:
    """The id of the latest challenge with this name."""
    wanted = _folded(name)
    return next((id for id, each in names.items() if wanted and _folded(each) == wanted), None)


def _folded(name: str) -> str:
    return name.casefold().replace(" ", "")


def _own(id: str, ctx: Context) -> Challenge:
    """A private chat has its user's id, so this refuses the maker too in a group."""
    challenge = ctx.history.challenge(id)
    if challenge is None or challenge.maker.id != ctx.chat.id:
        raise Refused(Note.NOT_YOURS if challenge else Note.CHALLENGE_GONE)
    return challenge
