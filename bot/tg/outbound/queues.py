"""One chat's unsent replies: which goes next, and which are replaced, merged or dropped."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.game.match.flow import BETWEEN_HANDS
from bot.tg.outbound.budgets import Budget
from bot.views import text
from bot.views.replies import Kind, Reply

QUEUE_HOLDS = 200
MERGED_LINES = 20
UPDATED_FOR = 600  # seconds: the longest hand or lobby
HELD_FOR = BETWEEN_HANDS + 1  # seconds that a result may wait for a deal to carry it
CAPTION_LENGTH = 1024
RANKS = {kind: rank for rank, kind in enumerate(Kind)}
_URGENT = (Kind.RESULT, Kind.DEAL)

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
    held_until: float | None = None  # for a result that is to share the next deal's message


class ChatQueue:
    def __init__(self, budget: Budget, drop: Callable[[Unsent], None]) -> None:
        self.budget = budget
        self.sending: Unsent | None = None  # one at a time, to keep the order
        self.paused_until = 0.0
        self.place: Place | None = None
        self._carried: Unsent | None = None  # by the deal being sent; until that is done, it waits
        self._posted: dict[str, tuple[int, float]] = {}  # by slot: a message to update, and when
        self._drop = drop
        self._waiting: list[Unsent] = []

    def add(self, unsent: Unsent, now: float) -> None:
        if earlier := self._in_slot(unsent.reply.slot):
            self._waiting.remove(earlier)
            unsent = self._in_place_of(earlier, unsent)
        if self._is_first_update(unsent.reply):  # which is news, where an edit only adds to it
            unsent.reply = replace(unsent.reply, kind=Kind.RESPONSE)
        if unsent.reply.kind in _URGENT:
            self._hold_or_release(unsent, now)
        self._waiting.append(unsent)
        if len(self._waiting) > QUEUE_HOLDS:
            least = max(self._waiting, key=self._claim(now))
            self._waiting.remove(least)
            self._drop(least)

    def withdraw(self, slots: tuple[str, ...]) -> None:
        self._posted = {slot: each for slot, each in self._posted.items() if slot not in slots}
        if self.sending and self.sending.reply.slot in slots:
            self.sending.withdrawn = True
        for unsent in filter(None, map(self._in_slot, slots)):
            self._waiting.remove(unsent)
            self._drop(unsent)

    def prune(self, now: float) -> None:
        """Drop what there is no point in sending any more. `now` is the time of day."""
        for unsent in [each for each in self._waiting if self._is_pointless(each.reply, now)]:
            self._waiting.remove(unsent)
            self._drop(unsent)

    def next(self, now: float) -> Unsent | None:
        if not self._waiting:
            return None
        first = min(self._waiting, key=self._claim(now))
        return self._deal_to_carry(first) or first

    def ready(self, unsent: Unsent, now: float) -> float:
        budgeted = self.budget.ready(unsent.reply, unsent.asker, now)
        return max(budgeted, self.paused_until, unsent.held_until or now)

    def take(self, unsent: Unsent) -> None:
        self._carried = next((r for r in self._waiting if self._deal_to_carry(r) is unsent), None)
        self._waiting.remove(unsent)
        self.sending = unsent

    def as_it_goes(self, reply: Reply) -> Reply:
        """An update is an edit once there is a message in its slot. A restart forgets which."""
        if self._carried:
            return replace(reply, text=_together(self._carried.reply, reply))
        posted = self._posted.get(reply.slot or "") if reply.updates else None
        return replace(reply, edit=posted[0]) if posted else reply

    def delivered(self, unsent: Unsent, message: int, now: float) -> None:
        reply = unsent.reply
        if reply.updates and reply.slot and not unsent.withdrawn:
            self._posted = {
                s: each for s, each in self._posted.items() if now - each[1] < UPDATED_FOR
            }
            self._posted[reply.slot] = message, now
        if self._carried and self._carried in self._waiting:
            self._waiting.remove(self._carried)
            self._drop(self._carried)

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
        updated = any(now - at < UPDATED_FOR for _, at in self._posted.values())
        return (
            not (self.is_busy() or updated)
            and self.paused_until <= now
            and self.budget.is_fresh(now)
        )

    def _is_first_update(self, reply: Reply) -> bool:
        sending = self.sending and self.sending.reply.slot == reply.slot
        return reply.updates and not (sending or reply.slot in self._posted)

    def _is_pointless(self, reply: Reply, now: float) -> bool:
        if reply.final:
            return reply.slot not in self._posted
        return reply.kind is Kind.EPHEMERAL and reply.is_expired(now)

    def _hold_or_release(self, new: Unsent, now: float) -> None:
        """A held result waits until the deal has come, or something else that must not wait."""
        for held in self._waiting:
            held.held_until = held.held_until and now
        if (
            self.budget.is_short(new.reply, now)
            and text.length(new.reply.text) < CAPTION_LENGTH / 2
        ):
            new.held_until = now + HELD_FOR

    def _deal_to_carry(self, result: Unsent) -> Unsent | None:
        if result.held_until is None:
            return None
        match [each for each in self._waiting if each.reply.kind in _URGENT and each is not result]:
            case [deal] if deal.reply.cue and deal.reply.topic == result.reply.topic:
                fits = text.length(_together(result.reply, deal.reply)) <= CAPTION_LENGTH
                return deal if fits else None
        return None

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
        return RANKS[Kind.VERDICT if reply.edit else Kind.RESPONSE]
    return RANKS[reply.kind]


def _together(result: Reply, deal: Reply) -> str:
    return f"{result.text}\n\n{deal.text}"


def _merged(earlier: Reply, later: Reply) -> Reply:
    """The latest lines that fit in one message."""
    lines = list(dict.fromkeys(f"{earlier.text}\n{later.text}".split("\n")))[-MERGED_LINES:]
    while text.length("\n".join(lines)) > text.MESSAGE_LENGTH:
        del lines[0]
    return replace(later, text="\n".join(lines), reply_to=None)
