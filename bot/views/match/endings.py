"""The end of a hand, and of a match, as the group sees it."""

from collections import Counter
from functools import partial

from bot.game.match.flow import Ending, HandOver, MatchOver, Paused
from bot.game.match.mode import Match
from bot.game.match.round import Award
from bot.game.model.actions import Begin, Join, Top
from bot.game.model.options import Choice
from bot.game.model.requests import Role
from bot.views import deals
from bot.views.audience import Audience
from bot.views.buttons import button, play_button, rows
from bot.views.commands.boards import ranked
from bot.views.match import solvers, teams
from bot.views.registry import Outputs, view
from bot.views.replies import Kind, Withdraw
from bot.views.solutions import equation, impossible, one_way
from bot.views.text import lines, name

NAMES_IN_A_LINE = 8


@view
def _hand_over(over: HandOver, to: Audience) -> Outputs:
    round = over.round
    # A group keeps the privacy mode that the bot had when it was added, whatever getMe says now.
    doubt = not to.hears_all or (over.match.silences > 1 and not to.chat.promoted)
    silent = (
        doubt and not round.heard and over.ending is Ending.TIME and Join not in over.match.buttons
    )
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
    won = over.ending is Ending.DONE and to.request.by and not over.match.keeps_ways
    if won and to.origin.ephemeral is not None:
        yield from to.reply(to.say("✅ Right!"))
    quoted, to_come = to.quoted if won else None, over.match.options.hands - over.match.played
    yield from to.post(words, kind=Kind.RESULT, reply_to=quoted, quiet=True, deals_to_come=to_come)
    if over.match.keeps_ways and round.scoring:
        yield from solvers.solved(over.match, round, to)


def _ending(over: HandOver, to: Audience) -> str | None:
    match over.ending:
        case Ending.TIME if not (over.match.keeps_ways and over.round.scoring):
            return to.say("⏰ Time’s up!")
        case Ending.DONE if over.round.passed and not over.round.scoring:
            return to.say("🏳 Everyone has passed.")
        case Ending.PAUSED:
            return to.say("This hand won’t count.")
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
    """Each way that was found, under those who found it. A crowd is counted, not named."""
    round, by_way, unnamed = over.round, dict[int, list[str]](), Counter[int]()
    for place, award in enumerate(round.awards):
        if (find := award.find) and place >= solvers.MOST_NAMES and find.first in by_way:
            unnamed[find.first] += 1
        elif find:
            time = to.seconds(find.seconds)
            solved = to.say(
                "✅ {name} got it in {time}!", name=teams.named(find.player, over.match), time=time
            )
            if find.off:
                solved = to.say("🎯 {name} was {off} away.", name=name(find.player), off=find.off)
            points = f" +{award.points}" if over.match.counts else ""
            points += f" {to.say('(in the open already)')}" if round.is_copy(find) else ""
            by_way.setdefault(find.first, []).append(solved + points)
    for first, more in unnamed.items():
        by_way[first].append(to.say("…and {n} more", n=more))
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
    return [
        *teams.standings(match, to),
        *ranked(scores, to.points, partial(teams.named, match=match)),
    ]


@view
def _paused(paused: Paused, to: Audience) -> Outputs:
    why = to.say("⏸ Paused.") if paused.match.then else to.say("⏸ It’s gone quiet, so I’ve paused.")
    words = lines(why, *_standings(paused.match, to))
    go_on = button(to.say("▶️ Go on"), Begin(paused.match.cue))
    yield from to.post(words, rows([go_on]), kind=Kind.RESULT, quiet=True)


@view
def _match_over(over: MatchOver, to: Audience) -> Outputs:
    match, fastest = over.match, over.match.fastest
    quickest = None
    if fastest:
        time = to.seconds(fastest.seconds)
        quickest = to.say("⚡ Fastest: {name}, {time}", name=name(fastest.player), time=time)
    title = to.say("🏁 <b>Match over</b>")
    words = lines(title, *_standings(match, to), quickest, just_behind(match, to))
    same = Choice.of(match.options, to.chat.settings.options) if match.counts else Choice()
    again = play_button(to.say("🔁 Play again"), same)
    top = button(to.say("🏆 Standings"), Top(fresh=True))
    yield from to.post(words, rows([again, top]), kind=Kind.RESULT)


def just_behind(match: Match, to: Audience) -> str | None:
    if not (match.previous and match.previous.behind):
        return None
    names = [f"{name(find.player)} ({to.seconds(find.seconds)})" for find in match.previous.behind]
    return to.say("👏 Just behind on the last hand: {names}", names=to.listed(names))
