"""More to say than Telegram allows: crowds, floods, 429s and full queues."""

import asyncio
import random
import re

import pytest

from bot.service import arrivals, batch, searches
from bot.storage import upkeep
from bot.tg.outbound import consumer, queues
from bot.views.replies import Kind, Reply
from tests.chat.crowd import Crowd
from tests.chat.play import deals, right, text, wrong
from tests.standin import Fault

TOO_FAST = "too fast"


@pytest.fixture(autouse=True)
def no_429_is_our_fault(telegram):
    yield
    assert telegram.limits.hits == []


def crowd(world, size):
    return [world.person(f"P{number}") for number in range(size)]


def pours(person, words, times, to=None):
    """Many messages in one instant."""
    for _ in range(times):
        person._telegram.say(person.user, words, to)


def census(world):
    return world.app.database.run(upkeep.census)


@pytest.mark.parametrize("lengths", [[3] * 10, [25, 3, 3, 4, 3, 3, 3, 18, 3, 3]])
async def test_a_crowd_never_delays_a_result_or_a_deal(world, group, ann, lengths):
    players, rng = crowd(world, 30), random.Random(24)
    await ann.says("/play race 10", to=group)
    for number, seconds in enumerate(lengths, 1):
        assert len(deals(group)) == number
        for _ in range(seconds):
            for player in rng.sample(players, 4):
                world.telegram.say(player.user, wrong(group), group)
            await world.wait(1)
        winner = rng.choice(players)
        assert f"✅ {winner.name} got it" in text(await winner.says(right(group), group, after=0))
        await world.wait(5)
    await world.wait(5)
    assert "Match over" in group.last_message.text
    assert "❌" in text(group.messages)


async def win_at_once(world, group, players, hands):
    """Each hand is won in a second, amid wrong answers. Yields after each win."""
    for number in range(hands):
        for player in players[:3]:
            await player.says(wrong(group), to=group, after=0.3)
        yield await players[number].says(right(group), to=group, after=0.1)
        await world.wait(5)


async def until_a_result_is_held(world, group):
    players = crowd(world, 30)
    await players[0].says("/play race 30", to=group)
    winners = iter(players)
    async for said in win_at_once(world, group, players, 30):
        winner = next(winners)
        if "got it" not in text(said):
            return players[0], f"{winner.name} got it"
    pytest.fail("the budget was never short")


async def test_results_share_the_deals_messages_when_hands_are_won_at_once(world, group):
    players, won = crowd(world, 30), 0
    await players[0].says("/play race 30", to=group)
    async for said in win_at_once(world, group, players, 30):
        won += 1
        assert len(deals(group)) == won and (won > 3 or "got it" in text(said))
    await world.wait(10)
    assert re.findall(r"(P\d+) got it", text(group.messages)) == [each.name for each in players]
    assert "Match over" in group.last_message.text and (await census(world)).outbox == 0


@pytest.mark.parametrize("upset", ["stop", "restart", "deal withdrawn", "deal refused", "too long"])
async def test_a_result_that_waits_for_a_deal_is_never_lost(world, group, upset, monkeypatch):
    starter, result = await until_a_result_is_held(world, group)
    match upset:
        case "stop":
            assert result in text(await starter.says("/stop", to=group))
        case "restart":
            await world.restart()
        case "deal withdrawn":
            world.telegram.flood(group, 20)
            await starter.says("/skip", to=group, after=10)
        case "deal refused":
            world.telegram.fail(Fault.REFUSED, "sendPhoto")
            world.telegram.fail(Fault.REFUSED, "sendMessage")
        case "too long":
            monkeypatch.setattr(queues, "CAPTION_LENGTH", 60)
    await world.wait(70)
    (told,) = (message for message in group.messages if result in message.text)
    assert upset == "restart" or "🃏" not in told.text


@pytest.mark.parametrize("counted", [False, True])
async def test_a_crowd_answers_a_party_in_secret(world, counted):
    world.telegram.ephemeral_counts = counted
    party = Crowd(world.telegram, world.wait, players=40)
    await party.play(hands=3)
    assert max(party.results_late_by(), party.deals_late_by()) < 1
    assert party.wrong_scores() == 0
    solved, waits = party.solved_messages(), party.verdict_waits()
    assert len(solved) >= 2 and all(true for _, true in solved)
    if counted:
        assert world.telegram.limits.hits.pop()
    else:
        assert max(waits) == 0 and solved[0][0] == 0


async def answer_in_secret(world, group, players, every=0.0):
    for player in players:
        world.telegram.say(player.user, f"/a {wrong(group)}", group, secret=True)
        await world.wait(every) if every else None
    await world.wait(0.01)


async def test_one_429_teaches_every_group_that_secret_verdicts_count(world, group, ann):
    world.telegram.ephemeral_counts, other, players = True, world.group(), crowd(world, 25)
    await ann.says("/play", to=group)
    await answer_in_secret(world, group, players, every=1.5)
    assert world.telegram.limits.hits.pop()[0] == "group"
    await ann.says("/play race", to=other)
    await answer_in_secret(world, other, players, every=1.5)
    assert text(other.secrets).count("❌") > 8
    assert "got it" in text(await ann.says(right(other), to=other))
    assert "❌" not in text(group.messages + other.messages)


@pytest.mark.parametrize("answered", [1, 25])
async def test_a_429_with_another_cause_holds_up_no_secret_verdict(world, group, ann, answered):
    players = crowd(world, 60)
    await ann.says("/play", to=group)
    await answer_in_secret(world, group, players[:answered], every=0.2)
    world.telegram.fail(Fault.TOO_MANY, "sendMessage")
    await answer_in_secret(world, group, players[answered:])
    await world.wait(1)
    assert all(group.secrets_for(player)[-1].text.startswith("❌") for player in players)


async def test_a_looser_limit_is_learnt_when_it_stops_both_kinds_of_message(world, group, ann):
    players = crowd(world, 30)
    await ann.says("/play", to=group)
    await answer_in_secret(world, group, players, every=0.2)
    world.telegram.ephemeral_counts = True
    world.telegram.flood(group, 5)
    await ann.says(f"/a {right(group)}", to=group, secret=True)
    await world.wait(10)
    await answer_in_secret(world, group, players)
    assert world.telegram.limits.hits == []


async def test_secret_verdicts_keep_to_the_overall_limit_if_it_applies(world, ann):
    world.telegram.ephemeral_counts = True
    groups, players = [world.group() for _ in range(60)], crowd(world, 60)
    for group, player in zip(groups, players, strict=True):
        await player.says("/play", to=group, after=0.1)
    for wave in range(2):
        await world.wait(10)
        for group, player in zip(groups, players, strict=True):
            world.telegram.say(player.user, f"/a {wrong(group)}", group, secret=True)
        await ann.says("/24 8 3 8 3", after=0.5)
        await world.wait(0.05)
        assert len(ann.chat.messages) == 2 * wave
        await world.wait(4)
        assert {limit for limit, *_ in world.telegram.limits.hits} == (
            set() if wave else {"overall"}
        )
        world.telegram.limits.hits.clear()
    assert all(text(group.secrets).count("❌") == 2 for group in groups)


async def test_every_topics_result_has_a_place_kept(world, ann):
    forum, players = world.group(forum=True), crowd(world, 30)
    topics = [await ann.opens_topic(forum) for _ in range(3)]
    for topic in topics:
        await ann.says("/play race", to=topic)
    for player in players:
        await player.says("/help", to=forum, after=1.8)
    for topic in topics:
        assert "✅" in text(await ann.says(right(topic), to=topic))


async def test_verdicts_are_merged(world, group, ann):
    players = crowd(world, 12)
    await ann.says("/play race", to=group)
    for player in players:
        await player.says(wrong(group), to=group, after=0.1)
    await world.wait(10)
    verdicts = group.messages[1:]
    assert [line.split()[1] for line in text(verdicts).splitlines()] == [
        f"{player.name}:" for player in players
    ]
    assert len(verdicts) <= 3


async def test_verdicts_are_dropped_when_their_hand_is_over(world, group, ann):
    await ann.says("/play race", to=group)
    for player in crowd(world, 12):
        await player.says(wrong(group), to=group, after=0.1)
    (result,) = await ann.says(right(group), to=group, after=0)
    await world.wait(60)
    assert "❌" not in text(group.messages[group.messages.index(result) :])
    assert (await census(world)).outbox == 0


async def test_a_429_pauses_only_its_chat_and_for_as_long_as_it_says(world, group, ann, bo):
    other = world.group()
    world.telegram.flood(group, 31)
    assert await ann.says("/24 8 3 8 3", to=group) == []
    assert await bo.says("/24 8 3 8 3", to=other)
    assert await ann.says("/24 8 3 8 3")
    await world.wait(28)
    assert len(group.messages) == 1
    assert sum(call.params.get("chat_id") == group.id for call in world.telegram.calls) == 2


@pytest.mark.parametrize("restart_after", [0, 5, 30])
async def test_a_restart_in_a_busy_group_earns_no_429(world, group, restart_after):
    for player in crowd(world, 40):
        pours(player, "/24 8 3 8 3", 1, group)
    await world.wait(restart_after)
    for _ in range(2):
        await world.restart()
    await world.wait(200)
    assert len(group.messages) == 40


async def test_a_call_that_timed_out_counts_against_the_budget(world, group):
    world.telegram.fail(Fault.TIMEOUT_AFTER, "sendMessage", times=4)
    for player in crowd(world, 25):
        await player.says("/24 8 3 8 3", to=group, after=0)
    await world.wait(200)
    assert len(group.messages) == 25 + 2  # two replies time out twice each


async def test_many_chats_are_served_within_the_overall_limit(world):
    players = crowd(world, 80)
    for player in players:
        pours(player, "/24 8 3 8 3", 1)
    await world.wait(3)
    assert all(player.chat.messages for player in players)


async def test_posts_that_nobody_waits_for_go_last(world, ann):
    groups = [world.group() for _ in range(200)]
    for row, group in enumerate(groups, 10**6):
        world.app._consumer.take(row, Reply(group.id, "Good morning", kind=Kind.POST))
    await world.settle()
    await ann.says("/24 8 3 8 3")
    await world.wait(0.1)
    assert ann.chat.messages and not groups[-1].messages
    await world.wait(10)
    assert all(group.messages for group in groups)


async def test_waiting_posts_do_not_fill_the_outbox(world, ann, monkeypatch):
    monkeypatch.setattr(batch, "OUTBOX_HOLDS", 3)
    groups = [world.group() for _ in range(5)]
    for group in groups:
        await ann.says("/settings daily on", to=group)
        world.telegram.flood(group, 25 * 3600)
    await world.wait(23 * 3600)
    assert (await census(world)).outbox == 5
    assert await ann.says("/24 8 3 8 3")


async def test_a_chat_keeps_its_turn_however_much_it_says(world, ann):
    await world.restart(messages_per_second=1)
    for second, player in enumerate(crowd(world, 10)):
        pours(player, "/help", 2)
        await ann.says("/help", after=1 if second else 0)
    assert len(ann.chat.messages) >= 2


async def test_one_who_floods_is_slowed_and_told_once(world, ann, bo):
    pours(ann, "/24 8 3 8 3", 90)
    assert await bo.says("/24 8 3 8 3", after=0)
    await world.wait(60)
    assert len(ann.chat.messages) == 30 + 1
    assert text(ann.chat.messages).count(TOO_FAST) == 1
    assert "✅" in text(await ann.says("/24 8 3 8 3"))


async def test_one_who_floods_a_group_does_not_spend_the_others_budget(world, group, ann, bo):
    for _ in range(14):
        pours(ann, "/24 1 2 1 2", 10, group)
        await world.wait(5)
    assert text(group.messages).count(TOO_FAST) == 1
    await bo.says("/24 8 3 8 3", to=group, after=0)
    await world.wait(1)
    assert "✅" in text(group.messages)


async def test_one_who_floods_a_match_does_not_silence_its_verdicts(world, group, ann, bo):
    await bo.says("/play race", to=group)
    pours(ann, "/help", 15, group)
    await bo.says(wrong(group), to=group, after=20)
    await world.wait(6)
    assert "❌ Bo" in text(group.messages)


@pytest.mark.parametrize("playing", [False, True])
async def test_talk_is_no_flood(world, group, ann, playing):
    await ann.says("/play race" if playing else "hello", to=group)
    pours(ann, "back in 5-10 min", 90, group)
    await world.settle()
    assert TOO_FAST not in text(group.messages)
    assert "✅" in text(await ann.says(right(group) if playing else "/24 8383", group, after=0))


async def test_a_backlog_is_no_flood(world, ann):
    async with world.down():
        for _ in range(50):
            await ann.says("/24 8 3 8 3", after=2)
    await world.wait(60)
    assert text(ann.chat.messages).count("✅") == 50


async def test_a_flood_of_taps_is_told_once_and_costs_no_answer(world, group, ann):
    (deal,) = await ann.says("/play race", to=group)
    taps = [world.telegram.tap(ann.user, deal, deal.buttons[0].data) for _ in range(90)]
    assert "✅" in text(await ann.says(right(group), to=group, after=0))
    assert sum(TOO_FAST in (tap.answer or "") for tap in taps) == 1


async def test_a_chats_queue_is_bounded_and_keeps_the_deal(world, group, ann, monkeypatch):
    monkeypatch.setattr(queues, "QUEUE_HOLDS", 10)
    world.telegram.flood(group, 60)
    await ann.says("/play race", to=group)
    for player in crowd(world, 30):
        await player.says("/help", to=group, after=0)
    assert (await census(world)).outbox == 10
    await world.wait(60)
    assert deals(group)


async def test_full_queues_hold_updates_back_and_lose_none(world, monkeypatch):
    monkeypatch.setattr(arrivals, "INBOX_HOLDS", 1)
    monkeypatch.setattr(batch, "OUTBOX_HOLDS", 1)
    ann, bo, cy = crowd(world, 3)
    world.telegram.flood(ann.chat, 10)
    await ann.says("/help")
    await bo.says("/help")
    pours(cy, "/help", 1)
    polling = asyncio.create_task(world.app.polling.poll(0))
    async with asyncio.timeout(20):
        while world.app.intake.behind_for is None:
            await asyncio.sleep(0.001)
    held = await census(world)
    assert (held.outbox, held.inbox, len(world.telegram.updates)) == (1, 1, 1)
    world.clock.now += 10
    await world.driver.run_due()
    await polling
    await world.wait(1)
    assert [len(person.chat.messages) for person in (ann, bo, cy)] == [1, 1, 1]


async def test_admin_checks_leave_connections_for_the_rest(world, ann, monkeypatch):
    async def slowly(token, method, params):
        under_way.append(method)
        most.append(under_way.count("getChatMember"))
        await asyncio.sleep(0)
        under_way.remove(method)
        return await respond(token, method, params)

    monkeypatch.setattr(consumer, "ERRANDS_AT_ONCE", 2)
    await world.restart()
    respond, under_way, most = world.telegram.api.respond, [], []
    monkeypatch.setattr(world.telegram.api, "respond", slowly)
    for _ in range(5):
        pours(ann, "/play", 1, world.group())
    await world.settle()
    assert max(most) == 2


async def test_one_user_cannot_fill_the_queue_of_big_hands(world, monkeypatch):
    monkeypatch.setattr(searches, "BIG_QUEUE_HOLDS", 5)
    await world.restart()
    players = crowd(world, 4)
    for player, times in zip(players, (10, 1, 1, 1), strict=True):
        pours(player, "/24 1 2 3 4 5 6", times)
    await world.wait(20)
    said = [text(player.chat.messages) for player in players]
    assert [each.count("✅") for each in said] == [3, 1, 1, 0]
    assert [each.count("still working") for each in said] == [7, 0, 0, 1]
