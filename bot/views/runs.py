"""A run as its player sees it: the deal with its pad of cards and signs, and how each hand went."""

from bot.game import pad
from bot.game.modes.base import RunOver
from bot.game.modes.blitz import BlitzOver
from bot.game.requests import Dare, Hint, Play, Press, Skip
from bot.game.run import Marked, Missed, RunDeal, mode
from bot.game.run_moves import PadMoved
from bot.game.seating import SeatScored
from bot.game.state import Run, SoloRound
from bot.views import deals, modes
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.lookups import equation
from bot.views.notes import ways_to_play
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind, Toast
from bot.views.text import lines
from solver import pretty_number

_SIGNS = {"+": "+", "-": "−", "*": "×", "/": "÷"}


@view
def _deal(deal: RunDeal, to: Audience) -> Outputs:
    yield from to.post(
        _table(deal.run, deal.round, to),
        _pad(deal.run, deal.round, to),
        kind=Kind.DEAL,
        picture=deals.picture(deal.round.hand, to),
        cue=deal.run.cue,
    )


@view
def _pad_moved(moved: PadMoved, to: Audience) -> Outputs:
    if to.request.tap:  # the edit may have to wait its turn, but this does not
        yield Toast(to.request.tap, _pending(moved.round) or "")
    buttons = () if moved.solved else _pad(moved.run, moved.round, to)
    yield from to.update(_table(moved.run, moved.round, to), buttons)


def _table(run: Run, round: SoloRound, to: Audience) -> str:
    hand, position = round.hand, pad.position(round.hand.cards, round.pad)
    missed = position.answer and list(position.values.values()) != [hand.target]
    return lines(
        deals.cards_line(hand),
        deals.heading(
            modes.title(run.options.mode, to),
            deals.progress(run.played, run.options.hands, to),
            modes.level_title(hand.level, to) if hand.level else None,
            _time_left(run, round, to),
        ),
        to.say("Make <b>{target}</b>.", target=hand.target)
        if run.played
        else to.say(
            "Make <b>{target}</b>. Tap a card, a sign and a card, or type your answer.",
            target=hand.target,
        ),
        None if run.played else deals.rule(run.options.mode, to),
        *(step.pretty() for step in position.steps),
        to.say("❌ Not {target}. Undo a step, or restart.", target=hand.target) if missed else None,
    )


def _time_left(run: Run, round: SoloRound, to: Audience) -> str | None:
    if run.home:
        left = round.dealt + run.options.seconds - to.now
    elif round.limit:
        left = (round.deadline or to.now + round.limit) - to.now
    else:
        return None
    return to.say("⏱ {s} s left", s=max(0, int(left + 0.5)))


def _pending(round: SoloRound) -> str | None:
    """The picked value, and the sign after it."""
    if round.pad.picked is None:
        return None
    value = pad.position(round.hand.cards, round.pad).values[round.pad.picked]
    return f"{pretty_number(value)} {_SIGNS.get(round.pad.sign or '', '')}".strip()


def _pad(run: Run, round: SoloRound, to: Audience) -> Keyboard:
    def key(label: str, key: str, chosen: bool = False) -> Button:
        return button(f"[ {label} ]" if chosen else label, Press(run.cue, key))

    state, values = round.pad, pad.position(round.hand.cards, round.pad).values
    labels = {place: pretty_number(value) for place, value in values.items()}
    places = range(len(round.hand.cards))
    return rows(
        [key(labels.get(place, "·"), str(place), place == state.picked) for place in places],
        [key(shown, sign, sign == state.sign) for sign, shown in _SIGNS.items()],
        [key(to.say("↩️ Undo"), state.undo), key(to.say("🔄 Restart"), pad.RESTART)],
        [
            button(_hint_label(run, to), Hint(run.cue)),
            button(
                to.say("🏳 Give up") if run.series or run.home else to.say("⏭ Skip"), Skip(run.cue)
            ),
        ],
    )


def _hint_label(run: Run, to: Audience) -> str:
    if run.home:
        return to.say("💡 Hint (−1 point)")
    if seconds := mode(run).hint_seconds:
        return to.say("💡 Hint (+{s} s)", s=seconds)
    return to.say("💡 Hint")


@view
def _marked(marked: Marked, to: Audience) -> Outputs:
    hand, mark = marked.round.hand, marked.mark
    if mark.way and mark.seconds:
        praise = to.say("✅ Well done! {time}", time=to.seconds(mark.seconds))
        words = lines(praise, equation(mark.way, hand), deals.record_line(marked.record, to))
    elif marked.looked_up:
        words = to.say("That’s right, but you looked these cards up, so it doesn’t count.")
    elif marked.run.home:  # others are still playing it
        words = to.say("🏳 You’re sitting this hand out.")
    else:
        words = to.say("One way: {way}", way=equation(hand.ways[0], hand))
    yield from to.post(words, kind=Kind.RESULT)


@view
def _missed(missed: Missed, to: Audience) -> Outputs:
    way = equation(missed.hand.ways[0], missed.hand)
    yield from to.post(to.say("One way: {way}", way=way))


@view
def _seat_scored(scored: SeatScored, to: Audience) -> Outputs:
    if scored.points:
        yield from to.post(to.say("🎉 You get {points}.", points=to.points(scored.points)))
    elif scored.missed:
        yield from to.post(to.say("⏰ That hand is over. The group can see how it went."))


def _share(run: Run, to: Audience) -> Button | None:
    return button(to.say("🤝 Challenge friends"), Dare(run=run.id)) if run.marks else None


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
    again = button(to.say("🔁 Play again"), Play(run.options.words))
    yield from to.post(words, rows([again], [_share(run, to)]))
