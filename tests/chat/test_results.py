"""/results and /export: what a challenge's maker sees, and what is kept for it."""

import io
import random

import pytest
from PIL import Image
from sqlalchemy import func, select

import solver
from bot.service import reports
from bot.storage import schema
from bot.views.pictures.stencils import FELT, GOLD, RED
from bot.views.reports import picture
from tests.chat.play import (
    accept,
    cards,
    everything_stored,
    exported,
    forget,
    labels,
    press,
    right,
    text,
    wrong,
)
from tests.standin import Fault
from tests.standin.limits import Limits


async def results(maker, name=None, part=None):
    await maker.says("/results", after=5)
    await maker.taps(name or maker.chat.last_message.buttons[0].label, after=2)
    await maker._world.wait(3)
    if part:
        await maker.taps(part)
    return maker.chat.last_message.text


async def export(maker, words=""):
    (message,) = await maker.says(f"/export {words}", after=5)
    return exported(message)


async def count(world, table):
    return await world.app.database.run(lambda t: t.scalar(select(func.count()).select_from(table)))


async def test_a_class_of_forty_gets_back_what_it_played(world, telegram):
    world.paced = False
    telegram.limits = Limits(False)
    await world.restart()
    rng, teacher = random.Random(16), world.person("Teacher")
    odd = {"小明": "小明", "Даша": "Даша", "=1+1": "'=1+1", "3-2": "'3-2", 'Bo, "B"': 'Bo, "B"'}
    names = odd | {f"Pupil {n}": f"Pupil {n}" for n in range(35)}
    pupils, played = [world.person(name) for name in names], {}

    async def each(who, words, after):
        await world.wait(after)
        for pupil in who:
            telegram.say(pupil.user, words)
        await world.settle()

    for week, words in enumerate(("kids", "medium", "expert"), 1):
        listed, link = await teacher.says(f"/challenge 3 {words} “Week {week}”")
        there = rng.sample(pupils, 40 - week)
        playing = there.copy()
        await each(there, "/start " + link.text.rpartition("=")[2], 1)
        for number, line in enumerate(listed.text.splitlines(), 1):
            hand = line.partition(") ")[2]
            for pupil in playing:
                message = next(m for m in pupil.chat.messages[::-1] if m.buttons)
                telegram.tap(pupil.user, message, message.buttons[0].data)
            await world.settle()
            good, bad = right(playing[0].chat), wrong(playing[0].chat)
            hinted, erred = rng.sample(playing, 9), rng.sample(playing, 9)
            await each(hinted, "/hint", 2)
            await each(erred, bad, 2)
            await each(erred[:3], "+3-2", 2)
            rng.shuffle(playing)
            endings = {
                "given up": (playing[:4], "/skip", "8.0"),
                "looked up": (playing[4:6], f"/24 {hand}", "10.0"),
                "solved": (playing[6:-1], good, "12.0"),
                "unfinished": (playing[-1:], "hm", ""),
            }
            for pupil in there:
                played[week, names[pupil.name], number] = hand, "not reached", "", "", "", ""
            for outcome, (who, move, seconds) in endings.items():
                await each(who, move, 2)
                for pupil in who:
                    tries = [bad] * (pupil in erred) + ["+3-2"] * (pupil in erred[:3])
                    answers = " | ".join(tries + [good] * (outcome == "solved"))
                    counts = str(int(pupil in hinted)), str(len(tries))
                    played[week, names[pupil.name], number] = (
                        hand,
                        outcome,
                        seconds,
                        *counts,
                        answers,
                    )
            playing.pop()

    rows = await export(teacher, "all")
    columns = "cards", "outcome", "seconds", "hints", "wrong answers", "answers"
    assert len(rows) == len(played) == 3 * (39 + 38 + 37)
    assert played == {
        (int(row["challenge"][-1]), row["player"], int(row["hand"])): tuple(map(row.get, columns))
        for row in rows
    }
    assert await export(teacher) == rows[-3 * 37 :]
    assert await export(teacher, "«week 1»") == rows[: 3 * 39]


async def test_results_show_who_struggled_and_with_what(world, ann, bo, cy):
    di, ed = world.person("Di"), world.person("Ed")
    _, earlier = await ann.says('/challenge 1 5 5 5 "Week 1"')
    for pupil, answer in ((bo, "/skip"), (ed, "(5-1/5)*5")):
        await accept(pupil, earlier)
        await pupil.says(answer)
    _, link = await ann.says('/challenge 1 2 3 4; 3 3 8 8 "Week 2"', after=5)
    for pupil, moves in {
        bo: ("/hint", "1*2*3*4", "3+3+8+8", "8/(3-8/3)"),
        cy: ("1*2*3*4", "3 + 3 + 8 + 8", "/skip"),
        di: ("1+2+3+4",),
    }.items():
        await accept(pupil, link)
        for move in moves:
            if "Next hand" in str(await pupil.says(move, after=5)):
                await pupil.taps("Next hand")

    assert (await results(ann)).split("\n\n")[:5] == [
        "📊 Week 2 · 2 hands\nFinished: 2 of 3 who began.",
        "Not finished (hands played)\nDi · 0/2",
        "Played earlier ones, but not this\nEd",
        "Needed help\nCy · ✗1 🏳1\nBo · 💡1 ✗1\nDi · ✗1",
        "Hardest hands (players who solved it, typical time)\n2) 3 3 8 8: 1/2 · 10.0 s · ✗2 🏳1",
    ]
    image = Image.open(io.BytesIO(ann.chat.messages[-2].photo.content))
    cells = [image.getpixel((x, y)) for y in (68, 100) for x in (278, 342)]
    assert ["#" + bytes(cell).hex() for cell in cells] == [GOLD, GOLD, FELT, RED]
    assert "2. Cy · 1/2 · 5.0 s · ✗1 🏳1\n●○" in await results(ann, part="By player")
    assert "✗ 3+3+8+8 (2)" in await results(ann, part="By hand")
    progress = await results(ann, part="Progress")
    assert "Week 1 → Week 2\n\nBo: 0/1 → 2/2 💡1\nCy: – → 1/2\nDi: – → 0/2\nEd: 1/1 → –" in progress


async def test_a_break_is_marked_and_not_ranked_but_long_work_is_thought(world, ann, bo, cy):
    _, link = await ann.says("/challenge 1 2 3 4; 3 3 8 8")
    for pupil in (bo, cy):
        await accept(pupil, link)
        await pupil.says("1*2*3*4", after=5)
    await bo.taps("Next hand")
    await bo.says("8/(3-8/3)", after=3 * 3600)
    await cy.taps("Next hand")
    await cy.says("3+3+8+8", after=200)
    await cy.says("8/(3-8/3)", after=200)
    assert "1. Bo · 2/2 · 5.0 s · ⏸1\n2. Cy · 2/2 · 6 min 45 s" in await results(ann)
    assert [row["interrupted"] for row in await export(ann)] == ["0", "1", "0", "0"]


async def test_answers_typed_or_tapped_are_kept_up_to_a_bound(ann, bo):
    _, link = await ann.says("/challenge 1 2 3 4")
    await accept(bo, link)
    deal = bo.chat.last_message
    for key in (0, "+", 1, "+", 2, "+", 3):
        await press(bo, deal, key)
    await bo.says("1+2+3+4" + " +0" * 50)
    for n in range(12):
        await bo.says(f"1+2+3+{n + 5}")
    await bo.says("1*2*3*4")
    (row,) = await export(ann)
    tapped, long, *others = row["answers"].split(" | ")
    assert solver.parse(tapped).value == 10 and len(long) == 80
    assert (row["wrong answers"], len(others), others[-1]) == ("14", 9, "1*2*3*4")


async def test_a_hand_looked_up_before_it_is_dealt_does_not_count(ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    await bo.says("/24 3 3 8 8")
    await accept(bo, link)
    await bo.says("8/(3-8/3)")
    await accept(ann, link)
    await ann.says("8/(3-8/3)")
    assert [row["outcome"] for row in await export(ann)] == ["solved", "looked up"]


async def test_a_class_too_large_to_name_is_still_drawn(ann, bo, cy, monkeypatch):
    monkeypatch.setattr(picture, "MOST_NAMED", 1)
    _, link = await ann.says("/challenge 1 2 3 4")
    for pupil, answer in ((bo, "/skip"), (cy, "1*2*3*4")):
        await accept(pupil, link)
        await pupil.says(answer)
    await results(ann)
    image = Image.open(io.BytesIO(ann.chat.messages[-2].photo.content))
    assert ["#" + bytes(image.getpixel((300, y))).hex() for y in (68, 100)] == [FELT, RED]


async def test_namesakes_are_told_apart(world, ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    for pupil in (bo, world.person("Bo")):
        await accept(pupil, link)
    assert [row["player"] for row in await export(ann)] == ["Bo", "Bo (2)"]


async def test_thirteen_challenges_are_told_apart_in_pages(ann):
    for _ in range(13):
        await ann.says("/challenge 1 2 3 4", after=3)
    (listed,) = await ann.says("/results", after=3)
    first = labels(listed)[:8]
    await ann.taps("2/2")
    both = first + labels(listed)[:5]
    assert [int(label.partition(".")[0]) for label in both] == list(range(13, 0, -1))
    assert "None is named “Week 9”" in text(await ann.says("/export Week 9"))


async def test_nobody_but_the_maker_in_private_gets_results_or_keys(world, group, ann, bo):
    _, link = await ann.says('/challenge 3 3 8 8 "Week 1"')
    await accept(bo, link)
    id = link.text.rpartition("_")[2]
    for command in ("/results", "/export", "/results Week 1", "/export all", "/sheet 5"):
        assert "in private" in text(await ann.says(command, to=group, after=10))
    for data in ("Results|{}", "Export|{}", "Manage|{}|a4", "Manage|{}|delete|True"):
        for who, chat in ((bo, bo.chat), (bo, group), (ann, group)):
            await who.taps_data(data.format(id), chat, after=10)
    await bo.says("/export Week 1")
    for chat in (group, bo.chat):
        assert "Bo" not in text(chat.messages) and not any(m.document for m in chat.messages)
    await ann.opens(group.messages[1].buttons[0].url)
    assert exported(ann.chat.last_message)[0]["player"] == "Bo"


@pytest.mark.parametrize("ending", ["Close", "Delete", "its day"])
async def test_the_trace_of_a_forgotten_player_goes_when_the_challenge_ends(world, ann, bo, ending):
    _, link = await ann.says("/challenge 3 3 8 8 until tomorrow")
    await accept(bo, link)
    await bo.says("3*3+8+8")
    assert "3*3+8+8" in await everything_stored(world)
    await forget(bo)
    assert "3*3+8+8" not in await everything_stored(world)
    assert "one go" in text(await bo.opens(link.html))
    if ending == "its day":
        await ann.says("/help", after=2 * 86400)
    else:
        await results(ann, part=ending)
        assert await count(world, schema.traces) == 1  # until it is confirmed
        await ann.taps("Yes")
    assert await count(world, schema.traces) == 0
    await bo.taps("Play it")
    assert "🃏" not in bo.chat.last_message.text


async def test_nothing_is_kept_of_a_deleted_challenge_that_is_still_being_played(world, ann, bo):
    _, link = await ann.says('/challenge 3 3 8 8; 1 2 3 4 "Secret"')
    await accept(bo, link)
    await results(ann, part="Delete")
    await ann.taps("Yes")
    await bo.says("3+3+8+8")
    assert "has been deleted" in text(await bo.says("8/(3-8/3)"))
    stored = await everything_stored(world)
    assert "Secret" not in stored and "3+3+8+8" not in stored
    assert await count(world, schema.entries) == 0


async def test_an_unsent_export_is_no_file_in_the_outbox_and_survives_a_restart(world, ann, bo):
    _, link = await ann.says("/challenge 3 3 8 8")
    await accept(bo, link)
    world.telegram.fail(Fault.SERVER_ERROR, method="sendDocument", times=2)
    assert await ann.says("/export") == []
    assert await count(world, schema.outbox) == 1
    assert "unfinished," not in await everything_stored(world)
    await world.restart()
    await world.wait(30)
    assert exported(ann.chat.last_message)[0]["cards"] == cards(bo.chat)


async def test_a_large_class_is_read_in_another_process(ann, bo, monkeypatch):
    _, link = await ann.says("/challenge 3 3 8 8")
    await accept(bo, link)
    here = await export(ann)
    monkeypatch.setattr(reports, "_read", None)
    assert "Sorry" in text(await ann.says("/export", after=5))
    monkeypatch.setattr(reports, "FEW_ENTRIES", 0)
    assert await export(ann) == here


def test_a_reading_does_not_show_the_databases_password():
    assert "hunter2" not in repr(reports._Reading("postgresql://bot:hunter2@db/bot", None))


@pytest.mark.parametrize(
    ("hand", "steps"),
    [("3 6 6 8", ["3*8=24", "6/6=1", "24*1=24"]), ("1 2 3 4", ["2*3=6", "6*4=24", "24*1=24"])],
)
async def test_a_true_step_that_makes_the_target_early_is_no_wrong_answer(ann, bo, hand, steps):
    _, link = await ann.says(f"/challenge {hand}")
    await accept(bo, link)
    assert [text(await bo.says(step))[0] for step in steps] == ["👣", "👣", "✅"]
    (row,) = await export(ann)
    assert (row["outcome"], row["wrong answers"]) == ("solved", "0")


@pytest.mark.parametrize("words", ["give up", "I give up!", "放弃", "Me rindo", "сдаюсь"])
async def test_the_words_on_the_button_give_up_too(ann, bo, words):
    _, link = await ann.says("/challenge 3 3 8 8")
    await accept(bo, link)
    await bo.says(words)
    assert (await export(ann))[0]["outcome"] == "given up"


async def test_a_name_is_found_with_other_spaces(ann, bo):
    _, link = await ann.says('/challenge 3 3 8 8 "Week 5"')
    await accept(bo, link)
    assert (await export(ann, "week5"))[0]["challenge"] == "Week 5"
