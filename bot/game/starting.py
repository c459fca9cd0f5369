"""How games start: /play and its words, and the links that open a private chat."""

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
    elif not turn.chat.settings.admins_start or turn.permits(Note.ADMINS_ONLY):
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
    match link.split("_") if turn.chat.private else [""]:
        case ["play", mode]:
            play(mode, turn)
        case ["hand", cards, target]:
            play(f"{cards.replace('-', ' ')} ={target}", turn)
        case ["join", chat, topic, match_id] if _is_group(chat) and _is_id(topic):
            turn.forward(int(chat), Join(match_id), int(topic), turn.person)
        case ["daily", chat, secret] if _is_group(chat):
            daily.welcome_guest(int(chat), secret, turn)
            play(daily.Daily.name, turn)
        case ["dare", challenge]:
            challenges.invite(challenge, turn)
        case ["solve"]:
            turn.emit(lookups.Misread(solver.HandProblem.EMPTY, ""))
        case _:
            turn.emit(Note.WELCOME if turn.chat.private else Note.GREETING)


def _is_group(text: str) -> bool:
    return text.startswith("-") and _is_id(text[1:], digits=17)


def _is_id(text: str, digits: int = 9) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= digits
