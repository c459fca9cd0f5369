"""Blitz: a run against the clock."""

import solver
from tests.chat.play import deals, right, solve_by_taps, text


async def test_a_blitz_across_a_restart(world, ann):
    (deal,) = await ann.says("/blitz")
    assert "120 s left" in deal.text
    assert "110 s left" in text(await ann.says(right(ann.chat), after=20))
    assert "85 s left" in text(await ann.says("/skip", after=5))
    await world.restart(down_for=11)
    await solve_by_taps(ann)
    assert "76 s left" in deals(ann.chat)[-1].text
    await world.wait(74)
    assert "Blitz over" not in text(ann.chat.messages)
    await world.wait(1)
    over, missed = ann.chat.last_message.text.split("\n\nThe ones that got away:\n")
    assert over == "⚡ Blitz over! Solved: 2 hands.\n🏅 A new personal best!"
    hands = [deal.text.split("\n")[0].removeprefix("🃏 ") for deal in deals(ann.chat)]
    assert [line.split(": ")[0] for line in missed.splitlines()] == [hands[1], hands[3]]
    for hand, way in (line.split(": ") for line in missed.splitlines()):
        assert solver.check(way, solver.read_hand(hand).cards)

    await ann.taps("Play again")
    await ann.says(right(ann.chat))
    await world.wait(200)
    assert ann.chat.last_message.text.startswith(
        "⚡ Blitz over! Solved: 1 hand.\nYour best: 2 hands."
    )
    assert "Best blitz: 2 hands" in text(await ann.says("/me"))


async def test_a_skip_can_use_up_the_clock(ann):
    await ann.says("/blitz")
    assert "Blitz over" in text(await ann.says("/skip", after=105))


async def test_an_answer_sent_too_late_does_not_count_though_the_bot_was_down(world, ann):
    await ann.says("/blitz")
    async with world.down():
        await ann.says(right(ann.chat), after=125)
    assert "Solved: 0 hands" in text(ann.chat.messages)


async def test_in_a_group_it_is_a_link(group, ann):
    await ann.says("/blitz", to=group)
    await ann.taps("Play it", on=group)
    assert "Blitz" in ann.chat.last_message.text
    assert deals(group) == []
