"""The buttons that lead from a chat to the table."""

import hmac
import re
from dataclasses import dataclass, field


@dataclass(frozen=True)
class TableLinks:
    url: str  # of the page
    app: str | None  # the t.me address of the Mini App, which is all that a group can open
    key: bytes = field(repr=False)

    def to_group(self, chat: int, topic: int) -> str | None:
        return self.app and f"{self.app}?startapp={self._start(chat, topic)}"

    def group_of(self, start: str) -> tuple[int, int] | None:
        """The chat and topic of a link that this bot made."""
        found = re.fullmatch(r"g([0-9]{1,16})_([0-9]{1,10})_[0-9a-f]+", start)
        place = (-int(found[1]), int(found[2])) if found else None
        return place if place and hmac.compare_digest(start, self._start(*place)) else None

    def _start(self, chat: int, topic: int) -> str:
        place = f"g{-chat}_{topic}"
        return f"{place}_{hmac.digest(self.key, place.encode(), 'sha256').hex()[:24]}"
