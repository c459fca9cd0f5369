"""The table's addresses: the page with its files, its socket, and a room's results."""

import asyncio
import gzip
import hashlib
import socket
from collections.abc import AsyncIterator
from contextlib import suppress
from importlib.resources import files
from ipaddress import ip_address
from pathlib import PurePath

from aiohttp import web
from yarl import URL

from bot.game.model.room import Room, code_of
from bot.service.loops import Service
from bot.storage import notices
from bot.storage.chats import Chats
from bot.storage.database import Transaction, Unavailable
from bot.views import languages
from bot.views.languages import Words
from bot.views.table import spreadsheet
from bot.views.table.notices import Played
from bot.web.table.identity import Signer
from bot.web.table.limits import MOST_SOCKETS, Pace
from bot.web.table.sockets import Setup, Sockets

TELEGRAM_SCRIPT = "https://telegram.org/js/telegram-web-app.js"
_EMPTY_STYLE = " 'sha256-47DEQpj8HBSa+/TImW+5JCeuQeRkm5NMpJWZG3hSuFU='"  # which that script adds
_TYPES = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_SAFE = {"X-Content-Type-Options": "nosniff", "Referrer-Policy": "no-referrer"}


def static_files() -> dict[str, bytes]:
    found = files("bot.web").joinpath("static").iterdir()
    return {f.name: f.read_bytes() for f in found if PurePath(f.name).suffix in _TYPES}


class Table:
    def __init__(self, service: Service, setup: Setup) -> None:
        self._service, self._setup, self._files = service, setup, static_files()
        self.version = hashlib.sha256(repr(sorted(self._files.items())).encode()).hexdigest()[:12]
        page = self._files["index.html"]
        self._files["index.html"] = page.replace(b"VERSION", self.version.encode())
        self._zipped = {name: gzip.compress(body) for name, body in self._files.items()}
        self._signer = Signer(setup.key, "results")
        self.sockets = Sockets(service, setup, self.version, self._results_link)

    def add_to(self, site: web.Application) -> web.Application:
        root = URL(self._setup.url or "/").path
        site.router.add_get(root, self._page)
        if root != "/":  # as the projector shows it, and people type it
            site.router.add_get(root.rstrip("/"), self._to_page)
        site.router.add_get(f"{root}static/{{version}}/{{name}}", self._static)
        site.router.add_get(f"{root}socket", self._socket)
        site.router.add_get(f"{root}results.csv", self._results)
        site.cleanup_ctx.append(self._running)
        site.on_shutdown.append(self._stopping)
        return site

    async def _running(self, _: web.Application) -> AsyncIterator[None]:
        _allow_sockets()
        watching = asyncio.create_task(self.sockets.watching.run())
        yield
        watching.cancel()

    async def _stopping(self, _: web.Application) -> None:
        self.sockets.drop_all()

    async def _page(self, request: web.Request) -> web.Response:
        script, style = (f" {TELEGRAM_SCRIPT}", _EMPTY_STYLE) if self._setup.telegram else ("", "")
        frames = " ".join(self._setup.frames) or "'none'"
        # Older Safari does not count a socket as 'self'.
        own = self._origin(request)
        policy = (
            f"default-src 'none'; script-src 'self'{script}; style-src 'self'{style}; "
            f"img-src 'self' data:; connect-src 'self' {own.replace('http', 'ws', 1)}; "
            f"base-uri 'none'; form-action 'none'; frame-ancestors {frames}"
        )
        headers = {"Cache-Control": "no-store", "Content-Security-Policy": policy}
        return self._file(request, "index.html", headers)

    async def _to_page(self, request: web.Request) -> web.Response:
        raise web.HTTPFound(request.rel_url.with_path(f"{request.path}/", keep_query=True))

    async def _static(self, request: web.Request) -> web.Response:
        name, version = request.match_info["name"], request.match_info["version"]
        if name not in self._files or name == "index.html" or version != self.version:
            raise web.HTTPNotFound
        return self._file(request, name, {"Cache-Control": "max-age=31536000, immutable"})

    def _file(self, request: web.Request, name: str, headers: dict[str, str]) -> web.Response:
        zipped = "gzip" in request.headers.get("Accept-Encoding", "")
        headers |= _SAFE | {"Vary": "Accept-Encoding"}
        return web.Response(
            body=(self._zipped if zipped else self._files)[name],
            headers=headers | ({"Content-Encoding": "gzip"} if zipped else {}),
            content_type=_TYPES[PurePath(name).suffix],
            charset="utf-8",
        )

    async def _socket(self, request: web.Request) -> web.WebSocketResponse:
        if request.headers.get("Origin") != self._origin(request):
            raise web.HTTPForbidden
        return await self.sockets.serve(request)

    def _origin(self, request: web.Request) -> str:
        """Without a public address, any of this machine's: but no name that a stranger owns."""
        if self._setup.telegram:
            return str(URL(self._setup.telegram.links.url).origin())
        with suppress(ValueError):
            host, own = request.url.host or "", socket.gethostname().lower()
            if host in ("localhost", own, f"{own}.local") or ip_address(host):
                return str(request.url.origin())
        raise web.HTTPForbidden(text="Open the table by the address that it printed.")

    def _results_link(self, room: int, match: str) -> str:
        return f"results.csv?for={self._signer.signed(f'{room}_{match}')}"

    async def _results(self, request: web.Request) -> web.Response:
        room, _, match = (self._signer.opened(request.query.get("for", "")) or "").partition("_")
        if not match:
            raise web.HTTPNotFound
        if not self.sockets.limits.spend(Pace.RESULTS, room):
            raise web.HTTPTooManyRequests
        words = Words(languages.nearest(request.query.get("language", "")[:20]))
        try:
            found, hands = await self._service.database.run(_played, int(room), match, reading=True)
        except Unavailable:
            raise web.HTTPServiceUnavailable from None
        if not (found and hands):
            raise web.HTTPNotFound
        body = await asyncio.to_thread(spreadsheet.of, found, hands, words)
        name = f"room-{code_of(int(room))}.csv"
        headers = {
            "Content-Disposition": f"attachment; filename={name}",
            "Cache-Control": "no-store",
        }
        return web.Response(body=body, content_type="text/csv", headers=headers | _SAFE)


def _played(transaction: Transaction, chat: int, match: str) -> tuple[Room | None, list[Played]]:
    return Chats(transaction, [chat]).get(chat).room, notices.hands(transaction, chat, match)


def _allow_sockets() -> None:
    """Many systems start a process with room for 1,024 open files, or 256."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = max(soft, MOST_SOCKETS + 500)
        resource.setrlimit(
            resource.RLIMIT_NOFILE, (min(wanted, hard) if hard > 0 else wanted, hard)
        )
