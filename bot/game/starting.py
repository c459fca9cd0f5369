"""How games start: /play and its words, and the links that open a private chat."""

import re
from dataclasses import dataclass, replace

import solver
from bot.game import challenges, lookups, match, run
from bot.game.events import News, Note
from bot.game.hands import Hand
from bot.game.modes import MATCH_MODES, RUN_MODES, daily, mode_words
from bot.game.modes.own import OwnHand
from bot.game.modes.practice import Practice
from bot.game.modes.race import Race
from bot.game.options import Choice, Options
from bot.game.requests import Join
from bot.game.state import Match, Run, Stage
from bot.game.turn import Turn
from bot.game.words import choice


@dataclass(frozen=True)
class StillOn(News):
    match: Match


@dataclass(frozen=True)
class PlayOffer(News):
    """A /play that waited through an outage: the group may have left."""

    words: str


def play(words: str, turn: Turn) -> None:
    defaults = turn.chat.settings.options
    if turn.chat.private:
        defaults = replace(defaults, mode=Practice.name, hands=0)
        if not words.strip() and isinstance(live := turn.game, Run) and live.round:
            turn.emit(run.RunDeal(live, live.round))
            return
    chosen = choice(words, defaults, mode_words(), turn)
    if chosen and turn.chat.private:
        _play_alone(chosen, chosen.options != defaults, turn)
    elif chosen:
        _play_together(chosen, words, turn)


def _play_alone(chosen: Choice, changed: bool, turn: Turn) -> None:
    options = chosen.options
    if options.mode in MATCH_MODES:
        turn.emit(Note.GROUPS_ONLY)
    elif turn.stale and options.mode != Practice.name:  # its clock would run with nobody there
        turn.emit(Note.NO_GAME)
    elif chosen.own:
        if own := _own_hand(chosen, turn):
            run.begin(OwnHand().new(options, turn, (own,)), turn)
    elif new := RUN_MODES[options.mode].open(options, turn):
        run.begin(new, turn, fresh=changed and not new.series)


def _play_together(chosen: Choice, words: str, turn: Turn) -> None:
    options, game = chosen.options, turn.game
    if options.mode in RUN_MODES:
        turn.emit(RUN_MODES[options.mode].open_in_group(turn))
    elif isinstance(game, Match) and game.stage is not Stage.PAUSED:
        turn.emit(StillOn(game) if game.stage is Stage.PLAYING else match.Lobby(game))
    elif turn.stale:
        turn.emit(PlayOffer(words))
    elif turn.chat.settings.starters == "anyone" or turn.permits(Note.ADMINS_ONLY):
        if not chosen.own:
            _start_match(options, None, turn)
        elif own := _own_hand(chosen, turn):
            # A set hand is known to have a way, and only small hands have their ways counted.
            fits = own.count and not MATCH_MODES[options.mode].claims
            _start_match(
                replace(options, hands=1, mode=options.mode if fits else Race.name), own, turn
            )


def _start_match(options: Options, own: Hand | None, turn: Turn) -> None:
    if isinstance(turn.game, Match):
        match.finish(turn.game, turn, quietly=True)
    turn.game = match.start(options, own, turn)


def _own_hand(chosen: Choice, turn: Turn) -> Hand | None:
    asked = lookups.read(chosen.own, chosen.options.target, turn)
    hands = lookups.consult((asked,), turn, lookups.MOST_WAYS_SHOWN) if asked else None
    if hands and not hands[0].ways:
        turn.emit(lookups.Report(hands[0], "verdict"))
    return hands[0] if hands and hands[0].ways else None


def follow(link: str, turn: Turn) -> None:
    """Open what a `t.me/<bot>?start=<link>` button stands for. Anyone can make one up."""
    group = group_of(link)
    match link.split("_") if turn.chat.private else [""]:
        case ["play", mode]:
            play(mode, turn)
        case ["hand", cards, target]:
            play(f"{cards.replace('-', ' ')} ={target}", turn)
        case ["join", _, topic, match_id] if group:
            turn.forward(group, Join(match_id), int(topic), turn.person)
        case ["daily", _, secret] if group:
            _daily_for(group, secret, turn)
        case ["results", challenge]:
            challenges.results(challenge, turn)
        case ["dare", challenge]:
            challenges.invite(challenge, turn)
        case ["solve"]:
            turn.emit(lookups.Misread(solver.HandProblem.EMPTY, ""))
        case _:
            turn.emit(Note.WELCOME if turn.chat.private else Note.GREETING)


def _daily_for(group: int, secret: str, turn: Turn) -> None:
    if not daily.welcome_guest(group, secret, turn):
        turn.emit(Note.STALE_LINK)
        return
    play(daily.Daily.name, turn)
    if isinstance(game := turn.game, Run) and game.options.mode == daily.Daily.name:
        turn.game = replace(game, host=group)


def group_of(link: str) -> int | None:
    """The group whose button this link claims to be."""
    found = re.fullmatch(r"join_(-[0-9]{1,17})_[0-9]{1,9}_[^_]+|daily_(-[0-9]{1,17})_[^_]*", link)
    return int(found[1] or found[2]) if found else None
