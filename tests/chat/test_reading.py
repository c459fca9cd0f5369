"""What people really write: several hands, checks, steps one by one, and options in their words."""

import pytest

from tests.chat.play import cards, right, text


@pytest.mark.parametrize("separator", ["\n", "; "])
async def test_several_hands_are_answered_in_one_message(ann, separator):
    (reply,) = await ann.says("/24 " + separator.join(["1. 1 1 1 1", "2. 2 3 4 6", "3. 3388"]))
    first, second, third = reply.text.splitlines()
    assert first.startswith("❌ 1 1 1 1 can’t make 24.") and first.endswith("= 4")
    assert second.startswith("✅ 2 3 4 6: ") and third == "✅ 3 3 8 8: 8 ÷ (3 − 8 ÷ 3) = 24"


async def test_thirty_questions_from_a_workbook_fit_and_more_are_refused(ann):
    questions = [f"第{n}题 请用10、11、12、13这四个数算24点" for n in range(1, 32)]
    (reply,) = await ann.says("/24 " + "\n".join(questions[:30]))
    assert reply.text.count("✅ 10 11 12 13") == 30
    assert "up to 30 hands" in text(await ann.says("/24 " + "\n".join(questions)))


async def test_a_list_with_the_live_hand_in_it_gives_nothing_away(group, ann, bo):
    await ann.says("/play", to=group)
    assert "=" not in text(await bo.says(f"/24 1 1 1 1; {cards(group)}", to=group))


async def test_the_closest_value_is_whole(ann):
    (reply,) = await ann.says("/24 5 5 5 11")
    assert reply.text.startswith("❌") and reply.text.endswith(("= 23", "= 25"))


@pytest.mark.parametrize(
    ("written", "verdict"),
    [
        ("8÷(3-8÷3)=24", "✅ That’s right, for 3 3 8 8."),
        ("（3+5）×（4-2）=24", "❌ That makes 16, not 24."),
        ("一乘二乘三乘四等于二十四", "✅ That’s right, for 1 2 3 4."),
        ("/check 100*3+7=307", "✅ That’s right, for 3 7 100."),
        ("/check whole 8/(3-8/3)", "❌ 8 ÷ 3 = 8/3: no step may be a fraction"),
        ("/check (1+2+3*4", "❌ This bracket is never closed"),
        ("1+2+3+4=10", "✅ That’s right, for 1 2 3 4.\n1 + 2 + 3 + 4 = 10\nNote that it isn’t 24."),
        ("3 3 8 8：3×8=24", "❌ Still to use: 3"),
        ("/check 3 3 8 8：(1+2+3)×4", "❌ Not in this hand: 1"),
        ("1 2 3 4：1+2+3+4=10", "❌ That makes 10, not 24."),
        ("用1、2、3、4算10\n1+2+3+4=10", "✅ That’s right, for 1 2 3 4."),
        ("1 2 3 4: 1*2*3*4\n3 3 8 8: 3*8=24", "That is 2 hands"),
        ("/check 1 1 1 1: impossible", "❌ 1 1 1 1 can’t make 24"),
        ("/check 3 3 8 8: no solution", "✅ 3 3 8 8 can make 24"),
        ("用2、3、4、6算24点，每个数只能用一次。", "✅ 2 3 4 6 can make 24"),
        ("用2、3、4、6算24点，可以用乘方", "I can’t read 可以用乘方"),
        ("/check", "Send me an answer"),
        ("用3、3、8、8算24点", "✅ 3 3 8 8 can make 24"),
        ("三三八八", "✅ 3 3 8 8 can make 24"),
        ("3. 1 2 1 2", "❌ 1 2 1 2 can’t make 24"),
    ],
)
async def test_with_no_game_on_an_answer_is_checked_and_cards_are_solved(ann, written, verdict):
    assert text(await ann.says(written)).startswith(verdict)


@pytest.mark.parametrize("answer", ["8/(3-8/3)", "8+8+3+3", "8/3=8/3, 3-8/3=1/3, 8/(1/3)=24"])
async def test_check_says_nothing_of_the_live_hand(group, ann, bo, answer):
    assert "in play" not in text(await bo.says(f"/check {answer}", to=group))
    await ann.says("/play 3 3 8 8", to=group)
    assert text(await bo.says(f"/check {answer}", to=group)).startswith("🤐")


async def test_check_says_nothing_of_some_of_countdowns_live_tiles(group, ann, bo):
    await ann.says("/play countdown 100 75 50 25 6 3 = 303", to=group)
    assert text(await bo.says("/check 100*3+75/25=303", to=group)).startswith("🤐")
    assert text(await bo.says("/check 100*3+7-4=303", to=group)).startswith("✅")


@pytest.mark.parametrize(
    ("hand", "answer"),
    [("1 2 4 8", "(4 + 😍 * 2 * 1"), ("3 4 5 9", "😔9+4-5)"), ("1 2 3 4", "(1+2+3)*4 😍")],
)
async def test_what_the_app_turned_into_an_emoji(group, ann, bo, hand, answer):
    await ann.says(f"/play race {hand}", to=group)
    assert text(await bo.says(answer, to=group)).startswith("✅")


async def test_in_private_each_step_is_acknowledged(world, ann):
    await ann.says("/play 4 7 7 7")
    assert text(await ann.says("7*7")).endswith("left: 4, 7, 49")
    assert text(await ann.says("7+7=14")).endswith("left: 4, 7, 14")
    assert text(await ann.says("7÷7=1")).endswith("left: 1, 4, 7")  # which starts afresh
    await world.restart()
    assert text(await ann.says("7-1=6")).endswith("left: 4, 6")
    assert "That makes 10, not 24" in text(await ann.says("6+4=10"))
    assert "isn’t true" in text(await ann.says("6×4=25"))
    assert "(7 − 7 ÷ 7) × 4 = 24" in text(await ann.says("6×4=24"))


@pytest.mark.parametrize("at_once", [False, True])
async def test_in_a_group_each_players_steps_add_up_quietly(world, group, ann, bo, cy, at_once):
    await ann.says("/play race 4 7 7 7", to=group)
    for person, step in ((bo, "7÷7=1"), (cy, "7+7=14"), (bo, "7-1=6"), (cy, "6×4=24")):
        world.telegram.say(person.user, step, group)
        await world.wait(0) if not at_once else None
    world.telegram.say(bo.user, "6×4=24", group)
    await world.wait(1)
    assert "✅ Bo" in group.last_message.text and "✅ Cy" not in text(group.messages)
    assert "left" not in text(group.messages)


async def test_a_solo_game_says_when_brackets_would_do(group, ann, bo):
    await ann.says("/play 1 2 3 4")
    assert "Brackets would make it right" in text(await ann.says("1+2+3x4"))
    assert "Brackets" not in text(await ann.says("1+2+3+4"))
    await ann.says("/play 1 2 3 4", to=group)
    assert "Brackets" not in text(await bo.says("1+2+3x4", to=group))


async def test_another_hand_during_practice_is_pointed_to_the_look_up(ann):
    await ann.says("/play 1 2 3 4")
    assert "put /24 before them" in text(await ann.says("A 5 5 5"))


@pytest.mark.parametrize(
    "words",
    [
        "不会",
        "算不出來。",
        "I don’t know",
        "no sé",
        "Не получается!",
        "还是不会啊😭",
        "给个提示？",
        "/a 不会",
    ],
)
async def test_being_stuck_asks_for_a_hint(ann, words):
    await ann.says("/play")
    assert text(await ann.says(words)).startswith("💡")


@pytest.mark.parametrize(
    ("words", "shown", "highest"),
    [
        ("简单 1到10", "Easy", 10),
        ("简单模式 从1到9", "Easy", 9),
        ("fácil de 1 a 10", "Easy", 10),
        ("легко от 1 до 6", "Easy", 6),
        ("target 36", "Make 36 in 90 s", 13),
        ("目标36 3题", "Hand 1 of 3", 13),
        ("3 180s", "Make 24 in 180 s", 13),
        ("2 min 1 to 6", "Make 24 in 120 s", 6),
        ("三三八八", "🃏 3 3 8 8", 8),
        ("1 a 10 2", "🃏 1 1 10 2", 10),
        ("target 10 1 2 3 4", "Make 10", 4),
    ],
)
async def test_options_in_peoples_words(group, ann, words, shown, highest):
    assert shown in text(await ann.says(f"/play {words}", to=group))
    assert max(group.hand) <= highest


@pytest.mark.parametrize("words", ["5s", "20 min", "9 cards"])
async def test_an_option_out_of_range_is_refused(group, ann, words):
    assert "1 to 30 hands, of 3 to 5 cards" in text(await ann.says(f"/play {words}", to=group))


@pytest.mark.parametrize("words", ["10 hard fast fun", "kids foo", "hard 🎵"])
async def test_an_unknown_word_among_ours_gets_the_list(group, ann, words):
    said = text(await ann.says(f"/play {words}", to=group))
    assert "I don’t know" in said and "whole, countdown" in said


async def test_play_again_keeps_every_option(world, group, ann):
    await ann.says("/play race 1 whole kids 3 cards 1-6 target 12 45s", to=group)
    await ann.says("/stop", to=group)
    await ann.taps("Play again", on=group, after=5)
    assert "Kids · Whole steps" in group.last_message.text
    assert "Make 12 in 45 s" in group.last_message.text and len(group.hand) == 3
    assert "✅" in text(await ann.says(right(group, 12), to=group))
