"""Where puzzles come from: drawing fresh hands, and studying given ones."""

from dataclasses import dataclass, replace
from random import Random

import solver
from bot.game.model.actions import Alarm
from bot.game.model.chat import Chat
from bot.game.model.context import Context
from bot.game.model.events import Deferred, Note, Refused, Search
from bot.game.model.options import KIDS, HouseRules, Options
from bot.game.model.puzzle import Cards, Found, Job, Puzzle, Weight
from solver import Level

RECENT_HANDS = 100
WAYS_TO_FIND = (3, 8)  # where every way is looked for
SEVERAL = 4  # ways, so that one is left after a few answers in the open
TRAP_CHANCE = 0.3


@dataclass(frozen=True)
class Study(Job):
    """Find out about given hands."""

    puzzles: tuple[Puzzle, ...]
    keep: int = 1  # how many ways to write out

    @property
    def weight(self) -> Weight:
        if not all(is_small(puzzle.cards, puzzle.rules) for puzzle in self.puzzles):
            return Weight.BIG
        size = max(len(puzzle.cards) for puzzle in self.puzzles)
        return Weight.LIGHT if size <= 4 and len(self.puzzles) <= 5 else Weight.MEDIUM

    def run(self) -> Found:
        return Found(tuple(_with_closest(study(each, self.keep)) for each in self.puzzles))


@dataclass(frozen=True)
class Draw(Job):
    """Find fresh hands that fit the options."""

    options: Options
    seed: int
    count: int = 1
    avoid: tuple[str, ...] = ()  # keys, oldest first
    ways: tuple[int, int] | None = None  # fewest and most, which are then all written out
    several_ways: bool = False  # if there are such hands
    possible: bool = True  # if every hand has a way, one of those will do
    any_level: bool = False  # whether another level will do if this one has no hands

    @property
    def weight(self) -> Weight:
        o = self.options
        usual = (
            o.level is None if o.rules is HouseRules.COUNTDOWN else o.size <= 4 and o.target == 24
        )
        return Weight.LIGHT if usual and self.count == 1 and not self.ways else Weight.MEDIUM

    def run(self) -> Found:
        rng, seen = Random(self.seed), [tuple(map(int, cards.split())) for cards in self.avoid]
        try:
            drawn = [self._one(rng, seen) for _ in range(self.count)]
        except solver.NoHands as none:
            easier = self._next_best()
            return easier.run() if easier else Found(cut_short=isinstance(none, solver.CutShort))
        return Found(tuple(study(puzzle, self.ways[1] if self.ways else 1) for puzzle in drawn))

    def _next_best(self) -> "Draw | None":
        if self.several_ways:
            return replace(self, several_ways=False)
        if not self.possible:
            return replace(self, possible=True)
        if self.any_level and self.options.level:
            return replace(self, options=replace(self.options, level=None))
        return None

    def _one(self, rng: Random, seen: list[Cards]) -> Puzzle:
        o = self.options
        if o.rules is not HouseRules.COUNTDOWN:
            seen.append(self._least_recent(rng, seen))
            return Puzzle(seen[-1], o.target, rules=o.rules, kids=o.level == KIDS)
        if self.ways:  # six tiles have far too many
            raise solver.NoHands
        level = Level.EASY if o.level == KIDS else o.level
        hand = solver.deal_countdown(rng, level=level, possible=self.possible)
        return Puzzle(hand.cards, hand.target, rules=o.rules)

    def _least_recent(self, rng: Random, seen: list[Cards]) -> Cards:
        o, ways = self.options, self.ways or ((SEVERAL, 10_000) if self.several_ways else None)
        cards = solver.deal(
            rng,
            deck=o.deck,
            size=o.size,
            target=o.target,
            level=None if o.level == KIDS else o.level,
            kids=o.level == KIDS,
            rules=o.rules.for_solver,
            ways=range(ways[0], ways[1] + 1) if ways else None,
            possible=self.possible,
            avoid=set(seen),
        )
        if cards in seen and self.several_ways:  # a new hand matters more
            return replace(self, several_ways=False)._least_recent(rng, seen)
        if cards in seen and len(seen) > 1:
            return self._least_recent(rng, seen[len(seen) // 2 :])
        return cards


def study(puzzle: Puzzle, keep: int = 1) -> Puzzle:
    cards, target, rules = puzzle.cards, puzzle.target, puzzle.rules.for_solver
    if len(cards) > solver.MAX_WAYS_CARDS:
        way = solver.solve(cards, target, rules=rules)
        return replace(puzzle, ways=(way,) if way else ())
    ways = solver.solutions(cards, target, rules=rules)
    if puzzle.kids and (gentle := solver.gentle_way(cards, target, rules=rules)):
        ways = [gentle, *(way for way in ways if not solver.same(way, gentle))]
    level = solver.level(cards, target, rules=rules) if ways else None
    return replace(puzzle, ways=tuple(ways[:keep]), count=len(ways), level=level)


def _with_closest(puzzle: Puzzle) -> Puzzle:
    if puzzle.ways or len(puzzle.cards) > solver.MAX_CLOSEST_CARDS:
        return puzzle
    rules = puzzle.rules.for_solver
    closest = solver.closest(puzzle.cards, puzzle.target, rules=rules, whole_value=True)
    return replace(puzzle, closest=closest)


def draw(options: Options, ctx: Context) -> Draw:
    return Draw(options, ctx.rng.getrandbits(32), avoid=ctx.chat.recent)


def with_traps(draw: Draw, ctx: Context) -> Draw:
    return replace(draw, possible=ctx.rng.random() >= TRAP_CHANCE)


def remembering(chat: Chat, puzzle: Puzzle) -> Chat:
    return replace(chat, recent=(*chat.recent, puzzle.key)[-RECENT_HANDS:])


def find(job: Job, ctx: Context, cue: str | None = None) -> tuple[Puzzle, ...]:
    """The job's puzzles, or a refusal if there are none.

    A long job defers the request. With a game's `cue`, it is that game's alarm that comes back.
    """
    found = ctx.request.found if cue is None or ctx.request.action == Alarm(cue) else None
    if found is None and job.weight is not Weight.LIGHT:
        raise Deferred(Search(job, ctx.alarm(cue, ctx.now) if cue else ctx.request))
    found = found or job.run()
    if found.puzzles:
        return found.puzzles
    if found.busy:
        raise Refused(Note.BUSY)
    raise Refused(Note.SEARCH_CUT_SHORT if found.cut_short else Note.NO_HANDS)


def is_small(cards: Cards, rules: HouseRules) -> bool:
    """Whether a hand is always solved in a moment, so that a challenge may hold many."""
    return len(cards) <= (6 if rules is HouseRules.COUNTDOWN else solver.MAX_WAYS_CARDS)
