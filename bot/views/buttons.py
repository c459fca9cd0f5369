"""A button's data is the action it stands for: `Hint|4f2a09c1b7e3`. Anyone can forge one."""

from collections.abc import Sequence
from dataclasses import fields

from bot.game import requests, stored
from bot.game.requests import Action
from bot.views.replies import Button, Keyboard

_ON_BUTTONS = (
    requests.Accept,
    requests.Ask,
    requests.Begin,
    requests.Claim,
    requests.Configure,
    requests.Dare,
    requests.Forget,
    requests.Hint,
    requests.LookUp,
    requests.Play,
    requests.Press,
    requests.Results,
    requests.Skip,
    requests.Top,
)
_BY_NAME = {kind.__name__: kind for kind in _ON_BUTTONS}


def button(label: str, action: Action) -> Button:
    values = map(str, vars(action).values())
    return Button(label, "|".join((type(action).__name__, *values)))


def read(data: str) -> Action | None:
    name, *values = data.split("|")
    if name not in _BY_NAME or not data.isprintable():
        return None
    try:
        given = dict(zip((field.name for field in fields(_BY_NAME[name])), values, strict=True))
        action: Action = stored.adapter(_BY_NAME[name]).validate_python(given)
    except ValueError:
        return None
    return action


def rows(*rows: Sequence[Button | None]) -> Keyboard:
    """A keyboard without the buttons that are None."""
    kept = (tuple(button for button in row if button) for row in rows)
    return tuple(row for row in kept if row)


def grid(buttons: Sequence[Button], width: int) -> Keyboard:
    return tuple(tuple(buttons[at : at + width]) for at in range(0, len(buttons), width))
