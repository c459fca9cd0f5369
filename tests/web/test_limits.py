"""What the table refuses, and that a refusal holds up nobody else."""

import asyncio
import gzip
import logging
import re
import socket

import aiohttp
import pytest
from aiohttp.test_utils import make_mocked_request

from bot.web.table import limits, pages
from bot.web.table.limits import Pace
from bot.web.table.site import static_files


async def test_guessing_is_slowed_but_a_class_at_that_address_still_joins(site, ann, bo):
    own, mia = await site.room(ann, "Mia")
    other = await site.open(bo, open=True, address="192.0.2.2")
    for code in range(Pace.WRONG_CODES.value[1]):
        assert "no room" in (await site.open(room=code)).refused["text"]
    for code in (99, other.welcome["room"]):  # a right guess looks like a wrong one
        assert "too many" in (await site.open(room=code)).refused["text"]
    assert (await site.join(own, "Leo"))["screen"] == "lobby"
    assert (await site.open(room=other.welcome["room"], address="192.0.2.3"))["screen"] == "name"

    await own.socket.close()
    for page in site.pages:
        await page.socket.close()
    assert (await site.open(room=own.welcome["room"], secret=mia.welcome["secret"])).snapshot
    await site.settle(10)
    assert (await site.open(room=other.welcome["room"])).snapshot


@pytest.mark.parametrize(
    ("peer", "forwarded", "behind_proxy", "counted"),
    [
        ("127.0.0.1", "198.51.100.9, 192.0.2.1", True, "192.0.2.1"),
        ("127.0.0.1", "192.0.2.1", False, "127.0.0.1"),
        ("1.2.3.4", "192.0.2.1", True, "1.2.3.4"),
        ("127.0.0.1", "nonsense", True, "127.0.0.1"),
        ("::1", "2001:db8::7", True, "2001:db8::/64"),
        ("::ffff:192.0.2.1", "", False, "192.0.2.1"),
    ],
)
def test_which_address_counts(peer, forwarded, behind_proxy, counted):
    request = make_mocked_request("GET", "/", {"X-Forwarded-For": forwarded}).clone(remote=peer)
    assert limits.address_of(request, behind_proxy) == counted


async def test_rooms_are_limited(site, ann, bo):
    while site.table.sockets.limits.spend(Pace.ROOMS, ann.id):
        pass
    assert "too many" in (await site.open(ann, open=True)).refused["text"]
    assert (await site.open(bo, open=True))["screen"] == "lobby"


async def test_sockets_are_limited_for_each_address(site, monkeypatch):
    monkeypatch.setattr(limits, "SOCKETS_FOR_AN_ADDRESS", 2)
    first, _ = await site.open(), await site.open()
    with pytest.raises(aiohttp.WSServerHandshakeError, match="429"):
        await site.open()
    assert (await site.open(address="192.0.2.2")).snapshot
    await first.socket.close()
    await site.settle()
    assert (await site.open()).snapshot


async def test_a_flood_is_cut_off_and_a_new_socket_buys_no_more(site, ann):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    while not mia.refused:
        await mia.sends("ping")
    assert mia.stored == Pace.MESSAGES.value[1] and mia.refused["again"]
    mia = await site.open(room=projector.welcome["room"], secret=mia.welcome["secret"])
    await mia.sends("ping")
    await leo.sends("ping")
    assert mia.refused and not leo.refused


async def test_a_message_that_is_no_move_closes_its_socket(site, ann, caplog):
    for message in (
        "[" * 5_000,
        "x" * 9_000,
        '{"n": 1}',
        '{"n": 1, "do": "answer", "cue": "a", "text": "\\ud800"}',
        '{"n": 1, "do": "answer", "cue": "a", "text": "\\u0000"}',
        '{"n": 1, "do": "host", "options": {"hands": 99}}',
    ):
        page = await site.open(ann)
        await page.socket.send_str(message)
        await page.until(lambda: False)
        assert page.socket.close_code in (1003, 1009) and not page.stored
    assert not [record for record in caplog.records if record.levelno >= logging.WARNING]


async def test_options_that_were_not_offered_are_passed_over(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins(hands=9999, mode="sealed", size=8, host=1)
    assert mia["title"] == "Hand 1 of 5" and len(mia.hand) == 4


@pytest.mark.parametrize("origin", ["https://example.com", "http://example.org", "null", None])
async def test_a_socket_from_another_origin_is_refused(site, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await site.connect(origin=origin)


async def test_a_slow_reader_is_dropped_and_holds_up_nobody(site, ann, monkeypatch):
    monkeypatch.setattr(pages, "READS_WITHIN", 0.2)
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    sockets = site.table.sockets
    *_, (slow, request) = zip(sockets._newest.values(), sockets._open.values(), strict=True)
    request.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1)
    site.pages.remove(leo)
    for _ in range(30):
        slow.send({"padding": "x" * 100_000})
    await projector.begins()
    assert mia["screen"] == "hand"
    async with asyncio.timeout(10):
        while len(sockets._open) > 2:
            await asyncio.sleep(0.01)


async def test_no_secret_reaches_the_log(site, ann, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    projector, mia = await site.room(ann, "Mia")
    await site.open(launch="user=%7B&hash=feedface", secret=[mia.welcome["secret"]])
    await site.open(launch="user=%7B&hash=feedface")
    await projector.begins()
    assert not re.search(f"hash=|feedface|{mia.welcome['secret']}", caplog.text)


async def test_the_page_is_guarded_and_its_files_are_versioned(site):
    async with site.session.get(site.url) as response:
        page, headers = await response.text(), response.headers
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy
    assert policy.endswith("frame-ancestors https://web.telegram.org")
    assert headers["Cache-Control"] == "no-store" and "X-Frame-Options" not in headers
    named = re.findall(r'"(static/[^"]+)"', page)
    assert {path.rpartition("/")[2] for path in named} == static_files().keys() - {"index.html"}
    for path, status in ((named[0], 200), ("static/old/main.js", 404), ("results.csv?for=é", 404)):
        async with site.session.get(site.url + path) as response:
            assert response.status == status
    old = await site.open(version="old")
    assert old.version == site.table.version and old.snapshot is None


async def test_the_address_works_without_its_last_slash(site):
    async with site.session.get(site.url.rstrip("/") + "?room=123456") as response:
        assert (response.status, response.url.path_qs) == (200, "/24/?room=123456")


def test_the_page_is_small():
    assert sum(len(gzip.compress(body)) for body in static_files().values()) < 50_000
