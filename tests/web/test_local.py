"""`twentyfour table`: where it listens, whom it answers, and what it keeps."""

from types import SimpleNamespace

import aiohttp
import pytest

from bot import table
from bot.errors import SetupError
from bot.game.model.room import guest_id, guests_before
from bot.settings import Address
from bot.storage import rooms
from tests.process.postgres import sql
from tests.web.local import LocalTable


@pytest.mark.parametrize(
    ("listen", "classroom", "host"),
    [
        ("127.0.0.1", False, "127.0.0.1"),
        ("0.0.0.0", False, "127.0.0.1"),
        ("127.0.0.1", True, "0.0.0.0"),
        ("192.168.1.7", True, "192.168.1.7"),
    ],
)
def test_only_the_classroom_option_leaves_loopback(listen, classroom, host):
    assert table.address_for(Address(listen, 8024), classroom) == (host, 8024)


def test_a_classroom_is_given_the_networks_address_and_its_qr_code(monkeypatch, capsys):
    def connect(*addresses):
        adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in addresses]
        monkeypatch.setattr(table.ifaddr, "get_adapters", lambda: adapters)

    connect("127.0.0.1", "172.17.0.1", ("fe80::1", 0, 2), "169.254.0.9", "192.168.1.7")
    table.announce([f"http://{host}:8080/" for host in table.hosts_for("0.0.0.0")])
    first, *code, _, other = capsys.readouterr().out.splitlines()
    assert "http://192.168.1.7:8080/" in first and other.endswith("LISTEN=172.17.0.1:8080")
    assert len(code) > 12 and set("".join(code)) <= set(" ▀▄█")
    connect("127.0.0.1")
    with pytest.raises(SetupError, match="no network"):
        table.hosts_for("0.0.0.0")


async def test_a_strangers_name_for_this_machine_is_refused_and_a_stop_is_clean(tmp_path):
    async with LocalTable(tmp_path) as local, aiohttp.ClientSession(local.url) as session:
        with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
            headers = {"Host": "example.org"}
            await session.ws_connect("socket", origin="http://example.org", headers=headers)
        await session.ws_connect("socket", origin=local.url.rstrip("/"))
        assert await local.stop() == 0 and "Traceback" not in local.log


async def test_old_guests_are_forgotten_and_nobody_else(world, ann, database_url):
    now = world.clock()
    old, new = guest_id(now - 3600, 5), guest_id(now, 5)
    for id in (old, new, ann.id):
        sql(database_url, "INSERT INTO chats VALUES (:id, 0, '{}')", id=id)
        sql(database_url, "INSERT INTO bests VALUES (:id, 'blitz', 3)", id=id)
    await world.app.database.run(rooms.forget_guests, guests_before(now - 60))
    for query in ("SELECT id FROM chats", "SELECT player FROM bests"):
        assert sorted(sql(database_url, query)) == [(ann.id,), (new,)]
