"""What the bot hears in a chat, and what can happen to one."""

import pytest
from telegram import InlineQueryResultArticle, InputTextMessageContent, ReplyParameters
from telegram.error import BadRequest, ChatMigrated, Forbidden


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("/24 8383", ["/24"]),
        ("/24@Other_Bot，8", ["/24@Other_Bot"]),
        ("/24,8,3,8,3", ["/24"]),
        ("/248383", ["/248383"]),
        ("／24", []),
        ("/24点", []),
        ("🃏 (8+4)/2", ["/2"]),
        ("8 /2", ["/2"]),
        ("8/(3-8/3)", []),
    ],
)
async def test_command_entities(telegram, user, poll, text, commands):
    telegram.say(user, text)
    (update,) = await poll()
    assert list(update.message.parse_entities().values()) == commands


async def test_privacy_mode(telegram, bot, user, poll):
    telegram.privacy = True
    chat = telegram.group()
    await bot.send_message(chat.id, "deal")
    for text in ["talk", "(8+4)/2", "/play@other_bot", "/play@TwentyFour_bot", "/bare"]:
        telegram.say(user, text, chat)
    telegram.say(user, "reply", chat, reply_to=chat.last_message)
    telegram.say(telegram.user("Music", is_bot=True), "now playing", chat)
    telegram.say(user, "/skip", chat)
    heard = [update.message.text for update in await poll()]
    assert heard == ["/play@TwentyFour_bot", "/bare", "reply"]
    assert not (await bot.get_me()).can_read_all_group_messages

    telegram.set_status(user, chat, telegram.bot, "administrator")
    telegram.say(user, "talk", chat)
    promotion, talk = await poll()
    assert promotion.my_chat_member.new_chat_member.status == "administrator"
    assert talk.message.text == "talk"


async def test_a_change_of_privacy_mode_needs_the_bot_added_again(telegram, chat, user, poll):
    telegram.privacy = True
    telegram.say(user, "heard", chat)
    telegram.add_bot(user, chat)
    telegram.say(user, "unheard", chat)
    heard, status, service = await poll()
    assert heard.message.text == "heard"
    assert status.my_chat_member.old_chat_member.status == "left"
    assert service.message.new_chat_members[0].id == telegram.bot.id


async def test_a_reply_thread_is_not_a_topic(telegram, bot, chat, user, poll):
    deal = await bot.send_message(chat.id, "deal")
    telegram.say(user, "answer", chat, reply_to=chat.last_message)
    message = (await poll())[0].message
    assert (message.message_thread_id, message.is_topic_message) == (deal.id, None)
    sent = await bot.send_message(chat.id, "x", message_thread_id=deal.id)
    assert sent.message_thread_id is None


async def test_topics(telegram, bot, user, poll):
    forum = telegram.group(forum=True)
    topic = telegram.open_topic(user, forum)
    telegram.say(user, "in the topic", forum, topic=topic.id)
    telegram.say(user, "in General", forum)
    _, inside, general = (update.message for update in await poll())
    assert inside.is_topic_message
    assert inside.reply_to_message.id == inside.message_thread_id == topic.id
    assert general.message_thread_id is None

    await bot.send_message(forum.id, "here", reply_to_message_id=inside.id)
    await bot.send_message(forum.id, "elsewhere")
    assert [message.text for message in topic.messages] == ["here"]
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "x", message_thread_id=1)
    telegram.close_topic(user, topic)
    with pytest.raises(BadRequest, match="Topic_closed"):
        await bot.send_message(forum.id, "x", message_thread_id=topic.id)
    telegram.delete(topic)
    with pytest.raises(BadRequest, match="thread not found"):
        await bot.send_message(forum.id, "x", message_thread_id=topic.id)


async def test_migration(telegram, bot, user, poll):
    chat = telegram.group(kind="group")
    old_id = chat.id
    for text in "abc":
        last = await bot.send_message(old_id, text)
    telegram.upgrade(user, chat)
    telegram.tap(user, chat.last_message, "d")
    leaving, arriving, tap = await poll()
    assert (leaving.message.chat_id, leaving.message.migrate_to_chat_id) == (old_id, chat.id)
    assert (arriving.message.chat_id, arriving.message.migrate_from_chat_id) == (chat.id, old_id)
    assert tap.callback_query.message.chat.id == old_id
    with pytest.raises(ChatMigrated) as moved:
        await bot.send_message(old_id, "x")
    assert moved.value.new_chat_id == chat.id
    with pytest.raises(BadRequest, match="to edit not found"):
        await bot.edit_message_text("x", chat.id, last.id)
    assert (await bot.send_message(chat.id, "x")).id < last.id


@pytest.mark.parametrize(
    ("mask", "user_id"),
    [("anonymous", 1087968824), ("channel", 136817688), ("linked channel", 777000)],
)
async def test_masked_senders(telegram, chat, user, poll, mask, user_id):
    telegram.say(user, "x", chat, mask=mask)
    message = (await poll())[0].message
    assert message.from_user.id == user_id
    assert (message.sender_chat.id == chat.id) == (mask == "anonymous")


async def test_edits_and_channel_posts_are_not_messages(telegram, user, poll):
    telegram.edit(telegram.say(user, "one"), "two")
    telegram.say(user, "news", telegram.group(kind="channel"))
    first, edit, post = await poll()
    assert (first.message.text, edit.edited_message.text, edit.message) == ("one", "two", None)
    assert (post.channel_post.text, post.channel_post.from_user) == ("news", None)


async def test_being_shut_out(telegram, bot, chat, user):
    with pytest.raises(Forbidden, match="can't initiate"):
        await bot.send_message(user.id, "x")
    telegram.set_status(user, telegram.chats[user.id], telegram.bot, "kicked")
    with pytest.raises(Forbidden, match="blocked by the user"):
        await bot.send_message(user.id, "x")
    chat.photos_allowed = False
    with pytest.raises(BadRequest, match="rights to send photos"):
        await bot.send_photo(chat.id, b"png")
    telegram.set_status(user, chat, telegram.bot, "restricted")
    with pytest.raises(BadRequest, match="rights to send text"):
        await bot.send_message(chat.id, "x")
    telegram.set_status(user, chat, telegram.bot, "kicked")
    with pytest.raises(Forbidden, match="kicked from the supergroup chat"):
        await bot.send_message(chat.id, "x")
    with pytest.raises(BadRequest, match="Chat not found"):
        await bot.send_message(1, "x")


async def test_deleted_messages(telegram, bot, chat, user, poll):
    sent = await bot.send_message(chat.id, "deal")
    deal = chat.last_message
    telegram.delete(deal)
    with pytest.raises(BadRequest, match="to edit not found"):
        await sent.edit_text("x")
    with pytest.raises(BadRequest, match="to be replied not found"):
        await bot.send_message(chat.id, "x", reply_to_message_id=sent.id)
    anyway = ReplyParameters(sent.id, allow_sending_without_reply=True)
    await bot.send_message(chat.id, "anyway", reply_parameters=anyway)
    assert [message.text for message in chat.messages] == ["anyway"]
    telegram.tap(user, deal, "d")
    assert not (await poll())[0].callback_query.message.is_accessible


async def test_members(telegram, bot, chat, user):
    other = telegram.user("Bo")
    assert (await bot.get_chat_member(chat.id, user.id)).status == "administrator"
    assert (await bot.get_chat_member(chat.id, other.id)).status == "member"
    chat.statuses[user] = "left"
    assert (await bot.get_chat_member(chat.id, user.id)).status == "left"


async def test_a_tap_is_answered_once_and_soon(telegram, bot, chat, user, poll):
    await bot.send_message(chat.id, "deal")
    tap, late = (telegram.tap(user, chat.last_message, "d") for _ in range(2))
    first, second = (update.callback_query for update in await poll())
    await first.answer("Hint", show_alert=True)
    with pytest.raises(BadRequest, match="too old"):
        await first.answer("Again")
    telegram.clock.now += 16
    with pytest.raises(BadRequest, match="too old"):
        await second.answer()
    assert (tap.answer, tap.alert, late.answer) == ("Hint", True, None)


@pytest.mark.parametrize("personal", [False, True])
async def test_inline_answers_are_cached(telegram, chat, user, poll, personal):
    query = telegram.ask_inline(user, "8")
    result = InlineQueryResultArticle("a", "Solve", InputTextMessageContent("<b>24</b>", "HTML"))
    await (await poll())[0].inline_query.answer([result], is_personal=personal)
    assert telegram.ask_inline(user, "8").results == query.results
    assert (telegram.ask_inline(telegram.user("Bo"), "8").results is None) == personal
    telegram.clock.now += 300
    assert telegram.ask_inline(user, "8").results is None

    telegram.pick(user, query.results[0], chat)
    message = (await poll())[-1].message
    assert (message.text, message.via_bot.id) == ("24", telegram.bot.id)


async def test_comments_show_only_what_quotes_their_thread(telegram, bot, chat, user, poll):
    comments = telegram.post_in_channel(chat)
    asked = telegram.say(user, "/play", chat, reply_to=comments.post)
    post, comment = (update.message for update in await poll())
    assert post.is_automatic_forward and comment.message_thread_id == post.id
    await bot.send_message(chat.id, "astray", message_thread_id=post.id)
    await bot.send_message(chat.id, "quoting", reply_to_message_id=asked.id)
    assert [message.text for message in comments.messages] == ["quoting"]


@pytest.mark.parametrize(("join", "place"), [("before", 0), ("between", 1), ("after", 2)])
async def test_an_upgrade_brings_a_join_event(telegram, user, poll, join, place):
    chat = telegram.group(kind="group")
    chat.statuses[telegram.bot] = "administrator"
    telegram.upgrade(user, chat, join)
    joined = (await poll())[place].my_chat_member
    assert (joined.chat.id, joined.new_chat_member.status) == (chat.id, "administrator")


async def test_private_chats_may_have_topics(telegram, bot, user):
    telegram.private_topics = True
    topic = telegram.open_topic(user, telegram.chats[user.id])
    await bot.send_message(user.id, "inside", message_thread_id=topic.id)
    await bot.send_message(user.id, "outside")
    assert [message.text for message in topic.messages] == ["inside"]
    assert (await bot.get_me()).has_topics_enabled


async def test_a_channels_direct_messages_need_their_topic(telegram, bot, user, poll):
    chat = telegram.group(kind="direct messages")
    telegram.say(user, "/play", chat)
    message = (await poll())[0].message
    assert message.chat.is_direct_messages and message.direct_messages_topic.user.id == user.id
    with pytest.raises(BadRequest, match="topic must be specified"):
        await bot.send_message(chat.id, "x")
    assert telegram.misuses.pop()


async def test_hidden_members_leave_the_list_of_admins(bot, chat, user):
    chat.hides_members = True
    with pytest.raises(BadRequest, match="admin_required"):
        await bot.get_chat_member(chat.id, user.id)
    assert [each.user.id for each in await bot.get_chat_administrators(chat.id)] == [user.id]


async def test_forwards_and_inline_results_say_where_they_are_from(telegram, chat, user, poll):
    other = telegram.user("Other", is_bot=True)
    telegram.forward(user, telegram.say(user, "/stop", chat, via=other), chat)
    result, forward = (update.message for update in await poll())
    assert (result.via_bot.id, forward.forward_origin.sender_user.id) == (other.id, user.id)
