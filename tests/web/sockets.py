"""Pages without a browser: each speaks to the table over a real socket on loopback."""

import asyncio
import hmac
import json
from contextlib import AsyncExitStack, suppress
from urllib.parse import parse_qs, urlencode, urlsplit

import aiohttp

import solver
from bot.settings import Address
from bot.web import listeners

PUBLIC_URL = "https://example.org/24/"  # as if behind a proxy; nothing ever calls it


def launch_data(token, person, at, start=None):
    """As Telegram signs it: with a `query_id` in private, and without one from a link."""
    user = {"id": person.id, "first_name": person.name, "language_code": person.user.language}
    fields = {"user": json.dumps(user), "auth_date": str(int(at))}
    fields |= {"start_param": start, "chat_type": "supergroup"} if start else {"query_id": "AA"}
    text = "\n".join(f"{name}={fields[name]}" for name in sorted(fields))
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    return urlencode(fields | {"hash": hmac.digest(key, text.encode(), "sha256").hex()})


def start_of(message):
    """What a deal's link to the table passes to the Mini App."""
    (link,) = (button.url for button in message.buttons if "table" in button.label)
    return parse_qs(urlsplit(link).query)["startapp"][0]


class Site:
    """The table of a world's bot."""

    def __init__(self, world):
        self.world, self.pages, self._opened = world, [], AsyncExitStack()

    async def start(self, app=None, port=0):
        app = app or self.world.app
        self.table, self.database = app.table(), app.database
        site = self.table.add_to(listeners.with_health(list))
        serving = listeners.serving(site, Address("127.0.0.1", port), "LISTEN")
        port = await self._opened.enter_async_context(serving)
        self.url = f"http://127.0.0.1:{port}{urlsplit(app.settings.public_url).path}"
        self.session = await self._opened.enter_async_context(
            aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        )
        return self

    async def stop(self):
        self.pages.clear()
        await self._opened.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.world.restart(**settings)
        await self.start()

    def connect(self, address="192.0.2.1", origin="https://example.org"):
        url, headers = f"{self.url}socket", {"X-Forwarded-For": address}
        return self.session.ws_connect(url, origin=origin, headers=headers, autoping=False)

    async def open(self, person=None, start=None, address="192.0.2.1", **hello):
        if person:
            token, now = self.world.telegram.token, self.world.clock()
            hello = {"launch": launch_data(token, person, now, start)} | hello
        page = Page(self, await self.connect(address))
        await page.socket.send_json({"version": self.table.version, **hello})
        await page.until(lambda: page.snapshot)
        self.pages.append(page)
        return page

    async def room(self, host, *names):
        """The projector, and a phone for each name."""
        projector = await self.open(host, open=True)
        return projector, *[await self.join(projector, name) for name in names]

    async def join(self, projector, name):
        phone = await self.open(room=projector.welcome["room"])
        await phone.does("enter", name)
        return phone

    async def settle(self, seconds=0):
        """Let the bot finish, and every page hear of it."""
        await self.world.wait(seconds)
        for _ in range(3):  # the read for the pages is behind these, and its result before them
            await self.database.run(lambda _: None, reading=True)
        for page in self.pages:
            await page.catch_up()


class Page:
    def __init__(self, site, socket):
        self.site, self.socket, self.heard = site, socket, []
        self.snapshot = self.welcome = self.refused = None
        self.sent = self.stored = self._pongs = 0

    def __getitem__(self, name):
        return self.snapshot[name]

    @property
    def hand(self):
        return [card["value"] for card in self["hand"]["cards"]]

    @property
    def remark(self):
        return self.snapshot.get("remark", {}).get("text")

    @property
    def buttons(self):
        return [action["do"] for action in self["actions"]]

    async def until(self, condition):
        """Or until the socket closes."""
        async with asyncio.timeout(20):
            while not condition() and not self.socket.closed:
                message = await self.socket.receive()
                self._pongs += message.type is aiohttp.WSMsgType.PONG
                if message.type is aiohttp.WSMsgType.TEXT:
                    self.heard.append(message.data)
                    vars(self).update(message.json())

    async def catch_up(self):
        """A socket keeps its order, so what was sent before a pong has been read once it comes."""
        self._pongs = 0
        with suppress(ConnectionError):
            await self.socket.ping()
        await self.until(lambda: self._pongs)

    async def sends(self, do, text="", **more):
        """Until it is stored."""
        self.sent += 1
        cue = self.snapshot.get("cue", "")
        await self.socket.send_json({"n": self.sent, "do": do, "cue": cue, "text": text, **more})
        await self.until(lambda: self.stored == self.sent)

    async def does(self, do, text="", after=0, **more):
        await self.site.world.wait(after)
        await self.sends(do, text, **more)
        await self.site.settle()

    async def solves(self, after=2):
        way = solver.solve(self.hand, self["hand"]["target"])
        await self.does("answer", str(way), after)
        return way

    async def begins(self, **options):
        await self.does("host", options={name: str(value) for name, value in options.items()})
