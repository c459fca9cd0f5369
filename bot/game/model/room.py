"""A room at the table, and the ids that rooms and guests have. Telegram's stop at 52 bits."""

from dataclasses import dataclass, field, replace

_BEYOND_TELEGRAM = 2**53
_CHANCE_BITS = 37  # of a guest's id. The rest is the minute of its issue, so old ones form a range.

CODES = range(100_000, 1_000_000)
ROOM_IDS = range(-_BEYOND_TELEGRAM - CODES.stop + 1, -_BEYOND_TELEGRAM - CODES.start + 1)
KEPT = 23 * 3600  # seconds for a room or a guest, so that their data is gone within a day


@dataclass(frozen=True)
class Room:
    host: int
    opened: float
    names: dict[int, str] = field(default_factory=dict)  # of those who have joined
    removed: tuple[int, ...] = ()
    locked: bool = False

    def without(self, user: int) -> "Room":
        return replace(self, names={id: name for id, name in self.names.items() if id != user})


def room_id(code: int) -> int:
    return -_BEYOND_TELEGRAM - code


def code_of(room: int) -> int:
    return -_BEYOND_TELEGRAM - room


def guest_id(issued: float, chance: int = 0) -> int:
    return int(issued // 60) << _CHANCE_BITS | chance % (1 << _CHANCE_BITS)


def guests_before(moment: float) -> range:
    return range(_BEYOND_TELEGRAM, guest_id(moment))


def is_telegrams(id: int) -> bool:
    """Whether a chat or a user is one of Telegram's, and not a room or a guest."""
    return abs(id) < _BEYOND_TELEGRAM
