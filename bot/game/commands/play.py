"""How games start: /play, and the links that open a private chat."""

import re
from dataclasses import dataclass, replace

import solver
from bot.game import dealing
from bot.game.commands import challenge, daily, lookup, results, sheet
from bot.game.match import flow as match_flow
from bot.game.match.mode import Match, Stage
from bot.game.match.party import Party
from bot.game.match.race import Race
from bot.game.model.actions import Export, Join, ListChallenges, Results
from bot.game.model.context import Context
from bot.game.model.events import Events, News, Note, Refused
from bot.game.model.options import Choice, HouseRules
from bot.game.model.puzzle import Puzzle
from bot.game.modes import MATCH_MODES, MODE_NAMES, SOLO_MODES
from bot.game.solo import flow as solo_flow
from bot.game.solo.mode import Run
from bot.game.solo.own import OwnHand
from bot.game.solo.practice import Practice


@dataclass(frozen=True)
class StillOn(News):
    match: Match


@dataclass(frozen=True)
class PlayOffer(News):
    """A /play that waited through an outage: the group may have left."""

    choice: Choice


@dataclass(frozen=True)
class NotAnOption(News):
    word: str
    after: str  # the command


def play(choice: Choice, ctx: Context) -> Events:
    return _alone(choice, ctx) if ctx.chat.private else _together(choice, ctx)


def _alone(choice: Choice, ctx: Context) -> Events:
    options = choice.over(replace(ctx.chat.settings.options, mode=Practice.name, hands=0))
    live = ctx.game
    if choice == Choice() and isinstance(live, Run) and live.round and live.is_current(ctx):
        yield solo_flow.RunDeal(live)
    elif options.mode not in SOLO_MODES or choice.teams:
        yield Note.GROUPS_ONLY
    elif ctx.stale and SOLO_MODES[options.mode].timed:
        yield Note.NO_GAME
    elif choice.own:
        asked = lookup.read(choice.own, options)
        yield from lookup.note((asked,), ctx)
        run = OwnHand.new(replace(options, hands=1), ctx, puzzle=_playable(asked, ctx))
        yield from solo_flow.begin(run, ctx)
    else:
        yield from solo_flow.begin(SOLO_MODES[options.mode].open(options, ctx), ctx)


def _together(choice: Choice, ctx: Context) -> Events:
    mode, live = choice.mode or ctx.chat.settings.options.mode, ctx.game
    if mode not in MATCH_MODES:
        yield from SOLO_MODES[mode].offer_to_group(ctx)
    elif isinstance(live, Match) and live.stage is not Stage.PAUSED:
        yield StillOn(live) if live.stage is Stage.PLAYING else match_flow.Lobby(live)
    elif ctx.stale:
        yield PlayOffer(choice)
    elif isinstance(live, Match) and live.then == "pause":  # on purpose, so it is not thrown away
        yield match_flow.Paused(live)
    else:
        yield from _start_match(MATCH_MODES[mode], choice, ctx)


def _start_match(mode: type[Match], choice: Choice, ctx: Context) -> Events:
    if ctx.chat.settings.starters != "anyone":
        ctx.require_admin(Note.ADMINS_ONLY)
    usual, own = ctx.chat.settings.options, None
    options = choice.over(usual)
    if choice.own:
        asked = lookup.read(choice.own, options)
        yield from lookup.note((asked,), ctx)
        own = _playable(asked, ctx)
        mode = mode if mode.suits(own) else Race
        # If the hand is spoiled, another is dealt. Only the chat's settings surely have one.
        options = replace(usual, mode=mode.name, hands=1, seconds=options.seconds)
    if options.teams and not mode.keeps_ways:  # in the others, a few quick players take all
        if choice.mode:
            raise Refused(Note.TEAMS_NEED_EVERYONE)
        mode, options = Party, replace(options, mode=Party.name)
    if isinstance(ctx.game, Match):
        yield from match_flow.finish(ctx.game, ctx, quietly=True)  # its standings have been shown
    yield from match_flow.start(mode, options, own, ctx)


def _playable(asked: Puzzle, ctx: Context) -> Puzzle:
    (puzzle,) = dealing.find(dealing.Study((asked,), lookup.MOST_WAYS_SHOWN), ctx)
    if not puzzle.ways:
        raise Refused(lookup.Solution(puzzle))
    return puzzle


def follow(link: str, ctx: Context) -> Events:
    """Open what a `t.me/<bot>?start=<link>` button stands for. Anyone can make one up."""
    group = group_of(link)
    match link.split("_") if ctx.chat.private else [""]:
        case ["play", mode] if mode in MODE_NAMES:
            yield from play(Choice(mode=mode), ctx)
        case ["hand", cards, target]:
            own = f"{cards.replace('-', ' ')} = {target}"
            yield from play(Choice(rules=HouseRules.USUAL, own=own), ctx)
        case ["join", _, topic, match_id] if group:
            yield ctx.tell(group, Join(match_id), int(topic), ctx.person)
        case ["daily", _, secret] if group:
            yield from daily.play_for(group, secret, ctx)
        case ["results", id]:
            yield from results.show(Results(id), ctx)
        case ["results"]:
            yield from results.list_all(ListChallenges(), ctx)
        case ["export"]:
            yield from results.export(Export(), ctx)
        case ["sheet"]:
            yield sheet.SheetHelp()
        case ["dare", id]:
            yield from challenge.invite(id, ctx)
        case ["solve"]:
            yield lookup.Misread(solver.HandProblem.EMPTY, "")
        case _:
            yield Note.WELCOME if ctx.chat.private else Note.GREETING


def group_of(link: str) -> int | None:
    """The group whose button this link claims to be."""
    found = re.fullmatch(r"join_(-[0-9]{1,17})_[0-9]{1,9}_[^_]+|daily_(-[0-9]{1,17})_[^_]*", link)
    return int(found[1] or found[2]) if found else None
