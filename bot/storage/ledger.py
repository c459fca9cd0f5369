"""Writing what outlives a game. Rows wait in memory until they are read or the batch ends."""

from collections import defaultdict
from operator import itemgetter
from typing import Any

from sqlalchemy import Insert, Table, delete, insert, update

from bot.game.model import history
from bot.game.model.chat import Player
from bot.storage import codec, forgetting, schema
from bot.storage.chats import Chats
from bot.storage.database import Transaction, upsert, upsert_where

_UNFINISHED = schema.entries.c.outcome == history.Outcome.UNFINISHED.value


class Ledger:
    def __init__(self, transaction: Transaction, chats: Chats) -> None:
        self._transaction = transaction
        self._chats = chats
        self._rows: dict[Table, list[dict[str, Any]]] = defaultdict(list)

    def write(self, entry: history.Write) -> None:
        match entry:
            case history.LookedUp(user, key, at):
                self._add(schema.lookups, player=user, cards=key, at=at)
            case history.Scored():
                self._score(entry)
            case history.Rated(chat, ratings):
                for r in ratings:
                    self._add_for(
                        r.player,
                        schema.ratings,
                        chat=chat,
                        mu=r.mu,
                        sigma=r.sigma,
                        matches=r.matches,
                    )
            case history.Entry(player=player):
                values = {name: v for name, v in vars(entry).items() if name != "player"}
                self._add_for(player, schema.entries, **values)
            case history.Referral(chat, series, user):
                self._add(schema.referrals, chat=chat, series=series, player=user)
            case history.Best(user, game, score):
                self._add(schema.bests, player=user, game=game, score=score)
            case history.Challenge(id, maker, puzzles, made, name, closes, zone):
                terms = {"name": name, "closes": closes, "zone": zone, "hands": codec.dump(puzzles)}
                self._add_for(maker, schema.challenges, id=id, made=made, **terms)
            case history.Closed(id, at):
                self.flush()
                forgetting.close_challenge(self._transaction, id, at)
            case history.Deleted(id):
                self.flush()
                forgetting.delete_challenge(self._transaction, id)
            case history.DailyDealt(day, cards):
                self._add(schema.dailies, day=day, cards=" ".join(map(str, cards)))
            case history.Erased():
                self.flush()
                forgetting.erase(self._transaction, entry)
            case history.Migrated(old, new):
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
        if table is schema.entries:
            return upsert_where(self._transaction, table, _UNFINISHED)
        written_once = (schema.referrals, schema.dailies)
        return upsert(self._transaction, table, keep=table in written_once)

    def _add(self, table: Table, **row: object) -> None:
        self._rows[table].append(row)

    def _add_for(self, player: Player, table: Table, **row: object) -> None:
        self._add(schema.players, player=player.id, name=player.name)
        self._add(table, player=player.id, **row)

    def _score(self, s: history.Scored) -> None:
        for period in (history.ALL_TIME, s.week):
            self._add_for(s.player, schema.standings, chat=s.chat, period=period, points=s.points)
        if s.puzzle:
            solve = {"cards": s.puzzle.key, "level": s.puzzle.level, "seconds": s.seconds}
            self._add(
                schema.results,
                player=s.player.id,
                chat=s.chat,
                at=s.at,
                kind=s.puzzle.kind,
                **solve,
            )

    def _migrate(self, old: int, new: int) -> None:
        """Move a chat's rows, adding to any that the new id has gathered already."""
        self.flush()
        results = schema.results
        self._transaction.execute(update(results).where(results.c.chat == old).values(chat=new))
        for table in (schema.standings, schema.ratings, schema.referrals):
            moved = delete(table).where(table.c.chat == old).returning(table)
            for row in self._transaction.execute(moved).mappings():
                self._add(table, **{**row, "chat": new})
