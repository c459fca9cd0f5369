"""What snapshots are made from: a chat with its notices, and who is looking."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from typing import Any, TypeVar, cast

from bot.game.model.chat import Chat
from bot.views.languages import Words
from bot.views.table.notices import EVERYONE, Notice

Json = dict[str, Any]  # in the shapes of bot/web/static/snapshot.d.ts
T = TypeVar("T")
N = TypeVar("N", bound=Notice)


@dataclass(frozen=True)
class Viewer:
    id: int
    topic: int
    words: Words
    url: str  # of the page
    results: Callable[[int, str], str]  # the link to the CSV of a room's match


class Scene:
    def __init__(self, chat: Chat, new: Iterable[Notice] = (), before: "Scene | None" = None):
        self.chat = chat
        self._notices: dict[tuple[type, int, int], Notice] = before._notices if before else {}
        self._notices = self._notices | {(type(n), n.topic, n.player): n for n in new}
        self._made: dict[Hashable, object] = {}

    def notice(self, kind: type[N], topic: int, player: int = EVERYONE) -> N | None:
        return cast(N | None, self._notices.get((kind, topic, player)))

    def once(self, key: Hashable, make: Callable[[], T]) -> T:
        """What many viewers share is worked out for the first of them."""
        if key not in self._made:
            self._made[key] = make()
        return cast(T, self._made[key])


def given(**fields: object) -> Json:
    return {name: value for name, value in fields.items() if value is not None}


def action(do: str, label: str, icon: str = "", **more: str | None) -> Json:
    return given(do=do, label=label, icon=icon or do, **more)
