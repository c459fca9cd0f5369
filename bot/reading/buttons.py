"""A tapped button's data, read by the table in `views/buttons.py`. Anyone can forge one."""

from bot.game.model.actions import Action, Move
from bot.game.modes import MODE_NAMES
from bot.reading.options import choose
from bot.storage import codec
from bot.views.buttons import BUTTONS


def read(data: str) -> Action | None:
    name, *values = data.split("|")
    if name not in BUTTONS or not data.isprintable():
        return None
    kind, *fields = BUTTONS[name]
    given: dict[str, object] = dict(zip(fields, values, strict=False))
    if "choice" in given:
        given["choice"] = choose(str(given["choice"]), MODE_NAMES)
    try:
        action = codec.build(kind, given)
    except ValueError:
        return None
    lacks_cue = isinstance(action, Move) and not action.cue
    return None if lacks_cue or len(values) > len(fields) else action
