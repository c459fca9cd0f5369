"""Whom a view speaks to: the chat, its language, and the request that is being answered."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from bot.game.model.chat import Chat, Origin
from bot.game.model.requests import STALE_AFTER, Request
from bot.views import languages, text
from bot.views.languages import Words
from bot.views.pictures import Picture
from bot.views.replies import (
    Button,
    ChatOrigin,
    EphemeralReply,
    Keyboard,
    Kind,
    Output,
    Reply,
    Toast,
)
from bot.views.table.links import TableLinks

TOAST_LENGTH = 200
EPHEMERAL_FOR = 12  # seconds, of the 15 within which Telegram takes such a reply


@dataclass(frozen=True)
class Identity:
    id: int
    username: str
    hears_groups: bool  # privacy mode is off
    table: TableLinks | None = None


class Audience(Words):
    def __init__(
        self, chat: Chat, request: Request, me: Identity, now: float, home: Origin | None = None
    ) -> None:
        """`home` is the origin of the game here, which stands in where the request has none."""
        own = request.by.language if chat.private and request.by else None
        super().__init__(languages.nearest(chat.settings.language or own or chat.spoken))
        self.chat, self.request, self.me, self.now = chat, request, me, now
        self.private, self.home = chat.private, home
        self.origin = self.here(request.origin) or ChatOrigin(chat.id, request.topic)
        place = self.here(request.origin) or self.here(home)
        self.topic = place.topic if place and chat.private else request.topic
        thread = next(
            (o for o in map(self.here, (home, request.origin)) if o and o.in_thread), None
        )
        self._thread = thread.message if thread else None

    def here(self, origin: Origin | None) -> ChatOrigin | None:
        """The origin, if it is a message of this chat."""
        return origin if isinstance(origin, ChatOrigin) and origin.chat == self.chat.id else None

    @property
    def hears_all(self) -> bool:
        return self.private or self.me.hears_groups or self.chat.promoted

    def command(self, name: str) -> str:
        """Under privacy mode, only a command that names the bot is sure to arrive."""
        return f"/{name}" if self.private else f"/{name}@{self.me.username}"

    def url(self, *link: object) -> str:
        return f"https://t.me/{self.me.username}?start={'_'.join(map(str, link))}"

    def link(self, label: str, *link: object) -> Button:
        return Button(label, self.url(*link), "link")

    def picture(self, picture: Picture) -> Picture | None:
        return picture if self.chat.settings.pictures else None

    def slot(self, name: str) -> str:
        return f"{name}:{self.topic}"

    def post(self, words: str, buttons: Keyboard = (), **how: Any) -> Iterator[Reply]:
        """A message, or several if it is too long for one."""
        *first, last = text.pages(words) if len(words) > 2000 else (words,)
        for page in first:
            kind = how.get("kind", Kind.RESPONSE)
            yield Reply(
                self.chat.id,
                page,
                self.topic,
                kind,
                reply_to=self._thread,
                quiet=how.get("quiet", False),
            )
        how["reply_to"] = how.get("reply_to") or self._thread
        yield Reply(self.chat.id, last, self.topic, buttons=buttons, **how)

    def reply(self, words: str, buttons: Keyboard = (), **how: Any) -> Iterator[Output]:
        """A message that, in a group, quotes the one it answers, and is as secret as that one."""
        if self.origin.ephemeral is not None and self.request.by:
            if self.request.by.id < 0:  # an anonymous admin or a channel, who cannot be told
                return
            user, prompt = self.request.by.id, self.origin.ephemeral
            expires = self.now + EPHEMERAL_FOR
            yield EphemeralReply(
                self.chat.id, words, self.topic, user=user, prompt=prompt, expires=expires
            )
        else:
            yield from self.post(words, buttons, reply_to=self.quoted, **how)

    @property
    def quoted(self) -> int | None:
        return None if self.private else self.origin.message

    def update(self, words: str, buttons: Keyboard = ()) -> Iterator[Reply]:
        """Change the message whose button was tapped; after a command, reply."""
        tapped = self.origin.message if self.origin.tapped else None
        if tapped is None:
            return self.post(words, buttons, reply_to=self.quoted)
        slot = f"edit:{tapped}"
        return self.post(words, buttons, edit=tapped, caption=self.origin.photo, slot=slot)

    def verdict(self, words: str) -> Iterator[Output]:
        """A line that in a group is merged with its like, and dropped when the hand is over."""
        if self.private:
            return self.aside(words)
        return self.reply(words, **self.as_verdict)

    @property
    def as_verdict(self) -> dict[str, Any]:
        slot, expires = self.slot("verdicts"), self.now + STALE_AFTER
        return {"kind": Kind.VERDICT, "slot": slot, "expires": expires, "quiet": True}

    def aside(self, words: str, buttons: Keyboard = ()) -> Iterator[Output]:
        """A remark. Of those that waited through an outage, only the last is made."""
        stale = self.request.is_stale(self.now)
        return self.reply(words, buttons, slot=self.slot("stale") if stale else None)

    def whisper(self, words: str, alert: bool = False) -> Iterator[Output]:
        """After a tap, words that only that person sees; after a message, a remark."""
        if self.origin.tap:
            yield Toast(self.origin.tap, text.plain(words)[:TOAST_LENGTH], alert)
        else:
            yield from self.aside(words)
