"""What a message may hold."""

import pytest
from telegram import (
    CopyTextButton,
    InlineKeyboardMarkup,
    InlineQueryResultArticle,
    InputTextMessageContent,
    WebAppInfo,
)
from telegram import InlineKeyboardButton as Key
from telegram import InlineKeyboardMarkup as Keys
from telegram.error import BadRequest

from tests.standin import spec
from tests.standin.chats import commands, mentions

needs_spec = pytest.mark.skipif(not spec.load(), reason="../shared/data/bot_api.json is absent")


@pytest.fixture
def misuse(telegram):
    """Expect a call to be refused, and held against the bot."""

    async def misuse(call, reason):
        with pytest.raises(BadRequest, match=f"(?i){reason}"):
            await call
        with pytest.raises(AssertionError, match=f"(?i){reason}"):
            telegram.assert_used_properly()
        telegram.misuses.clear()

    return misuse


def article(result_id, text="x"):
    return InlineQueryResultArticle(result_id, "Title", InputTextMessageContent(text, "HTML"))


async def test_html_becomes_text_and_entities(bot, chat):
    html = (
        ' 🃏 <b>3 <i>3</i></b> &lt;&#56;&amp;lt; &nbsp; <a href="https://t.me/x?a&amp;b">go</a>\n'
    )
    sent = await bot.send_message(chat.id, html, parse_mode="HTML")
    assert sent.text == chat.last_message.text == "🃏 3 3 <8&lt; &nbsp; go"
    found = [(each.type, text, each.url) for each, text in sent.parse_entities().items()]
    assert found == [
        ("bold", "3 3", None),
        ("italic", "3", None),
        ("text_link", "go", "https://t.me/x?a&b"),
    ]
    assert chat.last_message.html == html
    assert chat.hand == (3, 3)


@pytest.mark.parametrize(
    ("html", "reason"),
    [
        ("1 < 2", "unsupported start tag"),
        ("a<br>b", 'unsupported start tag "br"'),
        ("<b>open", "can't find end tag"),
        ("shut</b>", "unexpected end tag"),
        ("<b><i>crossed</b></i>", "unexpected end tag"),
        ("<span>x</span>", "must have class"),
        ("<b> </b>", "text is empty"),
        ("🃏" * 2048 + "x", "too long"),
        ("<b>x</b> " * 101, "entities_too_long"),
        ("<tg-spoiler><code>8</code></tg-spoiler>", "spoiler overlaps"),
        ("half a pair \ud83c", "utf-8"),
    ],
    ids=lambda value: ascii(value[:20]),
)
async def test_bad_text(bot, chat, misuse, html, reason):
    await misuse(bot.send_message(chat.id, html, parse_mode="HTML"), reason)
    assert chat.messages == []


async def test_lengths_are_counted_after_parsing(bot, chat, misuse):
    await bot.send_message(chat.id, f"<b>{'&lt;' * 4096}</b>", parse_mode="HTML")
    await bot.send_photo(chat.id, b"png", "🃏" * 512)
    await misuse(bot.send_photo(chat.id, b"png", "🃏" * 512 + "x"), "caption is too long")
    assert len(chat.messages) == 2


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([[Key("x", callback_data="点" * 22)]], "button_data_invalid"),
        ([[Key("x", callback_data="d")] * 9], "in a row"),
        ([[Key("x", callback_data="d")]] * 101, "markup is too long"),
        ([[Key("x")]], "exactly one"),
        ([[Key(" ", callback_data="d")]], "no text"),
        ([[Key("x", url="nowhere")]], "url_invalid"),
        ([[Key("x", url="https://t.me/twentyfour_bot?start=a.b")]], "start_param"),
        ([[Key("x", url=f"https://t.me/twentyfour_bot?start={'a' * 65}")]], "start_param"),
        ([[Key("x", copy_text=CopyTextButton("x" * 257))]], "copy_text"),
    ],
)
async def test_bad_keyboard(bot, chat, misuse, rows, reason):
    await misuse(bot.send_message(chat.id, "x", reply_markup=Keys(rows)), reason)


async def test_largest_keyboard(bot, chat):
    rows = [[Key("x", callback_data="d" * 64)] * 8] * 12 + [[Key("y", switch_inline_query="")] * 4]
    await bot.send_message(chat.id, "x", reply_markup=Keys(rows))
    assert len(chat.last_message.buttons) == 100
    assert len(chat.last_message.buttons) == 100


async def test_edits(bot, chat, misuse):
    keys = Keys([[Key("x", callback_data="d")]])
    text = await bot.send_message(chat.id, "one", reply_markup=keys)
    with pytest.raises(BadRequest, match="not modified"):
        await text.edit_text("one ", reply_markup=keys)
    await text.edit_text("one")
    assert chat.last_message.buttons == []
    photo = await bot.send_photo(chat.id, b"png", "two")
    await misuse(photo.edit_text("three"), "no text in the message")
    await misuse(text.edit_caption("three"), "no caption in the message")
    await photo.edit_caption("three")
    assert [message.text for message in chat.messages] == ["one", "three"]


async def test_photos_are_sent_again_by_file_id(telegram, bot, chat):
    file_id = (await bot.send_photo(chat.id, b"png")).photo[-1].file_id
    await bot.send_photo(chat.id, file_id)
    assert chat.last_message.photo.content == b"png"
    telegram.forget_photos()
    with pytest.raises(BadRequest, match="file identifier"):
        await bot.send_photo(chat.id, file_id)


async def test_answers_and_menus(telegram, bot, user, poll, misuse):
    telegram.ask_inline(user, "8")
    query = (await poll())[0].inline_query
    await misuse(query.answer([article("a"), article("a")]), "duplicate")
    await misuse(query.answer([article("a" * 65)]), "id_invalid")
    await misuse(query.answer([article(str(n)) for n in range(51)]), "too_much")
    await misuse(query.answer([article("a", "<b>")]), "can't parse")
    await misuse(bot.answer_callback_query("1", "x" * 201), "too_long")
    await misuse(bot.set_my_commands([("Play", "x")]), "command_invalid")
    await misuse(bot.set_my_commands([("play", "x")], language_code="zh-hans"), "language")
    await misuse(bot.set_my_description("x" * 513), "desc_invalid")
    await misuse(bot.set_my_short_description("x" * 121), "sharetext_invalid")
    await misuse(bot.set_webhook("https://127.0.0.1/", secret_token="a b"), "secret")
    await bot.set_my_commands([("24", "解")], language_code="zh")
    assert telegram.menus == {("default", "zh"): {"24": "解"}}


async def test_what_would_ping_or_look_like_a_command(telegram, bot, chat):
    html = (
        "@durov <code>@quiet /2</code> a@mail.example /play@twentyfour_bot @twentyfour_bot "
        '(8+4)/2 <a href="tg://user?id=1">Bo</a>'
    )
    await bot.send_message(chat.id, html, parse_mode="HTML")
    assert mentions(chat.last_message) == ["@durov", "@twentyfour_bot", "tg://user?id=1"]
    assert telegram.mentions == ["@durov", "tg://user?id=1"]
    assert commands(chat.last_message) == ["/play@twentyfour_bot", "/2"]


@needs_spec
@pytest.mark.parametrize(
    ("extra", "reason"),
    [
        ({"colour": "red"}, "colour is unknown"),
        ({"message_thread_id": True}, "message_thread_id must be"),
        ({"reply_parameters": {}}, "message_id is missing"),
        ({"reply_markup": {"inline_keyboard": [[{"text": 8, "url": "x"}]]}}, r"\.text must be"),
    ],
)
async def test_calls_are_held_to_the_specification(bot, chat, misuse, extra, reason):
    await misuse(bot.send_message(chat.id, "x", api_kwargs=extra), reason)


@needs_spec
async def test_the_stand_in_keeps_to_the_specification_too(telegram, bot, user):
    basic, forum = telegram.group(kind="group"), telegram.group(forum=True)
    telegram.add_bot(user, basic)
    telegram.upgrade(user, basic)
    topic = telegram.open_topic(user, forum)
    await bot.send_photo(
        forum.id, b"png", "<b>x</b>", parse_mode="HTML", message_thread_id=topic.id
    )
    telegram.tap(user, forum.last_message, "d")
    telegram.edit(telegram.say(user, "/a", reply_to=forum.last_message, to=forum), "/b")
    telegram.say(user, "x", forum, mask="linked channel")
    telegram.say(user, "x", telegram.group(kind="channel"))
    telegram.close_topic(user, topic)
    telegram.ask_inline(user, "8")
    for status in ["creator", "administrator", "restricted", "left", "kicked", "member"]:
        telegram.set_status(user, forum, telegram.bot, status)
    for method in ["getUpdates", "getMe", "getWebhookInfo"]:
        result = await telegram.api.call(telegram.token, method, {})
        assert spec.load().result_problem(method, result) is None
    assert len(await bot.get_updates()) == 18


async def test_a_document_keeps_its_name_and_may_be_forbidden(bot, chat):
    await bot.send_document(chat.id, b"a,b", filename="results.csv", caption="Results")
    document = chat.last_message.document
    assert (document.name, document.content) == ("results.csv", b"a,b")
    chat.documents_allowed = False
    with pytest.raises(BadRequest, match="rights to send documents"):
        await bot.send_document(chat.id, document.file_id)


async def test_a_web_app_button_needs_https_and_a_private_chat(telegram, bot, chat, user):
    def send(to, url):
        keyboard = InlineKeyboardMarkup([[Key("Table", web_app=WebAppInfo(url))]])
        return bot.send_message(to, "x", reply_markup=keyboard)

    telegram.say(user, "/start")
    await send(user.id, "https://example.org")
    assert telegram.chats[user.id].last_message.buttons[0].web_app == "https://example.org"
    for to, url in ((user.id, "http://example.org"), (chat.id, "https://example.org")):
        with pytest.raises(BadRequest):
            await send(to, url)
        assert telegram.misuses.pop()
