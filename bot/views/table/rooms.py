"""A room: its host's projector, and its players' phones."""

from functools import lru_cache, reduce
from typing import Any

import segno

from bot.game.commands import room as room_rules
from bot.game.commands import settings
from bot.game.match.mode import Match, Stage
from bot.game.model.options import Options
from bot.game.model.room import Room, code_of
from bot.views.commands import settings as settings_views
from bot.views.languages import Words, later
from bot.views.table import matches
from bot.views.table.matches import MatchScreens
from bot.views.table.scenes import Json, Scene, Viewer, action, given
from bot.views.table.words import bare

_SWITCHES = {"teams": later("Teams"), "speed_bonus": later("Speed bonus")}
_OPTIONS = ("mode", "rules", "level", "hands", "seconds", *_SWITCHES, "size", "deck", "target")


def choices() -> dict[str, dict[str, Any]]:
    """What a host chooses before a match: for each option, its values by name."""
    offered = settings.choices() | {"mode": {name: name for name in room_rules.MODES}}
    switch = {"on": True, "off": False}
    return {name: switch if name in _SWITCHES else offered[name] for name in _OPTIONS}


def screen(room: Room, scene: Scene, viewer: Viewer) -> Json:
    game, to = scene.chat.game(0), viewer.words
    live = game if isinstance(game, Match) else None
    over = None if live else scene.once("over", lambda: _finished(room, scene))
    if viewer.id == room.host:
        return _projector(room, live, over, scene, viewer)
    if viewer.id not in room.names:
        title = to.say("Room {code}", code=code_of(scene.chat.id))
        return {"screen": "name", "title": title, "note": to.say("What shall we call you?")}
    if live:
        return MatchScreens.of(live, scene, viewer).live(viewer.id)
    if over and viewer.id in over.roster.members:
        return MatchScreens.of(over, scene, viewer).over(viewer.id)
    return {
        "screen": "lobby",
        "title": to.say("You’re in!"),
        "note": to.say("The cards will come here when the host begins."),
        "me": {"name": room.names[viewer.id]},
    }


def _finished(room: Room, scene: Scene) -> Match | None:
    match = matches.finished(scene, 0)
    return match and reduce(Match.without, match.roster.members.keys() - room.names, match)


def _projector(
    room: Room, live: Match | None, over: Match | None, scene: Scene, viewer: Viewer
) -> Json:
    to, code = viewer.words, code_of(scene.chat.id)
    about = {
        "code": str(code),
        "url": viewer.url.partition("//")[2].rstrip("/"),
        "qr": _qr(f"{viewer.url}?room={code}"),
        "locked": room.locked,
        "count": to.count("{n} player", "{n} players", len(room.names)),
    }
    if live:
        screens = MatchScreens.of(live, scene, viewer)
        if live.round:
            solved, players = len(live.round.solvers), len(room.names)
            about["count"] = to.say("Solved: {n} of {players}", n=solved, players=players)
        return screens.live(viewer.id, projector=True) | {
            "room": about,
            "players": _players(room, screens),
            "actions": [*_controls(live, to), _lock(room, to)],
        }
    close = action("close", to.say("Close the room"), "times", kind="grave")
    begin = action("host", to.say("Begin"), "begin", kind="main")
    lobby: Json = {
        "screen": "lobby",
        "room": about | {"form": _form(scene.chat.settings.options, to)},
        "players": _players(room, None),
        "actions": [close, _lock(room, to), begin],
    }
    if over is None:
        return lobby
    again = action("host", bare(to.say("🔁 Play again")), "restart", kind="main")
    results = f"{viewer.results(scene.chat.id, over.id)}&language={to.language}"
    lobby["room"] |= {"results": results}
    return MatchScreens.of(over, scene, viewer).over(viewer.id, projector=True) | {
        "room": about | {"results": results},
        "actions": [again, action("lobby", to.say("Players and settings"), "screen")],
        "lobby": lobby,
    }


def _players(room: Room, screens: MatchScreens | None) -> list[Json]:
    return [
        given(
            id=str(id),
            name=name,
            mark=screens and screens.mark(id),
            side=screens and screens.side(id),
        )
        for id, name in room.names.items()
    ]


def _controls(match: Match, to: Words) -> list[Json]:
    stop = action("stop", to.say("End the match"), kind="grave")
    if match.stage is Stage.PAUSED:
        return [action("begin", bare(to.say("▶️ Go on")), kind="main"), stop]
    skip = action("skip", bare(to.say("⏭ Skip")))
    go_on = action("next", bare(to.say("▶️ Go on")), "begin", kind="main")
    return [skip if match.round else go_on, action("pause", to.say("Pause")), stop]


def _lock(room: Room, to: Words) -> Json:
    if room.locked:
        return action("unlock", to.say("Unlock the room"), "lock")
    return action("lock", to.say("Lock the room"))


def _form(options: Options, to: Words) -> list[Json]:
    return [
        {
            "name": name,
            "label": to.say((settings_views.TITLES | _SWITCHES)[name]),
            "chosen": next((text for text, v in values.items() if v == getattr(options, name)), ""),
            "choices": [(value, settings_views.value_title(name, value, to)) for value in values],
        }
        for name, values in choices().items()
    ]


@lru_cache(maxsize=1024)
def _qr(url: str) -> str:
    return segno.make_qr(url).png_data_uri(border=3, dark="#1c2230", light="#fffdf7")
