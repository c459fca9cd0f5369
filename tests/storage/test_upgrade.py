"""What version 0.1.0 stored opens whole and plays on. `sample.py` describes what it left."""

import asyncio
import itertools
import multiprocessing
import os
import signal

import pytest
from sqlalchemy import Engine, event

from bot import cli
from bot.storage.database import Database
from bot.storage.schema import VERSION
from tests.chat.play import deals, exported, right, text
from tests.process.postgres import sql
from tests.standin.world import World
from tests.storage import sample

HOUR = 3600


@pytest.fixture
def stored(request, database_url, tmp_path, monkeypatch):
    """The address of the sample, which is either as it was left or restored from its backup."""
    if getattr(request, "param", "database") == "database":
        sample.load(database_url)
    else:
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("DATABASE_URL", database_url)
        assert cli.main(["restore", str(sample.BACKUP)]) == 0
    return database_url


@pytest.fixture
async def upgraded(telegram, stored, caplog):
    world = World(telegram, stored)
    chats = sample.Chats(world)
    try:
        await world.start()
        yield world, chats
    finally:
        await world.stop()
    logged = caplog.get_records("setup") + caplog.get_records("call")
    assert [record.getMessage() for record in logged if record.levelname == "ERROR"] == []


also_as_a_backup = pytest.mark.parametrize("stored", ["database", "backup"], indirect=True)


@pytest.mark.parametrize("stored", ["backup"], indirect=True)
async def test_the_backup_gives_the_same_rows_as_the_database(stored, tmp_path):
    sample.load(other := f"sqlite:///{(tmp_path / 'other.db').as_posix()}")
    database = Database(other)
    await database.open()
    await database.close()
    assert sample.contents(stored) == sample.contents(other)


# What was waiting in the inbox or the outbox, by the chat that hears of it.
WAITING = {
    "ann": ["Lu has played", "2/3", "can make 951", "2 hands"],
    "bo": ["Solved: 6 hands", "What I keep"],
    "cy": ["8 ÷ (3 − 8 ÷ 3) = 24", "Let’s play 24"],
    "flo": ["10 × 4 − 8 × 2 = 24"],
    "jo": ["🃏 4 4 10 10"],
    "lu": ["2/3"],
    "mo": ["You’re in"],
    "oz": ["🃏 1 6 9 13"],
    "pia": ["7 points"],
    "quin": ["done with this match", "That link"],
    "roy": ["That hand is over"],
    "sam": ["done with this match"],
    "wes": ["can make 952", "You’re in"],
    "ming": ["Objetivo: 36"],
    "club": ["This week"],
    "plain": ["(5 − 1 ÷ 5) × 5 = 24", "in private", "too fast", "Seconds: 60"],
    "race": ["Level"],
    "between": ["🃏"],
    "sealed": ["Flo"],
    "lobby": ["Mo", "Wes"],
    "all": ["640", "✅ Cy"],
    "traps": ["no hints"],
    "starting": ["🃏 1 6 9 13"],
    "closing": ["Pia got it in 7.0 s"],
    "stopping": ["Match over"],
    "skipping": ["Skipped", "Match over"],
    "five": ["🃏"],
}


def chat_of(chats, name):
    found = getattr(chats, name)
    return getattr(found, "chat", found)


@also_as_a_backup
async def test_what_was_waiting_is_done(upgraded, telegram):
    world, chats = upgraded
    await world.wait(20)
    for name, phrases in WAITING.items():
        for phrase in phrases:
            assert phrase in chats.news(chat_of(chats, name)), name
    assert chats.jo.chat.last_message.photo and chats.jo.chat.last_message.buttons
    assert any(message.photo for message in chats.bo.chat.messages[-2:])
    assert "deleted" in text(chats.val.chat.messages)
    assert len(chats.five.hand) == 5
    menus = [call.params for call in telegram.calls if call.method == "setMyCommands"]
    ming = [str(menu["commands"]) for menu in menus if str(chats.ming.id) in str(menu["scope"])]
    assert len(ming) == 2  # the one that was waiting, and one with today's commands
    assert "Deck: 1-10" in text(await chats.ann.says("/settings", to=chats.small))
    await world.wait(200)
    assert "Time’s up" in chats.news(chats.busy)  # its clock starts when its deal is known to show
    assert chats.news(chats.leaving) == chats.news(chats.muted) == ""


@also_as_a_backup
async def test_matches_play_on(upgraded):
    world, chats = upgraded
    ann, bo, cy = chats.ann, chats.bo, chats.cy
    for group in (chats.race, chats.topic):
        await cy.says(right(group), to=group)
    await bo.says(right(chats.own), to=chats.own)
    await cy.says("(10-4)/2*8", to=chats.all)
    await chats.ed.says("(10-4)/2*8")
    await chats.ned.taps("Join", on=chats.lobby)
    await ann.taps("begin", on=chats.lobby)
    await bo.taps("Go on", on=chats.paused)
    await world.wait(5)
    await bo.says(right(chats.paused), to=chats.paused)
    await chats.oz.says(right(chats.starting))
    await world.wait(5)
    assert chats.mo.chat.hand == chats.ned.chat.hand == chats.wes.chat.hand == chats.lobby.hand
    await world.wait(400)
    assert "🥇 Bo · 3 points\n🥈 Cy · 2 points" in chats.news(chats.race)  # Cy had a hint
    assert "Bo got it" in chats.news(chats.own) and "Cy got it" in text(chats.topic.messages)
    assert "Bo got it in 1.0 s" in chats.news(chats.all)
    assert "Di got it in 2.0 s" in chats.news(chats.sealed)
    assert "Flo got it" in chats.news(chats.sealed) and "Ed got it" in chats.news(chats.sealed)
    assert "8 points" in chats.news(chats.di.chat)
    assert "Bo +4, Cy +4" in chats.news(chats.traps)
    assert "Oz got it" in chats.news(chats.starting)
    assert "Bo · 6 points" in text(await bo.says("/top", to=chats.paused))
    assert "Bo · 3 points" in chats.news(chats.between)


async def test_a_sealed_way_stays_secret_and_worth_its_points(upgraded):
    world, chats = upgraded
    await chats.ed.says("2+4+8+10", after=5)  # as Di did before the upgrade
    await world.wait(100)
    assert "Ed got it" in chats.news(chats.sealed)
    assert "in the open" not in chats.news(chats.sealed)


@pytest.fixture
def forgotten_after_a_look_up(stored):
    change = "UPDATE inbox SET body = replace(body, :old, :new)"
    sql(stored, change, old='"looked_up":[]', new='"looked_up":["2 4 8 10"]')


async def test_a_forget_that_was_under_way_lifts_no_look_up(forgotten_after_a_look_up, upgraded):
    world, chats = upgraded
    await chats.val.says("(10-4)/2*8", to=chats.all)
    await world.wait(20)
    assert "can’t score" in chats.news(chats.all)


async def test_games_for_one_play_on(upgraded):
    world, chats = upgraded
    gus, hal, kit, ida, tia, uma = chats.gus, chats.hal, chats.kit, chats.ida, chats.tia, chats.uma
    deal = deals(gus.chat)[-1]  # 10 13 13 13, with 13 ÷ 13 tapped and its result chosen
    for label in ("+", "10", "+"):
        await gus.taps(label, on=deal)
    assert "✅" in chats.news(gus.chat) and "Hand 3" in gus.chat.last_message.text
    assert "✅" in text(await hal.says("(5-1/5)*5"))
    assert "✅" in text(await tia.says(right(tia.chat)))

    await kit.says("(5-1/5)*5")
    await kit.taps("Next hand")
    assert "3/3" in text(await kit.says("1*2*3*4"))
    await ida.taps("Play it")
    assert ida.chat.hand == (1, 5, 5, 5) and "🃏" in chats.news(ida.chat)
    assert "✅" in text(await ida.says("(5-1/5)*5"))

    assert "Daily 24 · 2027-03-01" in text(await uma.says(right(uma.chat)))
    assert "🃏" not in text(await chats.cy.says("/daily"))
    await chats.di.says("/daily")
    assert chats.di.chat.hand == uma.chat.hand == (4, 7, 12, 12)
    await world.wait(200)
    assert "Solved: 2 hands" in chats.news(tia.chat)


async def test_scores_and_settings_are_kept(upgraded):
    world, chats = upgraded
    ann, club = chats.ann, chats.club
    assert "Bo · 6 points" in text(await ann.says("/top", to=club, after=10))
    assert "Bo · 1138\n🥈 Cy · 927" in text(await ann.says("/top skill", to=club, after=10))
    assert "Streak: 1 day" in text(await chats.bo.says("/me"))
    assert "Best blitz: 1 hand" in text(await chats.jo.says("/me"))
    assert "No hands solved" in text(await chats.val.says("/me"))
    assert "Objetivo: 36" in text(await chats.ming.says("/settings"))
    settings = text(await ann.says("/settings", to=club, after=10))
    for line in ("Deck: 1-9", "Hands: 3", "Seconds: 120", "Daily post: On", "Pictures: Off"):
        assert line in settings
    assert "🃏" not in text(await chats.bo.says("/play", to=club))  # only admins may
    for group in (club, chats.plain):  # one chose race, and one no mode; both are stored alike
        await ann.says("/play", to=group, after=5)
        await world.wait(5)
        await chats.bo.says(right(group), to=group)
        await world.wait(30)
        assert "Solved: Bo" in chats.news(group)
    await world.wait(24 * HOUR)
    assert chats.news(club).count("Daily 24 · 2027-03-02") == 1


async def test_a_zone_typed_as_gmt_plus_8_is_east_of_greenwich(upgraded):
    world, chats = upgraded
    assert "00:01" in text(await chats.ming.says("/settings", after=10))
    await world.wait(8 * HOUR)
    assert "Daily 24 · 2027-03-02" in chats.news(chats.club)


# One of each kind of button and link: who taps it, where, its label, and what that brings.
BUTTONS = [
    ("bo", "race", "Hint", "💡"),
    ("di", "traps", "No way", "no way"),
    ("hal", "sealed", "Join", "🃏 2 4 8 10"),
    ("ann", "lobby", "begin", "🃏"),
    ("bo", "paused", "Go on", "🃏"),
    ("gus", "gus", "Hint", "Good so far"),
    ("gus", "gus", "Undo", "[13] [13] [13]"),
    ("tia", "tia", "Restart", "[+]"),
    ("kit", "kit", "Give up", "Hand 3 of 3 is ready"),
    ("tia", "tia", "Skip", "One way"),
    ("ida", "ida", "Play it", "🃏 1 5 5 5"),
    ("jo", "jo", "Challenge friends", "1 hand"),
    ("jo", "jo", "Play again", "Blitz"),
    ("ann", "ann", "Results", "Kit"),
    ("ann", "ann", "Hard", "5 hands"),
    ("ann", "plain", "Results", "Nobody has played"),
    ("sam", "plain", "Play it", "Ann challenges you"),
    ("cy", "cy", "Steps", "= 24"),
    ("cy", "cy", "All ways", "(4 × 10 + 8) ÷ 2"),
    ("cy", "cy", "set your zone", "Time zone"),
    ("cy", "cy", "Yes, delete", "deleted"),
    ("bo", "bo", "How to play", "/play"),
    ("bo", "bo", "Daily hand", "Daily 24"),
    ("bo", "bo", "Practice", "🃏"),
    ("bo", "bo", "Blitz", "Blitz"),
    ("bo", "bo", "Русский", "игра"),
    ("quin", "club", "Play it", "🃏 4 5 9 9"),
    ("ann", "club", "Standings", "Bo · 6 points"),
    ("ann", "club", "Skill", "Bo · 1138"),
    ("ann", "club", "Play again", "1 of 2"),
    ("ann", "late", "Start a match", "1 of 2"),
    ("ann", "plain", "Start a match", "1 of 5"),
]
LINKS = {
    "dare_025b8a9a021e": "Ann challenges you",
    "play_daily": "🃏 4 7 12 12",
    "play_blitz": "Blitz",
    "hand_3-3-8-8_24": "🃏 3 3 8 8",  # under an inline result
    "solve": "/24",  # above the inline results
}


def showing(*chats):
    return {repr(message) + str(message.id) for chat in chats for message in chat.messages}


async def test_each_kind_of_button_and_link_still_works(upgraded):
    world, chats = upgraded
    for who, where, label, brings in BUTTONS:
        person, chat = getattr(chats, who), chat_of(chats, where)
        message = chats.sent_before(chat, label)
        before = showing(chat, person.chat)
        answer = await person.taps(label, on=message, after=0)
        await world.wait(2)
        assert brings in f"{answer} {showing(chat, person.chat) - before}", (where, label)
    for link, brings in LINKS.items():
        said = await world.person("New").opens(f"t.me/twentyfour_bot?start={link}")
        assert brings in text(said), link


async def test_what_an_old_challenge_did_not_keep_is_unknown_and_not_zero(upgraded):
    world, chats = upgraded
    await chats.kit.says("1+5+5+5")  # on the hand that was live, where earlier tries are unknown
    await chats.kit.says("(5-1/5)*5")
    await chats.kit.taps("Next hand")
    await chats.kit.says("1*2*3*4")
    await chats.ann.taps("Results", on=chats.sent_before(chats.ann.chat, "Results"), after=5)
    await world.wait(5)
    assert "💡? hints and answers were not kept" in chats.ann.chat.last_message.text
    await chats.ann.taps("Export")
    rows = [row for row in exported(chats.ann.chat.last_message) if row["player"] == "Kit"]
    assert [(row["outcome"], row["hints"], row["wrong answers"]) for row in rows] == [
        ("solved", "", ""),
        ("solved", "0", ""),
        ("solved", "0", "0"),
    ]


async def test_each_button_of_the_settings_still_works(upgraded):
    world, chats = upgraded
    ann, club = chats.ann, chats.club

    async def tap(data):
        message = next(m for m in sent if data in (button.data for button in m.buttons))
        shown = message.body, message.keyboard
        await ann.taps_data(data, message, after=5)
        await world.wait(5)
        said, (message.body, message.keyboard) = message.text, shown
        return said

    sent = club.messages
    assert "Deck: 1-9" in await tap("Configure||")
    assert "Time zone" in await tap("Configure|zone|")
    for name, value, brings in [
        ("deck", "0-9", "Deck: 0-9"),
        ("target", "36", "Target: 36"),
        ("level", "hard", "Level: Hard"),
        ("size", "4", "Cards: 4"),
        ("mode", "traps", "Mode: Traps"),
        ("hands", "10", "Hands: 10"),
        ("seconds", "45", "Seconds: 45"),
        ("zone", "Asia/Tokyo", "Tokyo"),
        ("daily", "off", "Daily post: Off"),
        ("starters", "anyone", "Anyone"),
        ("pictures", "on", "Pictures: On"),
        ("language", "es", "Idioma"),
    ]:
        assert brings in await tap(f"Configure|{name}|{value}")


def upgrade_until_killed(url, statements):
    counter = itertools.count(1)

    def count(*_):
        if next(counter) == statements:
            os.kill(os.getpid(), signal.SIGKILL)

    async def upgrade():
        await Database(url).open()

    for moment in ("after_cursor_execute", "commit"):
        event.listen(Engine, moment, count)
    asyncio.run(upgrade())
    os._exit(0)


@pytest.mark.skipif(os.name != "posix", reason="needs fork and SIGKILL")
def test_an_upgrade_that_is_killed_leaves_the_database_as_it_was(database_url):
    import alembic.command  # noqa: F401  once, and not in every child

    sample.load(database_url)
    before, statements = sample.contents(database_url), 1
    while True:
        child = multiprocessing.get_context("fork").Process(
            target=upgrade_until_killed, args=(database_url, statements)
        )
        child.start()
        child.join()
        if child.exitcode != -signal.SIGKILL:
            break
        assert sample.contents(database_url) == before, f"killed at statement {statements}"
        statements += 1 + statements // 3
    assert child.exitcode == 0 and statements > 1
    assert sample.contents(database_url)["alembic_version"] == {(VERSION,)}
