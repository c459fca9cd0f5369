"""What a request brought about, parted between the table's pages and the chat."""

from dataclasses import replace

from bot.game.model.actions import Alarm, Arrive, Shown
from bot.game.model.events import CheckAdmin, News
from bot.game.model.requests import Request
from bot.game.model.room import is_telegrams
from bot.service.publish import Public
from bot.views.audience import Audience
from bot.views.table import news
from bot.views.table.notices import Arrived, Notice, TableOrigin


def part(effects: list[Public], to: Audience) -> tuple[list[Public], list[Notice]]:
    """What is left for the chat, and the notices for pages."""
    page, alone = _page(to), _table_alone(to)
    if not (page or alone or to.me.table):
        return effects, []
    told = [effect for effect in effects if isinstance(effect, News)]
    notices = [*news.for_everyone(told, to)]
    if page and to.request.by and isinstance(to.request.action, Arrive):
        where = to.request
        notices.append(
            Arrived(
                chat=where.chat,
                topic=where.topic,
                at=to.now,
                player=to.request.by.id,
                socket=page.socket,
            )
        )
    if page:
        notices += news.for_one(told, page, to)
    if alone:
        return [each for each in effects if not isinstance(each, News | CheckAdmin)], notices
    if page and to.request.by:
        return [e for e in effects if not isinstance(e, News) or news.is_public(e)], notices
    return effects, notices


def shown(to: Audience) -> Request | None:
    """A deal that no message carries counts as shown at once."""
    game = to.chat.game(to.request.topic)
    if game and game.round and game.round.shown is None and _table_alone(to):
        return replace(to.request, action=Shown(game.cue), at=to.now, by=None, found=None)
    return None


def _page(to: Audience) -> TableOrigin | None:
    """The page that made the request or, for an alarm, the one where the game is played."""
    origin = to.home if isinstance(to.request.action, Alarm) else to.request.origin
    return origin if isinstance(origin, TableOrigin) and origin.chat == to.chat.id else None


def _table_alone(to: Audience) -> bool:
    """Whether Telegram hears nothing of this."""
    return not is_telegrams(to.chat.id) or (to.chat.private and _page(to) is not None)
