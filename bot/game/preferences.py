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
        "language": {},
        "deck": named(*Deck),
        "target": named(10, 12, 18, 20, 21, 24, 30, 36, 42, 48, 60, 100),
        "size": named(4, 5),
        "level": {"any": None, **named(*Level)},
        "mode": named(*MATCH_MODES),
        "hands": named(1, 3, 5, 10, 15, 20, 30),
        "seconds": named(30, 45, 60, 90, 120, 180, 300),
        "zone": named(*ZONES.split()),
        "daily": switch,
        "starters": {"anyone": False, "admins": True},
        "pictures": switch,
    }


def current(settings: Settings, name: str) -> str:
    """The setting's value, as its button names it."""
    match name:
        case "language" | "zone":
            return getattr(settings, name) or {"language": "auto", "zone": "UTC"}[name]
        case "daily":
            return "off" if settings.daily_topic is None else "on"
        case "starters":
            return "admins" if settings.admins_start else "anyone"
        case "pictures":
            return "on" if settings.pictures else "off"
    value = getattr(settings.options, name)
    return "any" if value is None else str(value)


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
    elif (changed := _changed(settings, name, action.value, turn.request.topic)) is None:
        turn.emit(Note.BAD_SETTING)
    elif name not in _DEALING or _has_hands(changed, turn):
        turn.chat = replace(turn.chat, settings=changed)
        if name in ("daily", "zone"):
            daily.schedule_post(turn)
        turn.emit(SettingsPage(changed=action.name))


def _has_hands(settings: Settings, turn: Turn) -> bool:
    draw = MATCH_MODES[settings.options.mode].draw(turn.draw(settings.options), turn)
    return bool(turn.find(replace(draw, possible=True, avoid=())))


def _changed(settings: Settings, name: str, text: str, topic: int) -> Settings | None:
    known = choices()[name]
    if name == "language" and re.fullmatch(r"[A-Za-z_]{2,12}", text):
        return replace(settings, language=None if text == "auto" else text)
    if name == "zone" and (zone := _zones().get(text.lower().replace(" ", "_"))):
        return replace(settings, zone=zone)
    if name == "target" and text.isdecimal() and int(text) <= solver.MAX_TARGET:
        known = {text: int(text)}
    if text not in known:
        return None
    match name:
        case "daily":
            return replace(settings, daily_topic=topic if known[text] else None)
        case "starters":
            return replace(settings, admins_start=known[text])
        case "pictures":
            return replace(settings, pictures=known[text])
    return replace(settings, options=replace(settings.options, **{name: known[text]}))


@cache
def _zones() -> dict[str, str]:
    """Every time zone, by its full name and by its city."""
    zones = sorted(available_timezones())
    named = {name.lower(): zone for zone in zones for name in (zone.rpartition("/")[2], zone)}
    return named | dict.fromkeys(("beijing", "北京"), "Asia/Shanghai")
