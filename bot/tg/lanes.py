"""One chat's unsent replies: which goes next, and which are replaced, merged or dropped."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.tg.budgets import Budget
from bot.views import text
from bot.views.replies import Kind, Reply

LANE_HOLDS = 200
MERGED_LINES = 20
_RANKS = {kind: rank for rank, kind in enumerate(Kind)}


@dataclass(eq=False)
class Letter:
    """A reply, and the outbox rows that are done once it is."""

    reply: Reply
    rows: list[int]
    failures: int = 0


class Lane:
    def __init__(self, budget: Budget, drop: Callable[[Letter], None]) -> None:
        self.budget = budget
        self.sending: Letter | None = None  # one at a time, to keep the order
        self.paused_until = 0.0
        self.ticket = 0  # of its one valid place in the sender's queues
        self._drop = drop
        self._letters: list[Letter] = []

    def add(self, letter: Letter) -> None:
        reply = letter.reply
        for earlier in self._in_slots(reply.slot):
            if reply.kind is Kind.VERDICT:
                letter = Letter(_merged(earlier.reply, reply), earlier.rows + letter.rows)
            self._remove(earlier, done=reply.kind is not Kind.VERDICT)
        self._letters.append(letter)
        if len(self._letters) > LANE_HOLDS:
            self._remove(max(self._letters, key=lambda letter: _RANKS[letter.reply.kind]))

    def withdraw(self, slots: tuple[str, ...]) -> None:
        for letter in self._in_slots(*slots):
            self._remove(letter)

    def next(self) -> Letter | None:
        return min(self._letters, key=lambda letter: rank(letter.reply), default=None)

    def take(self, letter: Letter) -> None:
        self._letters.remove(letter)
        self.sending = letter

    def put_back(self, letter: Letter) -> None:
        """Return a letter to the front, unless a newer one has taken its slot meanwhile."""
        if letter.reply.kind is not Kind.VERDICT and self._in_slots(letter.reply.slot):
            self._drop(letter)
        else:
            self._letters.insert(0, letter)

    def empty(self) -> list[Letter]:
        letters, self._letters = self._letters, []
        return letters

    def is_idle(self, now: float) -> bool:
        busy = self._letters or self.sending or self.paused_until > now
        return not busy and self.budget.is_fresh(now)

    def _in_slots(self, *slots: str | None) -> list[Letter]:
        return [each for each in self._letters if each.reply.slot and each.reply.slot in slots]

    def _remove(self, letter: Letter, done: bool = True) -> None:
        self._letters.remove(letter)
        if done:
            self._drop(letter)


def rank(reply: Reply) -> int:
    """Lower goes first. A private chat is a conversation, so there only edits give way."""
    if reply.chat > 0:
        return _RANKS[Kind.VERDICT if reply.edit else Kind.ANSWER]
    return _RANKS[reply.kind]


def _merged(earlier: Reply, later: Reply) -> Reply:
    """The latest lines that fit in one message."""
    lines = list(dict.fromkeys([*earlier.text.split("\n"), later.text]))[-MERGED_LINES:]
    while text.length("\n".join(lines)) > text.MESSAGE_LENGTH:
        del lines[0]
    return replace(later, text="\n".join(lines), reply_to=None)
