"""A match as the group sees it."""

from bot.game import hints
from bot.game.commands.play import NotAnOption, PlayOffer, StillOn
from bot.game.match.all_ways import NewWay, SameWay
from bot.game.match.everyone import HasSolved
from bot.game.match.flow import Ending, HandOver, Lobby, MatchDeal, MatchOver, Paused
from bot.game.match.mode import Match
from bot.game.match.moves import LastCall
from bot.game.match.round import Award
from bot.game.match.seats import Joined
from bot.game.model.actions import Begin, Claim, Hint, Join, Top
from bot.game.model.options import LEVELS, Choice, HouseRules
from bot.game.model.requests import STALE_AFTER, Role
from bot.game.modes import MODE_NAMES
from bot.game.solo.mode import InPrivate
from bot.views import deals, modes
from bot.views.audience import Audience
from bot.views.boards import ranked
from bot.views.buttons import button, play_button, rows
from bot.views.lookups import equation, impossible, one_way
from bot.views.notes import how_to_answer
from bot.views.registry import Outputs, view
from bot.views.replies import Button, Keyboard, Kind, Withdraw
from bot.views.text import code, lines, name, numbers
from bot.views.typed import typed
from solver import Deck

NAMES_IN_A_LINE = 8


@view
def _lobby(lobby: Lobby, to: Audience) -> Outputs:
    match = lobby.match
    words = lines(
        f"🔒 <b>{modes.title(match.name, to)}</b> · {to.hands(match.options.hands)}",
        deals.rule(match.name, to),
        to.say("Tap 🙋 to join. You’ll answer in private; your name and way show here."),
    )
    begin = button(to.say("▶️ Everyone’s in: begin"), Begin(match.cue))
    yield from to.post(words, rows([_join(match, to)], [begin]), slot=to.slot("lobby"))


def _join(match: Match, to: Audience) -> Button:
    return to.link(to.say("🙋 Join"), "join", to.chat.id, to.request.topic, match.id)


@view
def _deal(deal: MatchDeal, to: Audience) -> Outputs:
    match, puzzle = deal.match, deal.match.live.puzzle
    facts = match.facts(puzzle)
    words = lines(
        deals.cards_line(puzzle),
        deals.heading(
            deals.progress(match.played, match.options.hands, to),
            modes.level_title(facts.level, to) if facts.level else None,
            modes.rules_title(puzzle.rules, to),
            to.points(facts.points) if facts.points else None,
            to.count("{n} way", "{n} ways", facts.ways) if facts.ways else None,
        ),
        to.say("Make <b>{target}</b> in {s} s.", target=puzzle.target, s=match.options.seconds),
        deals.rule(match.name, to) if not match.played else None,
        deals.rule(puzzle.rules, to) if not match.played else None,
        to.say("Whoever set this hand can’t win it.") if match.live.out else None,
        _how_to_answer(match, to),
        _just_behind(match, to),
    )
    yield Withdraw(to.chat.id, (to.slot("verdicts"), to.slot("lobby")))
    yield from to.post(
        words,
        _hand_buttons(match, to),
        kind=Kind.DEAL,
        picture=deals.picture(puzzle, to),
        slot=to.slot("deal"),
        cue=match.cue,
        expires=to.now + STALE_AFTER,
    )


def _how_to_answer(match: Match, to: Audience) -> str | None:
    if Join in match.buttons:
        return to.say("🔒 Answer in private. Joining shows your name and way here.")
    return None if to.hears_all and match.played else how_to_answer(to)


def _hand_buttons(match: Match, to: Audience) -> Keyboard:
    buttons = {
        Join: _join(match, to),
        Claim: button(to.say("🚫 No way"), Claim(match.cue)),
        Hint: button(deals.hint_label(hints.SHARED, to), Hint(match.cue)),
    }
    return rows([each for kind, each in buttons.items() if kind in match.buttons])


def _just_behind(match: Match, to: Audience) -> str | None:
    if not (match.previous and match.previous.behind):
        return None
    names = [f"{name(find.player)} ({to.seconds(find.seconds)})" for find in match.previous.behind]
    return to.say("👏 Just behind on the last hand: {names}", names=to.listed(names))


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
def _hand_over(over: HandOver, to: Audience) -> Outputs:
    round = over.round
    # A group keeps the privacy mode that the bot had when it was added, whatever getMe says now.
    doubt = not to.hears_all or (over.match.silences > 1 and not to.chat.promoted)
    silent = doubt and not round.heard and Join not in over.match.buttons
    words = lines(
        _ending(over, to),
        None if round.puzzle.ways else impossible(round.puzzle, to),
        *_finds(over, to),
        *_claims(round.awards, to),
        *_reveal(over, to),
        deals.record_line(over.record, to),
        to.say("↩️ I may only hear replies: answer by replying to my message.") if silent else None,
    )
    yield Withdraw(to.chat.id, tuple(map(to.slot, ("verdicts", "deal", "still on"))))
    won = over.ending is Ending.DONE and to.request.by
    yield from (to.reply if won else to.post)(words, kind=Kind.RESULT)


def _ending(over: HandOver, to: Audience) -> str | None:
    match over.ending:
        case Ending.TIME:
            return to.say("⏰ Time’s up!")
        case Ending.SKIPPED:
            return to.say("⏭ Skipped.")
        case Ending.SPOILED:
            void = to.say("🙈 That’s right, but it can’t score, so I’ll deal another hand.")
            return lines(void, _why_void(to))
    return None


def _why_void(to: Audience) -> str:
    if to.request.by and to.request.by.role is not Role.PLAYER:
        return to.say("Anonymous admins, channels and bots don’t score.")
    return to.say("Whoever sets a hand or looks it up sits it out.")


def _finds(over: HandOver, to: Audience) -> list[str]:
    """Each way that was found, under those who found it."""
    round, by_way = over.round, dict[int, list[str]]()
    for award in round.awards:
        if find := award.find:
            time = to.seconds(find.seconds)
            solved = to.say("✅ {name} got it in {time}!", name=name(find.player), time=time)
            if find.off:
                solved = to.say("🎯 {name} was {off} away.", name=name(find.player), off=find.off)
            points = f" +{award.points}" if over.match.counts else ""
            by_way.setdefault(find.first, []).append(solved + points)
    ways = {first: equation(round.finds[first].way) for first in by_way}
    return [line for first, who in by_way.items() for line in (*who, ways[first])]


def _claims(awards: tuple[Award, ...], to: Audience) -> list[str]:
    claims = [award for award in awards if not award.find]
    said = [f"{name(a.player)} {a.points:+}".replace(" -", " −") for a in claims if a.points]
    return [
        *(
            to.say("🚫 Said “no way”: {names}", names=to.listed(said[at : at + NAMES_IN_A_LINE]))
            for at in range(0, len(said), NAMES_IN_A_LINE)
        ),
        *(
            to.say("🤐 {name} looked the cards up, and wins nothing.", name=name(award.player))
            for award in claims
            if not award.points
        ),
    ]


def _reveal(over: HandOver, to: Audience) -> list[str]:
    ways = [equation(way) for way in over.reveal]
    if len(ways) == 1 and not over.round.scoring:
        return [one_way(over.reveal[0], over.round.puzzle, to)]
    return [to.say("Nobody found:"), *ways] if ways else []


def _standings(match: Match, to: Audience) -> list[str]:
    scores = match.roster.standings()
    if not (match.counts and any(points for _, points in scores)):
        return []
    return ranked(scores, to.points)


@view
def _paused(paused: Paused, to: Audience) -> Outputs:
    words = lines(to.say("⏸ It’s gone quiet, so I’ve paused."), *_standings(paused.match, to))
    go_on = button(to.say("▶️ Go on"), Begin(paused.match.cue))
    yield from to.post(words, rows([go_on]), kind=Kind.RESULT)


@view
def _match_over(over: MatchOver, to: Audience) -> Outputs:
    match, fastest = over.match, over.match.fastest
    quickest = None
    if fastest:
        time = to.seconds(fastest.seconds)
        quickest = to.say("⚡ Fastest: {name}, {time}", name=name(fastest.player), time=time)
    title = to.say("🏁 <b>Match over</b>")
    words = lines(title, *_standings(match, to), quickest, _just_behind(match, to))
    same = Choice.of(match.options, to.chat.settings.options) if match.counts else Choice()
    again = play_button(to.say("🔁 Play again"), same)
    top = button(to.say("🏆 Standings"), Top(fresh=True))
    yield from to.post(words, rows([again, top]), kind=Kind.RESULT)


@view
def _last_call(call: LastCall, to: Audience) -> Outputs:
    words = to.say("⏳ Last call: {s} s!", s=call.seconds)
    yield from to.post(words, slot=to.slot("still on"), kind=Kind.DEAL)  # which is as urgent


@view
def _joined(joined: Joined, to: Audience) -> Outputs:
    yield from to.verdict(to.say("🙋 {name} has joined.", name=name(joined.player)))


@view
def _has_solved(solved: HasSolved, to: Audience) -> Outputs:
    yield from to.verdict(to.say("✅ {name} has solved it.", name=name(solved.player)))


@view
def _new_way(new: NewWay, to: Audience) -> Outputs:
    left = to.count("{n} way left", "{n} ways left", new.left)
    found = to.say("{name}: {words}", name=name(new.find.player), words=new.find.way.pretty())
    yield from to.verdict(f"✅ {found} · {left}")


@view
def _same_way(same: SameWay, to: Audience) -> Outputs:
    words = to.say(
        "🔁 {name}: right, but {first} found that way already: {way}",
        name=name(same.find.player),
        first=name(same.first.player),
        way=same.first.way.pretty(),
    )
    yield from to.verdict(words)


@view
def _in_private(run: InPrivate, to: Audience) -> Outputs:
    words = to.say("{mode} is played in private.", mode=modes.title(run.mode, to))
    yield from to.aside(words, rows([to.link(to.say("▶️ Play it"), "play", run.mode)]))


@view
def _play_offer(offer: PlayOffer, to: Audience) -> Outputs:
    play = play_button(to.say("▶️ Start a match"), offer.choice)
    yield from to.aside(to.say("Sorry, I was away. Still up for a match?"), rows([play]))


@view
def _not_an_option(unknown: NotAnOption, to: Audience) -> Outputs:
    def listed(*names: str) -> str:
        return to.listed([typed(name, to)[0] for name in names])

    words = lines(
        to.say("I don’t know {word}. You can add, in any order:", word=code(unknown.word, 30)),
        to.say("· a number of hands, up to 30"),
        f"· {listed(*LEVELS)}",
        f"· {listed(*list(HouseRules)[1:])}",
        f"· {listed(*MODE_NAMES)}" if unknown.after == "play" else None,
        f"· {to.listed(list(Deck))}",
        to.say("· <code>target 36</code>, <code>3 cards</code>, <code>120s</code>"),
        to.say("· your own cards, such as 3 3 8 8"),
    )
    yield from to.aside(words)
