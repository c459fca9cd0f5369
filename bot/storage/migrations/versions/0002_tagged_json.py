"""Stored JSON gains explicit tags and modes their own state; and the tables of the newer games.

Nothing here uses the bot's classes, which will go on changing. A row that cannot be converted is
left as it is, to be dropped with an apology when it is next read.
"""

import hashlib
import json
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from random import Random
from typing import Any

import sqlalchemy as sa
from alembic import op

import solver

revision = "0002"
down_revision = "0001"

Json = Any
UNREADABLE = (ValueError, LookupError, TypeError, AttributeError)
OPTIONS = {
    "mode": "race",
    "hands": 5,
    "seconds": 90,
    "deck": "1-13",
    "size": 4,
    "target": 24,
    "level": None,
}
MODES = ("race", "sealed", "all", "traps", "practice", "blitz", "daily")
LEVELS = ("easy", "medium", "hard", "expert")


def upgrade() -> None:
    _tables()
    states = dict(_rows("SELECT id, state FROM chats"))
    (latest,) = _rows("SELECT coalesce(max(at), 0) FROM updates WHERE id > 0")[0]
    chats = _Chats(states, latest)
    _rewrite("chats", "state", chats.convert)
    _rewrite("inbox", "body", lambda old: _request(old, chats.mornings))
    _rewrite("outbox", "body", _errand)
    _rewrite("challenges", "hands", lambda old: [_puzzle(hand) for hand in old])
    for (chat, old), new in chats.mornings.items():
        moved = "UPDATE inbox SET due = :new WHERE chat = :chat AND due = :old AND alarm"
        _run(moved, chat=chat, old=old, new=new)
    _keep_daily_hands(chats.dailies)
    for chat, language in sorted(chats.menus.items()):  # or /a would not be secret there
        menu = json.dumps({"tag": "menu", "chat": chat, "language": language})
        _run(
            "INSERT INTO outbox (made, taken, body) VALUES (:at, false, :body)",
            at=latest,
            body=menu,
        )


def _tables() -> None:
    op.create_table(
        "notices",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("chat", sa.BigInteger(), nullable=False),
        sa.Column("topic", sa.BigInteger(), nullable=False),
        sa.Column("player", sa.BigInteger(), nullable=False),
        sa.Column("kind", sa.Text(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("body", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
        sqlite_autoincrement=True,
    )
    op.create_index("notices_order", "notices", ["chat", "id"])
    op.create_table(
        "dailies",
        sa.Column("day", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("cards", sa.Text(), nullable=False),
        sa.PrimaryKeyConstraint("day"),
    )
    op.create_table(
        "traces",
        sa.Column("digest", sa.Text(), autoincrement=False, nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.Column("until", sa.Double()),
        sa.Column("challenge", sa.Text()),
        sa.PrimaryKeyConstraint("digest"),
    )
    op.create_table(
        "sends",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), nullable=False),
        sa.Column("chat", sa.BigInteger(), nullable=False),
        sa.Column("at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("id"),
    )
    op.add_column("entries", sa.Column("hints", sa.Integer()))
    op.add_column("entries", sa.Column("outcome", sa.Text()))
    op.add_column("entries", sa.Column("took", sa.Double()))
    op.add_column("entries", sa.Column("wrong", sa.Integer()))
    op.add_column("entries", sa.Column("answers", sa.Text()))
    op.add_column("entries", sa.Column("at", sa.Double()))
    op.create_index("entries_by_hand", "entries", ["series", "number"])
    op.add_column("challenges", sa.Column("name", sa.Text()))
    op.add_column("challenges", sa.Column("closes", sa.Double()))
    op.add_column("challenges", sa.Column("zone", sa.Text()))
    op.add_column("ratings", sa.Column("matches", sa.Integer()))
    op.execute("UPDATE ratings SET matches = 5")  # whoever is on a skill board stays on it
    op.create_index("guests_player", "guests", ["player"])
    op.add_column("results", sa.Column("kind", sa.Text()))
    op.add_column("outbox", sa.Column("post", sa.Boolean()))
    op.create_index("outbox_posts", "outbox", ["post"])


def _rows(query: str) -> list[Any]:
    return [tuple(row) for row in op.get_bind().execute(sa.text(query))]


def _run(statement: str, **values: object) -> None:
    op.get_bind().execute(sa.text(statement), values)


def _rewrite(table: str, column: str, convert: Callable[[Json], Json]) -> None:
    rows = []
    for id, text in _rows(f"SELECT id, {column} FROM {table}"):
        with suppress(*UNREADABLE):
            rows.append(
                {"id": id, "text": json.dumps(convert(json.loads(text)), ensure_ascii=False)}
            )
    if rows:
        op.get_bind().execute(sa.text(f"UPDATE {table} SET {column} = :text WHERE id = :id"), rows)


def _only(old: Json, names: str) -> Json:
    return {name: old[name] for name in names.split() if name in old}


def _way(text: str | None) -> Json:
    return text and {"tag": "way", "tree": solver.parse(text).tree}


def _puzzle(old: Json) -> Json:
    ways = [_way(way) for way in old.get("ways", ())]
    return old and {**old, "ways": ways, "closest": _way(old.get("closest"))}


def _origin(chat: int, topic: int, **message: Json) -> Json:
    return {"tag": "chat origin", "chat": chat, "topic": topic, **message}


# Chats


class _Chats:
    def __init__(self, states: dict[int, str], latest: float) -> None:
        self._states, self._latest = states, latest
        self.mornings: dict[tuple[int, float], float] = {}  # the alarms that move with their zone
        self.dailies: dict[str, list[int]] = {}
        self.menus: dict[int, str] = {}  # the language of each chat that has a menu of its own

    def convert(self, old: Json) -> Json:
        new, id = {**old, "settings": {**old.get("settings", {})}}, old["id"]
        # The zone that "GMT+8" used to give, Etc/GMT+8, is eight hours behind.
        if offset := re.fullmatch(r"Etc/GMT([+-][1-9]\d?)", new["settings"].get("zone") or ""):
            new["settings"]["zone"] = f"UTC{int(offset[1]):+03}:00"
            if morning := old.get("morning"):
                new["morning"] = self.mornings[id, morning] = morning - 7200 * int(offset[1])
        traditional = re.search(r"(?i)^zh.(hant|tw|hk|mo)", old.get("spoken") or "")
        if language := new["settings"].get("language") or (traditional and "zh_Hant"):
            self.menus[id] = language
        games = {topic: self._game(g, old, int(topic)) for topic, g in old.get("games", {}).items()}
        new["aside"] = [self._game(["Run", run], old, 0) for run in old.get("aside", ())]
        if id > 0 and games:  # a private chat has one game now, in whichever topic
            first, *others = (games[topic] for topic in sorted(games, key=int))
            games, new["aside"] = {"0": first}, new["aside"] + others
        if last := old.get("last_run"):
            new["last_run"] = {"id": last["id"], "marks": _marks(last)}
        return {**new, "games": games}

    def _game(self, pair: Json, chat: Json, topic: int) -> Json:
        with suppress(*UNREADABLE):
            kind, old = pair
            options = {**OPTIONS, **old["options"]}
            new = {"tag": options["mode"], **_only(old, "id cue played"), "options": options}
            new["origin"] = _origin(chat["id"], topic)
            return new | (
                self._match(old, new, chat) if kind == "Match" else self._run(old, new, chat)
            )
        return pair

    def _match(self, old: Json, new: Json, chat: Json) -> Json:
        mode, live = new["tag"], old.get("round") or {}
        members = {id: _only(score, "player points") for id, score in old.get("scores", {}).items()}
        match = {
            **_only(old, "starter silences"),
            "stage": old.get("stage", "playing"),
            "began": (old.get("previous") or live).get("dealt", self._latest),
            "round": _match_round(old.get("round"), mode),
            "previous": _match_round(old.get("previous"), mode),
            "own": _puzzle(old["own"]) if old.get("own") else None,
            "roster": {"members": members},
            "fastest": _find(old["fastest"]) if old.get("fastest") else None,
        }
        if message := live.get("message"):
            photo = chat.get("settings", {}).get("pictures", True)
            match["posted"] = {**new["origin"], "message": message, "photo": photo}
        if mode == "sealed":
            match["seats"] = [{"id": id, "name": self._name(id)} for id in old.get("seated", ())]
        return match | ({"claims": live.get("claims", [])} if mode == "traps" else {})

    def _name(self, user: int) -> str:
        """A match knew only the ids of those who had joined it. Their seats have the names."""
        with suppress(*UNREADABLE):
            return str(json.loads(self._states[user])["games"]["0"][1]["player"]["name"])
        return ""

    def _run(self, old: Json, new: Json, chat: Json) -> Json:
        run, puzzles = _only(old, "player solved"), [_puzzle(hand) for hand in old.get("hands", ())]
        run["marks"] = _marks(old)
        run["previous"] = _puzzle(old["previous"]) if old.get("previous") else None
        if live := old.get("round"):
            kept = _only(live, "dealt shown limit rungs checked hints")
            run["round"] = {**kept, "puzzle": _puzzle(live["hand"]), "keypad": live.get("pad", {})}
        match new["tag"]:
            case "practice":
                return run | {"settings": chat.get("settings", {}).get("options", {})}
            case "blitz":
                return run | {"clock": old["clock"]}
            case "own":
                return run | {"puzzle": puzzles[0]}
            case "seated":
                return run | {"tag": "seat", **old["home"]}
            case "daily":
                self.dailies[old["series"]] = puzzles[0]["cards"]
                run["led_by"] = old.get("host")
        return run | {"series": old["series"], "puzzles": puzzles}


def _marks(run: Json) -> Json:
    return [_only(mark, "cards target seconds") for mark in run.get("marks", ())]


def _find(old: Json) -> Json:
    return {**old, "way": _way(old["way"])}


def _match_round(old: Json, mode: str) -> Json:
    if not old:
        return None
    ways, finds = [find["way"] for find in old.get("finds", ())], []
    for find in old.get("finds", ()):
        first = next(place for place, way in enumerate(ways) if solver.same(way, find["way"]))
        at = (old.get("shown") or old["dealt"]) + find["seconds"]
        finds.append({**_find(find), "at": at, "first": first, "open": mode != "sealed"})
    behind = [_find(find) for find in old.get("behind", ())]
    kept = _only(old, "dealt shown limit hints out heard")
    return {**kept, "puzzle": _puzzle(old["hand"]), "finds": finds, "behind": behind}


def _keep_daily_hands(live: dict[str, list[int]]) -> None:
    """The latest days' hands, as the earlier release dealt them."""
    played = "SELECT DISTINCT series FROM entries WHERE series LIKE '____-__-__'"
    for day in sorted({*live, *(day for (day,) in _rows(played))})[-3:]:
        when = date.fromisoformat(day)
        level = solver.Level(LEVELS[1 + when.weekday() // 3])
        cards = live.get(day) or solver.deal(Random(when.toordinal()), level=level)
        _run("INSERT INTO dailies VALUES (:day, :cards)", day=day, cards=" ".join(map(str, cards)))


# Requests and errands


def _tag(name: str) -> str:
    return re.sub(r"(?<=.)([A-Z])", r" \1", name).lower()


def _request(old: Json, mornings: dict[tuple[int, float], float] | None = None) -> Json:
    (name, fields), chat = old["action"], old["chat"]
    new = _only(old, "chat at topic by admin") | {"action": _action(name, fields, old)}
    if name == "Morning":
        new["at"] = (mornings or {}).get((chat, old["at"]), old["at"])
    if old.get("message") or old.get("tap"):
        message = {"photo": name == "Shown", **_only(old, "message photo tapped tap")}
        new["origin"] = _origin(chat, old.get("topic", 0), **message)
    if (found := old.get("found")) is not None:
        new["found"] = {"puzzles": [*map(_puzzle, found.get("hands", ()))], **_only(found, "busy")}
    tapped = old.get("tapped", False)
    return new | {
        "addressed": old.get("ours", True),
        "secret": tapped or chat > 0 or name == "Submit",
        "dated": not tapped and name != "Inline",
    }


def _action(name: str, old: Json, request: Json) -> Json:
    new = {"tag": _tag(name), **old}
    match name:
        case "Play":
            return _with_choice({"tag": "play"}, old.get("words", ""), "play")
        case "Dare":
            made = {"tag": "make challenge", **_only(old, "run")}
            return _with_choice(made, old.get("words", ""), "challenge")
        case "Submit":
            return new | {"way": _way(old["way"])}
        case "Seat":
            return {"tag": "seated", **old["home"], "options": {**OPTIONS, **old["options"]}}
        case "SeatDeal":
            return _only(new, "tag match cue played dealt") | {"puzzle": _puzzle(old["hand"])}
        case "Unseat":
            return _only(new, "tag match") | {"why": "no match" if old.get("refused") else "over"}
        case "Forgotten":
            for cards in old["looked_up"]:
                digest = hashlib.sha256(f"{old['user']} {cards}".encode()).hexdigest()[:32]
                trace = (
                    "INSERT INTO traces VALUES (:digest, :at, :until, NULL) ON CONFLICT DO NOTHING"
                )
                _run(trace, digest=digest, at=request["at"], until=request["at"] + 1200)
            return _only(new, "tag user")
    return new


def _with_choice(action: Json, words: str, command: str) -> Json:
    """The words after a command were stored in English, and are stored read from now on."""
    choice: Json = {}
    for word in re.findall(r"(?<![\d-])(?:1-13|1-10|1-9|0-9)(?![\d-])|[^\W\d_]{2,}", words):
        if not word.upper().strip("AJQK"):
            continue
        name = "mode" if word.lower() in MODES else "level" if word.lower() in LEVELS else "deck"
        if name == "deck" and word.isalpha():
            return {"tag": "unknown word", "word": word, "after": command}
        choice[name], words = word.lower(), words.replace(word, " ", 1)
    if numbers := re.fullmatch(r"[\s,.!、。]*(\d{1,3})?[\s,.!、。]*(?:=\s*(\d{1,9})\s*)?", words):
        choice["hands"], choice["target"] = (each and int(each) for each in numbers.groups())
    else:
        choice["own"] = words.strip()
    if choice.get("hands") is not None and not 1 <= choice["hands"] <= 30:
        return {"tag": "ask", "about": "range"}
    return action | {"choice": choice}


def _errand(pair: Json) -> Json:
    name, old = pair
    new = {"tag": _tag(name), **old}
    if "request" in old:
        new["request"] = _request(old["request"])
    if "reply" in old:
        new["reply"] = _errand(["Reply", old["reply"]])
    for part in ("picture", "job"):
        if old.get(part):
            new[part] = _errand(old[part])
    if name == "Study":
        new["puzzles"] = [_puzzle(hand) for hand in new.pop("hands")]
    return new
