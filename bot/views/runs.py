"""A run as its player sees it: the deal with its keypad, and how each hand went."""

from bot.game.match.seats import MOST_SEATS
from bot.game.model.actions import Hint, MakeChallenge, Press, Skip
from bot.game.model.options import Choice
from bot.game.solo import keypad
from bot.game.solo.blitz import BlitzOver
from bot.game.solo.flow import Marked, RunDeal
from bot.game.solo.mode import Missed, Run, RunOver, SoloRound
from bot.game.solo.moves import KeyPressed
from bot.game.solo.seat import NoSeat, SeatScored
from bot.views import deals, modes
from bot.views.audience import Audience
from bot.views.buttons import button, play_button, rows
from bot.views.lookups import equation, one_way
from bot.views.notes import ways_to_play
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind, Toast
from bot.views.text import lines
from bot.views.verdicts import near_miss
from solver import pretty_number

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


@view
def _deal(deal: RunDeal, to: Audience) -> Outputs:
    yield from to.post(
        _deal_text(deal.run, to),
        _keypad(deal.run, to),
        kind=Kind.DEAL,
        picture=deals.picture(deal.run.live.puzzle, to),
        cue=deal.run.cue,
    )


@view
def _key_pressed(pressed: KeyPressed, to: Audience) -> Outputs:
    if to.origin.tap:  # the edit may have to wait its turn, but this does not
        yield Toast(to.origin.tap, _pending(pressed.run.live) or "")
    buttons = () if pressed.solved else _keypad(pressed.run, to)
    yield from to.update(_deal_text(pressed.run, to), buttons)


def _deal_text(run: Run, to: Audience) -> str:
    round = run.live
    puzzle, position = round.puzzle, keypad.position(round.puzzle.cards, round.keypad)
    missed = len(position.values) == 1 and list(position.values.values()) != [puzzle.target]
    level = puzzle.level_shown
    return lines(
        deals.cards_line(puzzle),
        deals.heading(
            modes.title(run.name, to),
            deals.progress(run.played, run.options.hands, to),
            modes.level_title(level, to) if level else None,
            modes.rules_title(puzzle.rules, to),
            _time_left(run, to),
        ),
        to.say("Make <b>{target}</b>.", target=puzzle.target)
        if run.played
        else to.say(
            "Make <b>{target}</b>. Tap a card, a sign and a card, or type your answer.",
            target=puzzle.target,
        ),
        None if run.played else deals.rule(run.name, to),
        None if run.played else deals.rule(puzzle.rules, to),
        *(step.pretty() for step in position.steps),
        to.say("❌ Not {target}. Undo a step, or restart.", target=puzzle.target)
        if missed
        else None,
        near_miss(round.nearest, puzzle, to) if round.nearest else None,
    )


def _time_left(run: Run, to: Audience) -> str | None:
    left = run.time_left(to.now)
    return None if left is None else to.say("⏱ {s} s left", s=max(0, int(left + 0.5)))


def _pending(round: SoloRound) -> str | None:
    """The picked value, and the sign after it."""
    if round.keypad.picked is None:
        return _SIGNS.get(round.keypad.sign or "")
    value = keypad.position(round.puzzle.cards, round.keypad).values[round.keypad.picked]
    return f"{pretty_number(value)} {_SIGNS.get(round.keypad.sign or '', '')}".strip()


def _keypad(run: Run, to: Audience) -> Keyboard:
    def key(label: str, key: str, chosen: bool = False) -> Button:
        return button(
            f"[ {label} ]" if chosen else label, Press(run.cue, key, run.live.keypad.state)
        )

    round = run.live
    state, values = round.keypad, keypad.position(round.puzzle.cards, round.keypad).values
    labels = {place: pretty_number(value) for place, value in values.items()}
    places = range(len(round.puzzle.cards))
    return rows(
        [key(labels.get(place, "·"), str(place), place == state.picked) for place in places],
        [key(shown, sign, sign == state.sign) for sign, shown in _SIGNS.items()],
        [key(to.say("↩️ Undo"), state.undo), key(to.say("🔄 Restart"), keypad.RESTART)],
        [
            button(deals.hint_label(run.hint_rule, to), Hint(run.cue)),
            button(
                to.say("🏳 Give up") if run.one_go or not run.shows_ways else to.say("⏭ Skip"),
                Skip(run.cue),
            ),
        ],
    )


@view
def _marked(marked: Marked, to: Audience) -> Outputs:
    puzzle, seconds = marked.run.live.puzzle, marked.mark.seconds
    if marked.way and seconds:
        praise = to.say("✅ Well done! {time}", time=to.seconds(seconds))
        words = lines(praise, equation(marked.way), deals.record_line(marked.record, to))
    elif marked.looked_up:
        words = to.say("That’s right, but you looked these cards up, so it doesn’t count.")
    elif marked.run.shows_ways:
        nearest = marked.run.live.nearest
        words = lines(
            near_miss(nearest, puzzle, to) if nearest else None, one_way(puzzle.ways[0], puzzle, to)
        )
    else:
        words = to.say("🏳 You’re sitting this hand out.")
    yield from to.post(words, kind=Kind.RESULT)


@view
def _missed(missed: Missed, to: Audience) -> Outputs:
    yield from to.post(one_way(missed.puzzle.ways[0], missed.puzzle, to))


@view
def _seat_scored(scored: SeatScored, to: Audience) -> Outputs:
    if scored.points:
        yield from to.post(to.say("🎉 You get {points}.", points=to.points(scored.points)))
    elif scored.missed:
        yield from to.post(to.say("⏰ That hand is over. The group can see how it went."))


@view
def _no_seat(_: NoSeat, to: Audience) -> Outputs:
    yield from to.post(to.say("That match is full: it has {n} seats.", n=MOST_SEATS))


def _share(run: Run, to: Audience) -> Button | None:
    return (
        button(to.say("🤝 Challenge friends"), MakeChallenge(run=run.id))
        if run.can_be_shared
        else None
    )


@view
def _run_over(over: RunOver, to: Audience) -> Outputs:
    run = over.run
    words = to.say("🏁 Solved: {solved} of {hands}.", solved=run.solved, hands=run.played)
    buttons = ways_to_play(to) + rows([_share(run, to)])
    yield from to.post(words if run.played else to.say("🏁 Stopped. Play again any time."), buttons)


@view
def _blitz_over(over: BlitzOver, to: Audience) -> Outputs:
    run = over.run
    best = to.say("Your best: {hands}.", hands=to.hands(over.best)) if over.best else None
    words = lines(
        to.say("⚡ Blitz over! Solved: {hands}.", hands=to.hands(run.solved)),
        to.say("🏅 A new personal best!") if run.solved > over.best else best,
    )
    again = play_button(to.say("🔁 Play again"), Choice.of(run.options, to.chat.settings.options))
    yield from to.post(words, rows([again], [_share(run, to)]))
