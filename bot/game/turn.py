"""One request being applied: what a rule may know, and what it has brought about so far."""

from dataclasses import dataclass, field, replace
from random import Random

from bot.game.events import CheckAdmin, Event, Note, Search
from bot.game.hands import Draw, Hand, Job, Weight
from bot.game.options import Options
from bot.game.records import Records
from bot.game.requests import Action, Alarm, Person, Request, Role
from bot.game.state import Chat, Game

RECENT_HANDS = 100


@dataclass
class Turn:
    chat: Chat
    request: Request
    now: float
    rng: Random
    records: Records
    events: list[Event] = field(default_factory=list)

    @property
    def person(self) -> Person:
        assert self.request.by, "only people send this action"
        return self.request.by

    @property
    def stale(self) -> bool:
        return self.request.is_stale(self.now)

    @property
    def game(self) -> Game | None:
        return self.chat.games.get(self.request.topic)

    @game.setter
    def game(self, game: Game | None) -> None:
        games = {topic: g for topic, g in self.chat.games.items() if topic != self.request.topic}
        if game:
            games[self.request.topic] = game
        self.chat = replace(self.chat, games=games)

    def emit(self, event: Event) -> None:
        self.events.append(event)

    def emit_if_ours(self, event: Event) -> None:
        if self.request.ours:
            self.emit(event)

    def token(self) -> str:
        return f"{self.rng.getrandbits(48):012x}"

    def alarm(self, cue: str, due: float) -> None:
        self.emit(Request(self.chat.id, Alarm(cue), due, self.request.topic))

    def forward(self, chat: int, action: Action, topic: int = 0, by: Person | None = None) -> None:
        self.emit(Request(chat, action, self.request.at, topic, by))

    def draw(self, options: Options) -> Draw:
        return Draw(options, self.rng.getrandbits(32), avoid=self.chat.recent)

    def remember(self, hand: Hand) -> None:
        self.chat = replace(self.chat, recent=(*self.chat.recent, hand.key)[-RECENT_HANDS:])

    def has_looked_up(self, user: int, hand: Hand, since: float) -> bool:
        return hand.key in self.records.looked_up(user, since)

    def find(self, job: Job, cue: str | None = None) -> tuple[Hand, ...] | None:
        """The job's hands, or None for now: this request, or the cue's alarm, will come again.

        If there are none to be had, the chat is told why.
        """
        found = self.request.found if cue is None or self.request.action == Alarm(cue) else None
        if found is None and job.weight is not Weight.LIGHT:
            alarm = Request(self.chat.id, Alarm(cue), self.now, self.request.topic) if cue else None
            self.emit(Search(job, alarm or replace(self.request, tap=None)))
            return None
        hands = found.hands if found else job.run()
        if not hands:
            self.emit(Note.BUSY if found and found.busy else Note.NO_HANDS)
        return hands

    def permits(self, refusal: Note, action: Action | None = None) -> bool:
        """Whether an admin asks. Until Telegram has said, False: the request will come again."""
        if self.chat.private or self.person.role is Role.ANONYMOUS_ADMIN or self.request.admin:
            return True
        if self.request.admin is None and self.person.role is Role.PLAYER:
            again = replace(self.request, action=action or self.request.action)
            self.emit(CheckAdmin(self.person.id, again))
        else:
            self.emit(refusal)
        return False
