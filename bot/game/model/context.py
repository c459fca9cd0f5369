"""What a rule may know while one request is applied."""

from dataclasses import dataclass, replace
from random import Random

from bot.game.model.actions import Action, Alarm
from bot.game.model.chat import Chat, Game
from bot.game.model.events import CheckAdmin, Deferred, Note, Refused
from bot.game.model.history import History
from bot.game.model.requests import Person, Request, Role


@dataclass
class Context:
    chat: Chat  # `rules.apply` keeps this up to date with what the rule has yielded so far
    request: Request
    now: float
    rng: Random
    history: History

    @property
    def person(self) -> Person:
        assert self.request.by, "only people send this action"
        return self.request.by

    @property
    def stale(self) -> bool:
        return self.request.is_stale(self.now)

    @property
    def game(self) -> Game | None:
        return self.chat.game(self.request.topic)

    def token(self) -> str:
        return f"{self.rng.getrandbits(48):012x}"

    def alarm(self, cue: str, due: float) -> Request:
        return Request(self.chat.id, Alarm(cue), due, self.request.topic)

    def tell(self, chat: int, action: Action, topic: int = 0, by: Person | None = None) -> Request:
        """A request for another chat, with this one's time and origin."""
        return Request(chat, action, self.request.at, topic, by, self.request.origin, secret=True)

    def require_name(self) -> None:
        if self.person.role is not Role.PLAYER:
            raise Refused(Note.NAMED_ONLY)

    def require_admin(self, refusal: Note, again: Action | None = None) -> None:
        """Refuse all but an admin. To find out, the request is deferred, to come back `again`."""
        if self.request.admin == "unknown":
            raise Refused(Note.ADMIN_UNKNOWN)
        if self.chat.private or self.person.role is Role.ANONYMOUS_ADMIN or self.request.admin:
            return
        if self.request.admin is None and self.person.role is Role.PLAYER:
            request = replace(self.request, action=again or self.request.action)
            raise Deferred(CheckAdmin(self.person.id, request))
        raise Refused(refusal)
