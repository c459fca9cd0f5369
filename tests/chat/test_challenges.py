"""Challenge links."""

from urllib.parse import unquote

import pytest

import solver
from tests.chat.play import accept, deals, labels, right, solve_by_taps, text


async def test_friends_play_the_same_hands_and_the_maker_sees_how(world, ann, bo, cy):
    _, link = await ann.says("/challenge 3 3 8 8; 1 2 3 4")
    invitation = await accept(bo, link)
    assert "Ann will see your name" in invitation.text
    await bo.says("8/(3-8/3)", after=40)
    await world.restart()
    await bo.taps("Next hand")
    await solve_by_taps(bo)
    await accept(cy, link)
    await cy.says("/skip")
    await cy.taps("Next hand")
    await cy.says("1*2*3*4", after=5)
    await world.wait(1)
    assert "Cy has played your challenge: 1/2" in ann.chat.last_message.text

    quiet = [c.params["text"] for c in world.telegram.calls if c.params.get("disable_notification")]
    assert len(quiet) == 2 and all("has played" in each for each in quiet)

    await ann.taps("Results")
    assert "1. Bo · 2/2 · 48.0 s\n2. Cy · 1/2 · 5.0 s · 🏳1" in ann.chat.last_message.text
    await ann.taps("By hand", after=3)
    assert "1) 3 3 8 8: 1/2 · 40.0 s · 🏳1\n2) 1 2 3 4: 2/2 · 6.5 s" in ann.chat.last_message.text


async def test_each_plays_once_and_leaving_does_not_reset_the_clock(ann, bo):
    _, link = await ann.says("/challenge 1 hard")
    await accept(bo, link)
    assert solver.level(bo.chat.hand) == "hard"
    await bo.says("/stop", after=20)
    await accept(bo, link)
    assert "23.0 s" in text(await bo.says(right(bo.chat)))
    await bo.opens(link.html)
    assert "You’ve played this challenge: 1/1 · 23.0 s" in bo.chat.last_message.text


async def test_a_run_just_played_becomes_a_challenge(ann, bo):
    await ann.says("/play 2")
    await ann.says(right(ann.chat), after=7)
    await ann.says("/skip", after=5)
    await ann.taps("Challenge friends", after=5)
    link = ann.chat.last_message
    await ann.taps("Challenge friends")
    assert ann.chat.last_message.text == link.text

    await accept(bo, link)
    await bo.says("/skip", after=3)
    await bo.taps("Next hand")
    assert [d.text.split("\n")[0] for d in deals(bo.chat)] == [
        d.text.split("\n")[0] for d in deals(ann.chat)
    ]
    await ann.taps("Results")
    assert "1. Ann · 1/2 · 7.0 s" in ann.chat.last_message.text


@pytest.mark.parametrize(
    "hands",
    [
        "3 3 8 8\n1 5 5 5",
        "1. 3 3 8 8\n2. 1 5 5 5",
        "1) 3388\n2) 1555",
        "（1）3 3 8 8\n（2）1 5 5 5",
        "3388 1555",
        "3388, 1555",
        "3 3 8 8, 1 5 5 5",
        "3,3,8,8;1,5,5,5;",
        "3，3，8，8；A，5，5，5",
        "3, 3, 8, 8\r\n\r\n1, 5, 5, 5",
        "3 3 8 8，1 5 5 5",
    ],
)
async def test_hands_of_ones_own_as_people_type_them(ann, bo, hands):
    read, link = await ann.says(f"/challenge {hands}")
    assert read.text == "1) 3 3 8 8\n2) 1 5 5 5"
    assert "2 hands" in link.text
    await accept(bo, link)
    await bo.says("/skip")
    await bo.taps("Next hand")
    assert bo.chat.hand == (1, 5, 5, 5)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("3 3 8 8; 1 1 1 1", "❌ 1 1 1 1 can’t make 24.\nNo challenge was made"),
        ("3 3 8 8; 1 2.5 3 4", "whole numbers"),
        ("1 2 3 4 5 6", "up to five cards"),
        ("1 2 3 4;" * 31, "up to 30 hands"),
        ("5 tough", "I don’t know tough"),
    ],
)
async def test_a_challenge_that_cannot_be_made_says_why(ann, words, said):
    assert said in text(await ann.says(f"/challenge {words}"))


async def test_only_the_maker_sees_results_and_finds_them_again(group, ann, bo):
    await ann.says("/challenge", to=group)
    await ann.taps("Easy", on=group)
    await bo.taps("Play it", on=group)
    assert labels(bo.chat.last_message) == ["▶️ Play it"]
    await bo.taps("Results", on=group)
    assert "for someone else" in bo.chat.last_message.text
    (menu,) = await ann.says("/challenge")
    assert "for someone else" in await bo.taps_data(menu.buttons[-1].data)
    await ann.taps("5 hands")
    assert "Nobody has played" in ann.chat.last_message.text


@pytest.mark.parametrize(
    "link",
    ["dare_nope", "join_-5_0_nope", "join_x_y_z", "join_-99999999999999999999_0_a", "hand_x_y"],
)
async def test_made_up_links_get_a_plain_answer(ann, link):
    (reply,) = await ann.says(f"/start {link}")
    assert "Sorry" not in reply.text


async def test_a_right_answer_is_right_though_it_fits_the_hand_before(ann, bo):
    _, link = await ann.says("/challenge 1 2 3 4 6; 1 2 3 4")
    await accept(bo, link)
    await bo.says("/skip")
    await bo.taps("Next hand")
    assert text(await bo.says("1+2=3, 3+3=6, 6*4=24")).startswith("✅")


async def test_after_an_outage_the_next_hand_waits_for_its_player(world, ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8; 1 2 3 4")
    await accept(bo, link)
    async with world.down():
        await bo.says("8/(3-8/3)", after=9)
        await world.wait(3600)
    await world.wait(600)
    await accept(bo, link)
    # The first answer is dated only to its second, and is timed at that second's end.
    assert "2/2 · 11.0 s" in text(await bo.says("1*2*3*4"))


async def test_a_run_of_six_cards_cannot_be_made_a_challenge(ann):
    await ann.says("/play 1 2 3 4 5 6")
    await ann.says("/skip")
    assert "Solved: 0 of 1" in ann.chat.last_message.text
    assert not any("Challenge" in label for label in labels(ann.chat.last_message))


async def test_the_text_to_share_names_the_target(ann):
    await ann.says("/challenge 1 2 3 6 = 36")
    assert "Can you make 36?" in unquote(await ann.taps("Share"))


async def test_the_maker_sees_the_hands_at_once_but_a_group_does_not(group, ann, bo):
    hands, link = await ann.says('/challenge 2 kids "Week <3>" until Friday')
    invitation = await accept(bo, link)
    assert hands.text.startswith(f"1) {' '.join(map(str, bo.chat.hand))}\n2) ")
    assert "Kids" in bo.chat.last_message.text
    for told in (link, invitation):
        assert "Week <3>" in told.text and "Friday, March 5, 2027" in told.text
    assert "your hints, the answers you try" in invitation.text
    (only_the_link,) = await ann.says("/challenge 2 kids", to=group)
    assert "1)" not in only_the_link.text


async def test_the_next_hand_and_its_clock_wait_until_they_are_asked_for(world, ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8; 1 2 3 4")
    await accept(bo, link)
    await bo.says("8/(3-8/3)")
    for anything in ("next", "/skip", "/hint", "/stop"):
        assert "Hand 2 of 2 is ready" in text(await bo.says(anything, after=3600))
    assert len(deals(bo.chat)) == 1
    for _ in range(2):  # a second tap skips nothing
        await bo.taps("Next hand")
    assert "2/2 · 6.0 s" in text(await bo.says("1*2*3*4", after=4))


async def test_missed_hands_can_be_retried_but_not_early(ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8; 1 2 3 4; 1 5 5 5")
    early = f"Retry|{link.text.rpartition('_')[2]}"
    await accept(bo, link)
    for answer in ("/skip", "1*2*3*4"):
        assert "Play all the hands first" in await bo.taps_data(early)
        await bo.says(answer)
        await bo.taps("Next hand")
    await bo.says("/skip")
    (before,) = await ann.says("/export")

    await bo.taps("Retry")
    for hand in ((3, 3, 8, 8), (1, 5, 5, 5)):
        assert bo.chat.hand == hand
        await bo.says(right(bo.chat), after=3)
    assert "Solved: 2 of 2" in bo.chat.last_message.text
    (after,) = await ann.says("/export")
    assert after.document.content == before.document.content


async def test_a_challenge_closes_when_its_day_ends_in_its_makers_zone(world, ann, bo, cy):
    await ann.says("/settings zone Tokyo")  # where it is 21:00
    _, link = await ann.says("/challenge 3 3 8 8; 1 2 3 4 until today")
    await world.wait(3 * 3600 - 60)
    await accept(bo, link)
    said = text(await bo.says("8/(3-8/3)", after=120))
    assert "doesn’t count" in said and "is closed" in said and "0/2" in said and "✅" not in said
    assert text(await cy.opens(link.html)) == "🔒 This challenge is closed."
    await cy.taps_data(f"Retry|{link.text.rpartition('_')[2]}")
    assert not deals(cy.chat)
    await bo.taps("Retry")
    assert "Retry · Hand 1 of 2" in bo.chat.last_message.text


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("5 until 2020-01-01", "is over"),
        ("5 until 30 February", "not in the calendar"),
        ("5 until 5/3", "which day"),
        ("10 kids Week 6 until Friday", "a name in quotes"),
        (f'5 "{"x" * 61}"', "up to 60 characters"),
    ],
)
async def test_a_bad_name_or_day_makes_no_challenge(ann, words, said):
    assert said in text(await ann.says(f"/challenge {words}"))
    assert "no challenges" in text(await ann.says("/results"))


@pytest.mark.parametrize("words", ["kids", "whole", "countdown"])
async def test_rules_travel_with_the_hands(ann, bo, cy, words):
    await ann.says(f"/play 1 {words}")
    played = deals(ann.chat)[-1].text.splitlines()
    await ann.says("/skip")
    await ann.taps("Challenge friends", after=3)
    await accept(bo, ann.chat.last_message)
    heading = bo.chat.last_message.text.splitlines()[1]
    assert words in heading.lower() and heading.split(" · ")[-1] == played[1].split(" · ")[-1]
    _, link = await ann.says(f"/challenge 1 {words}", after=3)
    await accept(cy, link)
    await cy.says("/skip")
    await cy.taps("Retry")
    assert all(words in deal.text.lower() for deal in deals(cy.chat))


async def test_a_hand_left_overnight_is_timed_in_hours(ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    await accept(bo, link)
    assert "Well done! 9 h 5 min" in text(await bo.says("8/(3-8/3)", after=9 * 3600 + 330))
