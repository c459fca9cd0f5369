"""/24, bare cards and inline queries."""

import pytest

import solver
from tests.chat.play import cards, deals, labels, right, text


@pytest.mark.parametrize(
    ("typed", "understood"),
    [
        ("/24 8 3 8 3", "8 3 8 3 can make 24"),
        ("/24 8383", "8 3 8 3 can make 24"),
        ("/24 8,3,8,3", "8 3 8 3 can make 24"),
        ("/24,8,3,8,3", "8 3 8 3 can make 24"),
        ("/24，8 3 8 3", "8 3 8 3 can make 24"),
        ("/248383", "8 3 8 3 can make 24"),
        ("/24AJQK", "1 11 12 13 can make 24"),
        ("/24 [4, 1, 8, 7]", "4 1 8 7 can make 24"),
        ("/24 8，3，3，3", "8 3 3 3 can make 24"),
        ("／24　７、３、３、３", "7 3 3 3 can make 24"),
        ("／２４　７３３３", "7 3 3 3 can make 24"),
        ("／２４７３３３", "7 3 3 3 can make 24"),
        ("/24点 1 2 3 4", "1 2 3 4 can make 24"),
        ("/24點1234", "1 2 3 4 can make 24"),
        ("/24@TwentyFour_Bot\n1 2 3 4", "1 2 3 4 can make 24"),
        ("/24 1 2 3 4 @twentyfour_bot", "1 2 3 4 can make 24"),
        ("@twentyfour_bot /24 1 2 3 4", "1 2 3 4 can make 24"),
        ("/24 A j Q 10", "1 11 12 10 can make 24"),
        ("/24 8♠ 3♥️ 8♦ 3♣", "8 3 8 3 can make 24"),
        ("/24 3 3 8 8怎么算24点", "3 3 8 8 can make 24"),
        ("/24 1 2 3 4 make 10", "1 2 3 4 can make 10"),
        ("/24 0 3 8 9", "0 3 8 9 can make 24"),
        ("/24 25 50 75 100 3 6 = 952", "25 50 75 100 3 6 can make 952"),
        ("/24", "/24 8 3 8 3"),
        ("/24 11123", "Put spaces between them"),
        ("/24 1.5 2 3 4", "whole numbers"),
        ("/24 -1 2 3 4", "can’t be negative"),
        ("/24 1 2 three 4", "can’t read three"),
        ("/24 1 2 <b> 4", "can’t read"),
        ("/24 1 2 3 4 5 6 7 8 9", "eight cards at most"),
        ("/24 1 2 3 10000", "up to 9999"),
        pytest.param("/24 " + "1" * 4000, "too long", id="4000 digits"),
    ],
)
async def test_cards_as_people_type_them(group, ann, typed, understood):
    assert understood in text(await ann.says(typed, to=group))


async def test_a_report_has_the_ways_the_level_and_the_steps(ann):
    (report,) = await ann.says("8 3 8 3")
    assert report.text == "✅ 8 3 8 3 can make 24.\n8 ÷ (3 − 8 ÷ 3) = 24\n1 way · Expert"
    await ann.taps("Steps")
    assert "1) 8 ÷ 3 = 8/3\n2) 3 − 8/3 = 1/3\n3) 8 ÷ 1/3 = 24" in report.text


async def test_all_ways(ann):
    (report,) = await ann.says("/24 2 4 8 10")
    await ann.taps("All ways")
    assert report.text.count("= 24") == 11
    assert labels(report) == ["👣 Steps"]


async def test_five_cards_have_their_ways_and_eight_a_way(ann):
    (five,) = await ann.says("/24 2 4 6 8 12")
    await ann.taps("All ways")
    assert f"…and {len(solver.solutions([2, 4, 6, 8, 12])) - 40} more" in five.text
    (eight,) = await ann.says("/24 9999 9999 9999 9999 9999 9999 9999 9999 = 79992")
    assert eight.text.startswith("✅")
    assert labels(eight) == ["👣 Steps"]


async def test_an_impossible_hand_gets_the_closest_value(ann):
    (report,) = await ann.says("/24 1 2 1 2")
    assert report.text.startswith("❌ 1 2 1 2 can’t make 24.\nThe closest is")
    assert report.text.endswith("= 9")


@pytest.mark.parametrize("target", ["", " = 10"])
async def test_the_live_hand_is_not_given_away_in_its_group(group, ann, bo, target):
    await ann.says("/play race", to=group)
    (reply,) = await bo.says(f"/24 {cards(group)}{target}", to=group)
    assert "in play here" in reply.text
    assert "=" not in reply.text


async def test_an_old_reports_buttons_do_not_give_it_away_either(group, ann, bo):
    (report,) = await bo.says("/24 8 3 8 3", to=group)
    await ann.says("/play race 3 3 8 8", to=group)
    assert "in play here" in await bo.taps("Steps", on=report)
    assert "1)" not in report.text


@pytest.mark.parametrize(
    "look", ["/24 {}", "{}", "/24 {} = 7", "/play {}", "/challenge {}", "inline", "other group"]
)
async def test_a_look_up_anywhere_voids_that_players_answer(world, group, ann, bo, look):
    await ann.says("/play race 2", to=group)
    backwards = " ".join(cards(group).split()[::-1])
    if look == "inline":
        await bo.asks_inline(backwards)
    elif look == "other group":
        await bo.says(f"/24 {backwards}", to=world.group())
    else:
        await bo.says(look.format(backwards))
    assert "can’t score" in text(await bo.says(right(group), to=group))
    await world.wait(5)
    assert "Hand 1 of 2" in deals(group)[1].text
    assert "Nobody has scored" in text(await ann.says("/top", to=group))


async def test_a_look_up_before_the_deal_costs_nothing(group, ann, bo):
    await bo.says("/24 3 3 8 8")
    await ann.says("/play race 3 3 8 8", to=group)
    assert text(await bo.says("8/(3-8/3)", to=group)).startswith("✅")


async def test_in_private_a_look_up_gives_the_hand_up(ann):
    await ann.says("/play")
    await ann.says(f"/24 {cards(ann.chat)}")
    await ann.says("/me", after=3)
    assert "Hand 2" in deals(ann.chat)[-1].text
    assert "No hands solved" in ann.chat.last_message.text


async def test_a_private_hand_looked_up_inline_does_not_count(ann):
    await ann.says("/play")
    await ann.asks_inline(cards(ann.chat))
    assert "doesn’t count" in text(await ann.says(right(ann.chat)))
    assert "No hands solved" in text(await ann.says("/me", after=3))


async def test_inline_offers_the_solution_a_spoiler_and_a_puzzle(group, ann, bo):
    shown, hidden, puzzle = await ann.asks_inline("8 3 8 3")
    assert "8 ÷ (3 − 8 ÷ 3) = 24" in shown.text
    assert "<tg-spoiler>8 ÷ (3 − 8 ÷ 3) = 24</tg-spoiler>" in hidden.html
    assert "8 ÷" not in puzzle.text

    await bo.taps("Play it", on=await ann.picks(puzzle, to=group))
    assert bo.chat.hand == (8, 3, 8, 3)
    assert text(await bo.says("8/(3-8/3)")).startswith("✅")
    assert group.messages == ann.chat.messages == []


async def test_an_empty_inline_query_offers_a_fresh_puzzle(ann):
    (first,), (second,) = await ann.asks_inline(""), await ann.asks_inline("")
    assert first.description != second.description
    assert solver.solvable(solver.read_hand(first.description).cards)


@pytest.mark.parametrize("query", ["8", "8 3 x", "8 3 8 3 =", "1 2 3 4 5 6 7 8", "9 " * 128])
async def test_half_typed_and_oversized_inline_queries_are_answered(ann, query):
    assert await ann.asks_inline(query) is not None
    assert ann.chat.messages == []


async def test_inline_with_five_cards_or_no_way(ann):
    assert len(await ann.asks_inline("1 1 1 11 13")) == 3
    (none,) = await ann.asks_inline("1 1 1 1")
    assert none.text.startswith("❌")


async def test_an_inline_solution_sent_to_the_group_voids_the_hand(group, ann, bo, cy):
    await ann.says("/play race", to=group)
    answer = right(group)
    await bo.picks((await bo.asks_inline(cards(group)))[0], to=group)
    assert "deal another" in group.last_message.text
    assert "✅" not in text(await cy.says(answer, to=group))


@pytest.mark.parametrize("padding", ["0", "1", "9 9", "1 0"])
async def test_cards_that_change_nothing_do_not_hide_a_look_up(group, ann, bo, cy, padding):
    await ann.says("/play race", to=group)
    assert "in play here" in text(await cy.says(f"/24 {cards(group)} {padding}", to=group))
    await bo.says(f"/24 {padding} {cards(group)}")
    assert "can’t score" in text(await bo.says(right(group), to=group))


async def test_after_six_of_countdowns_tiles_comes_the_target(ann):
    assert "100 3 5 7 25 50 can make 300" in text(
        await ann.says("/24 countdown 100 3 5 7 25 50 300")
    )
