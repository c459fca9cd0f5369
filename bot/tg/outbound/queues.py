"""One chat's unsent replies: which goes next, and which are replaced, merged or dropped."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.tg.outbound.budgets import Budget
from bot.views import text
from bot.views.replies import Kind, Reply

QUEUE_HOLDS = 200
MERGED_LINES = 20
UPDATED_FOR = 600  # seconds: the longest hand or lobby
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}

Place = tuple[float, int, int]  # in one of the sender's heaps: (time or rank, ticket, chat)


@dataclass(eq=False)
class Unsent:
    """A reply, and the outbox rows that are done once it is."""

    reply: Reply
    rows: list[int]
    asker: int | None = None  # whose share of a group's budget it spends
    failures: int = 0
    timed_out: bool = False  # once, so it may have arrived already
    withdrawn: bool = False  # while it was on its way, so it gets no second try


class ChatQueue:
    def __init__(self, budget: Budget, drop: Callable[[Unsent], None]) -> None:
        self.budget = budget
        self.sending: Unsent | None = None  # one at a time, to keep the order
        self.paused_until = 0.0
        self.place: Place | None = None
        self.posted: dict[str, tuple[int, float]] = {}  # by slot: a message to update, and when
        self._drop = drop
        self._waiting: list[Unsent] = []

    def add(self, unsent: Unsent, now: float) -> None:
        if earlier := self._in_slot(unsent.reply.slot):
            self._waiting.remove(earlier)
            unsent = self._in_place_of(earlier, unsent)
        self._waiting.append(unsent)
        if len(self._waiting) > QUEUE_HOLDS:
            least = max(self._waiting, key=self._claim(now))
            self._waiting.remove(least)
            self._drop(least)

    def withdraw(self, slots: tuple[str, ...]) -> None:
        self.posted = {slot: each for slot, each in self.posted.items() if slot not in slots}
        if self.sending and self.sending.reply.slot in slots:
            self.sending.withdrawn = True
        for unsent in filter(None, map(self._in_slot, slots)):
            self._waiting.remove(unsent)
            self._drop(unsent)

    def next(self, now: float) -> Unsent | None:
        if not self._waiting:
            return None
        return min(self._waiting, key=self._claim(now))

    def take(self, unsent: Unsent) -> None:
        self._waiting.remove(unsent)
        self.sending = unsent

    def as_it_goes(self, reply: Reply) -> Reply:
        """An update is an edit once there is a message in its slot. A restart forgets which."""
        posted = self.posted.get(reply.slot or "") if reply.updates else None
        return replace(reply, edit=posted[0]) if posted else reply

    def put_back(self, unsent: Unsent) -> None:
        """Return a reply to the front, unless it has been overtaken meanwhile."""
        if unsent.withdrawn:
            self._drop(unsent)
        elif later := self._in_slot(unsent.reply.slot):
            self._waiting[self._waiting.index(later)] = self._in_place_of(unsent, later)
        else:
            self._waiting.insert(0, unsent)

    def empty(self) -> list[Unsent]:
        waiting, self._waiting = self._waiting, []
        return waiting

    def is_busy(self) -> bool:
        return bool(self._waiting or self.sending)

    def is_idle(self, now: float) -> bool:
        updated = any(now - at < UPDATED_FOR for _, at in self.posted.values())
        return (
            not (self.is_busy() or updated)
            and self.paused_until <= now
            and self.budget.is_fresh(now)
        )

    def _claim(self, now: float) -> Callable[[Unsent], tuple[bool, int]]:
        """Lower goes first. Whoever has had their share lets everything else pass."""
        served = self.budget.well_served(now)
        return lambda unsent: (unsent.asker in served, rank(unsent.reply))

    def _in_slot(self, slot: str | None) -> Unsent | None:
        return next((each for each in self._waiting if slot and each.reply.slot == slot), None)

    def _in_place_of(self, earlier: Unsent, later: Unsent) -> Unsent:
        if later.reply.kind is not Kind.VERDICT or later.reply.updates:
            self._drop(earlier)
            return later
        merged = _merged(earlier.reply, later.reply)
        return Unsent(merged, earlier.rows + later.rows, failures=earlier.failures)


def rank(reply: Reply) -> int:
    """Lower goes first. A private chat is a conversation, so there only edits give way."""
    if reply.chat > 0 and reply.kind is not Kind.POST:
        return _RANKS[Kind.VERDICT if reply.edit else Kind.RESPONSE]
    return _RANKS[reply.kind]


def _merged(earlier: Reply, later: Reply) -> Reply:
    """The latest lines that fit in one message."""
    lines = list(dict.fromkeys(f"{earlier.text}\n{later.text}".split("\n")))[-MERGED_LINES:]
    while text.length("\n".join(lines)) > text.MESSAGE_LENGTH:
        del lines[0]
    return replace(later, text="\n".join(lines), reply_to=None)
