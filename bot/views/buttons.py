"""A button's data is the action that it stands for: `Hint|4f2a09c1b7e3`."""

from collections.abc import Sequence

from bot.game.model import actions
from bot.game.model.actions import Action
from bot.game.model.options import Choice
from bot.views.replies import Button, Keyboard

DATA_BYTES = 64

# A name, its action, and the fields that follow it. Buttons stay in chats for good, so a row may
# gain a field with a default at its end, and may not change in any other way.
BUTTONS: dict[str, tuple[type[Action], *tuple[str, ...]]] = {
    "Accept": (actions.Accept, "challenge"),
    "Ask": (actions.Ask, "about"),
    "Begin": (actions.Begin, "cue"),
    "Claim": (actions.Claim, "cue"),
    "Configure": (actions.Configure, "name", "value"),
    "Dare": (actions.MakeChallenge, "choice", "run"),
    "Export": (actions.Export, "challenge", "all"),
    "Forget": (actions.Forget, "user"),
    "Hint": (actions.Hint, "cue"),
    "List": (actions.ListChallenges, "page"),
    "LookUp": (actions.LookUp, "text", "show", "rules"),
    "Manage": (actions.Manage, "challenge", "do", "sure"),
    "Pass": (actions.Pass, "cue"),
    "Play": (actions.Play, "choice"),
    "Press": (actions.Press, "cue", "key", "seen"),
    "Results": (actions.Results, "challenge", "part", "page"),
    "Retry": (actions.Retry, "challenge"),
    "Side": (actions.TakeSide, "cue", "side"),
    "Skip": (actions.Skip, "cue"),
    "Top": (actions.Top, "board", "fresh"),
}
_ROWS = {kind: (name, fields) for name, (kind, *fields) in BUTTONS.items()}


def button(label: str, action: Action) -> Button:
    name, fields = _ROWS[type(action)]
    return Button(label, "|".join((name, *(_written(getattr(action, each)) for each in fields))))


def play_button(label: str, choice: Choice) -> Button:
    """Where the whole choice will not fit, its mode does."""
    whole = button(label, actions.Play(choice))
    return whole if fits(whole) else button(label, actions.Play(Choice(choice.mode)))


def fits(button: Button) -> bool:
    return len(button.value.encode()) <= DATA_BYTES


def _written(value: object) -> str:
    """A choice goes as the words that would be typed for it."""
    if not isinstance(value, Choice):
        return str(value)
    c, own = value, " ".join(value.own.replace("|", "=").split())
    target = None if c.target is None else f"={c.target}"
    measures = (c.seconds and f"{c.seconds}s", c.size and f"{c.size}cards")
    words = (c.mode, c.hands, c.deck, c.level, c.rules, c.teams and "teams", *measures, target, own)
    return " ".join(str(word) for word in words if word)


def rows(*rows: Sequence[Button | None]) -> Keyboard:
    """A keyboard without the buttons that are None."""
    kept = (tuple(button for button in row if button) for row in rows)
    return tuple(row for row in kept if row)


def grid(buttons: Sequence[Button], width: int) -> Keyboard:
    return tuple(tuple(buttons[at : at + width]) for at in range(0, len(buttons), width))
