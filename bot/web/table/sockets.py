"""A page's socket, from the handshake to its close."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from aiohttp import WSCloseCode, WSMsgType, web

from bot.game.model.actions import Arrive
from bot.game.model.chat import Chat
from bot.game.model.room import ROOM_IDS, code_of
from bot.service.loops import Service
from bot.storage.database import Unavailable
from bot.views import languages
from bot.views.languages import Words
from bot.views.table import words
from bot.views.table.scenes import Scene, Viewer
from bot.views.table.words import Refusal
from bot.web.table import limits, messages
from bot.web.table.admission import Admission, Telegram, TurnedAway, Visitor
from bot.web.table.intake import Intake
from bot.web.table.limits import Limits, Pace
from bot.web.table.pages import Page
from bot.web.table.watching import Watching

GREETS_WITHIN = 10  # seconds
HEARTBEAT = 30


@dataclass(frozen=True)
class Setup:
    key: bytes  # signs guests' secrets, so every worker needs the same, and again after a restart
    url: str | None = None  # at which players reach the page; None: wherever the host did
    telegram: Telegram | None = None
    frames: tuple[str, ...] = ()  # the origins that may show the page in a frame


class Sockets:
    def __init__(
        self, service: Service, setup: Setup, version: str, results: Callable[[int, str], str]
    ) -> None:
        self._service, self._setup, self._version, self._results = service, setup, version, results
        self.limits, self._intake = Limits(service.clock.monotonic), Intake(service)
        self.watching = Watching(service)
        self._admission = Admission(
            service, setup.key, setup.telegram, self.limits, self._intake, self.watching
        )
        self._open: dict[web.WebSocketResponse, web.Request] = {}
        self._from: Counter[str] = Counter()
        self._newest: dict[tuple[int | None, int, int], Page] = {}

    async def serve(self, request: web.Request) -> web.WebSocketResponse:
        address = limits.address_of(request, behind_proxy=self._setup.telegram is not None)
        full = len(self._open) >= limits.MOST_SOCKETS
        crowded = self._from[address] >= limits.SOCKETS_FOR_AN_ADDRESS
        if full or crowded or not self.limits.spend(Pace.SOCKETS, address):
            raise web.HTTPTooManyRequests
        socket = web.WebSocketResponse(
            timeout=1, heartbeat=HEARTBEAT, compress=False, max_msg_size=limits.LARGEST_MESSAGE
        )
        self._open[socket] = request
        self._from[address] += 1
        try:
            await socket.prepare(request)
            await self._greet(socket, address, self._setup.url or f"{request.url.origin()}/")
            await socket.close()
        except (TimeoutError, ConnectionError, Unavailable):
            if request.transport:
                request.transport.abort()
        finally:
            del self._open[socket]
            self._from -= Counter([address])
        return socket

    def drop_all(self) -> None:
        """Pages come back by themselves."""
        for request in self._open.values():
            if request.transport:
                request.transport.abort()

    async def _greet(self, socket: web.WebSocketResponse, address: str, url: str) -> None:
        async with asyncio.timeout(GREETS_WITHIN):  # `receive` itself starts anew at each ping
            first = await socket.receive()
        hello = messages.hello(first.data) if first.type is WSMsgType.TEXT else None
        if hello is None:
            await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
            return
        said = Words(languages.nearest(hello.language))
        await socket.send_json(words.for_page(said.language) | {"version": self._version})
        if hello.version != self._version:
            return
        try:
            visitor = await self._admission.admit(hello, address)
        except TurnedAway as turned:
            await socket.send_json(words.refusal(turned.why, said))
            return
        viewer = Viewer(visitor.person.id, visitor.topic, said, url, self._results)
        await self._attend(socket, Page(socket, address, visitor, viewer, self._service.clock))

    async def _attend(self, socket: web.WebSocketResponse, page: Page) -> None:
        chat = page.visitor.chat
        seat = chat, page.visitor.topic, page.visitor.person.id
        if older := self._newest.get(seat):
            older.turn_away(Refusal.ELSEWHERE)
        self._newest[seat] = page
        page.send(_welcome(page.visitor))
        if chat is None:
            page.show(Scene(Chat(0)))
        else:
            self.watching.add(chat, page)
        tasks = [asyncio.create_task(work) for work in (page.write(), self._read(socket, page))]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            await asyncio.gather(*done)
        finally:
            for task in tasks:
                task.cancel()
            if chat is not None:
                self.watching.remove(chat, page)
            if self._newest.get(seat) is page:
                del self._newest[seat]

    async def _read(self, socket: web.WebSocketResponse, page: Page) -> None:
        at_a_game = page.visitor.chat is not None
        if at_a_game and self._service.database.shared:
            await self._intake.store(page.request(Arrive()))
        async for message in socket:
            move = messages.move(message.data) if message.type is WSMsgType.TEXT else None
            if move is None:
                await socket.close(code=WSCloseCode.UNSUPPORTED_DATA)
            elif not self.limits.spend(Pace.MESSAGES, page.visitor.person.id):
                page.turn_away(Refusal.TOO_FAST)
                await asyncio.sleep(GREETS_WITHIN)  # read no more
            elif await self._store(move, page):
                page.send({"stored": move.n})
            else:
                page.turn_away(Refusal.BUSY)

    async def _store(self, move: messages.Move, page: Page) -> bool:
        await page.ready.wait()
        actions = move.actions(page.scene.chat) if page.scene and page.visitor.chat else []
        requests = [page.request(action, move.name) for action in actions]
        return not requests or await self._intake.store(*requests)


def _welcome(visitor: Visitor) -> dict[str, object]:
    room = code_of(visitor.chat) if visitor.chat and visitor.chat in ROOM_IDS else None
    return {"welcome": {"secret": visitor.secret, "room": room}}
