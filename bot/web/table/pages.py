"""One open page: what it is sent, and what it asks for."""

import asyncio
import secrets
from collections.abc import Callable

from aiohttp import WSCloseCode, web
from pydantic_core import to_json

from bot.game.model.actions import Action
from bot.game.model.requests import Person, Request
from bot.game.model.room import ROOM_IDS
from bot.views.table import snapshots
from bot.views.table.notices import Arrived, TableOrigin
from bot.views.table.scenes import Json, Scene, Viewer
from bot.views.table.words import Refusal, refusal
from bot.web.table.admission import Visitor

READS_WITHIN = 10  # seconds, or the page is dropped. It comes back to a whole snapshot.
MOST_UNSENT = 100


class Page:
    """Only the latest snapshot waits to be sent, so a slow reader costs no memory."""

    def __init__(
        self,
        socket: web.WebSocketResponse,
        address: str,
        visitor: Visitor,
        viewer: Viewer,
        clock: Callable[[], float],
    ) -> None:
        self.address, self.visitor, self.viewer = address, visitor, viewer
        self._socket, self._clock = socket, clock
        self._id, self._arrived = secrets.token_hex(8), False
        self.scene: Scene | None = None
        self._sent: Json | None = None
        self._unsent: list[Json] = []
        self._last: Json | None = None  # the message after which the socket closes
        self._wakeup, self.ready = asyncio.Event(), asyncio.Event()

    def show(self, scene: Scene) -> None:
        self.scene = scene
        self.ready.set()
        if why := self._shut_out(scene):
            self.turn_away(why)
        self._wakeup.set()

    def send(self, message: Json) -> None:
        self._unsent = [*self._unsent, message][-MOST_UNSENT:]
        self._wakeup.set()

    def turn_away(self, why: Refusal) -> None:
        self._last = self._last or refusal(why, self.viewer.words)
        self._wakeup.set()

    def request(self, action: Action, name: str = "") -> Request:
        """A move from this page, as the rules take it. In a room, a name is a nickname."""
        chat, person = self.visitor.chat, self.visitor.person
        assert chat is not None, "the page is at a game"
        room = self.scene.chat.room if self.scene else None
        if room:
            person = Person(person.id, room.names.get(person.id, name))
        origin = TableOrigin(chat, self.viewer.words.language, self._id)
        at, topic = self._clock(), self.visitor.topic
        return Request(chat, action, at, topic, person, origin, secret=True, dated=False)

    async def write(self) -> None:
        """Until the page is turned away. Raises TimeoutError for a reader that is too slow."""
        while True:
            await self._wakeup.wait()
            self._wakeup.clear()
            if self._last:
                await self._write(self._last)
                await self._socket.close(code=WSCloseCode.POLICY_VIOLATION)
                return
            messages, self._unsent = self._unsent, []
            now = self._clock()
            snapshot = self.scene and snapshots.of(self.scene, self.viewer, now)
            if snapshot and snapshot != self._sent:
                self._sent = snapshot
                messages.append({"snapshot": snapshot, "now": now})
            for message in messages:
                await self._write(message)

    async def _write(self, message: Json) -> None:
        async with asyncio.timeout(READS_WITHIN):
            await self._socket.send_frame(to_json(message), web.WSMsgType.TEXT)

    def _shut_out(self, scene: Scene) -> Refusal | None:
        chat, user = scene.chat, self.visitor.person.id
        if chat.id in ROOM_IDS and chat.room is None:
            return Refusal.ROOM_CLOSED
        if chat.room and user in chat.room.removed:
            return Refusal.REMOVED
        if chat.moved_to:
            return Refusal.AGAIN
        if arrived := scene.notice(Arrived, self.visitor.topic, user):
            # An older socket's notice may still stand, until this one's has been applied.
            self._arrived |= arrived.socket == self._id
            if self._arrived and arrived.socket != self._id:
                return Refusal.ELSEWHERE
        return None
