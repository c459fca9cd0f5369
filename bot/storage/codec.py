"""How chats, requests and errands are written down: as JSON, with every field, defaults included.

Classes can be renamed and moved, and a field with a default can be added. Renaming or removing a
field needs a migration: until there is one, `tests/storage/test_format.py` fails, and a row that
still has the field is refused rather than read without it.
"""

import json
from dataclasses import fields
from functools import cache
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter

from bot.game import dealing
from bot.game.match import all_ways, party, race, sealed, traps
from bot.game.model import actions, events
from bot.game.solo import blitz, challenge, daily, own, practice, retry, seat
from bot.game.solo.all_ways import AllWaysAlone
from bot.game.solo.traps import TrapsAlone
from bot.views import pictures, replies, reports, sheet
from bot.views.table import notices
from solver import Expression

T = TypeVar("T")

# The tag of each class that is one of several kinds. A tag that has been released never changes.
KINDS: dict[str, type] = {
    # Games
    "party": party.Party,
    "race": race.Race,
    "sealed": sealed.Sealed,
    "all": all_ways.AllWays,
    "traps": traps.Traps,
    "practice": practice.Practice,
    "blitz": blitz.Blitz,
    "daily": daily.Daily,
    "challenge": challenge.ChallengeRun,
    "retry run": retry.RetryRun,
    "all alone": AllWaysAlone,
    "traps alone": TrapsAlone,
    "own": own.OwnHand,
    "seat": seat.Seat,
    # Actions
    "answer": actions.Answer,
    "claim": actions.Claim,
    "hint": actions.Hint,
    "skip": actions.Skip,
    "stop": actions.Stop,
    "pass": actions.Pass,
    "pause": actions.Pause,
    "take side": actions.TakeSide,
    "begin": actions.Begin,
    "press": actions.Press,
    "alarm": actions.Alarm,
    "shown": actions.Shown,
    "unshown": actions.Unshown,
    "submit": actions.Submit,
    "start": actions.Start,
    "ask": actions.Ask,
    "unknown word": actions.UnknownWord,
    "look up": actions.LookUp,
    "check": actions.Check,
    "inline": actions.Inline,
    "play": actions.Play,
    "top": actions.Top,
    "configure": actions.Configure,
    "make challenge": actions.MakeChallenge,
    "accept": actions.Accept,
    "retry": actions.Retry,
    "results": actions.Results,
    "list challenges": actions.ListChallenges,
    "export": actions.Export,
    "manage": actions.Manage,
    "make sheet": actions.MakeSheet,
    "forget": actions.Forget,
    "morning": actions.Morning,
    "membership": actions.Membership,
    "greet": actions.Greet,
    "promoted": actions.Promoted,
    "moved": actions.Moved,
    "flooded": actions.Flooded,
    "challenge played": actions.ChallengePlayed,
    "forgotten": actions.Forgotten,
    "join": actions.Join,
    "leave": actions.Leave,
    "seated": actions.Seated,
    "seat deal": actions.SeatDeal,
    "seat result": actions.SeatResult,
    "unseat": actions.Unseat,
    "arrive": actions.Arrive,
    "open room": actions.OpenRoom,
    "enter room": actions.EnterRoom,
    "host match": actions.HostMatch,
    "remove player": actions.RemovePlayer,
    "lock room": actions.LockRoom,
    "close room": actions.CloseRoom,
    "room expires": actions.RoomExpires,
    # The table's notices
    "remark": notices.Remark,
    "hints": notices.Hints,
    "arrived": notices.Arrived,
    "played": notices.Played,
    "final": notices.Final,
    "table origin": notices.TableOrigin,
    # Errands, and what they carry
    "reply": replies.Reply,
    "asked": replies.Asked,
    "withdraw": replies.Withdraw,
    "menu": replies.Menu,
    "report": reports.Report,
    "results page": reports.ResultsPage,
    "class picture": reports.ClassPicture,
    "spreadsheet": reports.Spreadsheet,
    "sheet": sheet.Sheet,
    "search": events.Search,
    "check admin": events.CheckAdmin,
    "study": dealing.Study,
    "draw": dealing.Draw,
    "cards": pictures.Cards,
    "tiles": pictures.Tiles,
    "chart": pictures.Chart,
    "chat origin": replies.ChatOrigin,
    "way": Expression,
}
_TAGS = {kind: tag for tag, kind in KINDS.items()}


def tag(kind: type) -> str:
    return _TAGS[kind]


def dump(value: object) -> str:
    return _ENCODER.encode(value)


def load(kind: type[T], text: str) -> T:
    """Raises ValueError if the text is not such a value."""
    return build(kind, _DECODER.decode(text))


def build(kind: type[T], data: object) -> T:
    return cast(T, _adapter(cast(Any, kind)).validate_python(data, extra="forbid"))


def _written(value: Any) -> dict[str, object]:
    kind: Any = type(value)
    written = {name: getattr(value, name) for name in _names(kind)}
    return {"tag": _TAGS[kind], **written} if kind in _TAGS else written


def _read(data: dict[str, Any]) -> object:
    """Objects are read from the inside out, so the tagged ones within each are ready made."""
    match data.pop("tag", None):
        case None:
            return data
        case "way":
            return Expression(_tree(data.get("tree")))
        case str(tag) if tag in KINDS:
            return build(KINDS[tag], data)
    raise ValueError("unknown tag")


def _tree(node: object) -> Any:
    match node:
        case int():
            return node
        case [left, "+" | "-" | "*" | "/" as sign, right]:
            return _tree(left), sign, _tree(right)
    raise ValueError("not an expression")


@cache
def _names(kind: Any) -> list[str]:
    return [field.name for field in fields(kind)]


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


_ENCODER = json.JSONEncoder(
    default=_written, ensure_ascii=False, check_circular=False, separators=(",", ":")
)
_DECODER = json.JSONDecoder(object_hook=_read)
