"""What is wrong with an answer, and hints towards a right one."""

from collections.abc import Iterable
from fractions import Fraction

import solver
from bot.game.commands.lookup import Checked
from bot.game.hints import Hinted
from bot.game.judge import Attempt, StepTaken, Wrong
from bot.game.match.answers import CameNear, Late
from bot.game.match.traps import Claimed
from bot.game.model.puzzle import Puzzle
from bot.game.solo.moves import OnTrack
from bot.views.audience import Audience
from bot.views.languages import Words, later
from bot.views.registry import Outputs, view
from bot.views.solutions import equation
from bot.views.text import code, lines, name, numbers
from solver import Forbidden, Problem, pretty_number

_FORBIDDEN = {
    Forbidden.UNARY_MINUS: later("A minus must stand between two numbers."),
    Forbidden.POWER: later("Powers ({sign}) aren’t allowed. Use only + − × ÷."),
    Forbidden.FACTORIAL: later("Factorials ({sign}) aren’t allowed. Use only + − × ÷."),
    Forbidden.ROOT: later("Roots ({sign}) aren’t allowed. Use only + − × ÷."),
    Forbidden.DECIMAL: later("Decimals ({sign}) aren’t allowed. Use the cards as they are."),
    Forbidden.OTHER: later("{sign} isn’t allowed. Use only + − × ÷."),
}
_UNREADABLE = {
    Problem.EMPTY: later("Put your answer after the command: <code>/a (1+2+3)*4</code>"),
    Problem.UNKNOWN: later("I can’t read this: {place}"),
    Problem.UNCLOSED: later("This bracket is never closed: {place}"),
    Problem.UNOPENED: later("This bracket was never opened: {place}"),
    Problem.MISSING_SIGN: later("A sign is missing here: {place}"),
    Problem.MISSING_NUMBER: later("A number is missing here: {place}"),
}
_SIGNS = str.maketrans("-*/", "−×÷")
_AROUND = 20  # characters shown on each side of the place that cannot be read


@view
def _wrong(wrong: Wrong, to: Audience) -> Outputs:
    why = explain(wrong.attempt, to)
    if not to.private:
        why = to.say("{name}: {words}", name=name(wrong.player), words=why)
    elif wrong.attempt.verdict.bracketed:
        why = lines(why, to.say("Brackets would make it right: × and ÷ are done before + and −."))
    yield from to.verdict(f"❌ {why}")


@view
def _checked(checked: Checked, to: Audience) -> Outputs:
    attempt = checked.attempt
    if attempt.way:
        cards = numbers(sorted(attempt.puzzle.cards))
        right = to.say("✅ That’s right, for <b>{cards}</b>.", cards=cards)
        usual = to.chat.settings.options.target
        other = to.say("Note that it isn’t {target}.", target=usual)
        off = attempt.puzzle.target != usual and not attempt.puzzle.is_countdown
        yield from to.reply(lines(right, equation(attempt.way), other if off else None))
    else:
        yield from to.reply(f"❌ {explain(attempt, to)}")


@view
def _step_taken(taken: StepTaken, to: Audience) -> Outputs:
    attempt = taken.attempt
    if to.request.secret:  # in the open, a group is spared a reply to each step
        left = to.listed([pretty_number(value) for value in attempt.verdict.left])
        is_step = attempt.is_step or not attempt.near
        step = to.say("👣 Good. You have left: {values}", values=left) if is_step else None
        near = near_miss(attempt.near, attempt.puzzle, to) if attempt.near else None
        yield from to.aside(lines(step, near))


@view
def _came_near(near: CameNear, to: Audience) -> Outputs:
    words = near_miss(near.find.way, near.puzzle, to)
    yield from to.verdict(to.say("{name}: {words}", name=name(near.find.player), words=words))


def near_miss(way: solver.Expression, puzzle: Puzzle, to: Words) -> str:
    points, off = to.points(puzzle.points_for(way.value)), abs(way.value - puzzle.target)
    return to.say("🎯 {value} is {off} away: {points}.", value=way.value, off=off, points=points)


def explain(attempt: Attempt, to: Words) -> str:
    answer, puzzle, reason = attempt.text, attempt.puzzle, attempt.verdict.reason
    assert reason, "the answer is wrong"
    match reason:
        case solver.WrongValue(value):
            made = pretty_number(value)
            return to.say("That makes {value}, not {target}.", value=made, target=puzzle.target)
        case solver.FalseStep(step, value):
            made = pretty_number(value)
            return to.say("{step} isn’t true: it makes {value}.", step=code(step), value=made)
        case solver.WrongCards(unused, extra):
            return _wrong_cards(unused, extra, puzzle, to)
        case solver.NotAllowed(what, sign):
            return to.say(_FORBIDDEN[what], sign=code(sign))
        case solver.DividesByZero():
            return to.say("That divides by zero.")
        case solver.Ambiguous(part):
            return to.say(
                "{part} can be read in two ways. Add a sign or brackets.", part=code(part)
            )
        case solver.Unreadable(problem, at):
            marked = f"{answer[max(0, at - _AROUND) : at]}👉{answer[at : at + _AROUND]}"
            return to.say(_UNREADABLE[problem], place=code(marked))
        case solver.TooLong():
            return to.say("That’s too long: {most} characters at most.", most=solver.MAX_LENGTH)
        case solver.TooDeep():
            return to.say("Too many brackets: {most} deep at most.", most=solver.MAX_DEPTH)
        case solver.NotWhole(step):
            return to.say("{step}: no step may be a fraction or negative.", step=step.pretty())
        case solver.Solvable():
            return to.say("There is a way for this hand. Keep trying!")
        case solver.BadHand() | solver.NotFinal():
            raise AssertionError("an attempt has a hand, and is not graded")


def _wrong_cards(
    unused: tuple[int, ...], extra: tuple[int | Fraction, ...], puzzle: Puzzle, to: Words
) -> str:
    def listed(cards: Iterable[int | Fraction]) -> str:
        shown = [pretty_number(Fraction(card)) for card in cards]
        return to.listed([card if len(card) < 12 else f"{card[:10]}…" for card in shown[:8]])

    strange = [card for card in dict.fromkeys(extra) if card not in puzzle.cards]
    overused = [card for card in dict.fromkeys(extra) if card in puzzle.cards]
    faults = (
        to.say("Not in this hand: {cards}.", cards=listed(strange)) if strange else None,
        to.say("Used too often: {cards}.", cards=listed(overused)) if overused else None,
        to.say("Still to use: {cards}.", cards=listed(unused)) if unused else None,
    )
    return " ".join(filter(None, faults)).replace("。 ", "。")


@view
def _late(late: Late, to: Audience) -> Outputs:
    yield from to.verdict(to.say("⏱ {name}: right, but that hand is over.", name=name(late.player)))


@view
def _claimed(claimed: Claimed, to: Audience) -> Outputs:
    if to.origin.tap:
        yield from to.whisper(
            to.say("Noted: you say there is no way. We’ll see when the hand ends."), True
        )
    else:
        yield from to.verdict(to.say("🚫 {name} says there is no way.", name=name(claimed.player)))


@view
def _hinted(hinted: Hinted, to: Audience) -> Outputs:
    cost = None
    if hinted.points:
        cost = to.say("Cost if you score: {points}", points=to.points(hinted.points))
    elif hinted.seconds:
        cost = to.say("Added to your time: {s} s", s=hinted.seconds)
    yield from to.whisper(lines(*(f"💡 {worded(hint, to)}" for hint in hinted.hints), cost), True)


def worded(hint: solver.TeachingHint, to: Words) -> str:
    match hint:
        case solver.NeedsFraction():
            return to.say("You will need a fraction.")
        case solver.OnlySigns(signs):
            return to.say("You only need {these}", these=" ".join(signs).translate(_SIGNS))
        case solver.OnlyCards(cards):
            return to.say("You only need {these}", these=to.listed([str(card) for card in cards]))
        case solver.Make(left, _, right):
            return to.say("Make {a} and {b}.", a=pretty_number(left), b=pretty_number(right))
        case solver.MakeFirst(value):
            return to.say("Make {a} first, then add or take away.", a=pretty_number(value))
        case solver.Cancel((card,), _):
            return to.say("The {card} can be used so that it changes nothing.", card=card)
        case solver.Cancel(cards, value):
            listed = to.listed([str(card) for card in cards])
            return to.say("Make {a} from {cards}: it changes nothing.", a=value, cards=listed)
        case solver.FinishWith(step):
            return to.say("Finish with {step}.", step=step.pretty())
        case solver.StartWith(step):
            return to.say("Start with {step}.", step=step.pretty())
        case solver.Answer(expression):
            return expression.pretty()


@view
def _on_track(track: OnTrack, to: Audience) -> Outputs:
    if track.reachable:
        yield from to.whisper(to.say("💡 Good so far: you can get there from here."), True)
    else:
        yield from to.whisper(to.say("💡 There is no way from here. Undo a step."), True)
