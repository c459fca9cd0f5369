"""The tables. Times are seconds since 1970, and chat and user ids are Telegram's."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
)

# The format of everything stored: these tables, and the JSON in `state`, `body` and `hands`.
VERSION = "0002"

metadata = MetaData()


def _serial() -> Column[int]:
    return Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True)


def _key(name: str, kind: Any = BigInteger) -> Column[Any]:
    return Column(name, kind, primary_key=True, autoincrement=False)


def _value(name: str, kind: Any) -> Column[Any]:
    return Column(name, kind, nullable=False)


# The way of a message.

updates = Table("updates", metadata, _key("id"), _value("at", Double), Index("updates_at", "at"))

inbox = Table(
    "inbox",
    metadata,
    _serial(),
    _value("chat", BigInteger),
    _value("alarm", Boolean),
    _value("due", Double),
    _value("body", Text),
    Index("inbox_due", "alarm", "due"),
    Index("inbox_order", "alarm", "id"),
)

chats = Table("chats", metadata, _key("id"), _value("games", Integer), _value("state", Text))

outbox = Table(
    "outbox",
    metadata,
    _serial(),
    _value("made", Double),
    _value("taken", Boolean),
    _value("body", Text),
    Column("post", Boolean),  # true if nobody is waiting for it, or else null
    Index("outbox_waiting", "taken", "id"),
    Index("outbox_posts", "post"),
    sqlite_autoincrement=True,  # the sender knows rows by id, so none may be used twice
)

pictures = Table(
    "pictures", metadata, _key("name", Text), _value("file_id", Text), _value("at", Double)
)

sends = Table("sends", metadata, _serial(), _value("chat", BigInteger), _value("at", Double))
lookups = Table(
    "lookups",
    metadata,
    _key("player"),
    _key("cards", Text),
    _value("at", Double),
    Index("lookups_at", "at"),
)

notices = Table(
    "notices",
    metadata,
    _serial(),
    _value("chat", BigInteger),
    _value("topic", BigInteger),
    _value("player", BigInteger),
    _value("kind", Text),
    _value("at", Double),
    _value("body", Text),
    Index("notices_order", "chat", "id"),
    sqlite_autoincrement=True,  # a page knows by the id what it has seen
)

# What outlives a game.

players = Table("players", metadata, _key("player"), _value("name", Text))

results = Table(
    "results",
    metadata,
    _serial(),
    _value("chat", BigInteger),
    _value("player", BigInteger),
    _value("at", Double),
    _value("cards", Text),
    Column("level", Text),
    Column("seconds", Double),
    Column("kind", Text),  # of hand, unless it is four cards for 24 under the usual rules
    Index("results_fastest", "chat", "seconds"),
    Index("results_by_cards", "chat", "cards", "seconds"),
    Index("results_by_player", "player", "at", "level", "seconds"),
)

standings = Table(
    "standings",
    metadata,
    _key("chat"),
    _key("period", Text),
    _key("player"),
    _value("points", Integer),
    Index("standings_order", "chat", "period", "points"),
    Index("standings_player", "player"),
)

ratings = Table(
    "ratings",
    metadata,
    _key("chat"),
    _key("player"),
    _value("mu", Double),
    _value("sigma", Double),
    Column("matches", Integer),
    Index("ratings_player", "player"),
)

bests = Table("bests", metadata, _key("player"), _key("game", Text), _value("score", Integer))

entries = Table(
    "entries",
    metadata,
    _key("player"),
    _key("series", Text),
    _key("number", Integer),
    Column("seconds", Double),
    _value("ranked", Boolean),
    Column("hints", Integer),  # unknown for what was played before format 0002
    Column("outcome", Text),  # as are these five, which only challenges fill in
    Column("took", Double),
    Column("wrong", Integer),
    Column("answers", Text),
    Column("at", Double),
    Index("entries_order", "series", "ranked", "seconds"),
    Index("entries_by_hand", "series", "number"),
)

referrals = Table(
    "guests",
    metadata,
    _key("chat"),
    _key("series", Text),
    _key("player"),
    Index("guests_player", "player"),
)

dailies = Table("dailies", metadata, _key("day", Text), _value("cards", Text))
# What stays after /forget: a digest of a user's id with a series or with cards, and nothing else.
traces = Table(
    "traces",
    metadata,
    _key("digest", Text),
    _value("at", Double),
    Column("until", Double),
    Column("challenge", Text),  # with which it goes, if that is closed or deleted
)
challenges = Table(
    "challenges",
    metadata,
    _key("id", Text),
    _value("player", BigInteger),
    _value("made", Double),
    _value("hands", Text),
    Column("name", Text),
    Column("closes", Double),
    Column("zone", Text),
    Index("challenges_maker", "player", "made"),
)
