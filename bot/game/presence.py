"""Comings and goings: the bot joins or leaves, a group moves, a user asks to be forgotten."""

from dataclasses import replace

from bot.game import match, run
from bot.game.events import News, Note
from bot.game.records import Erased, Migrated
from bot.game.requests import Forgotten
from bot.game.state import Chat, Find, Match, SharedRound
from bot.game.turn import Turn

LONGEST_HAND = 600  # seconds, with room to spare


def membership(status: str, turn: Turn) -> None:
    if status == "gone":
        _leave(turn)
    elif not turn.chat.private:
        if not turn.chat.present and not turn.stale:
            turn.emit(Note.GREETING)
        turn.chat = replace(turn.chat, present=True, promoted=status == "admin")


def _leave(turn: Turn) -> None:
    for game in turn.chat.games.values():
        if isinstance(game, Match):
            match.finish(game, turn)
        else:
            run.put_away(game, turn)
    turn.events = [event for event in turn.events if not isinstance(event, News)]
    settings = replace(turn.chat.settings, daily=False)
    turn.chat = replace(
        turn.chat, games={}, settings=settings, morning=None, present=False, promoted=False
    )


def move(to: int, turn: Turn) -> None:
    """A group became a supergroup. Its old id stays behind to pass on what still names it."""
    old = turn.chat
    # Message ids start afresh in the supergroup.
    games = {
        topic: replace(game, round=replace(game.round, message=None))
        if isinstance(game, Match) and game.round
        else game
        for topic, game in old.games.items()
    }
    games = {**turn.records.chat(to).games, **games}
    turn.emit(Migrated(old.id, replace(old, id=to, games=games, moved_from=old.id)))
    turn.chat = Chat(old.id, moved_to=to)


def forget(user: int, turn: Turn) -> None:
    if user != turn.person.id:
        turn.emit(Note.NOT_YOURS)
        return
    looked_up = tuple(turn.records.looked_up(user, turn.now - LONGEST_HAND))[:200]
    for chat in (user, *turn.records.chats_mentioning(user, looked_up)):
        turn.forward(chat, Forgotten(user, looked_up))
    turn.emit(Erased(user))
    turn.emit(Note.FORGOTTEN)


def forgotten(action: Forgotten, turn: Turn) -> None:
    if turn.chat.private:
        turn.chat = Chat(turn.chat.id)
        return
    games = {
        topic: _without(game, action) if isinstance(game, Match) else game
        for topic, game in turn.chat.games.items()
    }
    turn.chat = replace(turn.chat, games=games)


def _without(game: Match, action: Forgotten) -> Match:
    user = action.user
    round = game.round and _round_without(game.round, user)
    if round and round.hand.key in action.looked_up:  # being forgotten is no way to cheat
        round = replace(round, out=(*round.out, user))
    return replace(
        game,
        starter=0 if game.starter == user else game.starter,
        round=round,
        previous=game.previous and _round_without(game.previous, user),
        seated=tuple(other for other in game.seated if other != user),
        scores={other: score for other, score in game.scores.items() if other != user},
        fastest=game.fastest if game.fastest and game.fastest.player.id != user else None,
    )


def _round_without(round: SharedRound, user: int) -> SharedRound:
    def others(finds: tuple[Find, ...]) -> tuple[Find, ...]:
        return tuple(find for find in finds if find.player.id != user)

    return replace(
        round,
        finds=others(round.finds),
        behind=others(round.behind),
        claims=tuple(player for player in round.claims if player.id != user),
        hints={other: taken for other, taken in round.hints.items() if other != user},
    )
