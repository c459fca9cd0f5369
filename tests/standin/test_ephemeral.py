"""Commands and replies that only one member of a group sees."""

from contextlib import suppress

import pytest
from telegram import BotCommand, ReplyParameters
from telegram.error import BadRequest, RetryAfter


@pytest.fixture(autouse=True)
async def declared(bot):
    await bot.set_my_commands([BotCommand("a", "Answer", api_kwargs={"is_ephemeral": True})])


@pytest.fixture
def whisper(bot, chat, user):
    def send(to=None, **prompt):
        given = {"ephemeral_message_parameters": {"receiver_user_id": user.id, **prompt}}
        quoted = to and {"ephemeral_message_id": to.extra["ephemeral_message_id"]}
        reply = quoted and ReplyParameters(None, api_kwargs=quoted)
        return bot.send_message(chat.id, "Right", reply_parameters=reply, api_kwargs=given)

    return send


async def test_a_declared_command_reaches_only_the_bot(telegram, chat, user, poll):
    telegram.set_privacy(True)
    telegram.say(user, "/a 1+2", chat)
    telegram.say(user, "/a 1+2")
    secret, private = (update.message for update in await poll())
    assert secret.message_id == 0 and secret.api_kwargs["ephemeral_message_id"]
    assert private.message_id and chat.history == []


@pytest.mark.parametrize("old", ["app", "server"])
async def test_an_old_app_or_server_sends_it_in_the_open(telegram, chat, user, old):
    telegram.old_apps, telegram.version = ({user}, 10.3) if old == "app" else (set(), 10.1)
    assert [telegram.say(user, "/a 1+2", chat)] == chat.history


async def test_a_reply_must_come_soon_unless_the_bot_is_an_admin(telegram, chat, user, whisper):
    asked = telegram.say(user, "/a 1+2", chat)
    await whisper(asked)
    telegram.clock.now += 16
    with pytest.raises(BadRequest, match="ephemeral"):
        await whisper(asked)
    chat.statuses[telegram.bot] = "administrator"
    await whisper()
    assert (len(chat.secrets_for(user)), chat.messages) == (2, [])


async def test_a_tap_allows_a_reply_too(telegram, bot, chat, user, poll, whisper):
    await bot.send_message(chat.id, "Deal")
    telegram.tap(user, chat.last_message, "hint")
    with pytest.raises(BadRequest, match="ephemeral"):
        await whisper()
    await whisper(callback_query_id=(await poll())[0].callback_query.id)
    assert chat.secrets_for(user)


async def test_an_old_server_sends_a_reply_in_the_open_or_refuses(telegram, chat, user, whisper):
    telegram.version = 10.2
    with pytest.raises(BadRequest, match="message_id"):
        await whisper(telegram.say(user, "/a 1+2", chat))
    await whisper()
    assert chat.last_message.text == "Right"


@pytest.mark.parametrize("counts", [False, True])
async def test_replies_may_count_against_the_groups_limit(telegram, chat, user, whisper, counts):
    telegram.ephemeral_counts = counts
    for _ in range(21):
        telegram.clock.now += 1
        with suppress(RetryAfter):
            await whisper(telegram.say(user, "/a 1+2", chat))
    assert len(chat.secrets_for(user)) == (20 if counts else 21)
