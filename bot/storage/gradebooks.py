"""Reading challenges and their entries. A whole class is for a connection of its own."""

from collections import Counter, defaultdict
from functools import lru_cache
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select

from bot.game.gradebook import NOT_REACHED, Go, Gradebook, Progress, Pupil
from bot.game.model.chat import Player
from bot.game.model.history import Challenge, Outcome
from bot.game.model.puzzle import Puzzle
from bot.storage import codec
from bot.storage.database import Transaction
from bot.storage.schema import challenges, entries, players

_CHALLENGES = select(players.c.name.label("maker"), challenges).join_from(
    challenges, players, players.c.player == challenges.c.player
)
_CHALLENGE = _CHALLENGES.where(challenges.c.id == bindparam("id"))  # every move in one asks this
_COLUMNS = "player number outcome seconds took ranked hints wrong answers at"
_GOES = select(*(entries.c[name] for name in _COLUMNS.split())).where(
    entries.c.series == bindparam("id")
)
_OUTCOMES = {outcome.value: outcome for outcome in Outcome}


def challenge(transaction: Transaction, id: str) -> Challenge | None:
    row = transaction.execute(_CHALLENGE, {"id": id}).first()
    return _challenge(row) if row else None


def made_by(transaction: Transaction, maker: int) -> list[Challenge]:
    """Oldest first."""
    query = _CHALLENGES.where(challenges.c.player == maker)
    rows = transaction.execute(query.order_by(challenges.c.made, challenges.c.id))
    return [_challenge(row) for row in rows]


def has_more(transaction: Transaction, maker: int, rows: int, made: int) -> bool:
    """Whether the maker has more than so many entries, or so many challenges."""
    beyond = (
        select(entries.c.series).where(_of(maker)).offset(rows),
        select(challenges.c.id).where(challenges.c.player == maker).offset(made),
    )
    return any(transaction.execute(query.limit(1)).first() for query in beyond)


def roster(transaction: Transaction, maker: int) -> dict[int, Player]:
    """Everyone who has played the maker's challenges. Namesakes are numbered."""
    played = select(entries.c.player).where(_of(maker), entries.c.number == 0)
    query = select(players).where(players.c.player.in_(played)).order_by(players.c.player)
    found, seen = {}, Counter[str]()
    for id, name in transaction.execute(query):
        seen[name] += 1
        found[id] = Player(id, name if seen[name] == 1 else f"{name} ({seen[name]})")
    return found


def gradebook(transaction: Transaction, of: Challenge, roster: dict[int, Player]) -> Gradebook:
    goes: dict[int, list[Go]] = defaultdict(lambda: [NOT_REACHED] * len(of.puzzles))
    rows = transaction.execute(_GOES, {"id": of.id}).all()
    for player, number, outcome, seconds, took, ranked, hints, wrong, answers, at in rows:
        goes[player][number] = (
            Go(_OUTCOMES[outcome], seconds, took, not ranked, hints, wrong, answers, at)
            if outcome
            else Go.bare(seconds, hints)
        )
    return Gradebook(of, [Pupil(roster[id], each) for id, each in goes.items() if id in roster])


def progress(transaction: Transaction, ids: list[str], roster: dict[int, Player]) -> list[Progress]:
    """Of everyone who has played any of these challenges."""
    sums = func.count(entries.c.seconds), func.sum(entries.c.hints)
    by = entries.c.series, entries.c.player
    query = select(*by, *sums).where(entries.c.series.in_(ids)).group_by(*by)
    scores: dict[int, dict[str, tuple[int, int]]] = defaultdict(dict)
    for id, player, solved, hints in transaction.execute(query):
        scores[player][id] = solved, hints or 0
    return [Progress(roster[id], each) for id, each in scores.items() if id in roster]


def absent(transaction: Transaction, of: Challenge, roster: dict[int, Player]) -> list[Player]:
    """Who played an earlier challenge of its maker's, but not this one. The latest come first."""
    began = entries.c.number == 0
    here = select(entries.c.player).where(entries.c.series == of.id, began)
    earlier = (challenges.c.player == of.maker.id) & (challenges.c.made < of.made)
    query = (
        select(entries.c.player)
        .join_from(entries, challenges, challenges.c.id == entries.c.series)
        .where(earlier, began, entries.c.player.not_in(here), entries.c.player != of.maker.id)
        .group_by(entries.c.player)
        .order_by(func.max(challenges.c.made).desc(), entries.c.player)
    )
    return [roster[id] for id in transaction.scalars(query) if id in roster]


def _of(maker: int) -> ColumnElement[bool]:
    return entries.c.series.in_(select(challenges.c.id).where(challenges.c.player == maker))


def _challenge(row: Row[*tuple[Any, ...]]) -> Challenge:
    maker, terms = Player(row.player, row.maker), (row.name or "", row.closes, row.zone or "UTC")
    return Challenge(row.id, maker, _puzzles(row.hands), row.made, *terms)


@lru_cache(maxsize=128)
def _puzzles(hands: str) -> tuple[Puzzle, ...]:
    return codec.load(tuple[Puzzle, ...], hands)
