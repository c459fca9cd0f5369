"""Telling Telegram the bot's command menus and description."""

import logging
from functools import partial

from telegram.error import TelegramError

from bot.tg.client.api import Api
from bot.tg.tasks import persist
from bot.views import menus
from bot.views.languages import ENGLISH, Words
from bot.views.replies import Menu

log = logging.getLogger(__name__)


async def set_menu(api: Api, menu: Menu) -> None:
    scope = {"type": "chat", "chat_id": menu.chat}
    if menu.language is None:
        await api.call("deleteMyCommands", scope=scope)
    else:
        commands = _commands(Words(menu.language), private=menu.chat > 0)
        await api.call("setMyCommands", commands=commands, scope=scope)


async def introduce(api: Api) -> None:
    """Set the command menus and the description, in each language."""
    for code, language in menus.by_code().items():
        introduction = partial(_introduce, api, Words(language), None if code == ENGLISH else code)
        try:
            await persist("Setting the menus", introduction)
        except TelegramError as error:
            log.warning("Telegram refused the menus in %s: %s", language, error)


async def _introduce(api: Api, words: Words, code: str | None) -> None:
    call = partial(api.call, language_code=code)
    for scope, private in (("all_private_chats", True), ("all_group_chats", False)):
        await call("setMyCommands", commands=_commands(words, private), scope={"type": scope})
    await call("setMyDescription", description=menus.description(words))
    await call("setMyShortDescription", short_description=menus.short_description(words))


def _commands(words: Words, private: bool) -> list[dict[str, str]]:
    listed = menus.commands(words, private).items()
    return [{"command": name, "description": meaning} for name, meaning in listed]
