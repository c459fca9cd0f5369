"""The whole bot in each language, and how a chat comes by its language."""

import re
from functools import cache
from urllib.parse import unquote

import pytest
from babel.dates import get_timezone_location

import solver
from bot.game.commands.settings import ZONES
from bot.game.match.seats import MOST_SEATS
from bot.tg.outbound.menus import introduce
from bot.views import buttons, languages, menus
from bot.views.languages import Words
from scripts import catalogues
from tests.chat.play import deals, labels, press, right, solve_by_taps, text, wrong

TRANSLATED = languages.available()[1:]
LONGEST_NAME = "😀" * 64 + " " + "😎" * 64
WIDEST_ROW = 48  # Latin letters across a small phone

each_language = pytest.mark.parametrize("language", TRANSLATED)


def speaker(world, language, name="👧", **traits):
    """Someone whose Telegram is in this language."""
    return world.person(name, language.lower().replace("_", "-"), **traits)


def words_in(markup):
    unspoken = r"<.*?>|{\w+}|https://\S+?(?:&text=|\s|$)|(?<!\w)/[a-z]+(?:@\w+)?"
    return set(re.findall(r"[a-zà-ÿ]{2,}", re.sub(unspoken, " ", unquote(markup)).lower()))


@cache
def words_of(language):
    """The words in Latin letters that a chat in this language may see."""
    catalogue = catalogues.read((catalogues.LOCALES / f"{language}.po").read_text("utf-8"))
    said = [form for entry in catalogue if entry.id for form in catalogues.forms(entry.string)]
    names = [Words(other).say("English") for other in languages.available()]
    cities = [get_timezone_location(zone, language, return_city=True) for zone in ZONES.split()]
    return words_in(" ".join([*said, *names, *cities]))


def shown(value):
    """All the words in a call to Telegram that a person would see."""
    if isinstance(value, list):
        for item in value:
            yield from shown(item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if key in ("text", "caption", "message_text", "title", "description", "url"):
                yield item
            else:
                yield from shown(item)


def assert_all_in(language, telegram):
    calls = [call.params for call in telegram.calls if not call.method.startswith("set")]
    foreign = {said: words_in(said) - words_of(language) for said in shown(calls)}
    assert {said: words for said, words in foreign.items() if words} == {}
    for chat in telegram.chats.values():
        for row in (row for message in chat.messages for row in message.rows):
            assert max(width(button.label) for button in row) * len(row) <= WIDEST_ROW, row


def width(label):
    return sum(2 if ord(letter) > 0x2E80 else 1 for letter in label.replace("\ufe0f", ""))


def language_of(message):
    """Which language the answer to `/24 1 1 1 1` is in."""
    telltales = {"make": "en", "无解": "zh_Hans", "無解": "zh_Hant", "puede": "es", "нельзя": "ru"}
    (language,) = (language for word, language in telltales.items() if word in message.text)
    return language


async def spoken_to(person, chat=None):
    return language_of(*await person.says("/24 1 1 1 1", to=chat, after=4))


async def tap(person, kind, chat=None):
    """Tap the newest button whose data or link has this in it, whatever its label."""
    for message in reversed((chat or person.chat).messages):
        for button in message.buttons:
            if button.data and button.data.startswith(kind):
                return await person.taps_data(button.data, message, after=4)
            if f"start={kind}" in (button.url or ""):
                return await person.opens(button.url, after=4)
    pytest.fail(f"no {kind} button")


# Whole games


@pytest.mark.parametrize(
    ("language", "start", "first", "miss", "end", "points"),
    [
        ("zh_Hans", "/play 简单", "第 1 题，共 5 题", "不是 24。", "比赛结束", "15 分"),
        ("zh_Hant", "/play 簡單", "第 1 題，共 5 題", "不是 24。", "比賽結束", "15 分"),
        ("es", "/play fácil", "Mano 1 de 5", "no 24.", "Fin de la partida", "15 puntos"),
        ("ru", "/play легко", "Задача 1 из 5", "а не 24.", "Матч окончен", "15 очков"),
    ],
)
async def test_a_whole_match(world, group, language, start, first, miss, end, points):
    girl, boy = speaker(world, language), speaker(world, language, "👦")
    assert first in text(await girl.says(f"{start} race", to=group))
    for _ in range(5):
        verdict = text(await boy.says(wrong(group), to=group, after=7))
        assert verdict.startswith("❌") and verdict.endswith(miss)
        assert text(await girl.says(right(group), to=group, after=4)).startswith("✅")
        await world.wait(5)
    assert group.last_message.text.startswith(f"🏁 {end}\n🥇 👧 · {points}\n")
    assert_all_in(language, world.telegram)


async def test_english_is_noticed(world, ann):
    await ann.says("/24 8 3 8 3")
    with pytest.raises(AssertionError, match="make"):
        assert_all_in("es", world.telegram)


@pytest.fixture
def tapped(telegram, monkeypatch):
    """The kinds of button that have been tapped."""
    kinds, deliver = set(), telegram.tap

    def noting(user, message, data):
        kinds.add(data.partition("|")[0])
        return deliver(user, message, data)

    monkeypatch.setattr(telegram, "tap", noting)
    return kinds


async def tour_of_asking(world, girl):
    for command in (
        "/start",
        "/me",
        "/help",
        "/privacy",
        "/top",
        "/nonsense",
        "/stop",
        "/24",
        "/check",
    ):
        assert await girl.says(command)
    for hand in ("1 1 1 1", "1.5 2 3", "1 2 ? 4", "7", "1 2 3 4 5 6 7 8 9", "1 2 3 4"):
        assert await girl.says(f"/24 {hand}")
    for kind in ("LookUp|1 2 3 4=24|steps", "LookUp|1 2 3 4=24|ways", "Ask"):
        await tap(girl, kind)
    for query in ("", "8", "1 1 1 1", "8 3 8 3"):
        await girl.asks_inline(query)


async def tour_of_playing_alone(world, girl):
    await girl.says("/play 1 3 4 6")
    mistakes = "1+3+4+6 1+3+4 1+3+4+6+6+9 (1+3+4+6 1+3+4+6) 1+3+4^6 6/(4-3-1) -1+3+4+6"
    for answer in mistakes.split():
        assert "❌" in text(await girl.says(answer))
    for key in "0+12+13+1":
        await press(girl, deals(girl.chat)[-1], key)
    await tap(girl, "Hint")
    await tap(girl, "Skip")
    for command in ("/play 99", "/play αβγ", "/play traps", "/play", "/hint", "/hint", "/skip"):
        assert await girl.says(command)
    await world.wait(5)
    await solve_by_taps(girl)
    await girl.says("/stop")
    for mode in ("daily", "blitz"):
        await girl.says(f"/{mode}")
        await tap(girl, "Hint")
        assert "✅" in text(await girl.says(right(girl.chat)))
    await world.wait(300)
    assert "⚡" in girl.chat.last_message.text
    await girl.says("/play")
    await girl.says(right(girl.chat))
    assert "🎖" in text(await girl.says("/me"))


async def tour_of_a_challenge(world, girl, boy):
    await girl.says("/challenge")
    await tap(girl, "Dare")
    await tap(girl, "Results")
    _, made = await girl.says("/challenge 2 2 2 3")
    await boy.opens(made.text)
    await tap(boy, "Accept")
    await boy.says("/skip")
    await tap(boy, "Retry")
    await boy.says(right(boy.chat))
    await tap(girl, "Results")
    await world.wait(2)
    assert "👦" in girl.chat.last_message.text
    id = made.text.rpartition("_")[2]
    for kind in (*(f"Results|{id}|{part}" for part in ("players", "hands", "progress")), "Export"):
        await tap(girl, kind)
    for kind in (f"Manage|{id}|delete", f"Manage|{id}|delete|True", "List"):
        await tap(girl, kind)
    for command in ("/results", "/export", "/sheet"):
        await girl.says(command, after=4)


async def tour_of_matches(world, group, girl, boy):
    await girl.adds_bot(group)
    for command in ("/help", "/blitz", "/daily", "/play 1 αβγ", "/play 1 race", "/play", "/hint"):
        assert await girl.says(command, to=group, after=7)
    await boy.says("/skip", to=group, after=4)
    await tap(boy, "Hint", group)
    await girl.says(f"/a {right(group)}", to=group, secret=False)
    await world.wait(10)
    for board in ("Top", "Top|week", "Top|skill"):
        await tap(boy, board, group)

    await girl.says("/play 2 teams", to=group, after=10)
    for kind in ("Side", "Pass"):
        await tap(boy, kind, group)
    for answer in (wrong(group), right(group), right(group)):
        assert await girl.says(f"/a {answer}", to=group, secret=True)
    await girl.says("/pause", to=group, after=4)
    await world.wait(20)
    await girl.says("/stop", to=group, after=4)
    await girl.says("/play 1 countdown", to=group, after=30)
    await world.wait(100)

    await girl.says("/play 1 all", to=group, after=10)
    for player in (girl, boy):
        assert await player.says(right(group), to=group, after=7)
    await girl.says("/stop", to=group, after=4)

    await girl.says("/play 1 traps", to=group, after=10)
    await tap(boy, "Claim", group)
    await world.wait(100)

    await girl.says("/play 1 sealed", to=group)
    await tap(girl, "Begin", group)
    for player in (girl, boy):
        await tap(player, "join", group)
    await tap(girl, "Begin", group)
    await girl.says(right(group))
    await tap(boy, "Skip")
    await world.wait(10)

    await tap(girl, "Play|race", group)
    await girl.says("/stop", to=group, after=4)
    await girl.says("/play race", to=group, after=4)
    await world.wait(600)
    assert group.last_message.text.startswith("⏸")


async def tour_of_settings(world, group, girl):
    (overview,) = await girl.says("/settings", to=group)
    for page in overview.buttons:
        await girl.taps_data(page.data, overview, after=4)
        await girl.taps_data(overview.buttons[-2].data, overview, after=4)
    await girl.says("/settings")
    await girl.says("/forget")
    await tap(girl, "Forget")


@each_language
async def test_every_command_mode_and_kind_of_button(world, telegram, group, tapped, language):
    girl, boy = speaker(world, language, admin=True), speaker(world, language, "👦")
    await tour_of_asking(world, girl)
    await tour_of_playing_alone(world, girl)
    await tour_of_a_challenge(world, girl, boy)
    await tour_of_matches(world, group, girl, boy)
    await tour_of_settings(world, group, girl)
    assert_all_in(language, telegram)

    said = [
        each for chat in (group, girl.chat) for each in chat.history if each.sender is girl.user
    ]
    offered = menus.commands(Words(language), True) | menus.commands(Words(language), False)
    assert offered.keys() <= set(re.findall(r"(?m)^/(\w+)", text(said)))
    assert tapped == buttons.BUTTONS.keys()


# Telegram's limits. The stand-in fails a test that sends too much.


def crowd(world, language, size):
    return [speaker(world, language, LONGEST_NAME) for _ in range(size)]


async def all_say(world, people, words, chat=None):
    for person in people:
        world.telegram.say(person.user, words, chat)
    await world.wait(2)


@pytest.mark.parametrize("language", languages.available())
async def test_a_crowd_with_the_longest_names(world, group, language):
    first, *_ = everyone = crowd(world, language, 100)

    await first.says("/play race 2", to=group)
    await all_say(world, everyone[:30], wrong(group), group)
    await all_say(world, everyone[:10], right(group), group)
    await world.wait(10)
    assert deals(group)[-1].photo and deals(group)[-1].text.count("…") == 5
    await first.says("/stop", to=group)

    await first.says("/play 1 traps", to=group, after=60)
    for person in everyone:
        world.telegram.tap(person.user, group.last_message, group.last_message.buttons[0].data)
    await world.wait(150)
    assert sum(line.count("…") for line in text(group.messages).splitlines() if "🚫" in line) == 100


@pytest.mark.parametrize("language", languages.available())
async def test_a_sealed_match_with_the_longest_names(world, group, language):
    seats = MOST_SEATS if language == "es" else 12  # a full house is slow, so it is seated once
    first, *_ = everyone = crowd(world, language, seats)
    (lobby,) = await first.says("/play 1 sealed", to=group)
    await all_say(world, everyone, "/start " + lobby.buttons[0].url.partition("=")[2])
    await tap(first, "Begin", group)
    await world.wait(30)
    earlier = len(group.messages)
    await all_say(world, everyone, right(group))
    await world.wait(60)
    named = re.findall(r"(?m)^✅.*….* \+\d+$", text(group.messages[earlier:]))
    assert len(named) == min(seats, 30)
    for board in ("", "week"):
        assert text(await first.says(f"/top {board}", to=group, after=4)).count("…") >= 10


async def test_a_class_with_the_longest_names_plays_the_longest_challenge(world):
    teacher, *pupils = crowd(world, "en", 61)
    _, made = await teacher.says(f"/challenge 30 «{'😀' * 60}» until Friday")
    id = made.text.rpartition("_")[2]
    await all_say(world, pupils, "/start " + made.text.rpartition("=")[2])
    await world.wait(5)
    for pupil in pupils:
        invitation = pupil.chat.last_message
        world.telegram.tap(pupil.user, invitation, invitation.buttons[0].data)
    await world.wait(5)
    await all_say(world, pupils, wrong(pupils[0].chat))
    await all_say(world, pupils, right(pupils[0].chat))
    for language in languages.available():
        await teacher.says(f"/settings language {language}", after=10)
        await tap(teacher, f"Results|{id}|all")
        await world.wait(10)
        assert teacher.chat.last_message.text.count("… · 1/30") == 20  # ten each, in two lists
    shown = 0
    for page in range(3):
        await tap(teacher, f"Results|{id}|players|{page}")
        shown += teacher.chat.last_message.text.count("… · 1/30")
    assert shown == len(pupils)


# Menus


async def test_telegram_gets_menus_and_descriptions_in_each_language(world, telegram):
    await introduce(world.app.api)
    for code, word in {"": "cards", "es": "cartas", "ru": "карт", "zh": "24点"}.items():
        assert word in telegram.descriptions[code] and word in telegram.short_descriptions[code]
    for scope in ("all_private_chats", "all_group_chats"):
        english = telegram.menus[scope, ""]
        for code in ("es", "ru", "zh"):
            assert telegram.menus[scope, code].keys() == english.keys()
            assert not set(telegram.menus[scope, code].values()) & set(english.values())
        assert telegram.menus[scope, "zh"]["daily"] == "每日一题"


async def test_traditional_chinese_gets_a_menu_of_its_own(world, telegram, group):
    taipei, beijing = world.person("美玲", "zh-hant"), world.person("小明", "zh-hans")
    await taipei.says("/start")
    await beijing.says("/start")
    await taipei.adds_bot(group)
    assert telegram.menus[taipei.id, ""]["blitz"] == "限時賽：和時間賽跑"
    assert telegram.menus[group.id, ""]["play"] == "開始比賽"
    assert (beijing.id, "") not in telegram.menus


async def test_a_chosen_language_brings_its_menu_and_takes_it_away(telegram, ann):
    await ann.says("/settings language ru")
    assert telegram.menus[ann.id, ""]["daily"] == "Задача дня"
    await ann.says("/settings language auto")
    assert (ann.id, "") not in telegram.menus


# Whose language


async def test_a_private_chat_is_in_the_language_of_the_users_telegram(world):
    expected = {
        "zh_Hans": ["zh-hans", "zh", "zh-CN", "zh-SG", "zh-Hans-HK"],
        "zh_Hant": ["zh-hant", "zh-TW", "zh-HK", "zh-MO", "zh-Hant-CN"],
        "es": ["es", "es-419", "es-MX"],
        "ru": ["ru", "ru-RU"],
        "en": ["en-GB", "tlh", "zhx", None],
    }
    for language, tags in expected.items():
        for tag in tags:
            assert await spoken_to(world.person("Ann", tag)) == language, tag


async def test_what_a_timer_says_follows_the_users_language_too(world):
    person = world.person("Ana", "es-419")
    await person.says("/blitz")
    person.user.language = "ru"
    await person.says("/hint")
    await world.restart()
    await world.wait(300)
    assert "Блиц окончен" in person.chat.last_message.text


async def test_each_player_of_a_sealed_match_is_dealt_in_their_own_language(world, group, ann):
    mei = world.person("美玲", "zh-TW")
    await ann.says("/play 1 sealed", to=group)
    await tap(mei, "join", group)
    await tap(ann, "Begin", group)
    await world.wait(100)
    assert "請算出" in deals(mei.chat)[-1].text and not words_in(text(mei.chat.messages))
    assert "Match over" in group.last_message.text


async def test_a_challenges_maker_hears_of_it_in_their_own_language(world, bo):
    maker = world.person("Оля", "ru")
    _, made = await maker.says("/challenge 1 2 3 4")
    await bo.opens(made.text)
    await tap(bo, "Accept")
    await bo.says("1*2*3*4")
    await world.wait(10)
    assert "Bo отвечает на ваш вызов" in maker.chat.last_message.text


async def test_a_group_keeps_the_language_of_whoever_first_addresses_the_bot(world, group, ann):
    await ann.says("Good morning, 2 or 3 of you!", to=group)
    await ann.says("/play@another_bot", to=group)
    assert await spoken_to(world.person("Оля", "ru"), group) == "ru"
    await world.restart()
    assert await spoken_to(ann, group) == "ru"
    assert await spoken_to(ann) == "en"


async def test_a_group_is_greeted_in_the_language_of_whoever_adds_the_bot(world, group, ann):
    assert "来玩24点" in text(await world.person("小明", "zh-hans").adds_bot(group))
    assert await spoken_to(ann, group) == "zh_Hans"


@pytest.mark.parametrize("private", [True, False])
async def test_the_greeting_and_settings_change_the_language(group, ann, private):
    chat = ann.chat if private else group
    (greeting,) = await (ann.says("/start") if private else ann.adds_bot(group))
    assert {"English", "Español", "Русский", "简体中文", "繁體中文"} <= set(labels(greeting))
    await ann.taps("繁體中文", on=greeting)
    assert "來玩24點" in greeting.text
    assert await spoken_to(ann, chat) == "zh_Hant"

    (settings,) = await ann.says("/settings", to=chat, after=4)
    for label in ("🌐", "Español"):
        await ann.taps(label, on=settings, after=4)
    assert "Idioma: Español" in settings.text
    assert await spoken_to(ann, chat) == "es"

    for label in ("🌐", "Automático"):
        await ann.taps(label, on=settings, after=4)
    assert await spoken_to(ann, chat) == "en"


# As people type


@pytest.mark.parametrize(
    ("command", "hands", "level"),
    [
        ("/play困难", 5, "hard"),
        ("/play 10 困难", 10, "hard"),
        ("/play10困難", 10, "hard"),
        ("/play 10题 困难", 10, "hard"),
        ("/play 专家，3", 3, "expert"),
        ("/play 困难、10", 10, "hard"),
        ("/play 困难。", 5, "hard"),
        ("/play 抢答简单", 5, "easy"),
        ("／play　１０　困难", 10, "hard"),
        ("／ｐｌａｙ　１０　困难", 10, "hard"),
        ("/play Difícil 3", 3, "hard"),
        ("/play difi\u0301cil", 5, "hard"),
        ("/play facil", 5, "easy"),
        ("/play 3 Лёгкие", 3, "easy"),
    ],
)
async def test_options_in_any_language(group, ann, command, hands, level):
    assert f"Hand 1 of {hands}" in text(await ann.says(command, to=group))
    assert solver.level(group.hand) == level


async def test_look_ups_as_typed_on_a_chinese_phone(world, group):
    ming = world.person("小明", "zh-hans")
    for asked in ("/24点 1 2 3 4", "/24點1 2 3 4", "／２４点　１　２　３　４", "/24 1，2、3，4。"):
        assert text(await ming.says(asked, to=group, after=4)).startswith("✅ 1 2 3 4 能算出 24。")


@pytest.mark.parametrize(
    "answer",
    [
        "8除以(3减8除以3)",
        "8 除以 （3 減 8 除以 3）",
        "８÷（３－８÷３）＝２４",
        "８／【３－８／３】。",
        "答案是8/(3-8/3)",
        "答案是8/(3-8/3)。",
        "答案是：８÷（３－８÷３）！",
        "答案是8除以（3减8除以3）等于24",
        "/a8÷（3－8÷3）",
    ],
)
async def test_answers_as_typed_on_a_chinese_phone(world, group, ann, answer):
    await ann.says("/play race 3 3 8 8", to=group)
    assert text(await world.person("小明", "zh-hans").says(answer, to=group)).startswith("✅")


async def test_the_chinese_words_for_plus_and_times(world):
    ming = world.person("小明", "zh-hans")
    await ming.says("/play")
    answer = right(ming.chat).translate(
        str.maketrans({"+": "加", "-": "减", "*": "乘", "/": "除以"})
    )
    assert text(await ming.says(answer)).startswith("✅")
    await ming.says("/play 1 2 3 4")
    assert (
        text(await ming.says("1加2加3乘4"))
        == "❌ 算出来是 15，不是 24。\n加上括号就对了：要先乘除，后加减。"
    )


@pytest.mark.parametrize(
    "claim",
    [
        *("无解", "無解！", "没有解。", "/a 无解", "/a无解", "无解～"),
        *(
            "Sin solución",
            "¡Sin solución!",
            "no hay solucion",
            "No tiene solución",
            "Нет решения",
            "решений нет.",
        ),
    ],
)
async def test_no_way_in_any_language(world, group, ann, bo, claim):
    await ann.says("/play 1 traps", to=group)
    await bo.says(claim, to=group)
    await world.wait(100)
    assert re.search("🚫.*Bo", text(group.messages))


async def test_a_plain_no_is_only_talk(world, group, ann, bo):
    await ann.says("/play 1 traps", to=group)
    for talk in ("no", "No sé", "нет", "не знаю", "不", "没有", "不会", "不可能", "无解吗？"):
        assert await bo.says(talk, to=group) == []
    await world.wait(100)
    assert "Bo" not in text(group.messages)
