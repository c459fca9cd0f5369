"""Everything that can happen to a chat, and everyone who can turn up in one."""

import pytest
from sqlalchemy import func, update

from bot.storage import schema, upkeep
from tests.chat.play import deals, right, text, wrong
from tests.standin.chats import commands


async def assert_nothing_is_left(world):
    await world.wait(24 * 3600)
    calls = len(world.telegram.calls)
    await world.wait(3 * 24 * 3600)
    assert {call.method for call in world.telegram.calls[calls:]} <= {"getUpdates"}
    assert await world.app.database.run(upkeep.census) == upkeep.Census(0, 0, 0, None)


async def test_the_game_settings_and_scores_follow_a_group_that_is_upgraded(world, ann, bo):
    group = world.group(kind="group")
    await ann.says("/settings deck 1-9", to=group)
    await ann.says("/play race 3 easy", to=group)
    await bo.says(right(group), to=group)
    await world.wait(5)
    answer = right(group)
    assert await ann.upgrades(group) == []
    assert text(await bo.says(answer, to=group)).startswith("✅")
    await world.wait(100)
    assert "🥇 Bo · 6 points" in group.last_message.text
    assert "Bo · 6 points" in text(await ann.says("/top", to=group, after=5))
    assert "Deck: 1-9" in text(await ann.says("/settings", to=group))


async def test_an_upgrade_while_the_bot_is_down(world, ann, bo):
    group = world.group(kind="group")
    await world.restart(allowed_chats={group.id})
    await ann.says("/play race 2", to=group)
    answer = right(group)
    async with world.down():
        await ann.upgrades(group)
        await bo.says(answer, to=group)
    assert group.last_message.text.startswith("✅")
    await world.wait(95)
    assert group.last_message.text.startswith("⏰")


async def test_a_sealed_match_follows_an_upgrade(world, ann, bo):
    group = world.group(kind="group")
    (lobby,) = await ann.says("/play sealed", to=group)
    await ann.taps("Join", on=lobby)
    await ann.taps("begin", on=lobby)
    answer = right(group)
    await ann.upgrades(group)
    await ann.says(answer)
    assert group.last_message.text.startswith("✅ Ann got it")


@pytest.mark.parametrize("how", ["kicks_bot", "mutes_bot"])
async def test_a_bot_that_is_removed_or_muted_leaves_nothing_stuck(world, group, ann, how):
    await ann.says("/play race", to=group)
    await getattr(ann, how)(group)
    await assert_nothing_is_left(world)
    await ann.makes_bot("member", group)
    assert "Hand 1 of 5" in text(await ann.says("/play race", to=group))


async def test_a_group_that_removes_the_bot_gets_no_more_daily_posts(world, group, ann):
    await ann.says("/settings daily on", to=group)
    await ann.kicks_bot(group)
    await assert_nothing_is_left(world)


async def test_a_user_who_blocks_the_bot_can_come_back(world, ann):
    await ann.says("/blitz")
    await ann.blocks_bot()
    await assert_nothing_is_left(world)
    await ann.makes_bot("member")
    assert "🃏" in text(await ann.says("/play"))


@pytest.mark.parametrize("how", ["closes_topic", "deletes"])
async def test_a_topic_that_is_closed_or_deleted_ends_its_game(world, ann, how):
    topic = await ann.opens_topic(world.group(forum=True))
    await ann.says("/play race", to=topic)
    await getattr(ann, how)(topic)
    await assert_nothing_is_left(world)


async def test_a_deleted_deal_or_answer_stops_nothing(world, group, ann, bo):
    (deal,) = await ann.says("/play race", to=group)
    answer = right(group)
    await ann.deletes(deal)
    assert "A match is on" in text(await bo.says("/play race", to=group))
    async with world.down():
        await bo.says(answer, to=group)
        await ann.deletes(bo.last_said)
    assert group.last_message.text.startswith("✅")


async def test_where_photos_are_forbidden_the_deal_is_text(world, group, ann):
    group.photos_allowed = False
    await ann.says("/play race", to=group)
    await world.wait(1)
    assert group.last_message.photo is None
    assert text(await ann.says(right(group), to=group)).startswith("✅")


async def test_a_picture_that_telegram_has_forgotten_is_uploaded_again(world, ann):
    await ann.says("/play 3 3 8 8")
    world.telegram.forget_photos()
    await ann.says("/play 3 3 8 8", after=5)
    assert deals(ann.chat)[1].photo


async def test_allowed_chats(world, group, ann, bo):
    other = world.group()
    await world.restart(allowed_chats={group.id, ann.id})
    assert await ann.says("/24 1 2 3 4", to=other) == await bo.says("/24 1 2 3 4") == []
    assert await bo.asks_inline("1 2 3 4") is None
    assert await bo.says("/24 1 2 3 4", to=group) and await ann.says("/24 1 2 3 4")


async def test_an_allowed_groups_players_are_served_for_its_games_alone(world, group, ann, bo):
    await world.restart(allowed_chats={group.id})
    await ann.says("/play 1 sealed", to=group)
    await bo.taps("Join", on=group)
    await ann.taps("begin", on=group)
    assert await bo.says("/blitz") == []
    await bo.says(right(group))
    assert group.last_message.text.startswith("✅ Bo got it")

    await ann.says("/daily", to=group, after=30)
    await bo.taps("Play it", on=group)
    assert "Streak: 1 day" in text(await bo.says(right(bo.chat)))
    assert await bo.says("/play", after=5) == []
    assert "🃏" not in text(await ann.says(f"/start daily_{group.id}_guess"))


async def test_an_anonymous_admin_runs_a_match_but_never_scores(world, group, ann, bo):
    await bo.says("/play race", to=group)
    assert "can’t score" in text(await ann.says(right(group), to=group, mask="anonymous"))
    await world.wait(5)
    assert "One way" in text(await ann.says("/skip", to=group, mask="anonymous"))
    assert "Match over" in text(await ann.says("/stop", to=group, mask="anonymous"))
    assert "🃏" in text(await ann.says("/play race", to=group, mask="anonymous"))
    assert "Nobody has scored" in text(await bo.says("/top", to=group, after=5))


@pytest.mark.parametrize("mask", ["channel", "linked channel", None])
async def test_channels_and_bots_never_score_or_stop_a_match(world, group, ann, mask):
    outsider = world.person("Out", is_bot=mask is None)
    await ann.says("/play race", to=group)
    assert "Only whoever" in text(await outsider.says("/stop", to=group, mask=mask))
    assert "can’t score" in text(await outsider.says(right(group), to=group, mask=mask))
    assert "Nobody has scored" in text(await ann.says("/top", to=group, after=5))


async def test_admin_rights_are_checked_when_they_are_used(world, group, ann, bo):
    await bo.says("/play race", to=group)
    assert "One way" in text(await ann.says("/skip", to=group))
    await world.wait(5)
    ann.becomes("member", group)
    assert "Only whoever" in text(await ann.says("/skip", to=group))


async def test_an_admins_skip_that_is_overtaken_spares_the_next_hand(world, group, ann, bo):
    await bo.says("/play race", to=group)
    async with world.down():
        await ann.says("/skip", to=group)
        await bo.says(right(group), to=group)
    await world.wait(10)
    assert "One way" not in text(group.messages)


async def test_old_foreign_and_made_up_buttons_change_nothing(world, group, ann, bo):
    other = world.group()
    (foreign,) = await ann.says("/play race", to=other)
    (old,) = await ann.says("/play race easy", to=group)
    await ann.says("/skip", to=group)
    await world.wait(5)
    cue = group.last_message.buttons[0].data.partition("|")[2]
    made_up = ["", "Hint", "Hint|", "Hint|x|y", "Skip|", "Stop|", "Top|x|y", "Accept|\0", "|"]
    made_up += [f"Alarm|{cue}", f"Submit|{cue}|1|0", f"Skip|{cue}", f"Press|{cue}|0", "Accept|x"]
    made_up += [f"Begin|{cue}", f"Forget|{ann.id}", "Forget|" + "9" * 50, "Configure|hands|1"]
    before = list(group.messages)
    for data in [old.buttons[0].data, foreign.buttons[0].data, *made_up]:
        assert await bo.taps_data(data, group) is not None, data
    assert group.messages == before
    assert "+3" in text(await bo.says(right(group), to=group))


@pytest.mark.parametrize(
    "name",
    [
        "<b>Bo</b> & <a href='x'>",
        "@everyone /stop #tag t.me/x",
        "\u202eBo\u202d",
        "عمر",
        "👨‍👩‍👧" * 12 + "🎉" * 4,
        "🃏 1 2 3 4 ✅",
        "{name} {0} %s'; --",
        "\u200b",
    ],
)
async def test_names_stay_plain_text(world, group, ann, name):
    odd = world.person(name)
    await ann.says("/play race 1", to=group)
    verdict = text(await odd.says(wrong(group), to=group))
    await odd.says(right(group), to=group)
    await world.wait(3)
    (board,) = await odd.says("/top", to=group)
    await odd.says("/me", to=group)
    assert len(board.text.splitlines()) == 2
    assert [entity.kind for entity in board.body.entities] == ["bold"]
    assert "✅" not in verdict and len(deals(group)) == 1
    assert "\u202e" not in text(group.messages)
    assert not world.telegram.mentions and not commands(board)


async def test_a_match_among_a_posts_comments_stays_there(world, group, ann, bo):
    comments = world.telegram.post_in_channel(group)
    await ann.says("/play race 2", to=comments)
    await world.wait(200)
    assert len(deals(comments)) == 2 and comments.messages == group.messages
    await bo.taps("Play again", on=comments)
    assert len(deals(comments)) == 3


@pytest.mark.parametrize("join", ["before", "between", "after"])
async def test_an_upgrade_greets_nobody_and_keeps_the_menu_and_the_bots_rank(world, ann, join):
    await world.set_privacy()
    group = world.group(kind="group")
    await ann.makes_bot("administrator", group)
    await ann.says("/settings language es", to=group, after=5)
    await ann.says("/play race", to=group)
    before = len(group.messages)
    await ann.upgrades(group, join=join)
    await world.wait(10)
    assert len(group.messages) == before
    assert "partida" in world.telegram.menus[group.id, ""]["play"]
    assert "Escribe" in text(await ann.says("/help", to=group))


async def test_a_sealed_player_plays_in_a_topic_of_their_private_chat(world, group, ann, bo):
    world.telegram.private_topics = True
    topic = await bo.opens_topic(bo.chat)
    (lobby,) = await ann.says("/play 2 sealed", to=group)
    await bo.taps("Join", on=lobby)
    await ann.taps("begin", on=lobby)
    assert "✅" in text(await bo.says(right(group), to=topic))
    await world.wait(8)
    assert len(deals(group)) == 2 and topic.hand == group.hand


async def test_a_channels_direct_messages_are_passed_over(world, ann):
    assert await ann.says("/play", to=world.group(kind="direct messages")) == []


async def test_our_own_inline_results_are_nobodys_answer(group, ann, bo):
    await ann.says("/play race 1 2 3 4", to=group)
    await bo.says("/play 1 2 3 4")
    for result in await bo.asks_inline("1 2 3 8"):
        for chat in (group, bo.chat):
            await bo.picks(result, to=chat, after=7)
    assert len(group.messages) == len(bo.chat.messages) == 1


async def test_what_is_forwarded_is_no_command_and_wins_nothing(world, group, ann, bo):
    await bo.says("/stop")
    stop = bo.last_said
    await ann.says("/play race", to=group)
    await ann.forwards(stop, to=group)
    assert len(group.messages) == 1
    await ann.says(right(group))
    await bo.forwards(ann.last_said, to=group)
    assert "deal another" in group.last_message.text


async def test_an_unreadable_game_is_dropped_and_the_settings_stay(world, group, ann, bo):
    await ann.says("/settings deck 1-9", to=group)
    await ann.says("/play race", to=group)
    spoilt = func.replace(schema.chats.c.state, '"played":0', '"played":"some"')
    await world.app.database.run(lambda t: t.execute(update(schema.chats).values(state=spoilt)))
    assert "couldn’t read the game" in text(await bo.says(right(group), to=group))
    assert "Deck: 1-9" in text(await ann.says("/settings", to=group, after=30))
    assert "🃏" in text(await ann.says("/play race", to=group))
    assert text(group.messages).count("couldn’t read") == 1
