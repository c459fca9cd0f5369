"""Downtime, a failing Telegram, a failing database and updates that cannot be handled."""

import asyncio
import math

import pytest
from sqlalchemy import func, insert, select, update
from telegram.error import TelegramError

from bot.errors import SetupError
from bot.game import rules
from bot.service import loops, retries
from bot.service.searches import Searches
from bot.storage import schema
from bot.tg.client.errors import is_passing
from tests.chat.play import deals, right, text, wrong
from tests.standin import Fault, Gateway, Held

DAY = 24 * 3600
NOTHING_DONE = [Fault.SERVER_ERROR, Fault.DROPPED]
NOT_TELEGRAM = [
    *(Gateway(200, body) for body in (b"{}", b"[]", b"null", b"", b"<h1>Wi-Fi</h1>")),
    Gateway(200, b'{"ok": true, "result": null}'),
    Gateway(200, b'{"ok": false, "error_code": 403, "description": "Forbidden"}'),
    Gateway(503, b'["try later"]'),
    Gateway(400, b'{"error": "bad request"}'),
    Gateway(401, b"<h1>401 Unauthorized</h1>"),
    Gateway(403, b"<h1>Forbidden</h1>"),
    Gateway(403, b'{"description": "Forbidden"}'),
]
BIG_HAND = "/24 25 50 75 100 3 6 = 952"


@pytest.fixture
def impatient(monkeypatch):
    """Retries that go by the real clock come at once."""
    monkeypatch.setattr(retries, "back_off", lambda *_: 0.001)


def sql(world, statement):
    return world.app.database.run(lambda transaction: transaction.execute(statement).close())


def rows(world, table):
    query = select(func.count()).select_from(table)
    return world.app.database.run(lambda transaction: transaction.scalar(query))


def pragma(world, words):
    if world.app.database.shared:
        pytest.skip("only SQLite has pragmas")
    return world.app.database.run(lambda db: db.exec_driver_sql(f"PRAGMA {words}").scalar())


async def start_unsettled(world):
    """Start the bot, and let it take no step yet."""
    world.settle = lambda: asyncio.sleep(0)
    await world.start()
    del world.settle


def tries(world, *methods):
    return [call.date for call in world.telegram.calls if call.method in methods]


# The bot is down.


@pytest.mark.parametrize("down_for", [100, 20 * 3600])
async def test_an_answer_sent_in_time_counts(world, group, ann, bo, down_for):
    await ann.says("/play race", to=group)
    async with world.down():
        await bo.says(right(group), to=group, after=89)
        await world.wait(down_for)
    assert "✅ Bo got it" in text(group.messages)
    assert "⏰" not in text(group.messages)


async def test_an_answer_sent_too_late_does_not(world, group, ann, bo):
    await ann.says("/play race", to=group)
    async with world.down():
        await bo.says(right(group), to=group, after=92)
    assert "⏰" in text(group.messages)
    assert "Nobody has scored" in text(await bo.says("/top", to=group, after=10))


async def test_deadlines_wait_for_the_whole_backlog(world, group, ann, bo, cy):
    await ann.says("/play race", to=group)
    await world.stop()
    for _ in range(250):
        await cy.says("hello", to=group, after=0.1)
    await bo.says(right(group), to=group)
    await world.wait(3600)
    await start_unsettled(world)
    for _ in range(4):
        await world.driver.run_due()
        await world.app.polling.poll(0)
    assert "✅ Bo got it" in text(group.messages)


async def test_a_tap_in_the_backlog_does_not_spoil_the_answer_after_it(world, group, ann, bo):
    await ann.says("/play race", to=group)
    async with world.down():
        await bo.taps("Hint", on=group)
        await bo.says(right(group), to=group)
        await world.wait(100)
    assert "✅ Bo got it" in text(group.messages)


async def test_a_long_outage_ends_with_the_result_and_a_pause(world, group, ann, bo):
    (deal,) = await ann.says("/play race", to=group)
    async with world.down():
        for _ in range(60):
            await bo.says(wrong(group), to=group)
        await world.wait(3600)
    await world.wait(3600)
    assert [message.text[0] for message in group.messages] == ["🃏", "⏰", "⏸"]
    assert deals(group) == [deal]


async def test_no_hand_is_dealt_into_an_empty_room(world, group, ann):
    empty = world.group()
    await ann.says("/play race", to=group)
    await ann.says(right(group), to=group)
    async with world.down():
        await ann.says("/play", to=empty)
        await world.wait(3600)
    assert (len(deals(group)), deals(empty)) == (1, [])
    await ann.taps("Start a match", on=empty)
    assert deals(empty)


async def test_a_verdict_that_was_unsent_at_the_crash_is_not_sent_hours_later(world, group, ann):
    await ann.says("/play race", to=group)
    world.telegram.flood(group, 30)
    await ann.says(wrong(group), to=group)
    await world.stop()
    await world.wait(3600)
    await start_unsettled(world)
    await world.driver.run_due()
    assert "❌" not in text(group.messages)


async def test_an_unsent_reply_survives_a_restart(world, ann):
    world.telegram.fail(Fault.SERVER_ERROR, "sendMessage", times=math.inf)
    assert await ann.says("/24 8 3 8 3") == []
    async with world.down():
        world.telegram.recover()
    await world.restart()
    assert len(ann.chat.messages) == 1


async def test_an_update_that_comes_again_is_applied_once(world, ann):
    world.telegram.say(ann.user, "/24 8 3 8 3")
    (sent,) = world.telegram.updates
    await world.settle()
    async with world.down():
        world.telegram.repeat(sent)
    assert len(ann.chat.messages) == 1


async def test_updates_are_heard_when_their_ids_start_afresh(world, ann):
    await ann.says("/24 8 3 8 3")
    assert await ann.says("/24 1 2 3 4", after=8 * DAY)


async def test_a_new_bot_may_use_the_update_ids_of_the_old_one(world, ann):
    await ann.says("/24 8 3 8 3")
    async with world.down():
        world.telegram.bot.id += 1
        world.telegram.next_update_id -= 1
    await ann.says("/24 1 2 1 2")
    assert ann.chat.history[-1].text.startswith("❌")


@pytest.mark.parametrize("fast_by", [100, -100])
async def test_a_hand_lasts_as_long_on_a_host_whose_clock_is_wrong(
    world, group, ann, caplog, fast_by
):
    world.fast_by = fast_by
    await world.restart()
    await ann.says("/play race", to=group)
    await world.wait(89)
    assert "⏰" not in text(group.messages)
    await world.wait(3)
    assert "⏰" in text(group.messages)
    assert caplog.text.count("s fast" if fast_by > 0 else "s slow") == 1


async def test_a_commit_is_on_the_disk(world):
    full = 2
    assert await pragma(world, "synchronous") == full


async def test_a_stop_during_a_search_repeats_no_reply_and_loses_none(world, ann, bo, monkeypatch):
    stop = asyncio.Event()
    stop.set()
    await world.stop()
    world.telegram.say(ann.user, BIG_HAND)
    world.telegram.say(bo.user, "/24 8 3 8 3")
    with monkeypatch.context() as patch:
        patch.setattr(Searches, "find", lambda *_: asyncio.Future())
        patch.setattr(loops, "STOPS_WITHIN", 0.5)
        patch.setattr(loops, "LANDS_WITHIN", 0)
        async with world.new_app() as app:
            await app.polling.poll(0)
            await app.run(stop)
    assert not ann.chat.messages
    await world.start()
    assert [len(person.chat.messages) for person in (ann, bo)] == [1, 1]


# Telegram fails.


@pytest.mark.parametrize("fault", NOTHING_DONE)
async def test_a_failed_send_is_tried_again_ever_less_often(world, ann, fault):
    world.telegram.fail(fault, "sendMessage", times=6)
    await ann.says("/24 8 3 8 3")
    await ann.says("/24 1 2 1 2", after=0)
    await world.wait(60)
    assert [message.text[0] for message in ann.chat.messages] == ["✅", "❌"]
    first, *later = tries(world, "sendMessage")[:7]
    assert [at - first for at in later] == [0.5, 1.5, 3.5, 7.5, 15.5, 31.5]


async def test_a_deal_whose_answer_was_lost_is_repeated_but_scored_once(world, group, ann):
    world.telegram.fail(Fault.TIMEOUT_AFTER, "sendPhoto")
    await ann.says("/play race easy", to=group)
    await ann.says(right(group), to=group)
    assert len({deal.text for deal in deals(group)}) == 1
    assert "Ann · 3 points" in text(await ann.says("/top", to=group, after=4))


async def test_a_hands_clock_starts_when_its_deal_gets_through(world, group, ann):
    world.telegram.flood(group, 61)
    await ann.says("/play race", to=group)
    await world.wait(149)
    assert "✅" in text(await ann.says(right(group), to=group, after=0.5))


async def test_a_deal_that_waits_too_long_pauses_the_match(world, group, ann):
    world.telegram.flood(group, 600)
    await ann.says("/play race", to=group)
    await world.wait(3600)
    assert [message.text[0] for message in group.messages] == ["⏸"]
    await ann.taps("Go on", on=group)
    assert "Hand 1 of 5" in group.last_message.text


async def test_a_deal_that_arrived_unrecorded_can_be_won_during_the_outage(world, group, ann):
    world.telegram.fail(Fault.TIMEOUT_AFTER, "sendPhoto")
    await ann.says("/play race", to=group)
    await world.stop()
    await ann.says(right(group), to=group)
    await world.wait(3600)
    await start_unsettled(world)
    await world.driver.run_due()
    await world.wait(2)
    assert "✅ Ann got it" in text(group.messages)


async def test_a_picture_that_never_gets_through_is_left_out(world, group, ann):
    world.telegram.fail(Fault.TIMEOUT_BEFORE, "sendPhoto", times=math.inf)
    await ann.says("/play race", to=group)
    await world.wait(5)
    assert [deal.photo for deal in deals(group)] == [None]


@pytest.mark.parametrize("gateway", NOT_TELEGRAM, ids=repr)
async def test_only_telegrams_own_error_counts_as_its_word(world, group, ann, bo, gateway):
    for method in ("getMe", "getUpdates", "sendPhoto", "sendMessage"):
        world.telegram.fail(gateway, method)
    with pytest.raises(TelegramError) as outage:
        await world.restart()
    assert is_passing(outage.value)
    await ann.says("/play race 3 3 8 8", to=group)
    await bo.says("8/(3-8/3)", to=group)
    await world.wait(1)
    assert [message.text[0] for message in group.messages] == ["🃏", "✅"]
    assert not any(fault.times for fault in world.telegram.faults)


@pytest.mark.parametrize(("seconds", "copies"), [(11, 1), (60, 1), (600, 2)])
async def test_a_held_send_is_waited_for_and_repeated_once_at_most(world, ann, seconds, copies):
    world.telegram.fail(Held(seconds), "sendMessage", times=math.inf)
    await ann.says("/24 8 3 8 3")
    await world.wait(3600)
    assert len(ann.chat.messages) == copies


async def test_a_refused_admin_check_is_settled_by_the_list_of_admins(world, group, ann, bo, cy):
    group.hides_members = True
    await bo.says("/play race", to=group)
    assert "Only whoever started" in text(await cy.says("/stop", to=group))
    assert "One way" in text(await ann.says("/skip", to=group))


@pytest.mark.parametrize("status", ["administrator", "member"])
async def test_an_admin_check_that_gets_no_answer_changes_nothing(
    world, group, ann, bo, monkeypatch, status
):
    monkeypatch.setattr("bot.tg.outbound.consumer.ERRAND_TRIES", 1)
    await ann.makes_bot(status, group)
    await world.set_privacy()
    world.telegram.fail(Fault.SERVER_ERROR, "getChatMember", times=2)
    await bo.says("/play@twentyfour_bot race", to=group)
    assert "couldn’t find out" in text(await ann.says("/skip", to=group))
    assert "One way" in text(await ann.says("/skip", to=group))
    await world.wait(5)
    assert ("eply" in deals(group)[-1].text) == (status == "member")  # the bot's own rights


@pytest.mark.parametrize("as_timedelta", ["0", "1"])
async def test_a_429_is_read_in_either_of_ptbs_forms(world, ann, monkeypatch, as_timedelta):
    monkeypatch.setenv("PTB_TIMEDELTA", as_timedelta)
    world.telegram.flood(ann.chat, 8)
    await ann.says("/24 8 3 8 3")
    await world.wait(20)
    first, second = tries(world, "sendMessage")
    assert second - first == 7


async def test_a_429_at_the_start_is_waited_out(world, ann, monkeypatch):
    monkeypatch.setattr("bot.tg.client.api.retry_after", lambda _: 0)
    world.telegram.fail(Fault.TOO_MANY, "getMe", times=5)
    await world.restart()
    assert await ann.says("/24 8 3 8 3")


async def test_being_logged_out_is_explained(world):
    world.telegram.fail(Fault.LOGGED_OUT, "getMe")
    with pytest.raises(SetupError, match=r"logged out .* TELEGRAM_API_URL"):
        await world.restart()


async def test_an_admin_check_is_not_retried_for_ever(world, group, ann, bo, impatient):
    await bo.says("/play race", to=group)
    world.telegram.fail(Fault.SERVER_ERROR, "getChatMember", times=3)
    assert "One way" in text(await ann.says("/skip", to=group))
    world.telegram.fail(Fault.SERVER_ERROR, "getChatMember", times=math.inf)
    assert "couldn’t find out" in text(await ann.says("/stop", to=group))


async def test_one_failed_call_does_not_keep_the_bot_from_starting(world, ann):
    world.telegram.fail(Fault.SERVER_ERROR, "getMe")
    await world.restart()
    assert await ann.says("/24 8 3 8 3")


@pytest.mark.parametrize(("outage", "timed_out"), [(200, False), (400, True)])
async def test_deadlines_wait_for_polling_but_not_for_ever(world, group, ann, outage, timed_out):
    await ann.says("/play race", to=group)
    world.telegram.fail(Fault.DROPPED, "getUpdates")
    with pytest.raises(TelegramError):
        await world.settle()
    world.clock.now += outage
    await world.driver.run_due()
    assert ("⏰" in text(group.messages)) == timed_out


async def test_health_recovers_when_a_failing_reply_is_no_longer_wanted(world, group, ann):
    await ann.says("/play race 1", to=group)
    world.telegram.fail(Fault.SERVER_ERROR, "sendMessage", times=math.inf)
    await ann.says(wrong(group), to=group)
    await world.wait(70)
    assert world.app.problems() == ["sending has stalled"]
    world.telegram.recover()
    await ann.kicks_bot(group)
    await world.wait(60)
    await world.settle()
    assert world.app.problems() == []


async def test_a_revoked_token_is_named(world):
    world.telegram.revoke_token()
    with pytest.raises(SetupError, match="rejects TELEGRAM_BOT_TOKEN"):
        await world.app.polling.run()


# The database fails, or an update does.


async def test_nothing_is_confirmed_while_the_disk_is_full(world, ann, impatient, caplog):
    await pragma(world, "max_page_count=1")  # which stands for as many as it has
    for _ in range(25):
        world.telegram.say(ann.user, "/24 " + "8 " * 400)
    settling = asyncio.create_task(world.settle())
    while caplog.text.count("disk is full") < 3 and not settling.done():
        await asyncio.sleep(0.001)
    assert len(world.telegram.updates) == 25
    await pragma(world, "max_page_count=1000000")
    await settling
    await world.wait(30)
    assert len(ann.chat.messages) == 25
    assert "too fast" not in text(ann.chat.messages)


async def test_an_update_that_always_fails_gets_an_apology(world, ann, bo, monkeypatch, caplog):
    def faulty(chat, request, *rest):
        outcome = apply(chat, request, *rest)
        if "6 6 6 6" in repr(request):
            raise ZeroDivisionError
        return outcome

    apply = rules.apply
    monkeypatch.setattr(rules, "apply", faulty)
    for person, cards in ((bo, "1 2 3 4"), (ann, "6 6 6 6"), (ann, "8 3 8 3"), (bo, "1 2 1 2")):
        world.telegram.say(person.user, f"/24 {cards}")
    await world.wait(1)
    assert [message.text.split()[0] for message in ann.chat.messages] == ["Sorry,", "✅"]
    assert [message.text.split()[0] for message in bo.chat.messages] == ["✅", "❌"]
    assert [record.exc_info[0] for record in caplog.records] == [ZeroDivisionError]


@pytest.mark.parametrize("chat", [None, {"id": 2**70, "type": "private"}])
async def test_an_update_that_cannot_be_read_or_stored_is_passed(world, ann, caplog, chat):
    message = world.telegram.say(ann.user, "/24 1 2 1 2")
    world.telegram.push("message", {**message.to_json(), "chat": chat})
    await ann.says("/24 8 3 8 3", after=0)
    assert [message.text[0] for message in ann.chat.messages] == ["❌", "✅"]
    assert "was passed" in caplog.text
    assert not world.telegram.updates


@pytest.mark.parametrize("body", ["{", '{"chat": 1, "action": ["Unheard", {}], "at": 0}'])
async def test_a_stored_request_that_cannot_be_read_is_passed(world, ann, body):
    await sql(world, insert(schema.inbox).values(chat=1, alarm=False, due=1, body=body))
    assert await ann.says("/24 8 3 8 3")
    assert await rows(world, schema.inbox) == 0


async def test_a_chat_that_cannot_be_read_holds_up_no_other(world, group, ann, bo):
    await ann.says("/play race", to=group)
    await sql(world, update(schema.chats).values(state="{"))
    world.telegram.say(ann.user, right(group), group)
    world.telegram.say(bo.user, "/24 8 3 8 3")
    await world.wait(1)
    assert bo.chat.last_message.text.startswith("✅")
    assert group.last_message.text.startswith("Sorry")


# What is handled is not kept.


async def test_only_results_stay_in_the_database(world, group, ann, bo):
    await ann.says("/24 8 3 8 3")
    await ann.says("/play race 1", to=group)
    await bo.says(right(group), to=group)
    await world.wait(100)
    passing = (schema.inbox, schema.outbox, schema.updates, schema.lookups)
    assert [await rows(world, table) for table in passing] == [0, 0, 1 + 3, 1]  # the bot's id too
    await world.restart(down_for=4 * DAY)
    assert [await rows(world, table) for table in passing] == [0, 0, 1, 0]
    assert await rows(world, schema.results) == 1
