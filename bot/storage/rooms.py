"""Finding rooms, and deleting what guests have left."""

from sqlalchemy import delete, func, select

from bot.game.model.chat import Chat
from bot.game.model.room import ROOM_IDS
from bot.storage import schema, scrubbing
from bot.storage.chats import Chats
from bot.storage.database import Transaction
from bot.storage.schema import chats

_ROOMS = chats.c.id.between(ROOM_IDS[0], ROOM_IDS[-1])


def count(transaction: Transaction) -> int:
    return transaction.execute(select(func.count()).where(_ROOMS)).scalar_one()


def hosted_by(transaction: Transaction, host: int, since: float) -> Chat | None:
    query = select(chats.c.id).where(_ROOMS, chats.c.state.contains(str(host)))
    ids = transaction.scalars(query).all()
    for chat in map(Chats(transaction, ids).get, ids):
        if chat.room and chat.room.host == host and chat.room.opened > since:
            return chat
    return None


def forget_guests(transaction: Transaction, guests: range) -> None:
    """Delete the games and scores of guests who have played alone."""
    columns = [table.c.player for table in schema.metadata.sorted_tables if "player" in table.c]
    deleted = [
        transaction.execute(delete(column.table).where(column.between(guests[0], guests[-1])))
        for column in (chats.c.id, *columns)
    ]
    if any(each.rowcount for each in deleted):
        scrubbing.ask_for_vacuum(transaction)
