"""A hand while it is in play, from the lobby to the last call."""

from collections.abc import Sequence
from typing import Any

from bot.game import hints
from bot.game.commands.play import StillOn
from bot.game.match.all_ways import NewWay, SameWay
from bot.game.match.everyone import HasSolved
from bot.game.match.flow import Lobby, MatchDeal
from bot.game.match.mode import Match
from bot.game.match.moves import LastCall
from bot.game.match.seats import Joined
from bot.game.model.actions import Begin, Claim, Hint, Join, Pass
from bot.game.model.chat import Player
from bot.game.model.requests import STALE_AFTER
from bot.views import deals, modes
from bot.views.audience import Audience
from bot.views.buttons import button, rows
from bot.views.languages import Words
from bot.views.match import solvers, teams
from bot.views.match.endings import just_behind
from bot.views.notes import how_to_answer, in_secret
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind, Withdraw
from bot.views.text import lines, name, numbers


@view
def _lobby(lobby: Lobby, to: Audience) -> Outputs:
    yield Withdraw(to.chat.id, (to.slot("lobby"),))  # this one is a new message, not an edit
    yield from _lobby_message(lobby.match, (), to)


@view
def _joined(joined: Joined, to: Audience) -> Outputs:
    yield from _lobby_message(joined.match, joined.match.seats, to, quiet=True)


def _lobby_message(match: Match, seats: Sequence[Player], to: Audience, **how: Any) -> Outputs:
    words = lines(
        f"🔒 <b>{modes.title(match.name, to)}</b> · {to.hands(match.options.hands)}",
        deals.rule(match.name, to),
        to.say("Tap 🙋 to join. You’ll answer in private; your name and way show here."),
        to.say("Joined: {names}", names=solvers.names(seats, match, to)) if seats else None,
    )
    buttons = rows([_join(match, to)], [button(to.say("▶️ Everyone’s in: begin"), Begin(match.cue))])
    yield from to.post(words, buttons, slot=to.slot("lobby"), updates=True, **how)


def _join(match: Match, to: Audience) -> Button:
    return to.link(to.say("🙋 Join"), "join", to.chat.id, to.request.topic, match.id)


@view
def _deal(deal: MatchDeal, to: Audience) -> Outputs:
    match, puzzle = deal.match, deal.match.live.puzzle
    words = lines(
        deals.cards_line(puzzle),
        deals.heading(
            deals.progress(match.played, match.options.hands, to),
            *deals.facts(match.facts(puzzle), puzzle, to),
        ),
        to.say("Make <b>{target}</b> in {s} s.", target=puzzle.target, s=match.options.seconds),
        *([] if match.played else _rules(match, to)),
        to.say("Whoever set this hand can’t win it.") if match.live.out else None,
        *_how_to_answer(match, to),
        just_behind(match, to),
    )
    yield Withdraw(to.chat.id, (to.slot("verdicts"), to.slot("lobby")))
    yield from to.post(
        words,
        _hand_buttons(match, to),
        kind=Kind.DEAL,
        picture=deals.picture(puzzle, to),
        slot=to.slot("deal"),
        cue=match.cue,
        quiet=match.previous is not None,
        expires=to.now + STALE_AFTER,
    )


def _rules(match: Match, to: Audience) -> list[str | None]:
    puzzle, sides = (
        match.live.puzzle,
        to.say("Two sides: answer, and I’ll put you on one, or pick yours below."),
    )
    return [
        None if puzzle.is_countdown and match.keeps_ways else deals.rule(match.name, to),
        deals.rule(puzzle.rules, to),
        sides if match.options.teams else None,
    ]


def _how_to_answer(match: Match, to: Audience) -> list[str]:
    if Join in match.buttons:
        return [to.say("🔒 Answer in private. Joining shows your name and way here.")]
    secret = [in_secret(to)] if match.keeps_ways else []
    return secret if to.hears_all and match.played else [how_to_answer(to), *secret]


def _hand_buttons(match: Match, to: Audience) -> Keyboard:
    buttons = {
        Join: _join(match, to),
        Claim: button(to.say("🚫 No way"), Claim(match.cue)),
        Hint: button(deals.hint_label(hints.SHARED, to), Hint(match.cue)),
        Pass: button(to.say("🏳 Pass"), Pass(match.cue)),
    }
    moves = [each for kind, each in buttons.items() if kind in match.buttons]
    table = None if Join in match.buttons else deals.table_button(to)  # each seat has its own
    return rows(moves, teams.buttons(match, to), [table])


@view
def _still_on(still: StillOn, to: Audience) -> Outputs:
    round = still.match.round
    if round is None:
        yield from to.whisper(to.say("A match is on, and this hand has just ended."))
        return
    words = to.say(
        "A match is on! Make {target} from <b>{cards}</b>.",
        target=round.puzzle.target,
        cards=numbers(round.puzzle.cards),
    )
    buttons, deal = _hand_buttons(still.match, to), to.here(still.match.posted)
    yield from to.post(words, buttons, reply_to=deal and deal.message, slot=to.slot("still on"))


@view
def _last_call(call: LastCall, to: Audience) -> Outputs:
    words = to.say("⏳ Last call: {s} s!", s=call.seconds)
    yield from to.post(words, slot=to.slot("still on"), kind=Kind.DEAL, quiet=True)  # as urgent


@view
def _has_solved(solved: HasSolved, to: Audience) -> Outputs:
    match, find = solved.match, solved.find
    if to.origin.ephemeral is not None:
        yield from to.reply(right(solved, to))
    if find.scores:
        yield from solvers.solved(match, match.live, to)


def right(solved: HasSolved, to: Words) -> str:
    """What a player is told in secret."""
    if not solved.find.scores:
        return to.say("✅ Right, and you have solved this hand already.")
    if solved.match.live.is_copy(solved.find):
        return to.say("✅ Right, but that way was in the open already, so it’s worth half.")
    return to.say("✅ Right! Your points come when the hand closes.")


@view
def _new_way(new: NewWay, to: Audience) -> Outputs:
    left = to.count("{n} way left", "{n} ways left", new.left)
    found = to.say("{name}: {words}", name=name(new.find.player), words=new.find.way.pretty())
    if to.origin.ephemeral is not None and new.left:
        yield from to.reply(to.say("✅ Right!"))
    yield from to.post(f"✅ {found} · {left}", reply_to=to.quoted, **to.as_verdict)


@view
def _same_way(same: SameWay, to: Audience) -> Outputs:
    words = to.say(
        "🔁 {name}: right, but {first} found that way already: {way}",
        name=name(same.find.player),
        first=name(same.first.player),
        way=same.first.way.pretty(),
    )
    yield from to.verdict(words)
