"""/settings: what a chat can change, and to what."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import Any
from zoneinfo import available_timezones

import solver
from bot.game.events import News, Note
from bot.game.modes import MATCH_MODES, daily
from bot.game.requests import Configure
from bot.game.state import Chat, Settings
from bot.game.turn import Turn
from solver import Deck, Level

ZONES = """UTC Pacific/Honolulu America/Anchorage America/Los_Angeles America/Denver America/Chicago
America/Mexico_City America/New_York America/Bogota America/Santiago America/Sao_Paulo
America/Argentina/Buenos_Aires Europe/London Europe/Madrid Europe/Berlin Africa/Lagos Europe/Kyiv
Africa/Cairo Europe/Moscow Asia/Tehran Asia/Dubai Asia/Yekaterinburg Asia/Kolkata Asia/Bangkok
Asia/Shanghai Asia/Taipei Asia/Singapore Asia/Tokyo Australia/Sydney Pacific/Auckland"""
GREETING = "greeting"  # the language, as set from there
IN_GROUPS_ONLY = ("mode", "hands", "seconds", "daily", "starters")
_DEALING = ("deck", "target", "size", "level", "mode")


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
        "size": named(4, 5),
        "level": {"any": None, **named(*Level)},
        "mode": named(*MATCH_MODES),
        "hands": named(1, 3, 5, 10, 15, 20, 30),
        "seconds": named(30, 45, 60, 90, 120, 180, 300),
        "zone": named(*ZONES.split()),
        "daily": switch,
        "starters": named("anyone", "admins"),
        "pictures": switch,
    }


def current(settings: Settings, name: str) -> str:
    """The setting's value, as its button names it."""
    value = getattr(settings if hasattr(settings, name) else settings.options, name)
    known = (text for text, each in choices()[name].items() if each == value)
    return next(known, "UTC" if value is None else str(value))


def configure(action: Configure, turn: Turn) -> None:
    on_greeting, settings = action.name == GREETING and bool(action.value), turn.chat.settings
    name = "language" if on_greeting else action.name
    # The greeting's buttons are for whoever is there, until a language has been chosen.
    if not ((on_greeting and settings.language is None) or turn.permits(Note.ADMINS_ONLY)):
        return
    if name and (name not in choices() or (turn.chat.private and name in IN_GROUPS_ONLY)):
        turn.emit(Note.BAD_SETTING)
    elif not action.value:
        turn.emit(SettingsPage(name))
    elif (changed := _changed(settings, name, action.value)) is None:
        turn.emit(Note.BAD_SETTING)
    elif name not in _DEALING or _has_hands(changed, turn):
        turn.chat = replace(turn.chat, settings=changed)
        if name == "daily":
            turn.chat = replace(turn.chat, morning_topic=turn.request.topic)
        if name in ("daily", "zone"):
            daily.schedule_post(turn)
        turn.emit(SettingsPage(changed=action.name))


def _has_hands(settings: Settings, turn: Turn) -> bool:
    draw = MATCH_MODES[settings.options.mode].draw(turn.draw(settings.options), turn)
    return bool(turn.find(replace(draw, possible=True, avoid=())))


def _changed(settings: Settings, name: str, text: str) -> Settings | None:
    known = choices()[name]
    value = known[text] if text in known else _typed(name, text)
    if value is None and text not in known:
        return None
    change: dict[str, Any] = {name: value}
    if hasattr(settings, name):
        return replace(settings, **change)
    return replace(settings, options=replace(settings.options, **change))


def _typed(name: str, text: str) -> str | int | None:
    """A value that has no button here."""
    match name:
        case "language" if re.fullmatch(r"[A-Za-z_]{2,12}", text):
            return text
        case "zone":
            return _zones().get(text.lower().replace(" ", "_"))
        case "target" if text.isdecimal() and int(text) <= solver.MAX_TARGET:
            return int(text)
    return None


@cache
def _zones() -> dict[str, str]:
    """Every time zone, by its full name and by its city."""
    zones = sorted(available_timezones())
    named = {name.lower(): zone for zone in zones for name in (zone.rpartition("/")[2], zone)}
    return named | dict.fromkeys(("beijing", "北京"), "Asia/Shanghai")
