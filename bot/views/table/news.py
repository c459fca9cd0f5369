"""News as notices. What one player is told is worded by the chat's own views."""

from collections.abc import Iterator
from dataclasses import replace

from bot.game.commands.room import RoomNote
from bot.game.hints import Hinted
from bot.game.match.all_ways import NewWay
from bot.game.match.everyone import HasSolved
from bot.game.match.flow import HandOver, Lobby, MatchDeal, MatchOver, Paused
from bot.game.match.moves import LastCall
from bot.game.model.events import News, Note
from bot.game.solo.flow import RunDeal
from bot.game.solo.moves import KeyPressed
from bot.views import render, text
from bot.views.audience import Audience
from bot.views.languages import later
from bot.views.replies import Reply
from bot.views.table.notices import Final, Hints, Notice, Played, Remark, TableOrigin

_OF_THE_MATCH = (Lobby, MatchDeal, HasSolved, LastCall, HandOver, Paused, MatchOver)
_PUBLIC = (*_OF_THE_MATCH, NewWay)
_IN_THE_SNAPSHOT = (*_OF_THE_MATCH, RunDeal, KeyPressed)

_OWN_WORDS: dict[News, str] = {
    RoomNote.HOST_ONLY: later("Only the host can do that."),
    RoomNote.PLAYERS_ONLY: later("Join the room first."),
    RoomNote.LOCKED: later("This room is locked."),
    RoomNote.FULL: later("This room is full."),
    RoomNote.NAME_TAKEN: later("Someone here has that name. Choose another."),
    RoomNote.NO_NAME: later("What shall we call you?"),
    RoomNote.EMPTY: later("Nobody has joined yet."),
    Note.SET_ASIDE: later("Set aside, with the clock running."),
    Note.TEAMS_NEED_EVERYONE: later("Teams need the Party mode, where everyone can score."),
    Note.STALE_MOVE: later("That was for the hand before."),
}


def is_public(news: News) -> bool:
    """Whether the group hears of it, though it was brought about in secret."""
    return isinstance(news, _PUBLIC)


def for_everyone(told: list[News], to: Audience) -> Iterator[Notice]:
    chat, topic = to.chat.id, to.request.topic
    for news in told:
        if isinstance(news, HandOver):
            yield Played(
                chat=chat,
                topic=topic,
                at=to.now,
                match=news.match.id,
                number=news.match.played,
                puzzle=news.round.puzzle,
                ending=news.ending.name.lower(),
                awards=news.round.awards,
                reveal=news.reveal,
                sides={id: member.side for id, member in news.match.roster.members.items()},
                hints=news.round.hints,
            )
        elif isinstance(news, MatchOver):
            match = replace(news.match, previous=None, origin=None, posted=None)
            yield Final(chat=chat, topic=topic, at=to.now, match=match)


def for_one(told: list[News], page: TableOrigin, to: Audience) -> Iterator[Remark]:
    """For whoever asked or, after an alarm, whoever the chat belongs to."""
    chat, request = to.chat, to.request
    owner = chat.room.host if chat.room else chat.id if chat.private else None
    player = request.by.id if request.by else owner
    told = [news for news in told if not isinstance(news, _IN_THE_SNAPSHOT)]
    if not (player and told):
        return
    # In private, the views neither quote nor name the player.
    settings = replace(chat.settings, language=page.language)
    alone = Audience(replace(chat, id=player, settings=settings), request, to.me, to.now)
    words = "\n".join(line for news in told for line in _worded(news, alone))
    kind = Hints if isinstance(told[0], Hinted) else Remark
    game = chat.game(request.topic)
    if words:
        yield kind(
            chat=chat.id,
            topic=request.topic,
            at=to.now,
            player=player,
            text=words,
            cue=game.cue if game else "",
        )


def _worded(news: News, to: Audience) -> list[str]:
    if isinstance(news, Note | RoomNote) and news in _OWN_WORDS:
        return [to.say(_OWN_WORDS[news])]
    return [text.plain(each.text) for each in render(news, to) if isinstance(each, Reply)]
