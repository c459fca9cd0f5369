"""The other ways to score a match: sealed, all and traps."""

import pytest

import solver
from bot.game import dealing
from bot.game.match import seats, traps
from tests.chat.play import cards, deals, labels, right, solve_by_taps, text, wrong


async def test_a_sealed_match(world, group, ann, bo, cy):
    await ann.says("/play 2 sealed easy", to=group)
    assert "your name and way show here" in group.last_message.text
    assert "Nobody has joined" in await ann.taps("begin", on=group)
    await ann.taps("Join", on=group)
    await bo.taps("Join", on=group)
    assert "Only whoever started" in await bo.taps("begin", on=group)
    await ann.taps("begin", on=group)
    await world.wait(1)
    assert ann.chat.hand == bo.chat.hand == group.hand

    assert text(await bo.says(wrong(group), after=0)).startswith("❌")
    await solve_by_taps(bo)
    await world.restart(down_for=5)
    await cy.taps("Join", on=deals(group)[0])
    await cy.says(right(group))
    await world.wait(10)
    assert "Solved: Bo" in text(group.messages)
    assert "= 24" not in text(group.messages)

    assert "= 24" not in text(ann.chat.messages)
    await ann.taps("Give up")
    assert "Bo got it in 9.0 s! +5\n✅ Cy got it in 17.0 s! +4" in group.last_message.text
    await world.wait(1)
    assert "One way" in ann.chat.last_message.text
    assert "You get 5 points" in bo.chat.last_message.text

    await world.wait(5)
    assert cy.chat.hand == group.hand
    await ann.says(right(group))
    await world.wait(100)
    assert "That hand is over" in text(bo.chat.messages)
    assert "🥇 Ann · 7 points\n🥈 Bo · 5 points\n🥉 Cy · 4 points" in group.last_message.text
    assert "done with this match" in bo.chat.last_message.text


async def begin_sealed(words, starter, group, *players):
    await starter.says(f"/play sealed {words}", to=group)
    for player in players:
        await player.taps("Join", on=group)
    await starter.taps("begin", on=group)


async def test_sealed_shows_every_way_and_rewards_one_of_your_own(world, group, ann, bo, cy):
    di = world.person("Di")
    await begin_sealed("2 4 8 10", ann, group, bo, cy, di)
    await bo.says("2+4+8+10")
    await cy.says("10+8+(4+2)")
    await di.says("10*4-8*2")
    assert group.last_message.text.splitlines() == [
        "✅ Bo got it in 1.0 s!",
        "✅ Cy got it in 2.0 s!",
        "2 + 4 + 8 + 10 = 24",
        "✅ Di got it in 3.0 s!",
        "10 × 4 − 8 × 2 = 24",
    ]
    await world.wait(1)
    worth = 3 + list(solver.Level).index(solver.level([2, 4, 8, 10]))
    for player, bonus in ((bo, 2), (cy, 1), (di, 2)):
        assert f"You get {worth + bonus} points" in text(player.chat.messages)


async def test_a_sealed_answer_sent_in_time_while_the_bot_was_down_counts(world, group, ann, bo):
    await begin_sealed("1", ann, group, ann, bo)
    async with world.down():
        await bo.says(right(group), after=80)
        await ann.says("/top", to=group, after=15)
        await ann.says(right(group))
    await world.wait(10)
    assert "✅ Bo got it" in text(group.messages)
    assert "✅ Ann got it" not in text(group.messages)


async def test_a_sealed_answer_posted_in_the_group_wipes_nobodys_points(world, group, ann, bo, cy):
    await begin_sealed("1 easy", ann, group, ann, bo, cy)
    await ann.says(right(group))
    assert "in private" in text(await bo.says(wrong(group), to=group, after=60))
    await bo.says(right(group), to=group)
    await cy.says(right(group), after=5)
    await world.wait(5)
    assert "🥇 Ann · 5 points\n🥈 Bo · 4 points\n🥉 Cy · 1 point" in group.last_message.text


async def test_sealed_hints_cost_points_and_a_look_up_costs_the_hand(group, ann, bo):
    await begin_sealed("1 expert", ann, group, ann, bo)
    hints = [text(await ann.says("/hint")) for _ in range(4)]
    assert [hint.count("💡") for hint in hints] == [1, 2, 2, 2]
    assert not any(way.pretty() in "".join(hints) for way in solver.solutions(group.hand))
    await bo.asks_inline(cards(group))
    await bo.says(right(group))
    await ann.says(right(group))
    assert group.last_message.text.startswith("✅ Ann got it in 7.0 s! +8\n")
    assert "✅ Bo" not in text(group.messages)


async def test_a_player_who_leaves_a_sealed_match_is_not_waited_for(world, group, ann, bo, cy):
    await begin_sealed("2", ann, group, ann, bo, cy)
    await ann.says(right(group))
    await bo.says("/blitz")
    await cy.blocks_bot()
    assert "✅ Ann got it" in group.last_message.text
    await world.wait(5)
    assert "Blitz" in deals(bo.chat)[-1].text


async def test_an_old_join_link_and_an_abandoned_lobby(world, group, ann, bo):
    (lobby,) = await ann.says("/play sealed", to=group)
    await world.wait(3600)
    await bo.taps("Join", on=lobby)
    assert "is over" in bo.chat.last_message.text
    assert "🃏" in text(await bo.says("/play", to=group))


async def test_an_all_ways_match(world, group, ann, bo):
    await ann.says("/play all 2", to=group)
    first, second, *rest = solver.solutions(group.hand)
    assert f"{2 + len(rest)} ways" in group.last_message.text
    assert "✅ Ann" in text(await ann.says(str(first), to=group))
    assert "Ann found that way already" in text(await bo.says(f"({first})", to=group))
    await world.restart()
    await bo.says(str(second), to=group)
    await world.wait(87)
    unfound = group.last_message.text.partition("Nobody found:\n")[2].splitlines()
    assert unfound == [f"{way.pretty()} = 24" for way in rest]

    await world.wait(5)
    ways = solver.solutions(group.hand)
    for way in ways:
        await bo.says(str(way), to=group)
    assert group.last_message.text.count("✅ Bo") == len(ways)
    await world.wait(3)
    assert "🥇 Bo" in group.last_message.text
    assert "Solved: 2 hands" in text(await bo.says("/me"))


async def test_a_traps_match(world, group, ann, bo, cy):
    await ann.says("/play 12 traps hard", to=group)
    totals = {"Ann": 0, "Bo": 0}
    for number in range(12):
        deal = deals(group)[-1]
        assert deal.text.splitlines()[1] == f"Hand {number + 1} of 12"
        assert labels(deal) == ["🚫 No way"]
        assert text(await cy.says("/hint", to=group)) == "There are no hints for this hand."
        assert "Noted" in await bo.taps("No way", on=deal)
        await bo.says("/a none", to=group)
        await world.restart(down_for=10)
        if solver.solvable(group.hand):
            assert "Bo −3" in text(await ann.says(right(group), to=group))
            totals = {"Ann": totals["Ann"] + 5, "Bo": totals["Bo"] - 3}
        else:
            await world.wait(77)
            assert (
                f"❌ {cards(group)} can’t make 24.\n🚫 Said “no way”: Bo +4"
                in group.last_message.text
            )
            totals["Bo"] += 4
        await world.wait(5)
    assert 0 < totals["Ann"] < 60
    for name, points in totals.items():
        assert f"{name} · {points} point" in group.last_message.text.replace("−", "-")


def test_blind_claims_lose():
    chance = dealing.TRAP_CHANCE
    assert chance * traps.RIGHT_CLAIM + (1 - chance) * traps.WRONG_CLAIM < 0


async def test_a_claim_after_a_look_up_is_refused(group, ann, bo):
    await ann.says("/play traps", to=group)
    await bo.says(cards(group))
    assert "can’t score" in await bo.taps("No way", on=group)
    assert "Bo" not in text(await ann.says("/skip", to=group))


async def test_a_look_up_is_no_insurance_for_a_claim(world, group, ann, bo):
    await ann.says("/play 20 traps", to=group)
    outcomes = set()
    while len(outcomes) < 2:
        await bo.taps("No way", on=group)
        await bo.says(cards(group))
        possible = solver.solvable(group.hand)
        before = len(group.messages)
        await (bo.says(right(group), to=group) if possible else ann.says("/skip", to=group))
        await world.wait(10)
        said = group.messages[before:]
        assert ("Bo −3" if possible else "Bo looked the cards up") in text(said)
        assert "+4" not in text(said)
        outcomes.add(possible)
        await world.wait(15)


async def test_a_claim_in_reply_to_the_hand_before_costs_nothing(group, ann, bo):
    (first,) = await ann.says("/play traps", to=group)
    await ann.says("/skip", to=group)
    assert "hand before" in text(await bo.says("/a none", reply_to=first, after=20))
    assert "Bo" not in text(await ann.says("/skip", to=group))


async def test_the_first_solver_cannot_end_a_sealed_hand_by_showing_it(world, group, ann, bo):
    await begin_sealed("2 4 8 10", world.person("Di"), group, ann, bo)
    await bo.says("2+4+8+10")
    await bo.says("2+4+8+10", to=group)
    await ann.says("10*4-8*2", after=20)
    assert group.last_message.text.count("got it") == 2


async def test_leaving_and_joining_again_does_not_make_hints_free(group, ann, bo):
    await begin_sealed("1 easy", ann, group, ann, bo)
    await bo.says("/hint")
    await bo.says("/stop")
    await bo.taps("Join", on=group)
    await bo.says(right(group))
    await ann.says("/skip")
    assert "Bo got it in 4.0 s! +6" in text(group.messages)


async def test_in_all_a_hint_leads_to_a_way_that_is_left(group, ann, bo):
    await ann.says("/play all 1 2 3 4", to=group)
    *found, left = solver.solutions(group.hand)
    for way in found:
        await bo.says(str(way), to=group)
    assert "Make 6 and 4" in await bo.taps("Hint", on=group)
    assert left.steps()[0].pretty() in await bo.taps("Hint", on=group)


async def test_in_all_a_hint_is_paid_for_once(world, group, ann):
    await ann.says("/play all", to=group)
    worth = int(group.last_message.text.partition(" points")[0][-1])
    await ann.taps("Hint", on=group)
    for way in solver.solutions(group.hand)[:2]:
        await ann.says(str(way), to=group)
    await ann.says("/stop", to=group)
    await world.wait(10)
    assert f"Ann · {2 * worth - 1} points" in group.last_message.text


async def test_joining_again_just_before_answering_scores_once(world, group, ann, bo):
    await begin_sealed("1", ann, group, ann, bo)
    async with world.down():
        await bo.taps("Join", on=group)
        await bo.says(right(group))
    await bo.says(right(group), after=5)
    await world.wait(90)
    assert text(group.messages).count("Bo got it") == 1


async def test_in_sealed_a_pasted_look_up_wipes_nobodys_points(world, group, ann, bo, cy):
    await begin_sealed("1 easy", ann, group, ann, bo)
    await bo.says(right(group))
    await cy.says(cards(group))
    await cy.says(right(group), to=group)
    await bo.says(cards(group))
    await world.wait(100)
    assert "Bo · 7 points" in text(await ann.says("/top", to=group))


async def test_in_all_a_pasted_look_up_takes_only_that_way(world, group, ann, bo, cy):
    await ann.says("/play 1 all", to=group)
    first, second, *rest = solver.solutions(group.hand)
    await bo.says(str(first), to=group)
    await cy.says(cards(group))
    await cy.says(str(second), to=group)
    await ann.says(str(second), to=group, after=5)
    await world.wait(100)
    result = next(message.text for message in group.messages if "Nobody found" in message.text)
    assert "Bo got it" in result and "Ann got it" not in result and "Cy got it" not in result
    assert result.partition("Nobody found:\n")[2].splitlines() == [
        f"{way.pretty()} = 24" for way in rest
    ]


@pytest.mark.parametrize("command", ["/skip", "/stop"])
async def test_a_solver_cannot_shut_the_others_out(world, group, ann, bo, cy, command):
    await begin_sealed("2 easy", ann, group, ann, bo, cy)
    await ann.says(right(group))
    assert "Last call: 10 s" in text(await ann.says(command, to=group))
    await bo.says(right(group), after=8)
    await world.wait(3)
    assert "Bo got it" in text(group.messages)
    assert ("Match over" in text(group.messages)) == (command == "/stop")


async def test_each_seat_is_timed_from_its_own_deal(world, group, ann):
    players = [world.person(f"P{n}") for n in range(60)]
    (lobby,) = await ann.says("/play 1 sealed", to=group)
    for player in players:
        await player.taps("Join", on=lobby, after=0.1)
    await ann.taps("begin", on=lobby, after=10)
    first, last = players[0], players[-1]
    assert deals(first.chat) and not deals(last.chat)
    await first.says(right(group), after=3)
    await last.says(right(group), after=0.5)
    await world.wait(100)
    assert "🥇 P59" in text(group.messages)


async def test_joining_late_does_not_restart_the_clock(world, group, ann, bo):
    await begin_sealed("1", ann, group, ann)
    await bo.taps("Join", on=group, after=30)
    await bo.says(right(group))
    await world.wait(70)
    assert "Bo got it in 31.0 s" in text(group.messages)


async def test_a_full_match_says_so(group, ann, bo, monkeypatch):
    monkeypatch.setattr(seats, "MOST_SEATS", 1)
    await begin_sealed("1", ann, group, ann, bo)
    assert "full: it has 100 seats" in text(bo.chat.messages)


async def test_hints_at_a_seat_are_paid_for_though_the_answer_comes_by_the_group(group, ann, bo):
    await begin_sealed("1 expert", ann, group, bo)
    for _ in range(2):
        await bo.says("/hint")
    await bo.says(f"/a {right(group)}", to=group, secret=True)
    assert "Bo got it in 3.0 s! +8" in text(group.messages)


@pytest.mark.parametrize("command", ["/skip", "/pause", "/stop"])
async def test_a_claim_cannot_be_cashed_before_the_others_have_a_last_call(group, ann, command):
    await ann.says("/play traps", to=group)
    await ann.taps("No way", on=group)
    assert text(await ann.says(command, to=group)) == "⏳ Last call: 10 s!"
