"""/settings, /start and /help."""

import pytest

import solver
from tests.chat.play import deals, labels, right, text


async def choose(person, chat, setting, value):
    await person.taps(setting, on=chat, after=4)
    return await person.taps(value, on=chat, after=4)


async def test_a_groups_settings_shape_its_matches(world, group, ann, bo):
    (page,) = await ann.says("/settings", to=group)
    chosen = {"Deck": "1-9", "Target": "36", "Cards": "5", "Level": "Medium"}
    for setting, value in {**chosen, "Hands": "3", "Seconds": "30", "Pictures": "Off"}.items():
        await choose(ann, group, setting, value)
        assert f"{setting}: {value}" in page.text
    assert group.messages == [page]
    await world.restart()

    (deal,) = await bo.says("/play race", to=group)
    assert "Hand 1 of 3 · Medium" in deal.text and "Make 36 in 30 s" in deal.text
    assert len(group.hand) == 5 and max(group.hand) <= 9
    assert deal.photo is None
    assert "= 36" in text(await bo.says(right(group, 36), to=group))
    await world.wait(35)
    assert group.last_message.text.startswith("⏰")


async def test_the_default_mode(group, ann):
    await ann.says("/settings mode traps", to=group)
    assert labels((await ann.says("/play", to=group))[0]) == ["🚫 No way"]


async def test_only_admins_change_a_groups_settings(group, ann, bo):
    assert "admins" in text(await bo.says("/settings", to=group))
    await ann.says("/settings", to=group)
    await ann.taps("Deck", on=group)
    assert "admins" in await bo.taps("1-9", on=group)
    ann.becomes("member", group)
    assert "admins" in await ann.taps("1-9", on=group)
    bo.becomes("administrator", group)
    await bo.taps("1-9", on=group)
    assert "Deck: 1-9" in group.last_message.text


async def test_who_may_start(group, ann, bo):
    await ann.says("/settings starters admins", to=group)
    assert "admins" in text(await bo.says("/play race", to=group))
    assert "🃏" in text(await ann.says("/play race", to=group))


async def test_private_settings_shape_practice_and_look_ups(ann):
    (page,) = await ann.says("/settings")
    assert "Mode" not in labels(page)
    await ann.says("/settings target 73")
    assert "can make 73" in text(await ann.says("/24 8 9 1 1"))
    await ann.says("/play")
    assert solver.solvable(ann.chat.hand, 73)


async def test_a_combination_with_no_hands_says_so_and_changes_nothing(ann):
    await ann.says("/settings deck 1-9")
    assert "No hands fit" in text(await ann.says("/settings target 9999"))
    assert "Target: 24" in text(await ann.says("/settings"))


async def test_traps_go_on_where_every_hand_has_a_way(world, group, ann):
    await ann.says("/settings size 5", to=group)
    await ann.says("/play 6 traps 1-9 =2", to=group)
    for _ in range(6):
        await ann.says(right(group, 2), to=group, after=5)
        await world.wait(5)
    assert len(deals(group)) == 6


@pytest.mark.parametrize(
    "words",
    [
        "size 9",
        "hands 999",
        "seconds 0",
        "zone Mars",
        "zone UTC+15",
        "zone +8:20",
        "zone ../etc",
        "colour red",
        "target -1",
        "target 99999999999",
        "language klingon",
    ],
)
async def test_a_value_that_is_not_on_offer_is_refused(group, ann, words):
    assert "can’t use that setting" in text(await ann.says(f"/settings {words}", to=group))


async def test_help_fits_on_a_phone_screen(group, ann):
    for chat in (ann.chat, group):
        lines = text(await ann.says("/help", to=chat)).splitlines()
        assert 3 <= sum(len(line) // 40 + 1 for line in lines) <= 18


@pytest.mark.parametrize(("privacy", "how"), [(True, "replying"), (False, "Type your answer")])
async def test_a_group_is_greeted_once_in_three_lines(world, ann, privacy, how):
    await world.set_privacy(privacy)
    group = world.group()
    await ann.kicks_bot(group)
    (greeting,) = await ann.adds_bot(group)
    assert len(greeting.text.splitlines()) == 3
    assert "/play@twentyfour_bot" in greeting.text and how in greeting.text
    assert await ann.makes_bot("administrator", group) == []
    await ann.taps("Start a match", on=greeting)
    assert len(deals(group)) == 1


async def test_the_greetings_languages_are_for_anyone_only_until_one_is_chosen(world, ann, bo):
    group = world.group()
    await ann.kicks_bot(group)
    (greeting,) = await ann.adds_bot(group)
    await bo.taps("Español", on=greeting)
    spanish = greeting.text
    assert await bo.taps("English", on=greeting)
    assert greeting.text == spanish and "Let’s play" not in spanish


@pytest.mark.parametrize(
    ("typed", "time"),
    [
        ("GMT+8", "20:00"),
        ("UTC+8", "20:00"),
        ("utc +08:00", "20:00"),
        ("+0800", "20:00"),
        ("Etc/GMT+8", "20:00"),
        ("UTC+5:30", "17:30"),
        ("GMT+5.5", "17:30"),
        ("+5:45", "17:45"),
        ("UTC−3:30", "08:30"),
        ("gmt-11", "01:00"),
        ("UTC+0", "12:00"),
    ],
)
async def test_an_offset_means_what_people_mean(ann, typed, time):
    assert f"Time zone: {time}" in text(await ann.says(f"/settings zone {typed}"))


@pytest.mark.parametrize("between", [["/daily", "/skip"], []])
async def test_practice_follows_a_change_of_settings(ann, between):
    for command in ("/play", *between, "/settings target 36"):
        await ann.says(command, after=3)
    assert "Make 36" in text(await ann.says("/play", after=3))


async def test_a_search_that_was_cut_short_does_not_say_that_there_are_no_hands(ann, monkeypatch):
    def cut_short(*_, **__):
        raise solver.CutShort

    monkeypatch.setattr(solver, "deal", cut_short)
    assert "too rare for me to find" in text(await ann.says("/play expert"))
