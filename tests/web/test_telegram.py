"""The table as a Mini App: one's own game, and a group's match."""

import pytest

import solver
from bot.errors import SetupError
from bot.terminal.settings import isolated_settings
from bot.web.table.checkup import fault_at
from tests.chat.play import deals, labels, press, right, text, wrong
from tests.process.postgres import free_port, sql
from tests.process.running import Running
from tests.web.sockets import launch_data, start_of


async def test_without_a_public_address_there_is_no_table(world, group, ann, database_url):
    (alone,) = await ann.says("/play")
    (shared,) = await ann.says("/play 1 race", to=group)
    await ann.says(right(group), to=group)
    assert "table" not in str(labels(alone) + labels(shared)) and world.app.table() is None
    assert sql(database_url, "SELECT * FROM notices") == []


async def test_a_solo_game_goes_on_at_the_table_and_back_in_the_chat(site, ann):
    (deal,) = await ann.says("/blitz")
    assert await ann.taps("table") == "https://example.org/24/?language=en"
    page = await site.open(ann)
    assert page.hand == list(ann.chat.hand)
    await page.solves()
    assert page.remark.startswith("Well done!") and page["title"] == "Hand 2"
    assert ann.chat.messages == [deal]
    await ann.says("/play")
    await ann.says(right(ann.chat))
    await site.settle()
    assert page["title"] == "Hand 3" and page.hand == list(ann.chat.hand)


async def test_the_clock_of_a_hand_dealt_at_the_table_runs_out_there(site, ann):
    page = await site.open(ann, language="ru")
    await page.does("play", "blitz")
    await site.settle(121)
    assert page["screen"] == "home" and "Блиц" in page.remark and not ann.chat.messages


async def test_a_hint_stays_for_its_hand_whatever_was_tapped_in_the_chat(site, ann):
    (deal,) = await ann.says("/play 3 3 8 8")
    for key in (0, "+", 1):
        await press(ann, deal, key)
    page = await site.open(ann)
    await page.does("hint")
    await page.does("answer", "3+3+8+8")
    page = await site.open(ann)
    assert (page["hints"], page.remark) == ("You will need a fraction.", "That makes 22, not 24.")


async def test_answers_at_the_table_are_secret_ones_in_the_groups_match(site, group, ann, bo):
    (deal,) = await ann.says("/play 1", to=group)
    page = await site.open(bo, start_of(deal))
    assert page.hand == list(group.hand)
    await page.does("answer", wrong(group))
    await page.does("hint")
    await site.settle(5)
    assert page["hints"] and group.messages == [deal]

    way = await page.solves()
    await site.settle(2)
    assert "Solved: Bo" in text(group.messages) and way.pretty() not in text(group.messages)
    await ann.says(right(group), to=group)
    await site.settle(60)
    assert way.pretty() in text(group.messages) and "Match over" in group.last_message.text
    assert {row["name"] for row in page["board"]} == {"Ann", "Bo"}
    assert "Bo" in text(await ann.says("/top", to=group))

    await page.does("play", after=5)
    assert page.hand == list(group.hand) and len(deals(group)) == 2


async def test_in_all_the_chat_hears_that_a_way_has_gone_at_the_table(site, group, ann, bo):
    (deal,) = await ann.says("/play 1 all", to=group)
    page = await site.open(bo, start_of(deal))
    way = await page.solves()
    await site.settle(2)
    assert f"Bo: {way.pretty()}" in group.last_message.text and "left" in page.remark


async def test_the_table_shows_a_hand_no_earlier_than_the_chat(site, world, group, ann, bo):
    (deal,) = await ann.says("/play 2 race", to=group)
    page = await site.open(bo, start_of(deal))
    await page.solves()
    world.telegram.flood(group, 30)
    await site.settle(20)
    assert len(deals(group)) == 1 and "hand" not in page.snapshot
    await site.settle(30)
    assert len(deals(group)) == 2 and page.hand == list(group.hand)


async def test_a_link_finds_its_topic_and_follows_a_group_that_moves(site, world, ann):
    forum, small = world.group(forum=True), world.group(kind="group")
    topic = await ann.opens_topic(forum)
    await ann.says("/play 1 2 3 4", to=forum)
    (deal,) = await ann.says("/play 3 3 8 8", to=topic)
    assert (await site.open(ann, start_of(deal))).hand == [3, 3, 8, 8]
    (deal,) = await ann.says("/play 1 5 5 5", to=small)
    await ann.upgrades(small)
    assert (await site.open(ann, start_of(deal))).hand == [1, 5, 5, 5]


@pytest.mark.parametrize("status", ["left", "kicked"])
async def test_someone_who_is_no_member_is_refused(site, group, ann, bo, status):
    (deal,) = await ann.says("/play", to=group)
    bo.becomes(status, group)
    page = await site.open(bo, start_of(deal))
    assert "members" in page.refused["text"] and page.snapshot is None


async def test_where_telegram_will_not_say_only_the_real_link_lets_one_in(site, group, ann, bo):
    (deal,) = await ann.says("/play", to=group)
    group.hides_members, start = True, start_of(deal)
    assert (await site.open(bo, start))["screen"] == "hand"
    for made_up in (start.replace("_0_", "_1_"), start[:-1], "g1_0_00", "é"):
        assert "no longer works" in (await site.open(bo, made_up)).refused["text"]


async def test_allowed_chats_are_honoured(site, world, group, ann, bo):
    other = world.group()
    (listed,), (unlisted,) = await ann.says("/play", to=group), await ann.says("/play", to=other)
    await site.restart(allowed_chats=f"{group.id} {ann.id}")
    assert (await site.open(bo, start_of(listed)))["screen"] == "hand"
    for page in (
        await site.open(bo, start_of(unlisted)),
        await site.open(bo),
        await site.open(bo, open=True),
    ):
        assert "only in chats" in page.refused["text"]
    projector, mia = await site.room(ann, "Mia")
    await projector.begins()
    assert solver.solvable(mia.hand)


async def test_a_guest_can_only_join_a_room(site, database_url):
    page = await site.open(open=True)
    await page.does("play", "daily")
    assert page["screen"] == "home" and page["games"] == page["actions"] == []
    assert sql(database_url, "SELECT * FROM chats") == []


async def test_forged_or_old_launch_data_is_refused(site, world, ann):
    token, now = world.telegram.token, world.clock()
    for launch in (launch_data("1:other", ann, now), launch_data(token, ann, now - 25 * 3600)):
        assert "open it again" in (await site.open(launch=launch)).refused["text"]


async def test_a_group_gets_a_button_only_if_there_is_an_app_to_open(site, world, ann):
    world.telegram.main_app = False
    await site.restart()
    assert "table" not in str(labels((await ann.says("/play", to=world.group()))[0]))
    await site.restart(mini_app_name="cards")
    (deal,) = await ann.says("/play", to=world.group())
    assert deal.buttons[-1].url.startswith("https://t.me/twentyfour_bot/cards?startapp=")
    assert len(start_of(deal)) <= 64


async def test_forget_takes_a_name_off_the_table(site, group, ann, bo, database_url):
    await ann.says("/play 1 race", to=group)
    await bo.says(right(group), to=group)
    await site.settle(10)
    assert "Bo" in str(sql(database_url, "SELECT body FROM notices"))
    await bo.says("/forget")
    await bo.taps("delete")
    assert "Bo" not in str(sql(database_url, "SELECT body FROM notices"))


async def test_the_table_shares_its_port_with_a_webhook(server, tmp_path):
    port, telegram = free_port(), server.telegram
    root, group = f"http://127.0.0.1:{port}", telegram.group()
    telegram.main_app = True
    async with Running(server, tmp_path, listen=port, public_url=root, webhook_url=f"{root}/in"):
        await server.until(lambda: telegram.webhook)
        telegram.say(telegram.user("Ann"), "/play", group)
        assert start_of((await server.until(lambda: deals(group)))[0])
        assert await fault_at(f"{root}/") is None


@pytest.mark.parametrize("typed", ["https://example.org/24", ' "https://example.org/24/" '])
def test_the_public_address_as_people_write_it(typed):
    assert isolated_settings(public_url=typed).public_url == "https://example.org/24/"
    with pytest.raises(SetupError, match="https"):
        isolated_settings(public_url=typed.replace("https", "http"))
