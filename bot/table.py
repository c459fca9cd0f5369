"""`twentyfour table`: the table with no Telegram, and with a database of its own."""

import asyncio
import gc
import secrets
import sys
from contextlib import suppress
from ipaddress import ip_address
from pathlib import Path
from random import SystemRandom

import ifaddr
import segno
from platformdirs import user_data_path
from yarl import URL

from bot.errors import SetupError
from bot.game.model.room import KEPT, guests_before
from bot.ops import logs
from bot.ops.metrics import Metrics
from bot.service.batch import Config
from bot.service.clock import Clock
from bot.service.dispatcher import NoChat
from bot.service.loops import Service, stop_on_signals
from bot.service.scheduler import task_group
from bot.settings import Address, Settings
from bot.storage import rooms
from bot.storage.database import Database, Unavailable
from bot.views.audience import Identity
from bot.web import listeners
from bot.web.table.site import Table
from bot.web.table.sockets import Setup

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = ("127.0.0.1", "localhost", "::1")
FORGETS_EVERY = 600  # seconds


def main(settings: Settings, classroom: bool) -> int:
    logs.configure(settings.model_copy(update={"log_level": "WARNING"}))
    address = address_for(settings.listen, classroom)
    asyncio.run(serve(user_data_path("twentyfour", appauthor=False) / "table", address))
    return 0


def address_for(listen: Address, classroom: bool) -> Address:
    """LISTEN may have been set for a webhook, so it never opens the table by itself."""
    if (listen.host in LOOPBACK) == classroom:
        return listen._replace(host=EVERY_INTERFACE if classroom else LOOPBACK[0])
    return listen


async def serve(folder: Path, address: Address) -> None:
    database, stop = Database(f"sqlite:///{folder / 'table.db'}"), asyncio.Event()
    hosts = hosts_for(address.host)
    try:
        await database.open()
        config = Config(Identity(0, "", hears_groups=True), frozenset(), SystemRandom())
        service = Service(database, config, Clock(), Metrics())
        url = _url(hosts[0], address.port) if address.host == EVERY_INTERFACE else None
        site = Table(service, Setup(_key(folder), url)).add_to(listeners.with_health(list))
        async with task_group() as tasks, listeners.serving(site, address, "LISTEN") as port:
            stop_on_signals(stop)
            tasks.create_task(service.run(NoChat(), stop))
            forgetting = tasks.create_task(_keep_forgetting(service))
            gc.freeze()  # what was imported is never garbage, so stop looking through it
            gc.set_threshold(20_000)
            announce([_url(host, port) for host in hosts])
            await stop.wait()
            forgetting.cancel()
    finally:
        await database.close()


def hosts_for(listening: str) -> list[str]:
    """The addresses to give out, with a home's or a school's usual kind first."""
    if listening != EVERY_INTERFACE:
        return [listening]
    own = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    found = [ip_address(ip) for ip in own if isinstance(ip, str)]  # IPv4, which is short to type
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    if not usable:
        raise SetupError("This computer is on no network: connect it to the classroom's.")
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), ip.startswith("172.")))


def announce(urls: list[str]) -> None:
    print(f"The table is at {urls[0]} (Ctrl+C stops it)")
    if URL(urls[0]).host in LOOPBACK:
        print("Only this computer can open it. For a class's phones: twentyfour table --classroom")
    else:
        with suppress(UnicodeEncodeError):
            segno.make_qr(urls[0]).terminal(sys.stdout, compact=True)
        print("Anyone on this network can open it.")
    for url in urls[1:]:
        print(f"If phones cannot, start it with LISTEN={URL(url).host_port_subcomponent}")
    sys.stdout.flush()


def _url(host: str, port: int) -> str:
    return str(URL.build(scheme="http", host=host, port=port, path="/"))


def _key(folder: Path) -> bytes:
    """It is kept, so that guests keep their seats across a restart."""
    path = folder / "key"
    path.touch(mode=0o600)
    if not path.read_bytes():
        path.write_bytes(secrets.token_bytes())
    return path.read_bytes()


async def _keep_forgetting(service: Service) -> None:
    while True:
        with suppress(Unavailable):
            await service.database.run(rooms.forget_guests, guests_before(service.clock() - KEPT))
        await asyncio.sleep(FORGETS_EVERY)
