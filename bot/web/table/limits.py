"""How much one address, one player and everyone together may ask of this worker.

A whole school may share an address, so its limits are wide, and a class that is in its room is
never held to them.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from enum import Enum
from ipaddress import ip_address, ip_network

from aiohttp import web

from bot.service.buckets import Bucket

LARGEST_MESSAGE = 8 * 1024
MOST_SOCKETS = 5_000
SOCKETS_FOR_AN_ADDRESS = 1_000
MOST_ROOMS = 1_000
REMEMBERED = 50_000  # buckets


class Pace(Enum):
    """How many in a second, and how many at once."""

    SOCKETS = (20, 1_000)  # for an address
    GUESTS = (2, 1_000)  # new ones, for an address
    WRONG_CODES = (0.1, 60)  # for an address
    ROOMS = (1 / 120, 30)  # for an address, or for a Telegram user
    LAUNCHES = (0.5, 20)  # for a Telegram user; each may cost a call to Telegram
    MESSAGES = (3, 40)  # for a player
    RESULTS = (0.2, 10)  # downloads, for a room


class Limits:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._buckets: OrderedDict[tuple[Pace, Hashable], Bucket] = OrderedDict()

    def has_left(self, pace: Pace, who: Hashable) -> bool:
        bucket, now = self._buckets.get((pace, who)), self._clock()
        return bucket is None or bucket.ready(now) <= now

    def spend(self, pace: Pace, who: Hashable) -> bool:
        """False if there was nothing left to spend."""
        if not self.has_left(pace, who):
            return False
        now, buckets = self._clock(), self._buckets
        bucket = buckets.pop((pace, who), None) or Bucket(*pace.value)
        while buckets and (len(buckets) >= REMEMBERED or next(iter(buckets.values())).is_full(now)):
            buckets.popitem(last=False)
        bucket.spend(now)
        buckets[pace, who] = bucket
        return True


def address_of(request: web.BaseRequest, behind_proxy: bool) -> str:
    """The client's address. Of what a proxy passes on, only the last entry is its own word."""
    address = request.remote or ""
    try:
        peer = ip_address(address)
        forwarded = ",".join(request.headers.getall("X-Forwarded-For", ()))
        if behind_proxy and forwarded and not peer.is_global:
            peer = ip_address(forwarded.rpartition(",")[2].strip())
    except ValueError:
        return address
    if peer.version == 4:
        return str(peer)
    return str(peer.ipv4_mapped or ip_network((int(peer), 64), strict=False))  # one subscriber's
