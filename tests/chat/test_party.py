"""The usual group game, with its secret answers and its teams."""

import pytest

import solver
from bot.tg.outbound.menus import introduce
from tests.chat.play import deals, labels, right, text, wrong


@pytest.fixture(autouse=True)
async def menus(world):
    """They declare /a to be ephemeral."""
    await introduce(world.app.api)


async def secretly(person, answer, group, **how):
    return text(await person.says(f"/a@twentyfour_bot {answer}", to=group, **how))


def loud(world):
    sent = (call for call in world.telegram.calls if call.method in ("sendMessage", "sendPhoto"))
    public = (call.params for call in sent if "ephemeral_message_parameters" not in call.params)
    return [(p.get("text") or p["caption"])[0] for p in public if not p.get("disable_notification")]


async def test_everyone_who_is_right_scores_and_the_ways_wait(world, group, ann, bo, cy):
    await world.set_privacy()
    await ann.says("/play@twentyfour_bot 1 easy", to=group)
    assert "❌" in await secretly(cy, wrong(group), group)
    for person in (ann, bo, cy):
        assert "✅ Right!" in await secretly(person, right(group), group, after=10)
    await world.wait(10)
    _, solved = group.messages
    assert solved.text.startswith("✅ Solved: Ann, Bo, Cy")
    assert [message.sender for message in group.history].count(cy.user) == 0
    await world.wait(18)
    assert "= 24" in group.messages[2].text and "❌" not in text(group.messages)
    assert "🥇 Ann · 5 points\n🥈 Bo · 4 points\n🥉 Cy · 3 points" in group.last_message.text


async def test_the_start_button_deals_hands_with_several_ways(world, group, ann):
    await ann.says("/help", to=group)
    await ann.taps("Start a match", on=group)
    for _ in range(5):
        assert len(solver.solutions(group.hand)) > 1 and "🏳 Pass" in labels(group.last_message)
        await ann.says(right(group), to=group)
        await world.wait(50 if len(deals(group)) == 1 else 5)


async def test_a_match_makes_two_sounds(world, group, ann, bo):
    await ann.says("/play 3", to=group)
    for _ in range(3):
        await bo.says(wrong(group), to=group, after=5)
        for person in (ann, bo):
            await secretly(person, right(group), group, after=5)
        await world.wait(45 if len(deals(group)) == 1 else 5)
    assert loud(world) == ["🃏", "🏁"]


async def test_a_sealed_lobby_is_one_message_and_takes_secret_answers(world, group, ann, bo, cy):
    (lobby,) = await ann.says("/play 1 sealed", to=group)
    for person in (ann, bo):
        await person.taps("Join", on=lobby, after=2)
    assert group.messages == [lobby] and lobby.text.endswith("Joined: Ann, Bo")
    await ann.taps("begin", on=lobby)
    assert "makes" in await secretly(cy, wrong(group), group)
    for person in (cy, ann, bo):
        assert "✅" in await secretly(person, right(group), group)
    assert text(group.messages).count("got it") == 3


@pytest.mark.parametrize("mode", ["race", "all"])
async def test_where_ways_are_public_the_bot_shows_a_secret_one(group, ann, bo, mode):
    await ann.says(f"/play {mode}", to=group)
    way = solver.solve(group.hand)
    assert "❌" in await secretly(bo, wrong(group), group)
    await secretly(bo, way, group)
    assert way.pretty() in group.last_message.text and "❌" not in text(group.messages)
    assert group.secrets_for(bo)[-1].text == "✅ Right!"


async def test_a_secret_answer_from_someone_who_looked_it_up_spoils_nothing(group, ann, bo):
    await ann.says("/play race 1 2 3 4", to=group)
    assert "can’t score" in await secretly(ann, "1*2*3*4", group)
    assert "✅ Bo" in text(await bo.says("1*2*3*4", to=group))


async def test_secret_steps_are_acknowledged_in_secret(group, ann, bo):
    await ann.says("/play 4 7 7 7", to=group)
    assert "left: 1, 4, 7" in await secretly(bo, "7/7=1", group)
    assert "Right" in await secretly(bo, "7-1=6, 6*4=24", group)


async def test_an_anonymous_admins_secret_answer_gets_no_reply(world, group, ann):
    (deal,) = await ann.says("/play", to=group)
    before = len(world.telegram.calls)
    await secretly(ann, wrong(group), group, mask="anonymous")
    assert {call.method for call in world.telegram.calls[before:]} == {"getUpdates"}
    assert group.messages == [deal]


@pytest.mark.parametrize("old", ["app", 10.1, 10.2])
async def test_with_an_old_app_or_server_it_works_and_shows_no_secret(world, group, ann, bo, old):
    if old == "app":
        world.telegram.old_apps.add(bo.user)
    else:
        world.telegram.version = old
    await ann.says("/play 1 easy", to=group)
    if old == 10.2:  # the command is secret, and the reply is refused
        assert await secretly(bo, wrong(group), group) == ""
    await secretly(bo, right(group), group)
    await world.wait(10)
    assert [message.text.split()[0] for message in group.messages] == ["🃏", "✅"]
    await world.wait(40)
    assert "🥇 Bo · 7 points" in group.last_message.text


async def test_a_copy_is_told_that_it_earns_half(world, group, ann, bo):
    await ann.says("/play 1 hard", to=group)
    await ann.says(right(group), to=group)
    assert "worth half" in await secretly(bo, right(group), group, after=3)
    await world.wait(45)
    assert "Bo got it in 4.0 s! +2 (in the open already)" in text(group.messages)


async def test_pause_withdraws_the_hand_and_anyone_goes_on(world, group, ann, bo):
    await ann.says("/play 2", to=group)
    assert "Only whoever" in text(await bo.says("/pause", to=group))
    assert "⏸ Paused" in text(await ann.says("/pause", to=group, after=3))
    await world.restart(down_for=3600)
    assert "⏸ Paused" in text(await bo.says("/play", to=group))
    await bo.taps("Go on", on=group)
    assert "Hand 1 of 2" in group.last_message.text


async def test_pause_keeps_points_and_leaves_the_others_a_last_call(world, group, ann, bo):
    await ann.says("/play 2 easy", to=group)
    await secretly(ann, right(group), group)
    assert "Last call" in text(await ann.says("/pause", to=group))
    await secretly(bo, right(group), group, after=8)
    await world.wait(60)
    assert group.last_message.text == "⏸ Paused.\n🥇 Ann · 5 points\n🥈 Bo · 4 points"


@pytest.mark.parametrize("words", ["teams", "teams sealed"])
async def test_teams_score_by_their_average(world, group, ann, bo, cy, words):
    await ann.says(f"/play 1 easy {words}", to=group)
    if "sealed" in words:
        await ann.taps("Join", on=group)
        await ann.taps("begin", on=group)
    assert await bo.taps("Blue", on=group) == "Your side: 🟦 Blue"
    await cy.taps("Blue", on=group)
    await secretly(cy, wrong(group), group)
    await world.person("Onlooker").taps("Red", on=group)
    for person in (bo, ann):
        await secretly(person, right(group), group)
    await world.wait(50)
    assert group.last_message.text.splitlines()[1:7] == [
        "🏆 🔴 Red: 4.0 on average",
        "🟦 Blue: 2.5 on average",
        "",
        "🥇 🟦Bo · 5 points",
        "🥈 🔴Ann · 4 points",
        "3. 🟦Cy · 0 points",
    ]


async def test_teams_do_not_go_with_a_race(group, ann):
    assert "Teams play Party or Sealed" in text(await ann.says("/play teams race", to=group))
    await ann.says("/settings mode race", to=group)
    assert "🏳 Pass" in labels((await ann.says("/play teams", to=group))[0])


async def test_giving_up_in_words_is_a_pass_and_skips_nothing(group, ann, bo):
    (deal,) = await ann.says("/play 2", to=group)
    said = text(await ann.says("I give up", to=group, reply_to=deal))
    assert "won’t wait for you" in said and "Last call" not in said
