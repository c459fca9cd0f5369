"""Whether someone is in a group."""

from telegram import Bot, ChatMember, ChatMemberRestricted
from telegram.error import BadRequest, Forbidden, TelegramError

_NOT_THERE = ("user not found", "member not found", "participant_id_invalid")


async def may_be_member(bot: Bot, chat: int, user: int) -> bool:
    """False only if Telegram says so. It promises an answer to no bot that is not an admin."""
    try:
        member = await bot.get_chat_member(chat, user)
    except Forbidden:  # the bot itself has been put out, so the group has no game
        return False
    except BadRequest as error:
        return not any(words in error.message.lower() for words in _NOT_THERE)
    except TelegramError:
        return True
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMember.LEFT, ChatMember.BANNED)
