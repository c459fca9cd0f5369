"""A maker's list of challenges, and the reports that they can ask for."""

from dataclasses import replace

from bot.game.commands.results import (
    AreYouSure,
    ChallengeDeleted,
    ChallengeList,
    ExportAsked,
    ForMakerOnly,
    ResultsAsked,
)
from bot.game.model.actions import Export, ListChallenges, Results
from bot.views.audience import Audience
from bot.views.buttons import button, grid, rows
from bot.views.commands import challenge as challenge_views
from bot.views.registry import Outputs, view
from bot.views.replies import Reply
from bot.views.reports import ClassPicture, Report, ResultsPage, Spreadsheet
from bot.views.sheet import Sheet
from bot.views.text import escaped, lines


def report(
    of: ResultsPage | ClassPicture | Spreadsheet | Sheet, reply: Reply, to: Audience
) -> Report:
    assert to.private, "reports are for their maker alone"
    return Report(
        of, reply, to.language, to.chat.settings.zone or "UTC", max(to.now, to.request.at)
    )


@view
def _for_maker_only(news: ForMakerOnly, to: Audience) -> Outputs:
    link = to.link(to.say("🔒 Open in private"), news.command)
    yield from to.reply(to.say("I show results only to their maker, in private."), rows([link]))


@view
def _list(news: ChallengeList, to: Audience) -> Outputs:
    if not news.listed:
        yield from to.reply(to.say("You have no challenges. /challenge makes one."))
        return
    unknown = to.say("None is named “{name}”.", name=escaped(news.unknown, 60))
    words = lines(
        unknown if news.unknown else None,
        to.say("📚 <b>Your challenges</b> (👥 players, 🔒 closed). Tap one for its results."),
    )
    buttons = grid([challenge_views.listed_button(each, to) for each in news.listed], 1) + rows(
        challenge_views.page_buttons(news.page, news.pages, ListChallenges),
        [button(to.say("📄 Export all"), Export(all=True))],
    )
    yield from to.update(words, buttons)


@view
def _results(asked: ResultsAsked, to: Audience) -> Outputs:
    id = asked.challenge.id
    if asked.part == "all" and to.chat.settings.pictures:
        title = challenge_views.title(asked.challenge, to.chat.zone)
        yield report(ClassPicture(id), next(to.post(title, slot=f"picture:{id}")), to)
    reply = to.post("", slot=f"results:{id}") if asked.part == "all" else to.update("")
    yield report(ResultsPage(id, asked.part, asked.page), next(reply), to)


@view
def _export(asked: ExportAsked, to: Audience) -> Outputs:
    challenge = asked.challenge
    title = (
        challenge_views.title(challenge, to.chat.zone) if challenge else to.say("📚 All challenges")
    )
    words = to.say("{title}: a row for each player and hand.", title=title)
    everything = button(to.say("📄 Export all"), Export(all=True)) if challenge else None
    id = challenge.id if challenge else None
    yield report(Spreadsheet(id), next(to.post(words, rows([everything]), slot=f"csv:{id}")), to)


@view
def _are_you_sure(news: AreYouSure, to: Audience) -> Outputs:
    title = challenge_views.title(news.challenge, to.chat.zone)
    if news.action.do == "close":
        words = to.say("Close “{title}” for good? Its results will stay as they are.", title=title)
        yes = to.say("🔒 Yes, close it")
    else:
        words = to.say("Delete “{title}” and all its results?", title=title)
        yes = to.say("🗑 Yes, delete for good")
    back = button(to.say("↩️ Keep it"), Results(news.challenge.id, "summary"))
    yield from to.update(words, rows([button(yes, replace(news.action, sure=True)), back]))


@view
def _deleted(news: ChallengeDeleted, to: Audience) -> Outputs:
    title = challenge_views.title(news.challenge, to.chat.zone)
    back = button(to.say("📚 All challenges"), ListChallenges())
    yield from to.update(to.say("“{title}” is deleted.", title=title), rows([back]))
