"""/settings: what a chat can change, and to what."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import solver
from bot.game import dealing
from bot.game.commands import daily
from bot.game.model.actions import Configure
from bot.game.model.chat import Chat, ChatSettings
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.options import LEVELS, SECONDS, SIZES, HouseRules
from bot.game.modes import MATCH_MODES
from solver import Deck

ZONES = """UTC Pacific/Honolulu America/Anchorage America/Los_Angeles America/Denver America/Chicago
America/Mexico_City America/New_York America/Bogota America/Santiago America/Sao_Paulo
America/Argentina/Buenos_Aires Europe/London Europe/Madrid Europe/Berlin Africa/Lagos Europe/Kyiv
Africa/Cairo Europe/Moscow Asia/Tehran Asia/Dubai Asia/Yekaterinburg Asia/Kolkata Asia/Bangkok
Asia/Shanghai Asia/Taipei Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland"""
_OFFSET = re.compile(
    r"(?i)(?:(?:etc/)?(?:utc|gmt))?(?P<sign>[+-])(?P<hours>[0-9]{1,2}?)"
    r"(?:[:.]?(?P<minutes>00|15|30|45)|[.,](?P<part>0|25|5|75))?"
)
GREETING = "greeting"  # the language, as set from there
IN_GROUPS_ONLY = ("mode", "hands", "seconds", "daily", "hour", "starters")
_DEALING = ("deck", "target", "size", "level", "rules", "mode")


@dataclass(frozen=True)
class SettingsPage(News):
    name: str = ""  # of the setting whose choices are shown; none for the overview
    changed: str = ""


@dataclass(frozen=True)
class LanguageChanged(News):
    before: Chat


def choices() -> dict[str, dict[str, Any]]:
    """Each setting's buttons, and the values they stand for. Languages belong to the views."""

    def named(*values: object) -> dict[str, Any]:
        return {str(value): value for value in values}

    switch = {"on": True, "off": False}
    return {
        "language": {"auto": None},
        "deck": named(*Deck),
        "target": named(10, 12, 18, 20, 21, 24, 30, 36, 42, 48, 60, 100),
        "size": named(*SIZES),
        "level": {"any": None, **named(*LEVELS)},
        "rules": named(*HouseRules),
        "mode": named(*MATCH_MODES),
        "hands": named(1, 3, 5, 10, 15, 20, 30),
        "seconds": named(30, 45, 60, 90, 120, 180, 300),
        "zone": named(*ZONES.split()),
        "daily": switch,
        "hour": named(*range(24)),
        "starters": named("anyone", "admins"),
        "pictures": switch,
    }


def current(settings: ChatSettings, name: str) -> str:
    """The setting's value, as its button names it."""
    value = getattr(settings if hasattr(settings, name) else settings.options, name)
    known = (text for text, each in choices()[name].items() if each == value)
    return next(known, "UTC" if value is None else str(value))


def configure(action: Configure, ctx: Context) -> Events:
    on_greeting, settings = action.name == GREETING and bool(action.value), ctx.chat.settings
    name = "language" if on_greeting else action.name
    # The greeting's buttons are for whoever is there, until a language has been chosen.
    if not (on_greeting and settings.language is None):
        ctx.require_admin(Note.ADMINS_ONLY)
    if name and (name not in choices() or (ctx.chat.private and name in IN_GROUPS_ONLY)):
        raise Refused(Note.BAD_SETTING)
    if not action.value:
        yield SettingsPage(name)
        return
    settings = _changed(settings, name, action.value)
    if name in _DEALING:
        _require_hands(settings, ctx)
    topic = ctx.request.topic if name == "daily" else ctx.chat.morning_topic
    yield replace(ctx.chat, settings=settings, morning_topic=topic)
    if name in ("daily", "hour", "zone"):
        yield from daily.schedule_post(ctx)
    yield SettingsPage(changed=action.name)


def _require_hands(settings: ChatSettings, ctx: Context) -> None:
    draw = MATCH_MODES[settings.options.mode].narrow(dealing.draw(settings.options, ctx), ctx)
    dealing.find(replace(draw, possible=True, avoid=()), ctx)


def _changed(settings: ChatSettings, name: str, text: str) -> ChatSettings:
    known = choices().get(name, {})
    value = known[text] if text in known else _typed(name, text)
    if value is None and text not in known:
        raise Refused(Note.BAD_SETTING)
    change: dict[str, Any] = {name: value}
    if hasattr(settings, name):
        return replace(settings, **change)
    return replace(settings, options=replace(settings.options, **change))


def _typed(name: str, text: str) -> str | int | None:
    """A value that has no button here."""
    match name:
        case "language" if re.fullmatch(r"[A-Za-z_]{2,12}", text):
            return text
        case "hour" if found := re.fullmatch(
            r"(\d\d?)(?:[:.]00)?\s*(?:([ap])\.?m\.?|[h点點时時])?", text
        ):
            hour = int(found[1]) % 12 + 12 * (found[2] == "p") if found[2] else int(found[1])
            return hour if int(found[1]) <= (12 if found[2] else 23) else None
        case "seconds" if text.isdecimal() and int(text) in SECONDS:
            return int(text)
        case "zone":
            return _offset(text) or _zones().get(text.lower().replace(" ", "_"))
        case "target" if text.isdecimal() and int(text) <= solver.MAX_TARGET:
            return int(text)
    return None


def _offset(text: str) -> str | None:
    """`GMT+8`, `utc +5:30` or `-3.5` as people mean it: ahead of UTC, or behind."""
    found = _OFFSET.fullmatch(text.replace(" ", "").replace("−", "-"))
    if not found:
        return None
    minutes = int(found["minutes"] or 0) + round(60 * float(f"0.{found['part'] or 0}"))
    ahead = int(found["hours"]) * 60 + minutes
    if minutes >= 60 or ahead % 15 or ahead > (14 if found["sign"] == "+" else 12) * 60:
        return None
    return f"UTC{found['sign']}{ahead // 60:02}:{minutes:02}" if ahead else "UTC"


@cache
def _zones() -> dict[str, str]:
    """Every time zone, by its full name and by its city."""
    # The signs of the Etc/GMT zones are the other way round from everyone else's.
    zones = sorted(zone for zone in available_timezones() if not re.search(r"GMT[+-]", zone))
    named = {name.lower(): zone for zone in zones for name in (zone.rpartition("/")[2], zone)}
    return named | dict.fromkeys(("beijing", "北京"), "Asia/Shanghai")
