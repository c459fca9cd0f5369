"""Where puzzles come from: drawing fresh hands, and studying given ones."""

from dataclasses import dataclass, replace
from random import Random

import solver
from bot.game.model.actions import Alarm
from bot.game.model.chat import Chat
from bot.game.model.context import Context
from bot.game.model.events import Deferred, Note, Refused, Search
from bot.game.model.options import Options
from bot.game.model.puzzle import Cards, Found, Job, Puzzle, Weight

RECENT_HANDS = 100


@dataclass(frozen=True)
class Study(Job):
    """Find out about given hands."""

    puzzles: tuple[Puzzle, ...]
    keep: int = 1  # how many ways to write out

    @property
    def weight(self) -> Weight:
        size = max(len(puzzle.cards) for puzzle in self.puzzles)
        if size > solver.MAX_WAYS_CARDS:
            return Weight.BIG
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
    ways: tuple[int, int] | None = None  # fewest and most
    possible: bool = True  # if every hand has a way, one of those will do
    any_level: bool = False  # whether another level will do if this one has no hands

    @property
    def weight(self) -> Weight:
        usual = (self.options.size, self.options.target, self.count) == (4, 24, 1)
        return Weight.LIGHT if usual and not self.ways else Weight.MEDIUM

    def run(self) -> Found:
        rng = Random(self.seed)
        seen = [tuple(map(int, cards.split())) for cards in self.avoid]
        try:
            for _ in range(self.count):
                seen.append(self._least_recent(rng, seen))
        except solver.NoHands as none:
            easier = self._next_best()
            return easier.run() if easier else Found(cut_short=isinstance(none, solver.CutShort))
        keep = self.ways[1] if self.ways else 1
        drawn = (Puzzle(cards, self.options.target) for cards in seen[-self.count :])
        return Found(tuple(study(puzzle, keep) for puzzle in drawn))

    def _next_best(self) -> "Draw | None":
        if not self.possible:
            return replace(self, possible=True)
        if self.any_level and self.options.level:
            return replace(self, options=replace(self.options, level=None))
        return None

    def _least_recent(self, rng: Random, seen: list[Cards]) -> Cards:
        cards = solver.deal(
            rng,
            deck=self.options.deck,
            size=self.options.size,
            target=self.options.target,
            level=self.options.level,
            ways=range(self.ways[0], self.ways[1] + 1) if self.ways else None,
            possible=self.possible,
            avoid=set(seen),
        )
        if cards in seen and len(seen) > 1:
            return self._least_recent(rng, seen[len(seen) // 2 :])
        return cards


def study(puzzle: Puzzle, keep: int = 1) -> Puzzle:
    cards, target = puzzle.cards, puzzle.target
    if len(cards) > solver.MAX_WAYS_CARDS:
        way = solver.solve(cards, target)
        return Puzzle(cards, target, (way,) if way else ())
    ways = solver.solutions(cards, target)
    level = solver.level(cards, target) if ways else None
    return Puzzle(cards, target, tuple(ways[:keep]), len(ways), level)


def _with_closest(puzzle: Puzzle) -> Puzzle:
    if puzzle.ways or len(puzzle.cards) > solver.MAX_CLOSEST_CARDS:
        return puzzle
    return replace(puzzle, closest=solver.closest(puzzle.cards, puzzle.target))


def draw(options: Options, ctx: Context) -> Draw:
    return Draw(options, ctx.rng.getrandbits(32), avoid=ctx.chat.recent)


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
