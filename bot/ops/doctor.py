"""`twentyfour doctor`: what is wrong, and how to put it right. It changes nothing."""

import asyncio
import time
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from enum import Enum
from urllib.parse import urlsplit

from bot.errors import SetupError
from bot.ops import logs
from bot.settings import NAMES, Settings, load, unread_lines
from bot.storage import checkup
from bot.tg.client import profile
from bot.web.table.checkup import fault_at

LONG_WAIT = 120  # seconds; a group's budget alone can hold a reply for a minute


class Mark(Enum):
    OK = "ok"
    NOTE = "note"  # the bot works, though perhaps not as was meant
    FIX = "FIX"


@dataclass(frozen=True)
class Finding:
    subject: str
    mark: Mark
    words: str


def main() -> int:
    faults = 0
    for finding in _examine():
        print(f"{finding.mark.value:5}{finding.subject + ':':14}{finding.words}", flush=True)
        faults += finding.mark is Mark.FIX
    return 1 if faults else 0


def _examine() -> Iterator[Finding]:
    try:
        settings = load()
    except SetupError as error:
        yield Finding("Settings", Mark.FIX, str(error))
        return
    logs.configure(settings)
    yield Finding("Settings", Mark.OK, "Every value can be read.")
    yield from (Finding("Settings", Mark.NOTE, doubt) for doubt in _doubts(settings))
    yield from _telegram(settings)
    yield Finding("Database", *_database(settings))


def _doubts(settings: Settings) -> Iterator[str]:
    for line, name in unread_lines().items():
        if meant := get_close_matches(name.lower(), NAMES, 1, cutoff=0.65):
            yield f"Line {line} of .env names no setting: did you mean {meant[0].upper()}?"
    if settings.allowed_chats and max(settings.allowed_chats) < 0:
        yield (
            "ALLOWED_CHATS lists only groups, so nobody can practise in private or use inline "
            "mode: add the players' user ids."
        )


def _telegram(settings: Settings) -> Iterator[Finding]:
    try:
        bot, delivery = asyncio.run(profile.read(settings))
    except SetupError as error:
        yield Finding("Telegram", Mark.FIX, str(error))
        return
    yield Finding("Telegram", Mark.OK, f"It answers, and the token is that of @{bot.username}.")
    yield _switch(
        "Groups",
        bot.can_join_groups,
        "The bot can be added to groups.",
        "The bot cannot be added to groups: send /setjoingroups to @BotFather, and choose Enable.",
    )
    yield _switch(
        "Privacy mode",
        bot.can_read_all_group_messages,
        "Off, so plain answers are heard in groups that added the bot since it was turned off.",
        "On, so players in groups must reply to the bot. For plain answers, make it an admin; or "
        "send /setprivacy to @BotFather, choose Disable, and add the bot to each group again.",
    )
    yield _switch(
        "Inline mode",
        bot.supports_inline_queries,
        "On.",
        f"Off, so typing @{bot.username} 8 3 8 3 does nothing: send /setinline to @BotFather.",
    )
    url = settings.webhook_url
    yield Finding("Webhook", *(_webhook(url, delivery) if url else _polling(delivery)))
    if settings.public_url:
        yield Finding("Table", *_table(settings.public_url))
        yield Finding("Mini App", *_mini_app(settings, bot))


def _table(url: str) -> tuple[Mark, str]:
    if fault := asyncio.run(fault_at(url)):
        return Mark.FIX, f"PUBLIC_URL {fault}."
    return Mark.OK, "PUBLIC_URL serves the page and its WebSocket."


def _mini_app(settings: Settings, bot: profile.User) -> tuple[Mark, str]:
    """Telegram tells whether there is a Main Mini App, but nothing of its address or of others."""
    url = settings.public_url
    if settings.mini_app_name or bot.has_main_web_app:
        link = settings.mini_app_link(bot.username or "") + "?startapp"
        return Mark.OK, f"Groups open {link}, which must lead to {url}"
    return Mark.NOTE, (
        "None, so a group's deals have no button for the table: send /mybots to @BotFather, choose "
        f"Bot Settings, Configure Mini App and Enable Mini App, give {url} and restart the bot."
    )


def _switch(subject: str, best: bool | None, praise: str, advice: str) -> Finding:
    return Finding(subject, Mark.OK, praise) if best else Finding(subject, Mark.NOTE, advice)


def _polling(delivery: profile.WebhookInfo) -> tuple[Mark, str]:
    if delivery.url:
        return Mark.NOTE, (
            f"Telegram sends updates to {_host(delivery)}. Starting the bot here removes that "
            "webhook, and polls: set WEBHOOK_URL to keep it."
        )
    if pending := delivery.pending_update_count:
        return Mark.NOTE, f"None, and updates are waiting ({pending}): start the bot."
    return Mark.OK, "None: the bot polls, and no update is waiting."


def _webhook(url: str, delivery: profile.WebhookInfo) -> tuple[Mark, str]:
    if not delivery.url:
        return Mark.NOTE, "Not registered: start the bot, or restart it, and it will be."
    if delivery.url != url:
        return Mark.FIX, (
            f"Telegram has another address, on {_host(delivery)}: stop any other copy of the bot, "
            "and restart this one."
        )
    pending, error = delivery.pending_update_count, delivery.last_error_message or ""
    if pending and time.time() - profile.failed_at(delivery) < profile.LONGEST_RETRY:
        return Mark.FIX, (
            f"Telegram cannot deliver ({error}), and updates are waiting "
            f"({pending}): {_remedy(error)}."
        )
    return Mark.OK, "Registered, and Telegram reports no trouble with it."


def _host(delivery: profile.WebhookInfo) -> str | None:
    """Other programs put the token in the path."""
    return urlsplit(delivery.url).hostname


def _remedy(error: str) -> str:
    remedies = {
        "403": "give every worker the same WEBHOOK_SECRET, and let your proxy pass its header",
        "404": "have your proxy pass the path of WEBHOOK_URL on unchanged",
        "SSL": "give your proxy a valid certificate, with its whole chain",
    }
    otherwise = "check that the bot and its database run, and that WEBHOOK_URL leads to LISTEN"
    return next((remedy for sign, remedy in remedies.items() if sign in error), otherwise)


def _database(settings: Settings) -> tuple[Mark, str]:
    try:
        found = checkup.examine(settings.database_url.get_secret_value())
    except SetupError as error:
        return Mark.FIX, str(error)
    if found.version is None:
        return Mark.OK, f"{found.place} will be set up when the bot first starts."
    if found.census is None:
        return Mark.NOTE, f"{found.place} will be upgraded when the bot starts: back it up first."
    oldest = found.census.oldest_reply
    if oldest and time.time() - oldest > LONG_WAIT:
        return Mark.FIX, (
            f"{found.place} holds replies that have long been waiting ({found.census.outbox}): "
            "start the bot, or see in its log why it cannot send."
        )
    return Mark.OK, f"{found.place} is up to date. Games under way: {found.census.live_games}."
