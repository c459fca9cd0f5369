"""Answers to the questions that the rules ask: their `History`, over the database."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import (
    ColumnElement,
    Result,
    Select,
    Table,
    bindparam,
    func,
    select,
    true,
    union_all,
)

from bot.game.model.chat import Chat, Player
from bot.game.model.history import (
    MATCHES_TO_RATE,
    Challenge,
    Entry,
    Outcome,
    Place,
    Rating,
    Referral,
    Solve,
)
from bot.game.model.puzzle import Cards
from bot.game.model.room import ROOM_IDS
from bot.storage import gradebooks
from bot.storage.chats import Chats
from bot.storage.database import Transaction
from bot.storage.forgetting import digest
from bot.storage.ledger import Ledger
from bot.storage.schema import (
    bests,
    challenges,
    chats,
    dailies,
    entries,
    lookups,
    players,
    ratings,
    referrals,
    results,
    standings,
    traces,
)
from solver import Level

BOARD = 10

# Every answer asks these, so they are built once.
_TRACED = select(traces.c.at).where(traces.c.digest == bindparam("digest"))
_LOOKED_UP = union_all(
    select(lookups.c.at).where(
        lookups.c.player == bindparam("user"), lookups.c.cards == bindparam("key")
    ),
    _TRACED,
)
_FASTEST = (
    select(results.c.seconds)
    .where(results.c.chat == bindparam("chat"), results.c.seconds.is_not(None))
    .where(results.c.kind.is_not_distinct_from(bindparam("kind")))
    .order_by(results.c.seconds)
    .limit(1)
)
_FASTEST_ON_CARDS = _FASTEST.where(results.c.cards == bindparam("key"))


class Queries:
    def __init__(self, transaction: Transaction, chats: Chats, ledger: Ledger) -> None:
        self._transaction = transaction
        self._chats = chats
        self._ledger = ledger

    def _ask(self, query: Select[*tuple[Any, ...]], **values: object) -> Result[*tuple[Any, ...]]:
        self._ledger.flush()
        return self._transaction.execute(query, values)

    def chat(self, chat: int) -> Chat:
        return self._chats.get(chat)

    def looked_up(self, user: int, key: str, since: float) -> bool:
        self._ledger.flush(lookups)
        values = {"user": user, "key": key, "digest": digest(user, key)}
        return any(at >= since for at in self._transaction.scalars(_LOOKED_UP, values).all())

    def played_before_forgotten(self, user: int, series: str) -> bool:
        return self._ask(_TRACED, digest=digest(user, series)).first() is not None

    def groups_mentioning(self, user: int) -> Sequence[int]:
        self._chats.save()
        mentions = chats.c.state.contains(str(user))  # a match holds its players' ids
        in_use = (chats.c.games > 0) | (chats.c.id <= ROOM_IDS[-1])
        query = select(chats.c.id).where(chats.c.id < 0, in_use, mentions)
        return self._ask(query).scalars().all()

    def daily(self, day: str) -> Cards | None:
        cards = self._ask(select(dailies.c.cards).where(dailies.c.day == day)).scalar()
        return tuple(map(int, cards.split())) if cards else None

    def board(self, chat: int, period: str, user: int) -> Sequence[Place]:
        here = (standings.c.chat == chat) & (standings.c.period == period)
        return self._places(standings, standings.c.points, here, user)

    def skill_board(self, chat: int, user: int) -> Sequence[Place]:
        # What the player's skill is almost surely above, on a scale that starts at 1,000.
        skill = 1000 + 40 * (ratings.c.mu - 3 * ratings.c.sigma)
        here = (ratings.c.chat == chat) & (ratings.c.matches >= MATCHES_TO_RATE)
        return self._places(ratings, skill, here, user)

    def _places(
        self, table: Table, score: ColumnElement[Any], here: ColumnElement[bool], user: int
    ) -> list[Place]:
        rows = _named(table, score).where(here)
        top = self._ask(rows.order_by(score.desc(), table.c.player).limit(BOARD)).all()
        places = [
            Place(1 + sum(other > value for *_, other in top), Player(id, name), value)
            for id, name, value in top
        ]
        if len(top) == BOARD and all(place.player.id != user for place in places):
            for id, name, value in self._ask(rows.where(table.c.player == user)).all():
                ahead = self._ask(select(func.count()).where(here, score > value)).scalar_one()
                places.append(Place(ahead + 1, Player(id, name), value))
        return places

    def ratings(self, chat: int, users: Sequence[int]) -> Sequence[Rating]:
        query = _named(ratings, ratings.c.mu, ratings.c.sigma, ratings.c.matches)
        rows = self._ask(query.where(ratings.c.chat == chat, ratings.c.player.in_(users)))
        return [Rating(Player(id, name), *rest) for id, name, *rest in rows]

    def record(self, chat: int, kind: str | None, key: str | None) -> float | None:
        self._ledger.flush(results)
        query = _FASTEST_ON_CARDS if key else _FASTEST
        seconds: float | None = self._transaction.scalar(
            query, {"chat": chat, "kind": kind, "key": key}
        )
        return seconds

    def totals(self, user: int) -> dict[Level | None, tuple[int, float | None]]:
        query = select(results.c.level, func.count(), func.min(results.c.seconds))
        rows = self._ask(query.where(results.c.player == user).group_by(results.c.level))
        return {_level(level): (count, best) for level, count, best in rows}

    def solves(self, user: int, most: int) -> Sequence[Solve]:
        query = select(results.c.at, results.c.level, results.c.seconds)
        query = query.where(results.c.player == user, results.c.seconds.is_not(None))
        rows = self._ask(query.order_by(results.c.at.desc()).limit(most))
        return [Solve(at, _level(level), seconds) for at, level, seconds in rows]

    def bests(self, user: int) -> dict[str, int]:
        rows = self._ask(select(bests.c.game, bests.c.score).where(bests.c.player == user))
        return dict(rows.all())

    def entries(self, series: str, user: int | None = None) -> Sequence[Entry]:
        whose = entries.c.player == user if user else true()
        return self._entries(series, _ENTRIES.where(whose).order_by(entries.c.number))

    def referred_entries(self, chat: int, series: str) -> Sequence[Entry]:
        came = select(referrals.c.player).where(
            referrals.c.chat == chat, referrals.c.series == series
        )
        query = _ENTRIES.where(entries.c.player.in_(came), _RANKED)
        return self._entries(series, query.order_by(entries.c.seconds).limit(BOARD))

    def _entries(self, series: str, query: Select[*tuple[Any, ...]]) -> list[Entry]:
        rows = self._ask(query.where(entries.c.series == series))
        return [
            Entry(series, Player(id, name), number, seconds, ranked, hints, how and Outcome(how))
            for id, name, number, seconds, ranked, hints, how in rows
        ]

    def referrals(
        self, series: str, *, chat: int | None = None, user: int | None = None
    ) -> Sequence[Referral]:
        whose = referrals.c.chat == chat if chat else referrals.c.player == user
        rows = self._ask(select(referrals).where(referrals.c.series == series, whose))
        return [Referral(*row) for row in rows]

    def rank(self, series: str, seconds: float) -> tuple[int, int]:
        query = select(func.count().filter(entries.c.seconds < seconds), func.count())
        faster, total = self._ask(query.where(entries.c.series == series, _RANKED)).one()
        return faster, total

    def solved_series(self, user: int) -> Sequence[str]:
        solved = (
            (entries.c.player == user) & entries.c.seconds.is_not(None) & (entries.c.number == 0)
        )
        return self._ask(select(entries.c.series).where(solved)).scalars().all()

    def challenge(self, id: str) -> Challenge | None:
        self._ledger.flush(challenges, players)
        return gradebooks.challenge(self._transaction, id)

    def challenge_names(self, maker: int) -> dict[str, str]:
        query = select(challenges.c.id, challenges.c.name).where(challenges.c.player == maker)
        rows = self._ask(query.order_by(challenges.c.made.desc(), challenges.c.id.desc()))
        return {id: name or "" for id, name in rows}

    def players(self, challenge: str) -> int:
        first = (entries.c.series == challenge) & (entries.c.number == 0)
        count: int = self._ask(select(func.count()).where(first)).scalar_one()
        return count


def _named(table: Table, *columns: ColumnElement[Any]) -> Select[*tuple[Any, ...]]:
    """The player's id and name, and then these columns."""
    joined = table.join(players, players.c.player == table.c.player)
    return select(players.c.player, players.c.name, *columns).select_from(joined)


def _level(name: str | None) -> Level | None:
    return Level(name) if name else None


_ENTRIES = _named(
    entries,
    entries.c.number,
    entries.c.seconds,
    entries.c.ranked,
    entries.c.hints,
    entries.c.outcome,
)
_RANKED = (entries.c.ranked == true()) & entries.c.seconds.is_not(None)
