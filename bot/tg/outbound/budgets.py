"""When a chat may be sent its next message.

Telegram allows about one message a second in a chat, with short bursts, and 20 a minute in a
group. A group's 20 are spent on purpose: a match's deals and results come first.
"""

from collections import Counter, deque
from math import inf
from operator import itemgetter

from bot.game.match.flow import BETWEEN_HANDS
from bot.service.buckets import Bucket
from bot.views.replies import Kind, Reply

PER_MINUTE = 20
MINUTE = 61.0  # with a second to spare
BURST = 3
OVERDRAFTS = {Kind.DEAL: 1, Kind.RESULT: 2}  # on top of the burst
FASTEST_HAND = 8  # seconds from deal to deal that the budget can keep up with
MATCH_LASTS = 330  # seconds after a deal in which more deals are expected
BUSY_FROM = 6  # messages within the minute
VERDICT_EVERY = 6  # seconds, once a group is busy
SHARE = 4  # replies to one person within the minute, after which the others come first
KEPT_FOR_OTHERS = 3  # places that such a person's replies leave free


class Budget:
    """No limits, as in the terminal chat."""

    def ready(self, reply: Reply, asker: int | None, now: float) -> float:
        return now

    def spend(self, reply: Reply, asker: int | None, now: float) -> None:
        """Count a call once it has ended: Telegram has counted it by then, however slow it was."""

    def count(self, at: float, now: float) -> None:
        """Count a call that was made earlier, outside this budget."""

    def is_short(self, result: Reply, now: float) -> bool:
        """Whether a deal to come would be late, if this result had a message to itself."""
        return False

    def well_served(self, now: float) -> set[int]:
        """Who has had their share."""
        return set()

    def is_fresh(self, now: float) -> bool:
        """Whether a new budget would do just the same."""
        return True


class PrivateBudget(Budget):
    def __init__(self) -> None:
        self._pace = Bucket(1, BURST)

    def ready(self, reply: Reply, asker: int | None, now: float) -> float:
        return self._pace.ready(now, OVERDRAFTS.get(reply.kind, 0))

    def spend(self, reply: Reply, asker: int | None, now: float) -> None:
        self._pace.spend(now)

    def is_fresh(self, now: float) -> bool:
        return self._pace.is_full(now)


class GroupBudget(PrivateBudget):
    def __init__(self) -> None:
        super().__init__()
        self._sent: deque[tuple[float, int | None]] = deque(maxlen=PER_MINUTE)  # and for whom
        self._open: dict[int, float] = {}  # topics whose hand awaits its result, and since when
        self._last_deal = self._last_verdict = -MATCH_LASTS - 1.0

    def ready(self, reply: Reply, asker: int | None, now: float) -> float:
        paced = super().ready(reply, asker, now)
        owed = self._owed(reply, now)
        if reply.kind is Kind.RESULT:
            return max(paced, self._room_for(1))
        if reply.kind is Kind.DEAL:
            return max(paced, self._room_for(2 + owed))
        kept = KEPT_FOR_OTHERS if asker in self.well_served(now) else 0
        # A place is left for the news that somebody has solved the hand.
        spare = int(reply.kind is Kind.EPHEMERAL or (reply.updates and reply.kind is Kind.VERDICT))
        ready = max(paced, self._room_for(3 + owed + kept + spare))
        if now - self._last_deal < MATCH_LASTS:
            ready = max(ready, self._room_beside_match(spare))
        if reply.kind is Kind.VERDICT and self._room_for(PER_MINUTE - BUSY_FROM + 1) > now:
            ready = max(ready, self._last_verdict + VERDICT_EVERY)
        return ready

    def spend(self, reply: Reply, asker: int | None, now: float) -> None:
        super().spend(reply, asker, now)
        self._sent.append((now, asker))
        if reply.kind is Kind.DEAL:
            self._open[reply.topic] = self._last_deal = now
        elif reply.kind is Kind.RESULT:
            self._open.pop(reply.topic, None)
        elif reply.kind is Kind.VERDICT:
            self._last_verdict = now

    def count(self, at: float, now: float) -> None:
        if now - at < 2 * BURST:
            self._pace.spend(at)
        self._sent = deque(sorted([*self._sent, (at, None)], key=itemgetter(0)), PER_MINUTE)

    def is_short(self, result: Reply, now: float) -> bool:
        """The hands to come are taken to be as quick as this one, and to need one message each."""
        pace, owed = (
            now - self._open.get(result.topic, -inf) + BETWEEN_HANDS,
            self._owed(result, now),
        )
        due = now + BETWEEN_HANDS
        for deals in range(1, result.deals_to_come + 1):
            if self._room_for(2 + deals + owed) > due:  # with this result, and the last one's
                return True
            due += pace
        return False

    def well_served(self, now: float) -> set[int]:
        served = Counter(asker for at, asker in self._sent if at + MINUTE > now)
        return {asker for asker, count in served.items() if asker and count >= SHARE}

    def is_fresh(self, now: float) -> bool:
        return self._room_for(PER_MINUTE) <= now and now - self._last_deal > MATCH_LASTS

    def _owed(self, reply: Reply, now: float) -> int:
        """The results that other topics are waiting for."""
        return sum(t != reply.topic and now - at < MATCH_LASTS for t, at in self._open.items())

    def _room_for(self, places: int) -> float:
        """When the last minute will have this many places free."""
        may_stay = PER_MINUTE - min(places, PER_MINUTE)
        return self._sent[-may_stay - 1][0] + MINUTE if len(self._sent) > may_stay else 0.0

    def _room_beside_match(self, spare: int) -> float:
        """When one more message leaves room, all through the next minute, for the fastest match."""
        return max(
            self._room_for(2 + spare + 2 * hands) - hands * FASTEST_HAND + FASTEST_HAND
            for hands in range(1, int(MINUTE // FASTEST_HAND) + 2)
        )
