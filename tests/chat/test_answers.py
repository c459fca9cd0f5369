"""What counts as an answer in a group, what is only talk, and what a verdict says."""

import pytest

from tests.chat.play import right, text


@pytest.fixture
async def live(group, ann):
    (deal,) = await ann.says("/play race 1 2 3 4", to=group)
    return deal


@pytest.mark.parametrize(
    "answer",
    [
        "(1+2+3)*4",
        "4(1+2+3)=24",
        "（１＋２＋３）＊４",
        "(1+2+3)*4 = 24 🎉",
        "I got (1+2+3)*4",
        "got it: (1+2+3)*4, easy",
        "答案是(1+2+3)*4吧",
        "1乘2乘3乘4",
        "is it (1+2+3)*4?",
        "(1+2+3)*4 I think",
        "(1+2+3)*4 (I think)",
        "answer=(1+2+3)*4",
        "easy - (1+2+3)*4 :D",
        "1*2*3*4 makes 24",
        "1*2*3*4 -> 24",
        "1*2*3*4得24",
        "1*2*3*4!",
        "1*2*3*4 :)",
        "1*2*3*4～",
        "(1+2+3)*4)))",
        "24点：1*2*3*4",
        "第2题 1*2*3*4",
        "老师，1*2*3*4",
        "所以1乘以2乘以3乘以4。",
        "yay\n1*2*3*4",
        "@bo123 1*2*3*4",
        "I got 24! 1*2*3*4",
        "got 24: 1*2*3*4",
        "I think A*2*3*4",
        "答案是A*2*3*4",
        "1+2=3 then 3+3=6 then 6*4=24",
        "先1+2=3，再3+3=6，最后6×4=24",
        "1+2=3, 3+3=6, 6*4=24",
        "1+2=3\n3+3=6\n6*4=24",
        "A*2*3*4",
        "/a (1+2+3)*4",
        "/A@twentyfour_bot(1+2+3)*4",
        "/a1*2*3*4",
        "@twentyfour_bot (1+2+3)*4",
    ],
)
async def test_right_answers(live, group, bo, answer):
    assert text(await bo.says(answer, to=group)).startswith("✅ Bo")


@pytest.mark.parametrize(
    ("answer", "verdict"),
    [
        ("1+2+3+4=24", "That makes 10, not 24."),
        ("(1+2)/4*3", "That makes 9/4, not 24."),
        ("is it 1+2+3+4?", "That makes 10, not 24."),
        ("4-3-2-1", "That makes −2, not 24."),
        ("4*6", "Not in this hand: 6."),
        ("5+6+7+8", "Not in this hand: 5, 6, 7, 8."),
        ("I got -1*2*3*4", "A minus must stand between two numbers."),
        ("I got 1*2*3*4²", "Powers"),
        ("1*2*3*4+", "A number is missing here"),
        ("(1+2+3)*4)", "never opened"),
        ("sqrt(1)*2*3*4", "Roots"),
        ("2*3*4", "Still to use: 1."),
        ("4*3*2*2", "Used too often: 2. Still to use: 1."),
        ("12*(3-1)+4-4", "Not in this hand: 12. Used too often: 4. Still to use: 2."),
        ("1+2=3, 3+3=7, 7*4=24", "isn’t true: it makes 6."),
        ("4!*(3-2)*1", "Factorials (!) aren’t allowed."),
        ("2**3*(4-1)", "Powers (**) aren’t allowed."),
        ("-1+2+3*4", "A minus must stand between two numbers."),
        ("1.5*2*3*4", "Decimals"),
        ("4/(3-2-1)", "That divides by zero."),
        ("3/2(1+4)", "can be read in two ways"),
        ("(1+2+3*4", "This bracket is never closed: 👉(1+2+3*4"),
        ("1+2+3)*4", "This bracket was never opened: 1+2+3👉)*4"),
        ("1+2+*3*4", "A number is missing here"),
        ("/a 1 2 3 4", "A sign is missing here: 1 👉2 3 4"),
        ("/a 1+2 <b>&amp;", "👉"),
        ("/a", "Put your answer after the command"),
        pytest.param("/a " + "1+" * 200 + "1", "300 characters at most", id="long"),
        pytest.param("(" * 31 + "1*2*3*4" + ")" * 31, "30 deep at most", id="deep"),
    ],
)
async def test_a_verdict_says_what_is_wrong(live, group, bo, answer, verdict):
    (reply,) = await bo.says(answer, to=group)
    assert reply.text.startswith("❌ Bo: ")
    assert verdict in reply.text


TALK = [
    "back in 5-10 min",
    "back in 2-3 min",
    "2-1",
    "2:1",
    "we won 4-3!",
    "4-3!",
    "1/2/2027",
    "1.2.3",
    "2027-03-04",
    "+1 234 567 8901",
    "(123) 456-7890",
    "+1 (234) 567-8901",
    "12:30-13:45",
    "1, 2, 3, go!",
    "1 2 3 4",
    "room 1, floor 2, at 3 or 4",
    "+1",
    "lol",
    "pages 1-2, 3, 4",
    "1:30~2:30",
    "3-1 (1-0)",
    "j/k",
    "Q&A",
    "Homework: 1+1, then parts 2, 3 and 4. " * 9,
    "100% 💯",
    "$3 + $4",
    "3月4日 1点到2点",
    "https://example.org/1/2/3/4",
]


@pytest.mark.parametrize("replying", [False, True])
async def test_talk_gets_no_reply(live, group, bo, replying):
    for talk in TALK:
        assert await bo.says(talk, to=group, reply_to=live if replying else None) == [], talk


@pytest.mark.parametrize(
    "command",
    [
        "/play some song",
        "/play despacito",
        "/play 爱",
        "/play 🎵",
        "/play call me maybe",
        "/play https://example.org/watch?v=123",
        "/play 7 rings ariana grande",
        "/skip",
        "/stop",
        "/hint",
        "/a b",
        "/a 1+2",
        "/weather",
        "/play@other_bot",
        "/24@other_bot 1 2 3 4",
        "/24hours",
        "/start@other_bot",
        "(1+2+3)*4",
        "1 2 3 4",
        "none",
    ],
)
async def test_what_is_not_for_us_gets_no_reply(group, bo, command):
    assert await bo.says(command, to=group) == []


async def test_what_names_us_always_gets_a_reply(group, bo):
    assert "No game is on" in text(await bo.says("/skip@twentyfour_bot", to=group))
    assert "I don’t know some" in text(await bo.says("/play@twentyfour_bot some song", to=group))
    assert "don’t know that command" in text(await bo.says("/weather@twentyfour_bot", to=group))


async def test_other_peoples_sums_get_no_reply(live, group, bo):
    for talk in ("3x4", "2*3=6", "2% + 3%", "100+200+300+400", "None.", "no way!"):
        assert await bo.says(talk, to=group) == [], talk


async def test_edits_never_score(live, group, bo):
    await bo.says("1+2+3+4", to=group)
    assert await bo.edits("1*2*3*4") == []


async def test_under_privacy_mode_the_deal_asks_for_a_reply(world, group, ann, bo):
    await world.set_privacy()
    await ann.says("/play@twentyfour_bot race", to=group)
    assert "replying to my message" in group.last_message.text
    assert await bo.says(right(group), to=group) == []
    await world.wait(90)
    timed_out = group.last_message
    assert "replying to my message" in timed_out.text
    await world.wait(5)
    assert "replying to my message" in group.last_message.text
    assert text(await bo.says(right(group), reply_to=timed_out)).startswith("✅")


async def test_an_admin_bot_hears_everything_and_says_so(world, group, ann, bo):
    await world.set_privacy()
    await ann.makes_bot("administrator", group)
    await ann.says("/play race", to=group)
    assert "Type your answer" in group.last_message.text
    assert text(await bo.says(right(group), to=group)).startswith("✅")
