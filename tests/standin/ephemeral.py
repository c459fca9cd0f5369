"""When Telegram takes a reply that only one member of a group is to see."""

from bot.terminal.api import Refusal
from tests.standin.rules import require

COMMANDS_SINCE, REPLIES_SINCE = 10.2, 10.3  # versions of the Bot API
REPLY_SECONDS = 15


def as_understood(telegram, chat, params):
    """A send's parameters as this server reads them. The refusals' wording is a guess."""
    given, quoted = params.get("ephemeral_message_parameters"), params.get("reply_parameters")
    if telegram.version < REPLIES_SINCE:
        if quoted and "message_id" not in quoted:
            raise Refusal('can\'t parse reply parameters: Field "message_id" is missing')
        # Like any parameter that it does not know, so the words are sent in the open.
        return {name: value for name, value in params.items() if not name.startswith("ephemeral")}
    quoted_id = (quoted or {}).get("ephemeral_message_id")
    if given is None:
        require(not quoted_id, "a reply to an ephemeral message must be ephemeral")
        return params
    require(chat.kind != "private", "ephemeral messages are only for groups")
    require(given.get("receiver_user_id") in telegram.users, "receiver not found")
    prompts = [
        message.date
        for message in chat.secrets
        if message.sender.id == given["receiver_user_id"]
        and message.extra["ephemeral_message_id"] == quoted_id
    ]
    user, date = telegram.tappers.get(given.get("callback_query_id"), (None, 0))
    prompts += [date] * (user == given["receiver_user_id"])
    in_time = any(telegram.clock() - date <= REPLY_SECONDS for date in prompts)
    if not in_time and chat.status(telegram.bot) != "administrator":
        raise Refusal("not enough rights to send an ephemeral message")
    return params
