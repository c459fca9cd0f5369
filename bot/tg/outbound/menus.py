"""Telling Telegram the bot's command menus and description."""

import logging
from functools import partial

from telegram import (
    Bot,
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    BotCommandScopeChat,
)
from telegram.error import TelegramError

from bot.tg.client.api import Api
from bot.tg.client.errors import retry
from bot.views import menus
from bot.views.languages import ENGLISH, Words
from bot.views.replies import Menu

log = logging.getLogger(__name__)


async def set_menu(bot: Bot, menu: Menu) -> None:
    scope = BotCommandScopeChat(menu.chat)
    if menu.language is None:
        await bot.delete_my_commands(scope)
    else:
        await bot.set_my_commands(_commands(Words(menu.language), private=menu.chat > 0), scope)


async def introduce(api: Api) -> None:
    """Set the command menus and the description, in each language."""
    for code, language in menus.by_code().items():
        introduction = partial(
            _introduce, api.bot, Words(language), None if code == ENGLISH else code
        )
        try:
            await retry("Setting the menus", introduction)
        except TelegramError as error:
            log.warning("Telegram refused the menus in %s: %s", language, error)


async def _introduce(bot: Bot, words: Words, code: str | None) -> None:
    await bot.set_my_commands(
        _commands(words, private=True), BotCommandScopeAllPrivateChats(), code
    )
    await bot.set_my_commands(_commands(words, private=False), BotCommandScopeAllGroupChats(), code)
    await bot.set_my_description(menus.description(words), code)
    await bot.set_my_short_description(menus.short_description(words), code)


def _commands(words: Words, private: bool) -> list[BotCommand]:
    return [
        BotCommand(
            name, meaning, api_kwargs={"is_ephemeral": True} if name == menus.SECRET else None
        )
        for name, meaning in menus.commands(words, private).items()
    ]
