"""/settings: an overview, and a page of choices for each setting, all in one message."""

from datetime import datetime

from bot.game.commands import settings
from bot.game.commands.membership import Upgraded
from bot.game.commands.settings import GREETING, IN_GROUPS_ONLY, LanguageChanged, SettingsPage
from bot.game.model.actions import Configure
from bot.game.model.chat import time_zone
from bot.views import deals, languages, modes
from bot.views.audience import Audience
from bot.views.buttons import button, grid, rows
from bot.views.languages import Words, later
from bot.views.menus import own_menu
from bot.views.notes import greeting
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Menu
from bot.views.text import lines

# What matters most comes first: the game, then its hands, then the rest.
_SECTIONS = (
    {
        "language": later("🌐 Language"),
        "mode": later("Mode"),
        "level": later("Level"),
        "rules": later("Rules"),
    },
    {
        "hands": later("Hands"),
        "seconds": later("Seconds"),
        "deck": later("Deck"),
        "size": later("Cards"),
        "target": later("Target"),
    },
    {
        "daily": later("Daily post"),
        "hour": later("Post time"),
        "zone": later("Time zone"),
        "starters": later("Who may start"),
        "pictures": later("Pictures"),
    },
)
TITLES = {name: title for section in _SECTIONS for name, title in section.items()}
_NOTES = {
    "target": later("For any other, send <code>/settings target 73</code>."),
    "zone": later("Pick your time now, or send <code>/settings zone Asia/Kathmandu</code>."),
    "daily": later("I post the daily hand here each day, with yesterday’s board."),
    "seconds": later("How long each hand of a match lasts."),
    "hands": later("How many hands a match has."),
}
_VALUES = {
    "on": later("On"),
    "off": later("Off"),
    "any": later("Any"),
    "anyone": later("Anyone"),
    "admins": later("Admins"),
    "auto": later("Automatic"),
}


@view
def _page(page: SettingsPage, to: Audience) -> Outputs:
    if page.changed == GREETING:
        yield from to.update(*greeting(to))
    else:
        yield from to.update(*(_choices(page.name, to) if page.name else _overview(to)))


@view
def _language_changed(changed: LanguageChanged, to: Audience) -> Outputs:
    if (menu := own_menu(to.chat)) != own_menu(changed.before):
        yield Menu(to.chat.id, menu)


@view
def _upgraded(upgraded: Upgraded, to: Audience) -> Outputs:
    if menu := own_menu(upgraded.chat):
        yield Menu(upgraded.chat.id, menu)


def _overview(to: Audience) -> tuple[str, Keyboard]:
    words, buttons = [to.say("⚙️ Settings for new games. Tap one to change it.")], list[Button]()
    for section in _SECTIONS:
        words.append("")
        for name in (name for name in section if not (to.private and name in IN_GROUPS_ONLY)):
            title, value = (
                to.say(section[name]),
                _value(name, settings.current(to.chat.settings, name), to),
            )
            words.append(to.say("{name}: {words}", name=title, words=f"<b>{value}</b>"))
            buttons.append(button(title, Configure(name)))
    return lines(*words), grid(buttons, 3)


def _choices(name: str, to: Audience) -> tuple[str, Keyboard]:
    chosen = settings.current(to.chat.settings, name)
    values = [*languages.available(), "auto"] if name == "language" else settings.choices()[name]
    buttons = [
        button(("● " if value == chosen else "") + _value(name, value, to), Configure(name, value))
        for value in values
    ]
    note = to.say(_NOTES[name]) if name in _NOTES else None
    if name in ("mode", "rules"):  # whose names alone tell a newcomer little
        explained = ((_value(name, value, to), deals.rule(value, to)) for value in values)
        note = lines(
            *(to.say("{name}: {words}", name=f"<b>{n}</b>", words=r) for n, r in explained if r)
        )
    width = 2 if name in ("language", "zone", "mode", "rules") else 4 if name != "level" else 3
    back = rows([button(to.say("‹ Back"), Configure())])
    return lines(f"⚙️ <b>{to.say(TITLES[name])}</b>", note), grid(buttons, width) + back


def _value(name: str, value: str, to: Audience) -> str:
    if name == "zone":
        return f"{datetime.fromtimestamp(to.now, time_zone(value)):%H:%M} {_city(value, to)}"
    return value_title(name, value, to)


def value_title(name: str, value: str, to: Words) -> str:
    if value in _VALUES:
        return to.say(_VALUES[value])
    match name:
        case "language":
            return Words(languages.nearest(value)).say("English")
        case "level":
            return modes.level_title(value, to)
        case "rules":
            return to.say(modes.RULES[value].title)
        case "hour":
            return f"{value}:00"
        case "mode":
            return modes.title(value, to)
    return value


def _city(zone: str, to: Words) -> str:
    if zone.startswith("UTC") or to.language == languages.ENGLISH:
        return zone.rpartition("/")[2].replace("_", " ")
    from babel.dates import get_timezone_location

    return get_timezone_location(time_zone(zone), to.language, return_city=True)
