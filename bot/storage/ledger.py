"""Writing what outlives a game. Rows wait in memory until they are read or the batch ends."""

from collections import defaultdict
from dataclasses import asdict
from operator import itemgetter
from typing import Any

from sqlalchemy import Insert, Table, delete, insert, select, update

from bot.game import records, stored
from bot.game.hands import Hand
from bot.game.state import Player
from bot.storage import schema, scrubbing
from bot.storage.chats import Chats
from bot.storage.database import Transaction, upsert


class Ledger:
    def __init__(self, transaction: Transaction, chats: Chats) -> None:
        self._transaction = transaction
        self._chats = chats
        self._rows: dict[Table, list[dict[str, Any]]] = defaultdict(list)

    def write(self, entry: records.Write) -> None:
        match entry:
            case records.LookedUp(user, key, at):
                self._add(schema.lookups, player=user, cards=key, at=at)
            case records.Scored():
                self._score(entry)
            case records.Rated(chat, ratings):
                for r in ratings:
                    self._add_for(r.player, schema.ratings, chat=chat, mu=r.mu, sigma=r.sigma)
            case records.Entry(player=player):
                values = {name: v for name, v in asdict(entry).items() if name != "player"}
                self._add_for(player, schema.entries, **values)
            case records.Guest(chat, series, user):
                self._add(schema.guests, chat=chat, series=series, player=user)
            case records.Best(user, game, score):
                self._add(schema.bests, player=user, game=game, score=score)
            case records.Challenge(id, maker, hands, made):
                text = stored.dump(tuple[Hand, ...], hands)
                self._add_for(maker, schema.challenges, id=id, made=made, hands=text)
            case records.Erased(user):
                self._erase(user)
            case records.Migrated(old, new):
                self._chats.put(new)
                self._migrate(old, new.id)

    def flush(self, *tables: Table) -> None:
        """Write the waiting rows of these tables, or of all."""
        for table in tables or sorted(self._rows, key=lambda table: table.name):
            if rows := self._rows.pop(table, None):
                # Workers that all write in the order of the keys cannot deadlock on one table.
                key = [column.name for column in table.primary_key if column.name in rows[0]]
                ordered = sorted(rows, key=itemgetter(*key)) if key else rows
                self._transaction.execute(self._statement(table), ordered)

    def _statement(self, table: Table) -> Insert:
        if table is schema.results:
            return insert(table)
        if table is schema.standings:
            return upsert(self._transaction, table, "points")
        return upsert(self._transaction, table, keep=table in (schema.entries, schema.guests))

    def _add(self, table: Table, **row: object) -> None:
        self._rows[table].append(row)

    def _add_for(self, player: Player, table: Table, **row: object) -> None:
        self._add(schema.players, player=player.id, name=player.name)
        self._add(table, player=player.id, **row)

    def _score(self, s: records.Scored) -> None:
        for period in (records.ALL_TIME, s.week):
            self._add_for(s.player, schema.standings, chat=s.chat, period=period, points=s.points)
        if s.hand:
            solve = {"cards": s.hand.key, "level": s.hand.level, "seconds": s.seconds}
            self._add(schema.results, player=s.player.id, chat=s.chat, at=s.at, **solve)

    def _erase(self, user: int) -> None:
        self.flush()
        scrubbing.ask_for_vacuum(self._transaction)
        made = select(schema.challenges.c.id).where(schema.challenges.c.player == user)
        self._transaction.execute(delete(schema.entries).where(schema.entries.c.series.in_(made)))
        for table in schema.metadata.sorted_tables:
            if "player" in table.c:
                self._transaction.execute(delete(table).where(table.c.player == user))

    def _migrate(self, old: int, new: int) -> None:
        """Move a chat's rows, adding to any that the new id has gathered already."""
        self.flush()
        results = schema.results
        self._transaction.execute(update(results).where(results.c.chat == old).values(chat=new))
        for table in (schema.standings, schema.ratings, schema.guests):
            moved = delete(table).where(table.c.chat == old).returning(table)
            for row in self._transaction.execute(moved).mappings():
                self._add(table, **{**row, "chat": new})
