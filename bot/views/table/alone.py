"""The first screen, and a run."""

from bot.game.model.options import KIDS, Choice, HouseRules
from bot.game.solo.mode import Run
from bot.views import modes
from bot.views.languages import Words, later
from bot.views.table import hands
from bot.views.table.scenes import Json, action
from bot.views.table.words import bare

_GAMES = {
    "practice": ("begin", later("No clock, and hands that grow with you")),
    "daily": ("daily", later("One hand for everyone, with one go a day")),
    "blitz": ("blitz", later("Two minutes: how many can you solve?")),
}
_VARIANTS = {
    KIDS: Choice("practice", level=KIDS),
    "countdown": Choice("practice", rules=HouseRules.COUNTDOWN),
    "traps": Choice("traps"),
    "all": Choice("all"),
}
CHOICES = {mode: Choice(mode) for mode in _GAMES} | _VARIANTS


def home(to: Words, signed_in: bool) -> Json:
    """Someone who is not `signed_in` can only join a room."""
    games = [
        action("play", modes.title(mode, to), icon, text=mode, note=to.say(note))
        for mode, (icon, note) in _GAMES.items()
    ]
    titles = modes.MODES | modes.RULES | modes.LEVELS
    variants = [action("play", to.say(titles[name].title), text=name) for name in _VARIANTS]
    return {
        "screen": "home",
        "title": to.say("Let’s play 24"),
        "note": to.say("Use each card once, with + − × ÷, to make 24."),
        "games": games if signed_in else [],
        "variants": variants if signed_in else [],
        "actions": [action("open", to.say("Open a room"), "screen")] if signed_in else [],
    }


def run(run: Run, to: Words) -> Json:
    stop = action("stop", to.say("Stop"), "times", kind="grave" if run.timed else None)
    if run.round is None:
        go_on = [action("begin", bare(to.say("▶️ Go on")), kind="main")] if run.pauses else []
        note = "" if run.pauses else to.say("The next hand is on its way…")
        title = modes.title(run.name, to)
        return {"screen": "wait", "title": title, "note": note, "actions": [*go_on, stop]}
    left = run.time_left(run.round.dealt)
    ends = None if left is None else run.round.dealt + left
    if run.one_go or not run.shows_ways:
        skip = action("skip", bare(to.say("🏳 Give up")), "pass", kind="grave")
    else:
        skip = action("skip", bare(to.say("⏭ Skip")))
    moves = hands.moves(run.buttons, run.hint_rule, to)
    screen = hands.screen(run, run.facts(), len(run.unfound()), ends, to)
    return screen | {"actions": [*moves, skip, stop]}
