"""One chat's unsent replies: which goes next, and which are replaced, merged or dropped."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.tg.outbound.budgets import Budget
from bot.views import text
from bot.views.replies import Kind, Reply

LANE_HOLDS = 200
MERGED_LINES = 20
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}

Place = tuple[float, int, int]  # in one of the sender's queues: (time or rank, ticket, chat)


@dataclass(eq=False)
class Letter:
    """A reply, and the outbox rows that are done once it is."""

    reply: Reply
    rows: list[int]
    asker: int | None = None  # whose share of a group's budget it spends
    failures: int = 0
    withdrawn: bool = False  # while it was on its way, so it gets no second try


class Lane:
    def __init__(self, budget: Budget, drop: Callable[[Letter], None]) -> None:
        self.budget = budget
        self.sending: Letter | None = None  # one at a time, to keep the order
        self.paused_until = 0.0
        self.place: Place | None = None
        self._drop = drop
        self._letters: list[Letter] = []

    def add(self, letter: Letter, now: float) -> None:
        if earlier := self._in_slot(letter.reply.slot):
            self._letters.remove(earlier)
            letter = self._in_place_of(earlier, letter)
        self._letters.append(letter)
        if len(self._letters) > LANE_HOLDS:
            least = max(self._letters, key=self._claim(now))
            self._letters.remove(least)
            self._drop(least)

    def withdraw(self, slots: tuple[str, ...]) -> None:
        if self.sending and self.sending.reply.slot in slots:
            self.sending.withdrawn = True
        for letter in filter(None, map(self._in_slot, slots)):
            self._letters.remove(letter)
            self._drop(letter)

    def next(self, now: float) -> Letter | None:
        if not self._letters:
            return None
        return min(self._letters, key=self._claim(now))

    def take(self, letter: Letter) -> None:
        self._letters.remove(letter)
        self.sending = letter

    def put_back(self, letter: Letter) -> None:
        """Return a letter to the front, unless it has been overtaken meanwhile."""
        if letter.withdrawn:
            self._drop(letter)
        elif later := self._in_slot(letter.reply.slot):
            self._letters[self._letters.index(later)] = self._in_place_of(letter, later)
        else:
            self._letters.insert(0, letter)

    def empty(self) -> list[Letter]:
        letters, self._letters = self._letters, []
        return letters

    def is_busy(self) -> bool:
        return bool(self._letters or self.sending)

    def is_idle(self, now: float) -> bool:
        return not self.is_busy() and self.paused_until <= now and self.budget.is_fresh(now)

    def _claim(self, now: float) -> Callable[[Letter], tuple[bool, int]]:
        """Lower goes first. Whoever has had their share lets everything else pass."""
        served = self.budget.well_served(now)
        return lambda letter: (letter.asker in served, rank(letter.reply))

    def _in_slot(self, slot: str | None) -> Letter | None:
        return next((each for each in self._letters if slot and each.reply.slot == slot), None)

    def _in_place_of(self, earlier: Letter, later: Letter) -> Letter:
        if later.reply.kind is not Kind.VERDICT:
            self._drop(earlier)
            return later
        merged = _merged(earlier.reply, later.reply)
        return Letter(merged, earlier.rows + later.rows, failures=earlier.failures)


def rank(reply: Reply) -> int:
    """Lower goes first. A private chat is a conversation, so there only edits give way."""
    if reply.chat > 0:
        return _RANKS[Kind.VERDICT if reply.edit else Kind.ANSWER]
    return _RANKS[reply.kind]


def _merged(earlier: Reply, later: Reply) -> Reply:
    """The latest lines that fit in one message."""
    lines = list(dict.fromkeys(f"{earlier.text}\n{later.text}".split("\n")))[-MERGED_LINES:]
    while text.length("\n".join(lines)) > text.MESSAGE_LENGTH:
        del lines[0]
    return replace(later, text="\n".join(lines), reply_to=None)
