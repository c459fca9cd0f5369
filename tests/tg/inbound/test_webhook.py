"""The webhook and the listeners, over HTTP on loopback, with the application on a fake clock."""

import asyncio
import json
from contextlib import contextmanager

import pytest
from aiohttp.test_utils import TestClient, TestServer
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import event, exc

from bot.errors import SetupError
from bot.service import arrivals, batch
from bot.storage.database import Unavailable
from bot.terminal.api import Refusal
from bot.terminal.settings import isolated_settings
from bot.tg.inbound import webhook
from bot.tg.inbound.registration import Registration
from bot.web import listeners
from tests.chat.play import right
from tests.standin import Fault

SETTINGS = isolated_settings(webhook_url="https://example.org/%E4%BA%8C%E5%8D%81%E5%9B%9B/in")
PATH, SIGNED = "/二十四/in", {webhook.SECRET_HEADER: SETTINGS.secret}


@pytest.fixture
async def http(world):
    site = webhook.Webhook(world.app.intake, SETTINGS).site(world.app.problems)
    async with TestClient(TestServer(site)) as client:
        yield client


@pytest.fixture
async def monitor(world):
    site = listeners.for_metrics(world.app.service, world.app.problems)
    async with TestClient(TestServer(site)) as client:
        yield client


@pytest.fixture
def update(telegram, ann):
    """Makes an update that only the test will deliver."""

    def make(text="/24 8 3 8 3", to=None):
        telegram.say(ann.user, text, to)
        return telegram.updates.pop()

    return make


async def post(http, update):
    return (await http.post(PATH, json=update, headers=SIGNED)).status


@contextmanager
def commits_fail(world):
    def fail(_):
        raise exc.OperationalError("COMMIT", None, OSError("disk is full"))

    event.listen(world.app.database.engine, "commit", fail)
    yield
    event.remove(world.app.database.engine, "commit", fail)


async def test_an_update_is_stored_before_its_200(world, http, update, ann):
    assert await post(http, update()) == 200
    await world.restart()
    assert "8 ÷ (3 − 8 ÷ 3)" in ann.chat.last_message.text


@pytest.mark.parametrize("secret", [None, "", "guess", SETTINGS.secret[:-1], "密码"])
async def test_without_the_secret_nothing_gets_in(world, http, update, ann, secret):
    headers = {} if secret is None else {webhook.SECRET_HEADER: secret}
    assert (await http.post(PATH, json=update(), headers=headers)).status == 403
    await world.settle()
    assert ann.chat.messages == []


async def test_bad_bodies_are_refused(http):
    ids = (None, "1", True, 1.5, -1, 2**63)
    bodies = [b"", b"{", b"\xff", b"[]", b"[" * 100_000, b"9" * 5000]
    for body in bodies + [json.dumps({"update_id": id}) for id in ids]:
        assert (await http.post(PATH, data=body, headers=SIGNED)).status == 400, body[:20]


async def test_an_oversized_body_is_refused_before_it_is_sent(http):
    reader, writer = await asyncio.open_connection(http.host, http.port)
    head = {"Host": "bot", "Content-Length": 10**9, **SIGNED}
    lines = [f"POST {http.make_url(PATH).raw_path} HTTP/1.1", *(f"{k}: {head[k]}" for k in head)]
    writer.write("\r\n".join([*lines, "", ""]).encode())
    assert b" 413 " in await reader.readline()
    writer.close()


async def test_so_is_one_that_does_not_state_its_size(http):
    async def chunks():
        yield b" " * (webhook.LARGEST_BODY + 1)

    assert (await http.post(PATH, data=chunks(), headers=SIGNED)).status == 413


async def test_an_update_that_makes_no_sense_is_taken_or_it_would_block_its_chat(http):
    assert await post(http, {"update_id": 1, "message": {"chat": 5}}) == 200


async def test_a_repeated_update_changes_nothing_and_is_no_flood(world, http, update, ann):
    first = update()
    assert set(await asyncio.gather(*(post(http, first) for _ in range(40)))) == {200}
    await post(http, update("/24 1 2 1 2"))
    await world.wait(5)
    assert [message.text[0] for message in ann.chat.messages] == ["✅", "❌"]


async def test_an_update_turned_away_many_times_is_still_answered(world, http, update, ann):
    asked = update()
    with commits_fail(world):
        assert {await post(http, asked) for _ in range(40)} == {503}
    assert await post(http, asked) == 200
    await world.settle()
    assert [message.text[0] for message in ann.chat.messages] == ["✅"]


async def test_a_full_inbox_tells_telegram_to_try_again(world, http, update, ann, monkeypatch):
    monkeypatch.setattr(arrivals, "INBOX_HOLDS", 1)
    first, second = update(), update("/24 1 2 1 2")
    with monkeypatch.context() as hurried:
        hurried.setattr(batch, "OUTBOX_HOLDS", 0)
        assert await post(http, first) == 200
        hurried.setattr(webhook, "STORES_WITHIN", 0.1)
        assert await post(http, second) == 503
    await world.wait(5)
    assert await post(http, second) == 200
    await world.wait(5)
    assert [message.text[0] for message in ann.chat.messages] == ["✅", "❌"]


# Deadlines, while Telegram holds updates back


@pytest.fixture
async def registration(world, group, ann):
    """A hand is dealt by polling, and then the webhook takes over."""
    await ann.says("/play", to=group)
    app = world.app
    registration = Registration(app.api, app.intake, app.database, SETTINGS, world.clock)
    await registration.register()
    return registration


def deadlines_wait(world):
    world.clock.now += 0.1
    return world.app.intake.heard_until() < world.clock()


def fails_to_deliver(world, after):
    world.clock.now += after
    world.telegram.say(world.telegram.user("Bo"), "/24 1 2 3 4")
    error = {"last_error_date": int(world.clock()), "last_error_message": "Connection refused"}
    world.telegram.webhook_error = error


async def test_deadlines_wait_while_the_proxy_is_down(world, registration, caplog):
    await registration.check()
    assert not deadlines_wait(world)
    for _ in range(2):
        fails_to_deliver(world, after=30)
        await registration.check()
        assert deadlines_wait(world) and caplog.text.count("Connection refused") == 1
    world.telegram.updates.clear()
    await registration.check()
    assert not deadlines_wait(world)


async def test_on_a_busy_bot_they_wait_only_as_long_as_the_retries_can_take(world, registration):
    fails_to_deliver(world, after=10)
    for pause, waiting in ((0, True), (15, True), (10, False)):
        world.clock.now += pause
        await registration.check()
        assert deadlines_wait(world) == waiting


async def test_one_dead_worker_among_others_holds_up_no_deadline(world, registration):
    await registration.check()
    fails_to_deliver(world, after=1)
    await registration.check()
    assert not deadlines_wait(world)


async def test_deadlines_wait_for_what_gathered_before_the_start(world, registration, group, bo):
    world.app.intake.fell_behind()
    world.telegram.say(bo.user, right(group), group)
    await registration.check()
    assert deadlines_wait(world)


async def test_a_worker_that_got_no_update_in_a_database_outage_waits_too(world, registration):
    with commits_fail(world), pytest.raises(Unavailable):
        await registration.check()
    assert deadlines_wait(world)
    await registration.check()
    assert not deadlines_wait(world)


async def test_a_refused_address_is_a_wrong_setting(world, registration, monkeypatch):
    def refuse(_):
        raise Refusal("bad webhook: Failed to resolve host")

    monkeypatch.setattr(world.telegram.api, "on_set_webhook", refuse)
    with pytest.raises(SetupError, match=r"WEBHOOK_URL .*resolve host"):
        await registration.run()


# Health and metrics


async def health(client):
    response = await client.get("/healthz")
    return response.status, await response.text()


async def test_the_webhook_serves_health_but_no_metrics(http, monitor):
    assert await health(http) == await health(monitor) == (200, "ok")
    assert (await http.get("/metrics")).status == 404


async def test_a_lost_webhook_is_unhealthy_but_not_to_the_load_balancer(
    world, http, monitor, registration, caplog
):
    world.telegram.webhook = None  # as when another copy starts to poll
    await registration.check()
    world.clock.now += 61
    assert "intake has stalled" in (await health(monitor))[1]
    assert "intake" not in (await health(http))[1]
    assert "Another copy" in caplog.text


async def test_stalled_sending_is_unhealthy_until_it_recovers(world, http, monitor, ann):
    world.telegram.fail(Fault.SERVER_ERROR, "sendMessage", times=100)
    await ann.says("/24 8 3 8 3")
    await world.wait(61)
    assert await health(http) == await health(monitor) == (503, "sending has stalled")
    world.telegram.recover()
    await world.wait(31)
    assert await health(monitor) == (200, "ok")


async def test_metrics_count_what_happens(world, monitor, group, ann):
    await ann.says("/play", to=group)
    world.telegram.flood(ann.chat, 100)
    await ann.says("/24 8 3 8 3")
    await world.wait(7)
    families = text_string_to_metric_families(await (await monitor.get("/metrics")).text())
    seen = {s.name.removeprefix("twentyfour_"): s.value for f in families for s in f.samples}
    expected = {"updates_total": 2, "replies_total": 1, "telegram_429s_total": 1, "live_games": 1}
    expected |= {"outbox_depth": 1, "outbox_age_seconds": 7, "sending": 1}
    assert {name: seen[name] for name in expected} == expected
    assert seen["handling_seconds_count"] >= 2
