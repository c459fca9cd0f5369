"""Whole steps, the children's level and Countdown."""

import re

import pytest

import solver
from bot.views.pictures import Tiles
from bot.views.pictures.draw import draw
from tests.chat.play import deals, labels, press, right, text

WHOLE = solver.Rules(whole=True)
TILES = "100 75 50 25 6 3 = 303"


async def test_whole_steps_refuse_a_fraction_and_name_it(group, ann, bo):
    (deal,) = await ann.says("/play race whole 1 2 3 4", to=group)
    assert "Whole steps" in deal.text and "No step may be a fraction" in deal.text
    assert "1 ÷ 2 = 1/2: no step" in text(await bo.says("3*4/(1/2)", to=group))
    assert text(await bo.says("1*2*3*4", to=group)).startswith("✅")


@pytest.mark.parametrize("mode", ["race", "all", "traps", "blitz", "practice"])
async def test_whole_steps_go_with_any_mode(group, ann, mode):
    chat = ann.chat if mode in ("blitz", "practice") else group
    await ann.says(f"/play {mode} whole expert", to=chat)
    assert "Whole steps" in chat.last_message.text
    assert mode == "traps" or solver.solvable(chat.hand, rules=WHOLE)


async def test_rules_travel_with_a_look_up(ann):
    assert "can’t make 24. (Whole steps)" in text(await ann.says("/24 whole 3 3 8 8"))
    (usual,) = await ann.says("/24 1 2 3 4")
    await ann.says("/settings rules countdown")
    assert "(Countdown)\n3 × 8 = 24" in text(await ann.says("/24 3 3 8 8", after=3))
    await ann.taps("All ways", on=usual, after=3)
    assert "Countdown" not in usual.text and usual.text.count("= 24") == 3


@pytest.mark.parametrize("words", ["whole", "kids", "3 cards", "target 12"])
async def test_records_never_mix_kinds_of_hand(world, group, ann, words):
    target = 12 if "12" in words else 24
    await ann.says("/play race 1", to=group)
    await ann.says(right(group), to=group, after=30)
    for seconds, beaten in ((20, False), (10, True)):
        await ann.says(f"/play race 1 easy {words}", to=group, after=10)
        answer = str(solver.solve(group.hand, target, rules=WHOLE))
        assert ("record" in text(await ann.says(answer, to=group, after=seconds))) == beaten


@pytest.mark.parametrize(("words", "size", "highest"), [("", 4, 9), ("3 cards 1-6", 3, 6)])
async def test_kids_get_small_cards_and_are_shown_a_gentle_way(ann, words, size, highest):
    await ann.says(f"/play kids {words}")
    for _ in range(10):
        hand = ann.chat.hand
        assert len(hand) == size and max(hand) <= highest and "Kids" in ann.chat.last_message.text
        assert solver.gentle_way(hand).pretty() in text(await ann.says("/skip", after=3))


async def test_practice_steps_down_to_kids_and_up_again(ann):
    await ann.says("/play")
    await ann.says("/skip", after=3)
    assert "Easy" in ann.chat.last_message.text
    await ann.says("/skip", after=3)
    assert "Kids" in ann.chat.last_message.text
    for _ in range(2):
        await ann.says(right(ann.chat), after=5)
    assert "Easy" in ann.chat.last_message.text


async def test_the_first_hint_names_the_idea(world):
    for language, idea in (("en", "You only need +"), ("zh-hans", "只需要用 +")):
        player = world.person("P", language)
        await player.says("/play 5 5 7 7")
        assert text(await player.says("/hint")) == f"💡 {idea}"


async def test_countdown_deals_tiles_and_a_three_digit_target(group, ann):
    (deal,) = await ann.says("/play countdown", to=group)
    target = int(re.search(r"Make (\d{3}) ", deal.text)[1])
    assert len(group.hand) == 6 and deal.photo.content == draw(Tiles(group.hand, target))
    assert "10 for the target, 7 within 5, 5 within 10" in deal.text


async def test_each_players_nearest_answer_scores(world, group, ann, bo, cy, monkeypatch):
    hand = solver.read_hand(TILES)
    monkeypatch.setattr(solver, "deal_countdown", lambda *_, **__: hand)
    di, ed = world.person("Di"), world.person("Ed")
    await ann.says("/play 1 countdown", to=group)
    assert "294 is 9 away: 5 points" in text(await bo.says("100*3-6", to=group))
    for person, answer in (
        (bo, "100*3"),
        (bo, "6*50-75/25-6"),
        (cy, "(100-50/25)*3"),
        (di, "3*75"),
    ):
        await person.says(answer, to=group)
    await ed.says("100*3", to=group, after=5)  # a copy
    await world.wait(100)
    assert "The best possible: " in text(group.messages) and "= 303" in text(group.messages)
    standings = "🥇 Bo · 7 points\n🥈 Cy · 5 points\n🥉 Ed · 3 points"
    assert standings in group.last_message.text


async def test_in_a_race_the_exact_answer_ends_it_and_near_ones_still_score(
    group, ann, bo, monkeypatch
):
    monkeypatch.setattr(solver, "deal_countdown", lambda *_, **__: solver.read_hand(TILES))
    await ann.says("/play race countdown", to=group)
    await ann.says("100*3", to=group)
    result = text(await bo.says("100*3+75/25", to=group))
    assert "Bo got it in 2.0 s! +10" in result and "Ann was 3 away. +7" in result


async def test_a_near_answer_from_a_seat_counts_though_time_runs_out(
    world, group, ann, monkeypatch
):
    monkeypatch.setattr(solver, "deal_countdown", lambda *_, **__: solver.read_hand(TILES))
    await ann.says("/play 1 sealed countdown", to=group)
    await ann.taps("Join", on=group)
    await ann.taps("begin", on=group)
    await ann.says("100*3")
    await world.wait(100)
    assert "Ann · 7 points" in group.last_message.text


async def test_countdown_alone_by_typing_and_tapping(ann, monkeypatch):
    monkeypatch.setattr(solver, "deal_countdown", lambda *_, **__: solver.read_hand(TILES))
    await ann.says("/play countdown")
    assert "300 is 3 away: 7 points" in text(await ann.says("100*3"))
    assert "The best possible" in text(await ann.says("/skip", after=3))
    deal = deals(ann.chat)[-1]
    assert "fraction" in [await press(ann, deal, key) for key in (0, "/", 5)][-1]
    for key in ("*", 5, 1, "/", 3, "+", 5):
        await press(ann, deal, key)
    assert labels(deal) == [] and "✅" in text(ann.chat.messages)
    (points,) = re.findall(r"(\d+) points", text(await ann.says("/top all", after=5)))
    assert points == "17"
