"""A look at the database that changes nothing in it."""

import os
from dataclasses import dataclass

from sqlalchemy import text

from bot.errors import SetupError
from bot.storage import engines, schema, upkeep
from bot.storage.database import Transaction, is_postgresql, version


@dataclass(frozen=True)
class Checkup:
    place: str
    version: str | None = None  # None until the bot has made its tables
    census: upkeep.Census | None = None  # None until they are in this release's format


def examine(address: str) -> Checkup:
    with engines.opened(address) as engine:
        place = engines.place(engine)
        if path := engines.file_of(engine):
            folder = next(each for each in path.parents if os.path.lexists(each))
            needed = [folder, path] if os.path.lexists(path) else [folder]
            if not (folder.is_dir() and all(os.access(each, os.W_OK) for each in needed)):
                raise SetupError(f"{path} cannot be written by this user: change DATABASE_URL.")
            if not path.exists():
                return Checkup(place)
        with engines.snapshot(engine) as transaction:
            engines.check_pages(transaction)
            found = version(transaction)
            if found == schema.VERSION:
                return Checkup(place, found, upkeep.census(transaction))
            _check_rights(transaction)
            return Checkup(place, found)


def _check_rights(transaction: Transaction) -> None:
    may_create = text("SELECT has_schema_privilege(current_schema(), 'CREATE')")
    if is_postgresql(transaction) and not transaction.scalar(may_create):
        raise SetupError("The user in DATABASE_URL may not create tables: make it the owner.")
