"""What a page sends, and the actions that it stands for."""

import unicodedata
from dataclasses import replace
from typing import Annotated, Any

from pydantic import BaseModel, Field, ValidationError

from bot.game.model import actions
from bot.game.model.actions import Action
from bot.game.model.chat import Chat
from bot.game.model.options import Choice
from bot.game.solo import keypad
from bot.game.solo.mode import Run
from bot.views import text
from bot.views.table import alone, rooms

Word = Annotated[str, Field(max_length=64, pattern=r"^[\w.-]*$")]

_MOVES: dict[str, type[actions.Move]] = {
    "hint": actions.Hint,
    "claim": actions.Claim,
    "pass": actions.Pass,
    "skip": actions.Skip,
    "pause": actions.Pause,
    "begin": actions.Begin,
}
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"  # letters and signs that show nothing


class Hello(BaseModel):
    version: str
    language: str = Field("", max_length=64)
    secret: str = ""
    launch: str = ""
    room: int | None = Field(None, ge=0, lt=10**15)
    open: bool = False  # a room of one's own


class Move(BaseModel):
    n: int = Field(ge=0, lt=2**53)  # comes back once the move is stored
    do: Word
    cue: Word = ""
    text: str = Field("", max_length=500, pattern=r"^[^\x00]*$")
    options: dict[Word, Word] = {}

    @property
    def name(self) -> str:
        """The text as a nickname; empty if nothing of it would show."""
        name = text.clipped(unicodedata.normalize("NFC", self.text), text.NAME_LENGTH)
        shows = any(unicodedata.category(c)[0] in "LNPS" and c not in _BLANKS for c in name)
        return name if shows else ""

    def actions(self, chat: Chat) -> list[Action]:
        """Whether they are allowed is for the rules to say."""
        game = chat.game(0)
        match self.do:
            case "skip" | "pause" | "stop" if not (chat.private or chat.room):
                return []  # a group is run from its chat, whose limits spare Telegram
            case "answer" if self.cue:
                return [actions.Answer(cue=self.cue, text=self.text, how="command")]
            case "hint" if isinstance(game, Run) and game.round and game.round.keypad.moves:
                # Or the hint would be about the taps that were left half made in the chat.
                return [actions.Press(self.cue, keypad.RESTART), actions.Hint(self.cue)]
            case do if do in _MOVES and self.cue:
                return [_MOVES[do](self.cue)]
            case "stop":
                return [actions.Stop()]
            case "play" if not chat.room:
                return [actions.Play(alone.CHOICES.get(self.text, Choice()))]
        return self._in_a_room(chat) if chat.room else []

    def _in_a_room(self, chat: Chat) -> list[Action]:
        match self.do:
            case "enter":
                return [actions.EnterRoom()]
            case "host":
                return [actions.HostMatch(replace(chat.settings.options, **self._chosen()))]
            case "next" if (game := chat.game(0)) and game.cue == self.cue and not game.round:
                return [actions.Alarm(self.cue)]
            case "remove" if self.text.isdecimal():
                return [actions.RemovePlayer(int(self.text))]
            case "lock" | "unlock":
                return [actions.LockRoom(self.do == "lock")]
            case "close":
                return [actions.CloseRoom()]
        return []

    def _chosen(self) -> dict[str, Any]:
        offered = rooms.choices()
        return {n: offered[n][v] for n, v in self.options.items() if v in offered.get(n, ())}


def hello(data: str) -> Hello | None:
    try:
        return Hello.model_validate_json(data)
    except ValidationError:
        return None


def move(data: str) -> Move | None:
    try:
        return Move.model_validate_json(data)
    except ValidationError:
        return None
