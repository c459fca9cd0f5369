"""Challenges: the link, the invitation, and the results by player and by hand."""

from collections import defaultdict
from collections.abc import Sequence
from statistics import median

from bot.game.commands.challenge import (
    ChallengeMade,
    ChallengeMenu,
    ChallengeResults,
    HandsRead,
    Invitation,
    SomeonePlayed,
)
from bot.game.model.actions import Accept, MakeChallenge, Results
from bot.game.model.chat import Player
from bot.game.model.history import Entry
from bot.game.model.options import Choice
from bot.game.solo.challenge import ChallengeOver
from bot.views.audience import Audience
from bot.views.buttons import button, grid, rows
from bot.views.daily import share_button
from bot.views.lookups import impossible
from bot.views.modes import level_title
from bot.views.notes import ways_to_play
from bot.views.registry import Outputs, view
from bot.views.replies import Button
from bot.views.text import lines, name, numbers
from solver import Level

MOST_PLAYERS_SHOWN = 200


def _results_button(challenge: str, to: Audience) -> Button:
    return button(to.say("📊 Results"), Results(challenge))


@view
def _menu(menu: ChallengeMenu, to: Audience) -> Outputs:
    words = to.say(
        "🤝 One link gives friends or a class the same hands, and you see how they did.\n"
        "Pick a level for five hands, or send:\n"
        "<code>/challenge 10 hard</code>\n"
        "<code>/challenge 3 3 8 8; 1 5 5 5</code>"
    )
    levels = [
        button(level_title(level, to), MakeChallenge(Choice(hands=5, level=level)))
        for level in Level
    ]
    made = [
        button(f"📊 {to.chat.day(c.made).isoformat()} · {to.hands(len(c.puzzles))}", Results(c.id))
        for c in menu.made
    ]
    yield from to.reply(words, grid(levels, 2) + grid(made, 1))


@view
def _hands_read(read: HandsRead, to: Audience) -> Outputs:
    if bad := [impossible(hand, to) for hand in read.puzzles if not hand.ways]:
        yield from to.reply(lines(*bad, to.say("No challenge was made. Send the list again.")))
    elif to.private:  # a message of its own, so that the link can be passed on without them
        listed = (f"{n}) {numbers(hand.cards)}" for n, hand in enumerate(read.puzzles, 1))
        yield from to.post(lines(*listed))


@view
def _made(made: ChallengeMade, to: Audience) -> Outputs:
    challenge = made.challenge
    url, hands = to.url("dare", challenge.id), to.hands(len(challenge.puzzles))
    words = lines(
        to.say("🤝 The challenge is ready: {hands}, one go each.", hands=hands),
        to.say("Whoever opens this link sees that it is from {name}:", name=name(challenge.maker)),
        url,
    )
    targets = dict.fromkeys(str(puzzle.target) for puzzle in challenge.puzzles)
    dare = to.say("Can you make {target}? I challenge you!", target=to.listed(list(targets)))
    share = share_button(to.say("📣 Share"), url, dare)
    if to.private:
        buttons = [share, _results_button(challenge.id, to)]
    else:
        play = to.link(to.say("▶️ Play it"), "dare", challenge.id)
        buttons = [play, to.link(to.say("📊 Results"), "results", challenge.id)]
    yield from to.reply(words, rows(buttons))


@view
def _invitation(invitation: Invitation, to: Audience) -> Outputs:
    challenge = invitation.challenge
    maker, hands = name(challenge.maker), to.hands(len(challenge.puzzles))
    words = lines(
        to.say("🤝 {name} challenges you: {hands}, one go only.", name=maker, hands=hands),
        to.say("If you play, {name} will see your name and your times.", name=maker),
        to.say("Each hand’s clock runs until you solve it or give up."),
    )
    results = _results_button(challenge.id, to) if challenge.maker.id == to.chat.id else None
    yield from to.post(words, rows([button(to.say("▶️ Play it"), Accept(challenge.id)), results]))


def _tally(times: Sequence[float | None], hands: int, to: Audience) -> str:
    solved = [seconds for seconds in times if seconds is not None]
    return f"{len(solved)}/{hands}" + (f" · {to.seconds(sum(solved))}" if solved else "")


@view
def _over(over: ChallengeOver, to: Audience) -> Outputs:
    tally = _tally([mark.seconds for mark in over.marks], len(over.marks), to)
    words = to.say("🏁 You’ve played this challenge: {result}", result=tally)
    yield from to.post(words, ways_to_play(to))


@view
def _someone_played(news: SomeonePlayed, to: Audience) -> Outputs:
    played = news.played
    words = to.say(
        "🤝 {name} has played your challenge: {result}",
        name=name(played.player),
        result=f"{played.solved}/{played.hands}",
    )
    results = rows([_results_button(played.challenge, to)])
    yield from to.post(words, results, slot=played.challenge, quiet=True)  # a class is thirty


@view
def _results(results: ChallengeResults, to: Audience) -> Outputs:
    if not results.entries:
        yield from to.whisper(to.say("Nobody has played it yet."), True)
        return
    hands = results.challenge.puzzles
    by_hand = [
        f"{numbers(hand.cards)}: {_on_hand([e for e in results.entries if e.number == n], to)}"
        for n, hand in enumerate(hands)
        if any(entry.number == n for entry in results.entries)
    ]
    words = lines(
        to.say("📊 <b>By player</b> (● solved, ○ given up, total time)"),
        *_by_player(results.entries, len(hands), to),
        "",
        to.say("<b>By hand</b> (players who solved it, typical time)"),
        *by_hand,
    )
    refresh = button(to.say("🔄 Refresh"), Results(results.challenge.id))
    yield from to.post(words, rows([refresh]))


def _by_player(entries: Sequence[Entry], hands: int, to: Audience) -> list[str]:
    times: dict[Player, list[float | None]] = defaultdict(list)
    for entry in entries:
        times[entry.player].append(entry.seconds)

    def standing(player: Player) -> tuple[int, float]:
        solved = [seconds for seconds in times[player] if seconds is not None]
        return -len(solved), sum(solved)

    order = sorted(times, key=standing)
    shown = [
        f"{place}. {name(player)} · {_tally(times[player], hands, to)} "
        + "".join("○" if seconds is None else "●" for seconds in times[player])
        for place, player in enumerate(order[:MOST_PLAYERS_SHOWN], 1)
    ]
    more = len(order) - len(shown)
    return [*shown, to.say("…and {n} more", n=more)] if more else shown


def _on_hand(entries: Sequence[Entry], to: Audience) -> str:
    solved = [entry.seconds for entry in entries if entry.seconds is not None]
    return f"{len(solved)}/{len(entries)}" + (f" · {to.seconds(median(solved))}" if solved else "")
