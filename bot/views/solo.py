"""A run as its player sees it: the deal with its keypad, and how each hand went."""

from bot.game.match.seats import MOST_SEATS
from bot.game.model.actions import Claim, Hint, MakeChallenge, Press, Skip
from bot.game.model.options import Choice
from bot.game.model.puzzle import Puzzle
from bot.game.solo import keypad
from bot.game.solo.all_ways import WayFound
from bot.game.solo.blitz import BlitzOver
from bot.game.solo.flow import Marked, RunDeal
from bot.game.solo.mode import Missed, Run, RunOver, SoloRound
from bot.game.solo.moves import KeyPressed
from bot.game.solo.seat import NoSeat, SeatScored
from bot.views import deals, modes
from bot.views.audience import Audience
from bot.views.buttons import button, play_button, rows
from bot.views.notes import ways_to_play
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind, Toast
from bot.views.solutions import equation, impossible, one_way
from bot.views.text import lines, numbers
from bot.views.verdicts import near_miss
from solver import Expression, pretty_number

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
    facts = run.facts()
    return lines(
        deals.cards_line(puzzle),
        deals.heading(
            modes.title(run.name, to),
            deals.progress(run.played, run.options.hands, to),
            *deals.facts(facts, puzzle, to),
            _time_left(run, to),
        ),
        to.say("Make <b>{target}</b>.", target=puzzle.target)
        if run.played
        else to.say(
            "Make <b>{target}</b>. Tap a card, a sign and a card, or type your answer.",
            target=puzzle.target,
        ),
        None if run.played else deals.rule(run.name, to, alone=True),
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
            button(deals.hint_label(run.hint_rule, to), Hint(run.cue))
            if Hint in run.buttons
            else None,
            button(to.say("🚫 No way"), Claim(run.cue)) if Claim in run.buttons else None,
            button(
                to.say("🏳 Give up") if run.one_go or not run.shows_ways else to.say("⏭ Skip"),
                Skip(run.cue),
            ),
        ],
        [deals.table_button(to)],
    )


@view
def _marked(marked: Marked, to: Audience) -> Outputs:
    run, seconds = marked.run, marked.mark.seconds
    puzzle, nearest = run.live.puzzle, run.live.nearest
    if seconds:
        praise = to.say("✅ Well done! {time}", time=to.seconds(seconds))
        shown = equation(marked.way) if marked.way else impossible(puzzle, to)
        words = lines(praise, shown, deals.record_line(marked.record, to))
    elif marked.looked_up:
        words = to.say("That’s right, but you looked these cards up, so it doesn’t count.")
    elif run.shows_ways:
        near = near_miss(nearest, puzzle, to) if nearest else None
        words = lines(near, _unfound(puzzle, run.unfound(), to))
    else:
        words = to.say("🏳 You’re sitting this hand out.")
    yield from to.post(words, kind=Kind.RESULT)


def _unfound(puzzle: Puzzle, ways: tuple[Expression, ...], to: Audience) -> str:
    if len(ways) > 1:
        return lines(to.say("Still to find:"), *map(equation, ways))
    return one_way(ways[0], puzzle, to) if ways else impossible(puzzle, to)


@view
def _missed(missed: Missed, to: Audience) -> Outputs:
    yield from to.post(_unfound(missed.puzzle, missed.ways, to))


@view
def _way_found(found: WayFound, to: Audience) -> Outputs:
    verdict = (
        f"✅ {equation(found.way)}" if found.new else to.say("🔁 You’ve found that way already.")
    )
    left = to.count("{n} way left", "{n} ways left", found.left)
    if to.origin.tapped:  # the keypad starts afresh
        yield from to.update(_deal_text(found.run, to), _keypad(found.run, to))
    yield from to.post(lines(verdict, left))


@view
def _seat_scored(scored: SeatScored, to: Audience) -> Outputs:
    words = lines(
        to.say("🎉 You get {points}.", points=to.points(scored.points)) if scored.points else None,
        to.say("⏰ That hand is over.") if scored.missed and not scored.points else None,
        to.say("One way: {way}", way=equation(scored.way)) if scored.way else None,
    )
    if words:
        yield from to.post(words, quiet=True)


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
        *(["", to.say("The ones that got away:")] if over.missed else []),
        *(f"<b>{numbers(each.cards)}</b>: {equation(each.ways[0])}" for each in over.missed),
    )
    again = play_button(to.say("🔁 Play again"), Choice.of(run.options, to.chat.settings.options))
    yield from to.post(words, rows([again], [_share(run, to)]))
