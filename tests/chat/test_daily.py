"""The daily hand. The clock starts on Monday 1 March 2027, at noon UTC."""

from datetime import datetime
from urllib.parse import unquote
from zoneinfo import ZoneInfo

import pytest

import solver
from tests.chat.play import cards, deals, right, text

NEW_YORK = ZoneInfo("America/New_York")  # its clocks go forward on 14 March


async def go_to(world, *moment):
    await world.wait(datetime(2027, *moment, tzinfo=NEW_YORK).timestamp() - world.clock())


async def solve_daily(person, after=10):
    await person.says("/daily")
    return text(await person.says(right(person.chat), after=after))


async def test_everyone_gets_the_same_hand_and_a_rank(world, ann, bo, cy):
    assert "number 1 of 1" in await solve_daily(ann, after=30)
    await bo.says("/daily")
    await world.restart(down_for=10)
    assert "number 1 of 2" in text(await bo.says(right(bo.chat), after=10))
    assert "number 3 of 3" in await solve_daily(cy, after=40)
    assert ann.chat.hand == bo.chat.hand == cy.chat.hand
    assert "number 2 of 3" in text(await ann.says("/daily"))
    assert len(deals(ann.chat)) == 1


async def test_the_line_to_share_spoils_nothing(ann):
    await solve_daily(ann)
    shared = unquote(await ann.taps("Share"))
    assert shared.endswith("📅 Daily 24 · 2027-03-01 · ⏱ 10.0 s · 🔥 1")
    assert cards(ann.chat) not in shared


async def test_the_date_is_the_players_own(ann, bo):
    await ann.says("/settings zone auckland")
    assert "2027-03-02" in await solve_daily(ann)
    assert "2027-03-01" in await solve_daily(bo)
    assert ann.chat.hand != bo.chat.hand


async def test_streaks_across_midnight_and_daylight_saving(world, ann):
    await ann.says("/settings zone America/New_York")
    await go_to(world, 3, 13, 0, 0)
    assert "Streak: 1 day" in await solve_daily(ann)
    await go_to(world, 3, 14, 23, 59, 50)  # nearly 47 hours on; solved after midnight
    result = await solve_daily(ann, after=20)
    assert "2027-03-14" in result and "Streak: 2 days" in result
    assert "Streak: 3 days" in await solve_daily(ann)
    await go_to(world, 3, 16, 23, 59)
    assert "Streak: 3 days" in text(await ann.says("/me"))
    await go_to(world, 3, 17, 0, 0)
    assert "Streak: 1 day" in await solve_daily(ann)


async def test_the_clock_runs_on_while_it_is_set_aside_and_hints_add_to_it(ann):
    await ann.says("/daily")
    await ann.taps("Hint")
    await ann.says("/stop")
    await ann.says("/play")
    assert "⏱ 29.0 s" in await solve_daily(ann)


async def test_play_shows_the_live_daily_hand_and_the_practice_button_sets_it_aside(ann):
    await ann.says("/start")
    await ann.says("/daily")
    assert "Daily hand" in text(await ann.says("/play"))
    await ann.taps("Practice")
    assert "Practice" in ann.chat.last_message.text


async def test_hints_never_give_it_away(ann):
    await ann.says("/daily")
    hints = [text(await ann.says("/hint")) for _ in range(6)]
    assert all("💡" in hint for hint in hints)
    assert not any(way.pretty() in "".join(hints) for way in solver.solutions(ann.chat.hand))


async def test_giving_up_is_final(ann):
    await ann.says("/daily")
    await ann.taps("Give up")
    assert "Not this time" in text(await ann.says("/daily", after=3))
    assert len(deals(ann.chat)) == 1


async def test_a_look_up_of_the_days_cards_leaves_that_player_unranked(ann, bo, cy):
    await solve_daily(ann)
    await bo.says(f"/24 {cards(ann.chat)} = 5")
    result = await solve_daily(bo, after=1)
    assert "No rank today" in result and "Streak: 1 day" in result
    assert "Solved: 0 hands" in text(await bo.says("/me", after=3))
    assert "number 2 of 2" in await solve_daily(cy, after=20)


async def test_a_morning_post_with_yesterdays_board(world, group, ann, bo, cy):
    await ann.says("/settings zone new york", to=group)
    await go_to(world, 3, 12, 12)
    await ann.says("/settings daily on", to=group)
    await world.restart()
    await go_to(world, 3, 13, 7, 59)
    assert "Settings" in group.last_message.text
    await go_to(world, 3, 13, 8, 0)
    assert "your name, time and points go on the boards" in group.last_message.text

    await bo.taps("Play it", on=group)
    await bo.says(right(bo.chat), after=12)
    await solve_daily(cy)
    await go_to(world, 3, 14, 8, 0)
    assert "2027-03-14" in group.last_message.text
    assert group.last_message.text.endswith("Yesterday\n🥇 Bo · 12.0 s")

    await ann.says("/settings daily off", to=group)
    await go_to(world, 3, 20)
    assert text(group.messages).count("📅") == 2


async def test_changing_the_zone_back_and_forth_posts_once(world, group, ann):
    for setting in ("daily on", "zone Tokyo", "zone UTC", "daily on"):
        await ann.says(f"/settings {setting}", to=group)
    await world.wait(24 * 3600)
    assert text(group.messages).count("📅") == 1


async def test_no_posts_are_made_up_for_after_a_long_outage(world, group, ann):
    await ann.says("/settings daily on", to=group)
    await world.restart(down_for=5 * 24 * 3600 + 3600)
    assert "📅" not in text(group.messages)
    await world.wait(24 * 3600)
    assert text(group.messages).count("📅") == 1


async def test_a_made_up_link_puts_nobody_on_a_groups_board(world, group, ann, bo):
    await ann.says("/daily", to=group)
    await bo.says(f"/start daily_{group.id}_guess")
    await solve_daily(bo)
    await world.wait(24 * 3600)
    assert "Bo" not in text(await ann.says("/daily", to=group))


async def test_a_daily_asked_for_during_an_outage_does_not_start_its_clock(world, ann):
    async with world.down():
        await ann.says("/daily")
        await world.wait(3600)
    assert deals(ann.chat) == []
    await ann.taps("Daily hand", after=600)
    assert "⏱ 1.0 s" in text(await ann.says(right(ann.chat)))


async def test_the_days_hand_stays_though_dealing_changes(world, ann, bo, monkeypatch):
    await ann.says("/daily")
    monkeypatch.setattr(solver, "deal", lambda *_, **__: (6, 6, 6, 6))
    await bo.says("/daily")
    assert bo.chat.hand == ann.chat.hand != (6, 6, 6, 6)
    await bo.says("/daily", after=24 * 3600)
    assert bo.chat.hand == (6, 6, 6, 6)


async def play_by_the_button(person, group, after=10):
    await person.taps("Play it", on=group)
    await person.says(right(person.chat), after=after)


async def test_the_daily_hand_scores_for_the_group_that_led_to_it(world, group, ann, bo, cy):
    await ann.says("/daily", to=group)
    await play_by_the_button(bo, group)
    await solve_daily(cy)
    await solve_daily(ann)
    for _ in range(2):
        await cy.taps("Play it", on=group, after=3)
    board = text(await ann.says("/top week", to=group))
    assert board.splitlines()[1:] == ["🥇 Bo · 4 points", "🥇 Cy · 4 points"]
    assert "Solved: 1 hand." in text(await bo.says("/me", after=3))


async def test_a_daily_hand_that_was_looked_up_scores_for_no_group(group, ann, bo):
    await ann.says("/daily", to=group)
    await bo.taps("Play it", on=group)
    await bo.asks_inline(cards(bo.chat))
    await bo.says(right(bo.chat))
    assert "Nobody has scored" in text(await ann.says("/top", to=group))


async def test_mondays_post_names_last_weeks_winners(world, group, ann, bo):
    await ann.says("/settings daily on", to=group)
    for _ in range(6):
        await world.wait(24 * 3600)
        assert "winners" not in group.last_message.text
        await play_by_the_button(bo, group)
    await world.wait(24 * 3600)
    assert group.last_message.text.endswith("Last week’s winners\n🥇 Bo · 29 points")


@pytest.mark.parametrize("hour", ["19", "19:00", "7pm", "19点"])
async def test_the_hour_of_the_post_is_a_setting(world, group, ann, hour):
    for setting in ("daily on", f"hour {hour}"):
        await ann.says(f"/settings {setting}", to=group)
    await world.wait(7 * 3600 - 60)
    assert "📅" not in text(group.messages)
    await world.wait(60)
    assert "📅" in group.last_message.text


async def test_after_a_week_with_no_players_the_post_stops_and_says_how_to_start(
    world, group, ann, bo
):
    await ann.says("/settings daily on", to=group)
    await world.wait(3 * 24 * 3600)
    await play_by_the_button(bo, group)
    await world.wait(30 * 24 * 3600)
    assert text(group.messages).count("📅 Daily 24") == 3 + 7
    assert "/settings daily on" in group.last_message.text
    await ann.says("/settings daily on", to=group)
    await world.wait(24 * 3600)
    assert "📅 Daily 24" in group.last_message.text
