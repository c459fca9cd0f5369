"""The first screen, and a run."""

from bot.game.solo.mode import Run
from bot.views import deals, modes
from bot.views.languages import Words, later
from bot.views.table import hands
from bot.views.table.scenes import Json, action
from bot.views.table.words import bare

GAMES = {
    "practice": ("begin", later("No clock, and hands that grow with you")),
    "daily": ("daily", later("One hand for everyone, with one go a day")),
    "blitz": ("blitz", later("Two minutes: how many can you solve?")),
}


def home(to: Words, signed_in: bool) -> Json:
    """Someone who is not `signed_in` can only join a room."""
    games = [
        action("play", modes.title(mode, to), icon, text=mode, note=to.say(note))
        for mode, (icon, note) in GAMES.items()
    ]
    return {
        "screen": "home",
        "title": to.say("Let’s play 24"),
        "note": to.say("Use each card once, with + − × ÷, to make 24."),
        "games": games if signed_in else [],
        "actions": [action("open", to.say("Open a room"), "screen")] if signed_in else [],
    }


def run(run: Run, to: Words) -> Json:
    stop = action("stop", to.say("Stop"), "times", kind="grave" if run.timed else None)
    if run.round is None:
        go_on = [action("begin", bare(to.say("▶️ Go on")), kind="main")] if run.pauses else []
        note = "" if run.pauses else to.say("The next hand is on its way…")
        title = modes.title(run.name, to)
        return {"screen": "wait", "title": title, "note": note, "actions": [*go_on, stop]}
    level, left = run.round.puzzle.level_shown, run.time_left(run.round.dealt)
    ends = None if left is None else run.round.dealt + left
    if run.one_go or not run.shows_ways:
        skip = action("skip", bare(to.say("🏳 Give up")), "pass", kind="grave")
    else:
        skip = action("skip", bare(to.say("⏭ Skip")))
    actions = [action("hint", bare(deals.hint_label(run.hint_rule, to))), skip, stop]
    facts = [modes.level_title(level, to) if level else None]
    return hands.screen(run, facts, ends, to) | {"actions": actions}
