"""/top and /me."""

from sqlalchemy import select

from bot.storage.schema import ratings
from bot.views.pictures import Chart
from bot.views.pictures.draw import draw
from tests.chat.play import labels, press, right, text


async def play_match(world, group, winners, others=()):
    await winners[0].says(f"/play race {len(winners)} easy", to=group, after=60)
    for winner in winners:
        for other in others:
            await other.says("/a 1+1", to=group)
        await winner.says(right(group), to=group, after=8)
        await world.wait(5)


async def test_this_week_and_all_time(world, group, ann, bo):
    await play_match(world, group, [ann, ann])
    await world.wait(7 * 24 * 3600)
    await play_match(world, group, [bo])
    (board,) = await ann.says("/top", to=group)
    assert board.text == "🏆 All time\n🥇 Ann · 6 points\n🥈 Bo · 3 points"
    await ann.taps("This week", on=board)
    assert board.text == "🏆 This week\n🥇 Bo · 3 points"
    assert labels(board) == ["All time", "Skill"]
    assert "Nobody has scored" in text(await ann.says("/top", to=world.group()))


async def test_your_own_place_shows_however_far_down(world, group, ann):
    await play_match(world, group, [world.person(f"P{n}") for n in range(12)] * 2 + [ann])
    lines = text(await ann.says("/top", to=group, after=60)).splitlines()
    assert len(lines) == 13
    assert lines[-2:] == ["⋮", "13. Ann · 3 points"]


async def test_the_skill_board_explains_itself_and_waits_for_five_matches(world, group, ann, bo):
    async def board():
        title, *places, why = text(await ann.says("/top skill", to=group)).splitlines()
        assert "Skill" in title and "after 5 matches of two or more" in why
        return {line.split()[1]: int(line.split()[-1]) for line in places}

    await play_match(world, group, [ann])
    for _ in range(5):
        assert await board() == {}
        await play_match(world, group, [bo], others=[ann])
    first = await board()
    assert list(first) == ["Bo", "Ann"]
    await play_match(world, group, [bo], others=[ann])
    assert (await board())["Bo"] > first["Bo"]


async def test_the_chart_waits_for_a_second_week_and_in_private_top_is_me(ann):
    await ann.says("/play")
    await ann.says(right(ann.chat))
    (me,), (top,) = await ann.says("/me", after=3), await ann.says("/top", after=3)
    assert me.photo is None and top.text == me.text


async def test_the_standings_button_leaves_the_podium_alone(world, group, ann):
    await play_match(world, group, [ann])
    podium = group.last_message
    await ann.taps("Standings", on=podium)
    assert podium.text.startswith("🏁")
    assert group.last_message.text.startswith("🏆")


async def test_me(world, group, ann):
    await ann.says("/play easy")
    for seconds in (5, 30, 12, 40, 20, 25, 7, 9, 11):
        await ann.says(right(ann.chat), after=seconds)
    await world.wait(14 * 24 * 3600)
    await ann.says("/play race expert", to=group)
    await ann.says(right(group), to=group, after=60)
    (me,) = await ann.says("/me")
    assert me.text.splitlines()[1:8] == [
        "Solved: 10 hands.",
        "Easy: 9 · typically 12.0 s · best 5.0 s",
        "Expert: 1 · typically 60.0 s · best 60.0 s",
        "On your own: 27 points.",
        "🎖 10 hands solved",
        "🎖 An expert hand",
        "🎖 Under ten seconds",
    ]
    weeks = (("2027-03-01", 12.0), ("2027-03-08", None), ("2027-03-15", 60.0))
    assert me.photo.content == draw(Chart(weeks))


async def test_a_hand_of_ones_own_moves_no_rating(world, group, ann, bo, cy):
    await ann.says("/play race 3 3 8 8", to=group)
    await cy.says("8+8+3+3", to=group)
    await bo.says("8/(3-8/3)", to=group)
    await world.wait(10)
    assert await world.app.database.run(lambda t: t.execute(select(ratings)).all()) == []


async def test_a_hand_solved_with_hints_is_worth_a_point_but_sets_no_time(ann):
    (deal,) = await ann.says("/play easy")
    for sign in "+-*":
        for key in ("restart", 0, sign, 1):
            await press(ann, deal, key)
        await ann.taps("Hint")
    await ann.says(right(ann.chat))
    assert "On your own: 1 point" in text(await ann.says("/top", after=5))
    assert "Easy: 1 · typically – · best –" in text(await ann.says("/me"))


async def test_a_week_ends_at_the_chats_own_midnight(world, group, ann):
    await ann.says("/settings zone Auckland", to=group)
    await play_match(world, group, [ann])
    await world.wait(6 * 24 * 3600)  # Sunday noon in UTC, and Monday in Auckland
    assert "Nobody has scored" in text(await ann.says("/top week", to=group))
