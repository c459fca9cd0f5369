"""What the table's pages are told, and how any worker learns that a watched chat has changed.

A chat's notices are written under its lock, so their ids rise in the order of their commits.
"""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import NamedTuple

from sqlalchemy import (
    BindParameter,
    Text,
    bindparam,
    delete,
    func,
    insert,
    literal_column,
    select,
    update,
)

from bot.game.model.chat import Chat
from bot.storage import codec
from bot.storage.chats import Chats
from bot.storage.database import Transaction, is_postgresql
from bot.storage.schema import chats, notices
from bot.views.table.notices import Final, Notice, Played


class Version(NamedTuple):
    state: int = 0
    notice: int = 0  # the id of the latest


@dataclass(frozen=True)
class Change:
    version: Version
    chat: Chat
    notices: list[Notice]  # the new ones that no newer has replaced, oldest first


_IDS: BindParameter[list[int]] = bindparam("ids", expanding=True)
_INSERT = insert(notices)
_STATES = select(chats.c.id, chats.c.state).where(chats.c.id.in_(_IDS))
# PostgreSQL keeps with each row the transaction that wrote it, which is shorter to read.
_WRITERS = select(chats.c.id, literal_column("xmin::text", Text)).where(chats.c.id.in_(_IDS))
_LATEST = (
    select(notices.c.chat, func.max(notices.c.id))
    .where(notices.c.chat.in_(_IDS))
    .group_by(notices.c.chat)
)
_NEW = (
    select(notices.c.body)
    .where(
        notices.c.id.in_(
            select(func.max(notices.c.id))
            .where(notices.c.chat == bindparam("chat"), notices.c.id > bindparam("after"))
            .group_by(notices.c.topic, notices.c.player, notices.c.kind)
        )
    )
    .order_by(notices.c.id)
)


def add(transaction: Transaction, new: Sequence[Notice]) -> None:
    rows = [
        {
            "chat": notice.chat,
            "topic": notice.topic,
            "player": notice.player,
            "kind": codec.tag(type(notice)),
            "at": notice.at,
            "body": codec.dump(notice),
        }
        for notice in new
    ]
    if rows:
        transaction.execute(_INSERT, rows)


def clear(transaction: Transaction, ids: Collection[int]) -> None:
    if ids:
        transaction.execute(delete(notices).where(notices.c.chat.in_(ids)))


def forget(transaction: Transaction, user: int) -> None:
    """Results stay for the other players, as a room's spreadsheet is made from them."""
    query = select(notices.c.id, notices.c.body).where(notices.c.body.contains(str(user)))
    for id, body in transaction.execute(query).all():
        kept: Notice
        match _read([body]):
            case [Played() as played]:
                kept = played.without(user)
            case [Final() as final]:
                kept = replace(final, match=final.match.without(user))
            case _:
                transaction.execute(delete(notices).where(notices.c.id == id))
                continue
        transaction.execute(update(notices).where(notices.c.id == id).values(body=codec.dump(kept)))


def changes(transaction: Transaction, seen: Mapping[int, Version | None]) -> list[Change]:
    """Those of these chats that are no longer at the version seen."""
    ids = {"ids": list(seen)}
    latest = dict(transaction.execute(_LATEST, ids).all())
    states = dict(
        transaction.execute(_WRITERS if is_postgresql(transaction) else _STATES, ids).all()
    )
    versions = {id: Version(hash(states.get(id)), latest.get(id, 0)) for id in seen}
    changed = {id: seen[id] or Version() for id in seen if versions[id] != seen[id]}
    current, found = Chats(transaction, changed), []  # first, so no state is ahead of its notices
    for id, old in changed.items():
        new = transaction.scalars(_NEW, {"chat": id, "after": old.notice}).all()
        found.append(Change(versions[id], current.get(id), _read(new)))
    return found


def hands(transaction: Transaction, chat: int, match: str) -> list[Played]:
    """How each hand of a match went."""
    played = notices.c.chat == chat, notices.c.kind == codec.tag(Played)
    query = select(notices.c.body).where(*played, notices.c.body.contains(match, autoescape=True))
    found = _read(transaction.scalars(query.order_by(notices.c.id)).all())
    return [each for each in found if isinstance(each, Played) and each.match == match]


def _read(bodies: Sequence[str]) -> list[Notice]:
    found = []
    for body in bodies:
        with suppress(ValueError):
            found.append(codec.load(Notice, body))
    return found
