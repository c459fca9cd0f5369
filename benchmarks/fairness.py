"""Twelve players of very different speeds play 200 matches of party, and of race.

    python -m benchmarks.fairness [--matches N] [--seed N]

The rules are the real ones, with the usual settings. The players are a model:

- Their typical times are 5, 10, ... 60 s: the median on a medium hand. An easy hand takes 0.7 times
  as long, a hard one 1.5 and an expert one 2.2. Each time is log-normal about that, with σ = 0.5.
- Each finds a hand's nth most natural way with a chance in proportion to 1/n.
- Those of 15, 35 and 55 s answer in the open, and the rest in secret.
- Those of 25, 40 and 50 s copy a way 5 s after it is in the open, unless they have solved the hand.
- One time in four, a player who is still stuck after 40 s takes both hints, and halves the wait.
- Nobody answers wrongly or passes, so a slow player is not waited for before their first solve.
"""

import argparse
import heapq
from collections import Counter
from dataclasses import dataclass, field
from random import Random
from statistics import fmean

from bot.game.match.flow import HandOver, MatchOver
from bot.game.model.actions import Hint
from solver import Level
from tests.game.table import Table

PLAYERS = range(5, 61, 5)  # each is known by their typical time
STRONGEST, MIDDLING, SLOWEST = 5, 30, 60
SLOWER = {Level.EASY: 0.7, Level.MEDIUM: 1, Level.HARD: 1.5, Level.EXPERT: 2.2}
SPREAD = 0.5
IN_THE_OPEN, COPIERS, COPYING_TAKES = (15, 35, 55), (25, 40, 50), 5
STUCK_AFTER, TAKES_HINTS = 40, 0.25
HINTS = ""


def plans(table, rng):
    """When each player does what, in seconds from the deal: a way, or HINTS."""
    ways, slower = table.ways, SLOWER[table.game.round.puzzle.level]
    for player in PLAYERS:
        seconds = player * slower * rng.lognormvariate(0, SPREAD)
        if seconds > STUCK_AFTER and rng.random() < TAKES_HINTS:
            yield STUCK_AFTER, player, HINTS
            seconds = (STUCK_AFTER + seconds) / 2
        (way,) = rng.choices(ways, [1 / n for n in range(1, len(ways) + 1)])
        yield seconds, player, way


def play_hand(table, rng):
    dealt, cue, moves, done = table.now, table.game.cue, sorted(plans(table, rng)), set()
    while table.game.cue == cue:
        seconds, player, way = heapq.heappop(moves) if moves else (1000, None, None)
        table.wait(min(dealt + seconds, table.game.round.deadline) - table.now)
        if table.game.cue != cue or player in done:
            continue
        if way == HINTS:
            for _ in range(2):
                table.does(player, Hint(), secret=True)
            continue
        table.answers(player, way, secret=player not in IN_THE_OPEN)
        done.add(player)
        for copier in COPIERS if player in IN_THE_OPEN else ():
            heapq.heappush(moves, (seconds + COPYING_TAKES, copier, way))


@dataclass
class Season:
    rosters: list = field(default_factory=list)
    rounds: list = field(default_factory=list)


def season(matches, seed, rated=True, **choice):
    table, rng, played = Table(seed=seed), Random(seed), Season()
    for _ in range(matches):
        table.play(**choice)
        while table.game:
            play_hand(table, rng) if table.game.round else table.wait(1)
        played.rosters.append(table.last(MatchOver).match.roster)
        played.rounds += [news.round for news in table.news if isinstance(news, HandOver)]
        table.news.clear()
        table.history.rated = table.history.rated if rated else {}
    return played


def points(roster):
    return Counter({id: member.points for id, member in roster.members.items()})


def copying(rounds):
    """The hands on which somebody copied, and those on which it paid as well as solving."""
    copied = paid = 0
    for round in rounds:
        copies = [award.points for award in round.awards if round.is_copy(award.find)]
        solves = [award.points for award in round.awards if not round.is_copy(award.find)]
        copied += bool(copies)
        paid += bool(copies) and max(copies) >= min(solves)
    return copied, paid


def strongest_wins(roster):
    averages, side = roster.averages(), roster.members[STRONGEST].side
    return averages[side] > averages.get(1 - side, 0)


def strongest_would_win(roster):
    """Race has no teams, so the sides are picked in turn by speed: A, B, B, A, A, B..."""
    scores = [points(roster)[player] for player in PLAYERS]
    return 2 * sum(score for n, score in enumerate(scores) if n % 4 in (0, 3)) > sum(scores)


def report(mode, matches, seed):
    """Returns whether the targets are met."""
    played = season(matches, seed, mode=mode)
    scores = [points(roster) for roster in played.rosters]
    share = fmean(each[MIDDLING] / max(each.values()) for each in scores)
    slowest = fmean(each[SLOWEST] > 0 for each in scores)
    copied, paid = copying(played.rounds)
    print(f"{mode}, {matches} matches")
    print("  points a match:", *(f"{p} s {fmean(s[p] for s in scores):.1f}," for p in PLAYERS))
    print(f"  the player of {MIDDLING} s has {share:.0%} of the winner's points")
    print(f"  the slowest scores in {slowest:.1%} of matches")
    print(f"  a copy earned as much as a solve on {paid} of the {copied} hands with one")
    if mode == "race":
        wins = fmean(map(strongest_would_win, played.rosters))
        print(f"  with sides picked by speed, the strongest player's would win {wins:.1%}")
    else:
        wins, unrated = (
            fmean(map(strongest_wins, season(matches, seed, rated, mode=mode, teams=True).rosters))
            for rated in (True, False)
        )
        print(f"  the strongest player's team wins {wins:.1%}; with no ratings yet, {unrated:.1%}")
    return share >= 0.5 and slowest >= 0.8 and not paid and wins <= 0.65


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--matches", type=int, default=200)
    parser.add_argument("--seed", type=int, default=24)
    given = parser.parse_args()
    met = report("party", given.matches, given.seed)
    report("race", given.matches, given.seed)
    raise SystemExit(0 if met else 1)


if __name__ == "__main__":
    main()
