"""Practice in private, by typing and by tapping."""

import solver
from tests.chat.play import deals, labels, press, right, solve_by_taps, text, wrong


async def test_a_right_answer_is_praised_and_the_next_hand_follows(world, ann):
    await ann.says("/play")
    assert text(await ann.says(wrong(ann.chat))).startswith("❌ That makes")
    await world.restart(down_for=10)
    praise, deal = await ann.says(right(ann.chat))
    assert praise.text.startswith("✅ Well done! 12.0 s")
    assert "Hand 2" in deal.text


async def test_there_is_no_deadline(world, ann):
    await ann.says("/play")
    await world.wait(30 * 24 * 3600)
    assert len(ann.chat.messages) == 1
    assert text(await ann.says(right(ann.chat))).startswith("✅")


async def test_hands_are_solvable_and_do_not_repeat_early(ann):
    await ann.says("/play 1-9 easy")
    hands = []
    for _ in range(40):
        hands.append(ann.chat.hand)
        await ann.says("/skip", after=2)
    assert len(set(hands)) == 40
    assert all(solver.level(hand) == "easy" and max(hand) <= 9 for hand in hands)


async def test_practice_adapts_and_ignores_interruptions(ann):
    await ann.says("/play")
    levels = []
    for _ in range(9):
        levels.append(solver.level(ann.chat.hand))
        await ann.says(right(ann.chat), after=10)
    assert list(dict.fromkeys(levels)) == ["easy", "medium", "hard", "expert"]

    for _ in range(3):
        await ann.says(right(ann.chat), after=3600)
    assert solver.level(ann.chat.hand) == "expert"
    assert "Expert: 4 · typically 10.0 s" in text(await ann.says("/me"))

    for _ in range(3):
        await ann.says("/skip", after=20)
    assert solver.level(ann.chat.hand) != "expert"


async def test_hints_climb_to_the_answer(ann):
    await ann.says("/play 3 3 8 8")
    assert text(await ann.says("/hint")) == "💡 You will need a fraction."
    assert "Start with 8 ÷ 3 = 8/3" in await ann.taps("Hint")
    assert "Finish with 8 ÷ 1/3 = 24" in text(await ann.says("/hint"))
    assert "8 ÷ (3 − 8 ÷ 3) = 24" in text(await ann.says("/hint"))


async def test_a_late_answer_is_not_judged_against_the_next_hand(ann):
    await ann.says("/play")
    answer = right(ann.chat)
    await ann.says(answer)
    assert text(await ann.says(answer)) == "That was for the hand before."


async def test_a_second_play_shows_the_live_hand_again(ann):
    (first,), (second,) = await ann.says("/play"), await ann.says("/play")
    assert first.text == second.text


async def test_a_number_of_hands_ends_with_a_summary(ann):
    await ann.says("/play 2")
    await ann.says("/skip")
    assert "Solved: 1 of 2" in text(await ann.says(right(ann.chat), after=5))


async def test_starting_something_else_sets_practice_aside(world, ann):
    await ann.says("/play hard")
    hand = ann.chat.hand
    await ann.says("/daily")
    await ann.says(right(ann.chat))
    await world.restart()
    await ann.taps("Practice", after=3)
    assert ann.chat.hand == hand


async def test_whatever_is_said_in_private_gets_a_next_step(ann):
    assert "▶️ Practice" in labels((await ann.says("hello"))[0])
    assert "No game is on" in text(await ann.says("/skip"))
    assert "for groups" in text(await ann.says("/play sealed"))
    await ann.says("/play")
    assert "Tap the cards" in text(await ann.says("hello"))
    assert "put /24 before them" in text(await ann.says("1 1 1 1"))
    assert "💡" in text(await ann.says("提示"))
    assert "There is a way" in text(await ann.says("/a none"))


async def test_a_hand_is_solved_by_taps_in_one_message(world, ann):
    (deal,) = await ann.says("/play 3 3 8 8")
    answers = await solve_by_taps(ann)
    assert answers[:3] == ["8", "8 ÷", "8/3"]
    await world.wait(3)
    assert "8 ÷ 1/3 = 24" in deal.text
    assert deal.buttons == []
    assert ann.chat.messages[1].text.startswith("✅")


async def test_quick_taps_are_each_acknowledged_while_the_edits_wait(world, ann):
    await ann.says("/play")
    answers = await solve_by_taps(ann, after=0)
    assert None not in answers
    await world.wait(5)
    assert "✅" in text(ann.chat.messages)
    assert world.telegram.api.counts["editMessageCaption"] < len(answers)
    assert not world.telegram.limits.hits


async def test_doubled_taps_change_nothing(world, ann):
    (deal,) = await ann.says("/play 1 2 3 4")
    for key in (0, "+", 1, "+", 2):
        await press(ann, deal, key)
        await press(ann, deal, key, after=0)
    assert labels(deal)[:4] == ["·", "·", "[ 6 ]", "4"]
    undo = next(button.data for button in deal.buttons if "Undo" in button.label)
    await world.restart()
    await ann.taps_data(undo, deal)
    await ann.taps_data(undo, deal)
    assert labels(deal)[:4] == ["·", "3", "3", "4"]
    await ann.taps("Restart")
    assert labels(deal)[:4] == ["1", "2", "3", "4"]


async def test_the_hint_says_whether_the_steps_so_far_can_get_there(ann):
    (deal,) = await ann.says("/play 3 3 8 8")
    for key in (0, "+", 1):
        await press(ann, deal, key)
    assert "no way from here" in await ann.taps("Hint")
    await ann.taps("Undo")
    for key in (2, "/", 0):
        await press(ann, deal, key)
    assert "Good so far" in await ann.taps("Hint")


async def test_taps_that_miss_or_divide_by_zero(ann):
    (deal,) = await ann.says("/play 0 3 8 9")
    assert "zero" in [await press(ann, deal, key) for key in (1, "/", 0)][-1]
    for key in ("+", 0, "+", 2, "+", 3):
        await press(ann, deal, key)
    assert "❌ Not 24" in deal.text
    assert len(deals(ann.chat)) == 1


async def test_the_pad_works_without_pictures(ann):
    await ann.says("/settings pictures off")
    (deal,) = await ann.says("/play 1 2 3 4")
    await press(ann, deal, 2)
    assert deal.photo is None
    assert labels(deal)[2] == "[ 3 ]"


async def test_all_ways_alone(world, ann):
    (deal,) = await ann.says("/play all")
    first, second, *rest = ways = solver.solutions(ann.chat.hand)
    assert f"{len(ways)} ways" in deal.text
    assert f"{len(ways) - 1} ways left" in text(await ann.says(str(first)))
    await world.restart()
    assert "already" in text(await ann.says(str(first)))
    await ann.says(str(second))
    shown = text(await ann.says("/skip", after=3))
    assert all(way.pretty() in shown for way in rest) and first.pretty() not in shown
    for way in solver.solutions(ann.chat.hand):
        await ann.says(str(way), after=2)
    assert "Hand 3" in ann.chat.last_message.text
    assert "Solved: 1 of 2" in text(await ann.says("/stop", after=3))


async def test_traps_alone(ann):
    await ann.says("/play 12 traps")
    assert "no hints" in text(await ann.says("/hint"))
    impossible = 0
    for _ in range(12):
        assert not any(level in ann.chat.last_message.text for level in ("Easy", "Medium", "Hard"))
        possible, before = solver.solvable(ann.chat.hand), len(ann.chat.messages)
        await ann.taps("No way", after=3)
        assert ann.chat.messages[before].text.startswith("One way" if possible else "✅")
        impossible += not possible
    assert 0 < impossible < 12 and f"Solved: {impossible} of 12" in ann.chat.last_message.text
