"""Challenges: the link, the invitation, and what a player is told between hands and after."""

from collections.abc import Callable
from datetime import datetime, tzinfo

from bot.game.commands.challenge import (
    ChallengeMade,
    ChallengeMenu,
    HandsRead,
    Invitation,
    Listed,
    SomeonePlayed,
)
from bot.game.model.actions import Accept, Action, MakeChallenge, Manage, Results, Retry
from bot.game.model.chat import time_zone
from bot.game.model.history import Challenge
from bot.game.model.options import Choice
from bot.game.model.puzzle import Puzzle
from bot.game.solo.challenge import ChallengeOver, NextHand
from bot.views.audience import Audience
from bot.views.buttons import button, grid, rows
from bot.views.commands.daily import share_button
from bot.views.languages import Words
from bot.views.modes import level_title
from bot.views.notes import ways_to_play
from bot.views.registry import Outputs, view
from bot.views.replies import Button
from bot.views.solutions import impossible
from bot.views.text import escaped, lines, name, numbers, plain
from solver import Level

LONGEST_TITLE = 60
IN_A_BUTTON = 24


def title(challenge: Challenge, zone: tzinfo) -> str:
    """Its name, or else when it was made."""
    made = f"{datetime.fromtimestamp(challenge.made, zone):%Y-%m-%d %H:%M}"
    return escaped(challenge.name, LONGEST_TITLE) if challenge.name else made


def closing(challenge: Challenge, now: float, words: Words) -> str | None:
    if challenge.closes is None:
        return None
    if not challenge.is_open(now):
        return words.say("🔒 This challenge is closed.")
    from babel.dates import format_date

    last = datetime.fromtimestamp(challenge.closes - 1, time_zone(challenge.zone))
    day = format_date(last, "full", words.language)
    return words.say("⏳ Open until the end of {day} ({zone}).", day=day, zone=challenge.zone)


def hand(number: int, puzzle: Puzzle) -> str:
    target = "" if puzzle.target == 24 else f" → {puzzle.target}"
    return f"{number + 1}) {numbers(puzzle.cards)}{target}"


def listed_button(listed: Listed, to: Audience) -> Button:
    challenge = listed.challenge
    made = to.chat.day(challenge.made).isoformat()
    called = plain(escaped(challenge.name, IN_A_BUTTON)) if challenge.name else made
    lock = "" if challenge.is_open(to.now) else " 🔒"
    hands = to.hands(len(challenge.puzzles))
    label = f"{listed.number}. {called} · {hands} · 👥 {listed.players}{lock}"
    return button(label, Results(challenge.id))


def page_buttons(page: int, pages: int, turn_to: Callable[[int], Action]) -> list[Button]:
    near = {page - 1: f"◀️ {page}/{pages}", page + 1: f"{page + 2}/{pages} ▶️"}
    return [button(label, turn_to(other)) for other, label in near.items() if 0 <= other < pages]


def _name_line(challenge_name: str) -> str | None:
    return f"<b>{escaped(challenge_name, LONGEST_TITLE)}</b>" if challenge_name else None


def _results_button(challenge: str, to: Audience) -> Button:
    return button(to.say("📊 Results"), Results(challenge))


@view
def _menu(menu: ChallengeMenu, to: Audience) -> Outputs:
    how = to.say(
        "🤝 One link gives friends or a class the same hands, and you see how they did.\n"
        "Pick a level for five hands, or send:\n"
        "<code>/challenge 10 hard</code>\n"
        "<code>/challenge 3 3 8 8; 1 5 5 5</code>"
    )
    more = to.say(
        "You can add a name and a closing day:\n"
        '<code>/challenge 10 "Week 3" until Friday</code>\n'
        "{results} lists all your challenges.",
        results=to.command("results"),
    )
    levels = [
        button(level_title(level, to), MakeChallenge(Choice(hands=5, level=level)))
        for level in Level
    ]
    made = [listed_button(each, to) for each in menu.latest]
    yield from to.reply(lines(how, more), grid(levels, 2) + grid(made, 1))


@view
def _hands_read(read: HandsRead, to: Audience) -> Outputs:
    if bad := [impossible(puzzle, to) for puzzle in read.puzzles if not puzzle.ways]:
        yield from to.reply(lines(*bad, to.say("No challenge was made. Send the list again.")))
    elif to.private:  # a message of its own, so that the link can be passed on without them
        yield from to.post(lines(*(hand(n, puzzle) for n, puzzle in enumerate(read.puzzles))))


@view
def _made(made: ChallengeMade, to: Audience) -> Outputs:
    challenge = made.challenge
    url, hands = to.url("dare", challenge.id), to.hands(len(challenge.puzzles))
    words = lines(
        to.say("🤝 The challenge is ready: {hands}, one go each.", hands=hands),
        _name_line(challenge.name),
        closing(challenge, to.now, to),
        to.say("Whoever opens this link sees that it is from {name}:", name=name(challenge.maker)),
        url,
    )
    targets = dict.fromkeys(str(puzzle.target) for puzzle in challenge.puzzles)
    dare = to.say("Can you make {target}? I challenge you!", target=to.listed(list(targets)))
    share = share_button(to.say("📣 Share"), url, dare)
    if to.private:
        buttons = [
            share,
            _results_button(challenge.id, to),
            button(to.say("🖨 Print"), Manage(challenge.id, "a4")),
        ]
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
        _name_line(challenge.name),
        closing(challenge, to.now, to),
        to.say(
            "If you play, {name} will see your name, your times, your hints, the answers you try "
            "and any hand you look up.",
            name=maker,
        ),
        to.say("Each hand’s clock runs until you solve it or give up. Rest between hands."),
    )
    results = _results_button(challenge.id, to) if challenge.maker.id == to.chat.id else None
    yield from to.post(words, rows([button(to.say("▶️ Play it"), Accept(challenge.id)), results]))


@view
def _next_hand(news: NextHand, to: Audience) -> Outputs:
    run = news.run
    words = to.say(
        "Hand {n} of {hands} is ready. Its clock starts when you tap.",
        n=run.played + 1,
        hands=len(run.puzzles),
    )
    yield from to.aside(words, rows([button(to.say("▶️ Next hand"), Accept(run.series))]))


@view
def _over(over: ChallengeOver, to: Audience) -> Outputs:
    challenge, solved = over.challenge, [seconds for seconds in over.times if seconds is not None]
    hands = len(challenge.puzzles)
    tally = f"{len(solved)}/{hands}" + (f" · {to.seconds(sum(solved))}" if solved else "")
    words = lines(
        to.say("🔒 This challenge is closed.") if len(over.times) < hands else None,
        to.say("🏁 You’ve played this challenge: {result}", result=tally) if over.began else None,
    )
    retry = button(to.say("🔁 Retry the hands you missed"), Retry(challenge.id))
    missed = over.began and len(solved) < hands
    yield from to.post(words, rows([retry if missed else None]) + ways_to_play(to))


@view
def _someone_played(news: SomeonePlayed, to: Audience) -> Outputs:
    played = news.played
    words = to.say(
        "🤝 {name} has played your challenge: {result}",
        name=name(played.player),
        result=f"{played.solved}/{played.hands}",
    )
    words = lines(words, _name_line(played.name))
    results = rows([_results_button(played.challenge, to)])
    yield from to.post(words, results, slot=played.challenge, quiet=True)  # a class is thirty
