"""From a page's first message to who is there, and which game they may see."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace

from bot.game.commands import access
from bot.game.model.actions import Move, OpenRoom
from bot.game.model.chat import Chat
from bot.game.model.requests import Person, Request
from bot.game.model.room import CODES, KEPT, guests_before, is_telegrams, room_id
from bot.service.loops import Service
from bot.storage import rooms
from bot.storage.chats import Chats
from bot.storage.database import Transaction
from bot.storage.ledger import Ledger
from bot.storage.queries import Queries
from bot.views.table.links import TableLinks
from bot.views.table.words import Refusal
from bot.web.table import identity
from bot.web.table.intake import Intake
from bot.web.table.limits import MOST_ROOMS, Limits, Pace
from bot.web.table.messages import Hello
from bot.web.table.watching import Watching

OPENS_WITHIN = 10  # seconds


class TurnedAway(Exception):
    def __init__(self, why: Refusal) -> None:
        self.why = why


@dataclass(frozen=True)
class Telegram:
    """With this, the table is a bot's Mini App, and a guest can only join a room."""

    token: str
    links: TableLinks
    allowed: frozenset[int]
    is_member: Callable[[int, int], Awaitable[bool]]  # True also if Telegram will not say


@dataclass(frozen=True)
class Visitor:
    person: Person
    secret: str = ""  # a guest's
    chat: int | None = None  # None where all that they can do is give a room's code
    topic: int = 0


class Admission:
    def __init__(
        self,
        service: Service,
        key: bytes,
        telegram: Telegram | None,
        limits: Limits,
        intake: Intake,
        watching: Watching,
    ) -> None:
        self._run, self._clock = service.database.run, service.clock
        self._guests, self._telegram = identity.Guests(key), telegram
        self._limits, self._intake, self._watching = limits, intake, watching

    async def admit(self, hello: Hello, address: str) -> Visitor:
        start = ""
        if self._telegram and hello.launch:
            launch = identity.launched(hello.launch, self._telegram.token, self._clock())
            if launch is None:
                raise TurnedAway(Refusal.REOPEN)
            self._spend(Pace.LAUNCHES, launch.person.id)
            visitor, start = Visitor(launch.person), launch.start
        else:
            visitor = self._guest(hello, address)
        if hello.room is not None:
            return await self._to_room(visitor, room_id(hello.room), address)
        if self._telegram and start:
            return await self._to_group(visitor, start, self._telegram)
        if self._telegram and visitor.secret:
            return visitor
        await self._require_served(visitor.person.id)
        if hello.open:
            return replace(visitor, chat=await self._open_room(visitor.person, address))
        return replace(visitor, chat=visitor.person.id)

    def _spend(self, pace: Pace, who: int | str) -> None:
        if not self._limits.spend(pace, who):
            raise TurnedAway(Refusal.TOO_FAST)

    def _guest(self, hello: Hello, address: str) -> Visitor:
        """A seat lasts as long as its room. Elsewhere an old guest starts afresh."""
        now, secret = self._clock(), hello.secret
        id = self._guests.holder_of(secret)
        if id is None or (hello.room is None and id in guests_before(now - KEPT)):
            self._spend(Pace.GUESTS, address)
            id, secret = self._guests.issue(now)
        return Visitor(Person(id, ""), secret)

    async def _to_room(self, visitor: Visitor, chat: int, address: str) -> Visitor:
        """An address that has guessed too often learns of no room that it is not in already."""
        if not self._watching.is_open_at(chat, address):
            room, user = (await self._run(_chat, chat, reading=True)).room, visitor.person.id
            seated = room and (user == room.host or user in room.names)
            if not (seated or self._limits.has_left(Pace.WRONG_CODES, address)):
                raise TurnedAway(Refusal.TOO_FAST)
            if room is None:
                self._limits.spend(Pace.WRONG_CODES, address)
                raise TurnedAway(Refusal.NO_ROOM)
        return replace(visitor, chat=chat)

    async def _to_group(self, visitor: Visitor, start: str, telegram: Telegram) -> Visitor:
        place = telegram.links.group_of(start)
        if place is None:
            raise TurnedAway(Refusal.BAD_LINK)
        chat = (await self._run(_chat, place[0], reading=True)).moved_to or place[0]
        await self._require_served(chat)
        if not await telegram.is_member(chat, visitor.person.id):
            raise TurnedAway(Refusal.NO_MEMBER)
        return replace(visitor, chat=chat, topic=place[1])

    async def _require_served(self, chat: int) -> None:
        allowed = self._telegram.allowed if self._telegram else None
        if allowed and not await self._run(_is_served, allowed, chat, reading=True):
            raise TurnedAway(Refusal.NOT_SERVED)

    async def _open_room(self, host: Person, address: str) -> int:
        """A host who has a room with hours left to run goes back to it."""
        if own := await self._run(rooms.hosted_by, host.id, self._clock() - KEPT / 2, reading=True):
            return own.id
        self._spend(Pace.ROOMS, host.id if is_telegrams(host.id) else address)
        if await self._run(rooms.count, reading=True) >= MOST_ROOMS:
            raise TurnedAway(Refusal.BUSY)
        async with asyncio.timeout(OPENS_WITHIN):
            while True:  # until a code turns out to be free
                chat = room_id(secrets.choice(CODES))
                await self._intake.store(Request(chat, OpenRoom(), self._clock(), by=host))
                while not (room := (await self._run(_chat, chat, reading=True)).room):
                    await asyncio.sleep(0.02)
                if room.host == host.id:
                    return chat


def _chat(transaction: Transaction, id: int) -> Chat:
    return Chats(transaction, [id]).get(id)


def _is_served(transaction: Transaction, allowed: frozenset[int], id: int) -> bool:
    chats = Chats(transaction, [id])
    history = Queries(transaction, chats, Ledger(transaction, chats))
    return access.serves(allowed, chats.get(id), Request(id, Move(), 0), history)
