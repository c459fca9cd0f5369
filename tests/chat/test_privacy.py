"""What is stored, and /forget."""

import pytest
from sqlalchemy import select

from bot.storage import schema
from tests.chat.play import accept, cards, everything_stored, exported, forget, right, text


async def test_a_groups_talk_is_never_stored(world, group, ann, bo):
    await ann.says("/play race", to=group)
    before = await everything_stored(world)
    for talk in ("call me on 555-123-4567", "555-123-4567", "my pin is 1 2 3 4", "hello", "2-1"):
        world.telegram.say(bo.user, talk, group)
        await world.app.polling.poll(0)  # stored, if at all, but not yet applied and deleted
        assert await everything_stored(world) == before


async def test_forget_deletes_a_user_everywhere(world, group, ann, bo):
    zed = world.person("Zed")
    await zed.says("/settings zone Tokyo")
    for command in ("/daily", "/blitz", "/play"):
        await zed.says(command, after=3)
        await zed.says(right(zed.chat), after=3)
    _, link = await zed.says("/challenge 3 3 8 8", after=3)
    await ann.opens(link.html)
    await ann.taps("Play it")
    await ann.says("/skip")
    for hands in (2, 3):  # one match that is over, and one that is not
        await zed.says(f"/play race {hands}", to=group, after=60)
        await zed.says(right(group), to=group)
        await world.wait(5)
        await bo.says(right(group), to=group)
    stored = await everything_stored(world)
    assert "Zed" in stored and str(zed.id) in stored

    await forget(zed)
    await world.wait(200)  # for the alarms of the blitz to pass
    stored = await everything_stored(world)
    assert "Zed" not in stored and str(zed.id) not in stored
    assert "Bo" in group.last_message.text and "Zed" not in group.last_message.text
    assert "Bo" in text(await bo.says("/top", to=group))


async def starts_it(world, group, zed, bo):
    await zed.says("/play race 3", to=group)


async def wins_the_hand_before(world, group, zed, bo):
    await bo.says("/play 3 race", to=group)
    await zed.says(right(group), to=group)
    await world.wait(5)


async def comes_just_behind(world, group, zed, bo):
    await bo.says("/play 3 race", to=group)
    await bo.says(right(group), to=group)
    await zed.says(right(group), to=group)


async def finds_a_way(world, group, zed, bo):
    await bo.says("/play all 2 4 8 10", to=group)
    await zed.says("2+4+8+10", to=group)


async def takes_a_hint(world, group, zed, bo):
    await bo.says("/play 3 race", to=group)
    await zed.taps("Hint", on=group)


async def says_no_way(world, group, zed, bo):
    await bo.says("/play 3 traps", to=group)
    await zed.taps("No way", on=group)


async def takes_a_seat(world, group, zed, bo):
    await bo.says("/play 3 sealed", to=group)
    for player in (zed, bo):
        await player.taps("Join", on=group)


async def solves_at_a_seat(world, group, zed, bo):
    await takes_a_seat(world, group, zed, bo)
    await bo.taps("begin", on=group)
    await zed.says(right(group), after=3)


@pytest.mark.parametrize(
    "plays",
    [
        starts_it,
        wins_the_hand_before,
        comes_just_behind,
        finds_a_way,
        takes_a_hint,
        says_no_way,
        takes_a_seat,
        solves_at_a_seat,
    ],
)
async def test_forget_takes_a_user_out_of_a_live_match(world, group, bo, plays):
    zed = world.person("Zed")
    await plays(world, group, zed, bo)
    assert str(zed.id) in await everything_stored(world)
    await forget(zed)
    await world.wait(3)
    stored = await everything_stored(world)
    assert "Zed" not in stored and str(zed.id) not in stored


async def test_forget_needs_that_users_own_tap(group, ann, bo):
    await ann.says("/play")
    await ann.says(right(ann.chat))
    await ann.says("/forget", to=group)
    assert "for someone else" in await bo.taps("Yes, delete", on=group)
    assert "Solved: 1 hand" in text(await ann.says("/me"))


async def test_being_forgotten_does_not_undo_a_look_up(group, ann, bo):
    await ann.says("/play race", to=group)
    await bo.says(cards(group))
    await forget(bo)
    assert "can’t score" in text(await bo.says(right(group), to=group))


async def test_privacy_says_what_is_kept(ann):
    said = text(await ann.says("/privacy"))
    assert "id and name" in said and "/forget" in said


async def test_with_allowed_chats_a_groups_player_is_forgotten_too(world, group, ann):
    await world.restart(allowed_chats={group.id})
    for chat in (group, None):
        zed = world.person("Zed")
        await ann.says("/daily", to=group, after=30)
        await zed.taps("Play it", on=group)
        assert "Zed" in await everything_stored(world)
        await zed.says("/forget", to=chat)
        await zed.taps("Yes, delete", on=chat)
        assert "Zed" not in await everything_stored(world)


@pytest.mark.parametrize("last_move", ["/skip", "/hint"])
async def test_forget_buys_no_second_go(world, ann, bo, last_move):
    _, link = await ann.says("/challenge 3 3 8 8")
    await bo.opens(link.html)
    await bo.taps("Play it")
    await bo.says(last_move)
    await bo.says("/daily", after=3)
    await bo.says(last_move)
    await forget(bo)
    assert "your one go" in text(await bo.opens(link.html, after=3))
    assert "your one go" in text(await bo.says("/daily", after=3))
    await world.wait(24 * 3600)
    assert "🃏" in text(await bo.says("/daily"))


async def test_forget_lifts_no_look_up_however_many_there_were(world, group, ann, bo):
    world.paced = False
    await world.restart()
    await ann.says("/play race", to=group)
    for hand in (cards(group), *(f"0 {n}" for n in range(250))):
        world.telegram.ask_inline(bo.user, hand)
    await forget(bo)
    assert "✅" not in text(await bo.says(right(group), to=group))


async def test_forget_does_not_win_back_a_rank_for_a_daily_hand_that_was_looked_up(ann, bo):
    await ann.says("/daily")
    await bo.says(cards(ann.chat))
    await forget(bo)
    await bo.says("/daily", after=3600)
    assert "No rank today" in text(await bo.says(right(bo.chat)))


async def test_forget_does_not_lift_a_look_up_of_a_challenges_hand(ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    await bo.says("/24 3 3 8 8")
    await forget(bo)
    await bo.says("/help", after=2 * 24 * 3600)
    await accept(bo, link)
    await bo.says("8/(3-8/3)")
    (export,) = await ann.says("/export")
    assert [row["outcome"] for row in exported(export)] == ["looked up"]


async def test_what_forget_leaves_goes_when_its_game_does(world, ann, bo):
    async def traces():
        return await world.app.database.run(lambda t: t.execute(select(schema.traces)).all())

    _, link = await ann.says("/challenge 3 3 8 8")
    await bo.opens(link.html)
    await bo.taps("Play it")
    await bo.says("/daily")
    await bo.says("/24 1 2 3 4")
    await forget(bo)
    assert len(await traces()) == 3 and str(bo.id) not in await everything_stored(world)
    await ann.says("/help", after=2 * 24 * 3600)
    assert len(await traces()) == 2
    await ann.says("/help", after=25 * 3600)
    assert len(await traces()) == 1
    await forget(ann)
    assert await traces() == []


async def test_forget_does_not_make_hints_free(group, ann, bo):
    await ann.says("/play race", to=group)
    await bo.taps("Hint", on=group)
    await forget(bo)
    assert "can’t score" in text(await bo.says(right(group), to=group))


async def test_forget_does_not_let_a_solver_answer_again(group, ann, bo):
    await ann.says("/play", to=group)
    await bo.says(right(group), to=group)
    await forget(bo)
    assert "can’t score" in text(await bo.says(right(group), to=group, after=5))


async def test_a_forgotten_makers_challenge_takes_its_players_answers_along(world, ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    await accept(bo, link)
    await bo.says("8/(3-8/3)")
    assert "8/(3-8/3)" in await everything_stored(world)
    await forget(ann)
    assert "8/(3-8/3)" not in await everything_stored(world)
