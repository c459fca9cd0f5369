"""A room: its host, its players, and what each is shown."""

import csv
import io
import re

import pytest

import solver
from bot.game.commands import room as room_rules
from tests.chat.play import everything_stored, forget, text, wrong
from tests.process.postgres import sql


async def results(site, projector):
    async with site.session.get(site.url + projector["room"]["results"]) as response:
        return list(csv.reader(io.StringIO((await response.read()).decode("utf-8-sig"))))


def board(page):
    return [(row["place"], row["name"]) for row in page["board"]]


async def test_a_match_from_the_lobby_to_the_spreadsheet_and_a_rematch(site, ann):
    projector, mia, leo = await site.room(ann, "Mia", "=Leo")
    assert [player["name"] for player in projector["players"]] == ["Mia", "=Leo"]
    assert (mia["screen"], projector["room"]["url"]) == ("lobby", "example.org/24")

    await projector.begins(hands=1, level="easy")
    assert mia.hand == leo.hand == projector.hand
    await leo.does("answer", wrong(leo))
    assert leo.remark.startswith("That makes") and mia.remark is None
    way = await mia.solves()
    assert mia["done"]["mark"] == "right" and "done" not in leo.snapshot
    assert [player.get("mark") for player in projector["players"]] == ["right", None]

    await leo.solves()  # and nobody is left to wait for
    assert projector["result"]["ways"][0]["way"] == f"{way.pretty()} = 24"
    assert board(projector) == [(1, "Mia"), (2, "=Leo")]
    assert leo["me"]["place"] == "#2" and leo["me"]["ahead"] == "1 point behind \u2068Mia\u2069"

    await site.settle(10)
    assert projector["screen"] == mia["screen"] == "over"
    heads, *rows = await results(site, projector)
    assert heads[0] == "Player" and [row[0] for row in rows] == ["'=Leo", "Mia"]
    assert rows[1][4:] == ["1", "2.0", way.pretty(), "0", "5", "5"]

    await projector.does("host")
    assert mia["hand"]["facts"] == "Easy" and mia["me"]["points"] == "0 points"


async def test_the_spreadsheet_has_hints_and_sides_and_tells_absent_from_stuck(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins(teams="on")
    await mia.does("hint")
    await mia.solves()
    leo = await site.join(projector, "Leo")
    await site.settle(10)
    await leo.does("pass")
    await mia.solves()
    await projector.does("stop")
    heads, *rows = await results(site, projector)
    rows = [dict(zip(heads, row, strict=True)) for row in rows]
    assert [(row["Team"], row["Solved"], row["Hints"]) for row in rows] == [
        ("Blue", "", ""),
        ("Blue", "0", "0"),
        ("Red", "1", "1"),
        ("Red", "1", "0"),
    ]
    assert projector["title"] == "Red wins!"
    assert projector["lobby"]["room"]["results"] == projector["room"]["results"]


@pytest.mark.parametrize(("do", "said"), [("pause", "pauses"), ("stop", "ends"), ("skip", "call")])
async def test_every_screen_tells_of_a_last_call(site, ann, do, said):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins()
    await mia.solves()
    await projector.does(do)
    assert said in projector["notes"][-1] and leo["notes"] == projector["notes"]


async def test_a_host_who_gives_more_time_gives_it_to_the_slow(site, ann):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins(seconds=300, speed_bonus="off")
    assert "speed" not in leo["notes"][-1]
    await mia.solves()
    await site.settle(145)
    assert leo["screen"] == "hand"
    await site.settle(10)
    assert leo["screen"] == "result"


async def test_the_last_to_pass_is_not_told_that_they_can_still_answer(site, ann):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins()
    await mia.does("pass")
    assert "still answer" in mia.remark
    await leo.does("pass")
    assert (leo["screen"], leo.remark) == ("result", None)


async def test_no_way_is_sent_to_others_before_the_hand_ends(site, ann):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins()
    ways = solver.solutions(mia.hand)
    await mia.solves()
    heard = "".join(projector.heard + leo.heard)
    assert not [way for way in ways if way.pretty() in heard or str(way) in heard]
    await leo.does("pass")
    assert any(way.pretty() in leo.heard[-1] for way in ways)


async def test_a_late_comer_plays_the_live_hand(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins()
    leo = await site.join(projector, "Leo")
    await mia.solves()
    assert leo["screen"] == "hand"
    await leo.solves()
    assert board(leo) == [(1, "Mia"), (2, "Leo")]


async def test_teams_without_speed_bonuses(site, ann):
    projector, *phones = await site.room(ann, "A", "B", "C", "D")
    await projector.begins(mode="race", teams="on")
    assert projector["screen"] == "lobby" and "Party" in projector.remark
    await projector.begins(mode="party", teams="on", speed_bonus="off", level="easy")
    assert sorted(phone["me"]["side"] for phone in phones) == [0, 0, 1, 1]
    for phone in phones:
        await phone.solves()
    assert {phone["me"]["gained"] for phone in phones} == {"+3"}
    assert [team["name"] for team in projector["teams"]] == ["Red", "Blue"]


async def test_a_side_gains_nothing_by_keeping_its_weaker_players_quiet(site, ann):
    projector, star, *others = await site.room(ann, "A", "B", "C", "D")
    await projector.begins(teams="on")
    await star.solves()
    for phone in others:
        await phone.does("pass")
    averages = sorted(float(team["points"]) for team in projector["teams"])
    assert averages == [0, int(star["me"]["gained"]) / 2]


async def test_a_hand_that_takes_a_search_is_dealt_to_a_full_roster(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins(rules="countdown")
    assert len(mia.hand) == 6 and mia["hand"]["spare"] and mia["me"]["points"] == "0 points"
    await mia.does("answer", f"({mia.hand[0]}*{mia.hand[1]})")  # handed in, and then undone
    best = solver.closest(mia.hand, mia["hand"]["target"], rules=solver.COUNTDOWN)
    await mia.does("answer", str(best))
    await mia.does("pass")
    assert mia["result"]["ways"][0]["found"]


async def test_no_way_is_a_bet(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins(mode="traps")
    possible = solver.solvable(mia.hand)
    assert mia.buttons == ["claim"]
    await mia.does("claim")
    await projector.does("skip")
    await site.settle(10)  # a last call for the others
    assert mia["me"]["gained"] == ("−3" if possible else "+4")


async def test_the_host_pauses_skips_and_goes_on(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins()
    await projector.does("pause")
    await site.settle(600)
    assert mia["note"] == "Paused."
    await mia.does("begin")
    assert mia.remark == "Only the host can do that."
    await projector.does("begin")
    assert mia["title"] == "Hand 1 of 5"
    await projector.does("skip")
    await site.settle(10)
    await projector.does("next")
    assert mia["title"] == "Hand 2 of 5"


async def test_a_code_lets_one_join_but_never_host(site, ann):
    projector, mia = await site.room(ann, "Mia")
    stranger = await site.open(room=projector.welcome["room"], open=True)
    assert stranger["screen"] == "name"
    await projector.begins()
    before = projector.snapshot
    for page in (mia, stranger):
        for move in ("host", "skip", "pause", "stop", "lock", "close", "remove"):
            await page.does(move, projector["players"][0]["id"])
            assert page.remark == "Only the host can do that."
    await stranger.does("answer", str(solver.solve(mia.hand)))
    await projector.does("answer", str(solver.solve(mia.hand)))
    assert stranger.remark == projector.remark == "Join the room first."
    assert projector["players"] == before["players"] and projector["cue"] == before["cue"]


async def test_a_locked_room_keeps_its_players_and_takes_no_more(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.does("lock")
    leo = await site.join(projector, "Leo")
    assert leo.remark == "This room is locked."
    again = await site.open(room=projector.welcome["room"], secret=mia.welcome["secret"])
    assert again["me"] == {"name": "Mia"}
    await projector.does("unlock")
    await leo.does("enter", "Leo")
    assert leo["screen"] == "lobby"


async def test_a_removed_player_is_gone_from_every_screen_and_stays_out(site, ann):
    projector, mia, rude = await site.room(ann, "Mia", "Rude")
    await projector.begins()
    await rude.solves()
    await mia.solves()
    await projector.does("remove", projector["players"][1]["id"])
    assert "removed" in rude.refused["text"] and "Rude" not in projector.heard[-1] + mia.heard[-1]
    again = await site.open(room=projector.welcome["room"], secret=rude.welcome["secret"])
    assert "removed" in again.refused["text"]
    await projector.does("stop")
    assert [row[0] for row in await results(site, projector)] == ["Player", "Mia"]


async def test_a_request_to_join_that_follows_a_removal_closely_is_refused(site, world, ann):
    projector, rude = await site.room(ann, "Rude")
    await world.driver._cancel()  # so that both are stored before the page hears of either
    await projector.sends("remove", projector["players"][0]["id"])
    await rude.sends("enter", "Rude")
    await site.restart()
    assert (await site.open(ann, open=True))["players"] == []


async def test_results_need_the_signature_that_the_host_was_given(site, ann):
    projector, mia = await site.room(ann, "Mia")
    await projector.begins(hands=1)
    await mia.solves()
    await site.settle(10)
    link = site.url + projector["room"]["results"]
    for url, status in ((link, 200), (re.sub(r"\.\w+&", f".{'0' * 32}&", link), 404)):
        async with site.session.get(url) as response:
            assert response.status == status
    assert "results.csv" not in "".join(mia.heard)


@pytest.mark.parametrize(
    ("typed", "said"),
    [("ＭＩＡ ", "has that name"), (" \u200b\u3164", "call you"), ("Leo", "is full")],
)
async def test_a_name_is_refused(site, ann, typed, said, monkeypatch):
    monkeypatch.setattr(room_rules, "MOST_PLAYERS", 1 if typed == "Leo" else 9)
    projector, _ = await site.room(ann, "Mia")
    assert said in (await site.join(projector, typed)).remark


async def test_a_remark_from_the_lobby_does_not_come_back_after_the_match(site, ann):
    projector, _ = await site.room(ann, "Mia")
    leo = await site.join(projector, "Mia")
    await leo.does("enter", "Leo")
    await projector.begins()
    await projector.does("stop", after=5)
    assert (leo["screen"], leo.remark) == ("over", None)


async def test_a_restart_loses_no_seat_score_or_stored_answer(site, world, ann):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins()
    await mia.solves()
    await world.driver._cancel()  # so that the next answer is stored, and not applied
    await leo.sends("answer", str(solver.solve(leo.hand)))
    await site.restart()
    leo = await site.open(room=projector.welcome["room"], secret=leo.welcome["secret"])
    assert board(leo) == [(1, "Mia"), (2, "Leo")]
    assert (await site.open(ann, open=True)).welcome["room"] == projector.welcome["room"]


async def test_the_newest_socket_wins(site, ann):
    projector, mia = await site.room(ann, "Mia")
    newer = await site.open(room=projector.welcome["room"], secret=mia.welcome["secret"])
    await projector.begins()
    assert "another window" in mia.refused["text"] and mia.refused["again"] is None
    assert newer["screen"] == "hand" and len(projector["players"]) == 1


async def test_guests_reach_no_board_and_are_gone_within_a_day(site, world, ann, database_url):
    projector, mia, leo = await site.room(ann, "Mia", "Leo")
    await projector.begins(hands=1)
    await mia.solves()
    await leo.solves()
    await site.settle(10)
    assert set(world.telegram.api.counts) <= {"getMe", "getUpdates", "deleteWebhook"}
    for table in ("players", "standings", "results", "ratings"):
        assert sql(database_url, f"SELECT * FROM {table}") == []
    assert "Mia" not in text(await ann.says("/top"))

    await site.settle(24 * 3600 - 60)
    assert "closed" in mia.refused["text"]
    assert sql(database_url, "SELECT * FROM chats WHERE id < 0") == []
    assert sql(database_url, "SELECT * FROM notices") == []
    async with site.session.get(site.url + projector["room"]["results"]) as response:
        assert response.status == 404


async def test_an_answer_goes_to_its_player_and_the_projector_alone(site, ann):
    projector, *phones = await site.room(ann, *(f"P{n}" for n in range(14)))
    await projector.begins()
    await phones[0].solves()  # which moves the deadline for all
    before = [len(phone.heard) for phone in phones]
    for phone in phones[1:-1]:
        await phone.solves(after=1)
    assert [len(p.heard) - n for p, n in zip(phones, before, strict=True)] == [0, *[2] * 12, 0]


@pytest.mark.parametrize("hands_left", [0, 1])
async def test_forget_takes_a_player_out_of_a_room_and_keeps_the_others_results(
    site, world, ann, bo, hands_left
):
    projector, mia = await site.room(ann, "Mia")
    zed = await site.open(bo, room=projector.welcome["room"])
    await zed.does("enter", "Zed")
    await projector.begins(hands=1 + 2 * hands_left, level="easy")
    await mia.solves()
    await zed.solves()
    await site.settle(10)
    await forget(bo)
    await site.settle()
    stored = await everything_stored(world)
    assert "Zed" not in stored and str(bo.id) not in stored and "Zed" not in projector.heard[-1]
    if hands_left:
        await projector.does("stop")
    _, first, *_ = await results(site, projector)
    assert (first[0], first[-1]) == ("Mia", "5")


async def test_forget_closes_its_hosts_room(site, world, ann):
    _, mia = await site.room(ann, "Mia")
    await forget(ann)
    await site.settle()
    assert str(ann.id) not in await everything_stored(world) and "closed" in mia.refused["text"]
