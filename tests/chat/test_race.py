"""A plain match in a group."""

import pytest

import solver
from tests.chat.play import cards, deals, labels, right, text, wrong


async def test_first_right_answer_wins(group, ann, bo):
    await ann.says("/play race 3 3 8 8", to=group)
    await bo.says("8+8+3+3", to=group)
    assert group.last_message.text == "❌ Bo: That makes 22, not 24."
    await bo.says("8/(3-8/3)", to=group)
    assert group.last_message.text == "✅ Bo got it in 2.0 s!\n8 ÷ (3 − 8 ÷ 3) = 24"


async def test_a_match_is_five_hands_and_ends_with_the_standings(world, group, ann, bo):
    await ann.says("/play race", to=group)
    for number, winner in enumerate([ann, bo, bo, bo, bo], 1):
        assert f"Hand {number} of 5" in group.last_message.text
        await winner.says(right(group), to=group, after=10 - number)
        await world.wait(5)
    podium = group.last_message.text.splitlines()
    assert podium[0] == "🏁 Match over"
    assert podium[1].startswith("🥇 Bo") and podium[2].startswith("🥈 Ann")
    assert podium[3] == "⚡ Fastest: Bo, 5.0 s"
    assert len({deal.text.splitlines()[0] for deal in deals(group)}) == 5

    await bo.taps("Play again", on=group)
    assert "Hand 1 of 5" in group.last_message.text


async def test_a_match_goes_on_across_a_restart(world, group, ann, bo):
    await ann.says("/play race 2 easy", to=group)
    await bo.says(right(group), to=group)
    await world.wait(5)
    await world.restart(down_for=30)
    await world.wait(59)
    assert "Hand 2 of 2" in group.last_message.text
    await world.wait(1)
    assert group.last_message.text.startswith("⏰")
    await world.wait(3)
    assert "🥇 Bo · 3 points" in group.last_message.text


@pytest.mark.parametrize(("level", "points"), [("easy", 3), ("hard", 5), ("expert", 6)])
async def test_harder_hands_are_worth_more(group, ann, level, points):
    await ann.says(f"/play race {level}", to=group)
    assert solver.level(group.hand) == level
    assert f"+{points}" in text(await ann.says(right(group), to=group))
    assert f"Ann · {points} points" in text(await ann.says("/top", to=group))


async def test_those_just_behind_are_named_but_do_not_score(world, group, ann, bo, cy):
    await ann.says("/play race 2", to=group)
    answer = right(group)
    await ann.says(answer, to=group)
    await bo.says(answer, to=group)
    assert "that hand is over" in text(await cy.says(answer, to=group, after=3.5))
    await world.wait(2)
    assert "Just behind on the last hand: Bo (2.0 s)" in deals(group)[-1].text
    assert "Bo" not in text(await ann.says("/top", to=group))


async def test_a_late_answer_is_not_judged_against_the_new_hand(world, group, ann, bo):
    await ann.says("/play race", to=group)
    old_right, old_wrong = right(group), wrong(group)
    await ann.says(old_right, to=group)
    await world.wait(5)
    assert await bo.says(old_wrong, to=group) == []
    assert text(await bo.says(old_right, to=group)) == "⏱ Bo: right, but that hand is over."


async def test_a_hand_that_times_out_shows_a_solution(world, group, ann):
    await ann.says("/play race", to=group)
    await world.wait(90)
    shown = group.last_message.text.partition("One way: ")[2]
    assert solver.check(shown, group.hand).ok


async def test_two_silent_hands_pause_the_match(world, group, ann, bo):
    await ann.says("/play race", to=group)
    await world.wait(3600)
    assert len(deals(group)) == 2
    assert "paused" in group.last_message.text
    await bo.taps("Go on", on=group)
    assert "Hand 3 of 5" in group.last_message.text


async def test_a_tap_or_a_wrong_answer_is_not_silence(world, group, ann):
    await ann.says("/play race", to=group)
    await world.wait(95)
    await ann.taps("Hint", on=group)
    await world.wait(190)
    await ann.says(wrong(group), to=group)
    await world.wait(95)
    assert "Hand 5 of 5" in group.last_message.text


@pytest.mark.parametrize(
    "words", ["10 hard 1-9", "1-9 HARD 10", "hard, 10 hands, 1–9", "１０ hard 1-9"]
)
async def test_options_combine_in_any_order(group, ann, words):
    await ann.says(f"/play {words}", to=group)
    assert "Hand 1 of 10 · Hard" in group.last_message.text
    assert max(group.hand) <= 9


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("31", "1 to 30 hands"),
        ("0", "1 to 30 hands"),
        ("10 saeled", "I don’t know saeled"),
        ("hrad", "easy, medium, hard, expert"),
        ("1 1 1 1", "❌ 1 1 1 1 can’t make 24"),
        ("1.5 2 3 4", "whole numbers"),
        ("1-9 =9999", "No hands fit"),
    ],
)
async def test_a_match_that_cannot_start_says_why(group, ann, words, said):
    assert said in text(await ann.says(f"/play {words}", to=group))
    assert deals(group) == []


async def test_a_second_play_points_at_the_live_hand(group, ann, bo):
    (deal,) = await ann.says("/play race", to=group)
    (pointer,) = await bo.says("/play race 10", to=group)
    assert cards(group) in pointer.text
    assert pointer.reply_to is deal
    assert deals(group) == [deal]


async def test_the_setter_cannot_win_and_the_hand_counts_for_no_board(world, group, ann, bo):
    await ann.says("/play race 3388", to=group)
    assert "can’t score" in text(await ann.says("8/(3-8/3)", to=group))
    await world.wait(5)
    assert text(await bo.says(right(group), to=group)).startswith("✅ Bo")
    assert "Nobody has scored" in text(await bo.says("/top", to=group))


async def test_a_big_hand_of_ones_own(group, ann, bo):
    await ann.says("/play race 25 50 75 100 3 6 = 952", to=group)
    assert text(await bo.says("((100+6)*3*75-50)/25", to=group)).startswith("✅ Bo")


@pytest.mark.parametrize("command", ["/skip", "/stop"])
async def test_only_the_starter_or_an_admin_skips_and_stops(group, ann, bo, cy, command):
    await bo.says("/play race", to=group)
    assert "Only whoever started" in text(await cy.says(command, to=group))
    assert "One way" in text(await ann.says(command, to=group))
    await bo.says("/stop", to=group)
    await bo.says("/play race", to=group, after=60)
    assert "One way" in text(await bo.says(command, to=group))


async def test_stop_shows_the_standings_and_deals_no_more(world, group, ann):
    await ann.says("/play race", to=group)
    await ann.says(right(group), to=group)
    assert "🥇 Ann" in text(await ann.says("/stop", to=group))
    await world.wait(600)
    assert len(deals(group)) == 1


async def test_each_topic_has_its_own_game(world, ann, bo):
    forum = world.group(forum=True)
    maths, games = await ann.opens_topic(forum), await ann.opens_topic(forum)
    await ann.says("/play race 3 3 8 8", to=maths)
    await ann.says("/play race 1 2 3 4", to=games)
    assert "✅" not in text(await bo.says("8/(3-8/3)", to=games))
    await bo.says("8/(3-8/3)", to=maths)
    assert maths.last_message.text.startswith("✅")
    await world.wait(90)
    assert games.last_message.text.startswith("⏰")


async def test_hints_are_private_cost_points_and_never_give_the_answer(group, ann, bo):
    await ann.says("/play race expert", to=group)
    assert "Tap 💡" in text(await bo.says("/hint", to=group))
    before = len(group.messages)
    hints = [await bo.taps("Hint", on=group) for _ in range(4)]
    assert [hint.count("💡") for hint in hints] == [1, 2, 2, 2]
    assert solver.solve(group.hand).pretty() not in hints[-1]
    assert len(group.messages) == before
    assert "+4" in text(await bo.says(right(group), to=group))


async def test_one_players_hint_costs_nobody_else(group, ann, bo):
    await ann.says("/play race expert", to=group)
    await bo.taps("Hint", on=group)
    assert "+6" in text(await ann.says(right(group), to=group))


async def test_beating_the_chats_record_is_announced(world, group, ann, bo):
    await ann.says("/play race", to=group)
    assert "record" not in text(await ann.says(right(group), to=group, after=20))
    await world.wait(5)
    assert "record" not in text(await bo.says(right(group), to=group, after=25))
    await world.wait(5)
    won = text(await bo.says(right(group), to=group, after=7))
    assert "Bo beat this chat’s record for a hand! It was 20.0 s" in won


async def test_a_deal_is_a_picture_that_is_uploaded_once(world, group, ann):
    (first,) = await ann.says("/play race 3 3 8 8", to=group)
    await world.restart()
    (second,) = await ann.says("/play 3 3 8 8")
    assert first.text.startswith("🃏 3 3 8 8\n")
    assert labels(first) == ["💡 Hint (−1 point)"]
    sent = [call.params["photo"] for call in world.telegram.calls if call.method == "sendPhoto"]
    assert sent[1] == first.photo.file_id == second.photo.file_id


async def test_a_wrong_answer_that_shares_two_cards_with_the_hand_before_is_not_late(ann):
    _, link = await ann.says("/challenge 1 2 3 4; 3 3 8 8")
    await ann.opens(link.html)
    await ann.taps("Play it")
    await ann.says("/skip")
    await ann.taps("Next hand")
    assert "Not in this hand: 1, 2" in text(await ann.says("1+2+8+9", after=3))


async def test_an_answer_dated_to_the_deadlines_own_second_counts(world, group, ann, bo):
    await ann.says("/play race", to=group, after=1.2)
    async with world.down():
        await bo.says(right(group), to=group, after=89.9)
        await world.wait(10)
    assert "✅ Bo" in text(group.messages)


async def test_a_runner_up_who_looked_the_hand_up_is_not_named(world, group, ann, bo):
    await ann.says("/play race", to=group)
    await bo.says(cards(group))
    await ann.says(right(group), to=group)
    await bo.says(right(group), to=group)
    await world.wait(5)
    assert "Bo" not in deals(group)[1].text


async def test_a_groups_creator_is_an_admin(group, bo, cy):
    await bo.says("/play race", to=group)
    cy.becomes("creator", group)
    assert "One way" in text(await cy.says("/skip", to=group))


async def test_a_hinted_answer_sets_no_record_and_earns_no_badge(world, group, ann, bo):
    await ann.says("/play race expert", to=group)
    await ann.says(right(group), to=group, after=20)
    await world.wait(5)
    for _ in range(2):
        await bo.taps("Hint", on=group)
    assert "record" not in text(await bo.says(right(group), to=group))
    assert "Under ten seconds" not in text(await bo.says("/me"))
    assert "Fastest: Ann" in text(await ann.says("/stop", to=group))


@pytest.mark.parametrize("polls", [1, 2])
async def test_an_answer_that_arrives_with_its_play_counts(world, group, ann, bo, polls):
    world.telegram.say(ann.user, "/play race 3 3 8 8", group)
    if polls == 2:
        await world.app.polling.poll(0)
    world.telegram.say(bo.user, "8/(3-8/3)", group)
    await world.wait(1)
    assert "✅ Bo" in text(group.messages)


async def test_a_spoiled_hand_with_an_odd_target_is_replaced_as_promised(world, group, ann):
    await ann.says("/play race 100 100 100 1 = 1000000", to=group)
    assert "deal another" in text(await ann.says("100*100*100*1", to=group))
    await world.wait(6)
    assert "Make 24" in group.last_message.text
