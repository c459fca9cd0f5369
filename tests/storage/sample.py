"""A busy bot of format 0001, as version 0.1.0 left it when it was stopped. Never edit its files.

`0001-games.sql` is its database, and `0001-games.jsonl.gz` the backup that it made of that.
`0001-games.chats.jsonl` lists its chats, each followed by the buttons and links it had sent there.
Ann is an admin everywhere and started every match. Each group is named for what is going on in it.
"""

import itertools
import json
import sqlite3
from contextlib import closing
from pathlib import Path

from sqlalchemy import MetaData, func, insert, select

from bot.storage import database, engines
from bot.terminal.chats import File, find_button
from tests.standin.chats import Topic
from tests.standin.markup import typed

FORMATS = Path(__file__).parent / "formats"
DUMP = FORMATS / "0001-games.sql"
BACKUP = FORMATS / "0001-games.jsonl.gz"
STOPPED_AT = 1803916888  # 16:01:28 UTC on Monday, 1 March 2027
LAST_UPDATE = 500_001_000


def load(url):
    """Put the sample in an empty database, still in format 0001."""
    with (
        engines.opened(url) as engine,
        closing(sqlite3.connect(engines.file_of(engine) or ":memory:")) as sample,
    ):
        sample.executescript(f"PRAGMA synchronous=OFF; {DUMP.read_text('utf-8')}")
        if engine.name == "postgresql":
            with engine.begin() as transaction:
                _copy(sample, transaction)


def _copy(sample, transaction):
    database.migrate(transaction, "0001")
    found = MetaData()
    found.reflect(transaction, only=lambda name, _: name != "alembic_version")
    sample.row_factory = sqlite3.Row
    for table in found.sorted_tables:
        rows = sample.execute(f"SELECT * FROM {table.name}")
        transaction.execute(insert(table), [dict(row) for row in rows])
        if (id := table.autoincrement_column) is not None:
            counter = func.pg_get_serial_sequence(table.name, id.name)
            transaction.execute(select(func.setval(counter, func.max(id))))


def contents(url):
    """Every row of every table, in whatever format the database has."""
    with engines.opened(url) as engine, engines.snapshot(engine) as transaction:
        found = MetaData()
        found.reflect(transaction)
        return {name: set(transaction.execute(select(t))) for name, t in found.tables.items()}


class Chats:
    """The sample's people and groups by name, as in `chats.ann` and `chats.club`."""

    def __init__(self, world):
        self._world, self._telegram, self._old = world, world.telegram, {}
        world.clock.move_to(STOPPED_AT + 2)
        self._telegram.next_update_id = LAST_UPDATE + 1
        lines = (FORMATS / "0001-games.chats.jsonl").read_text("utf-8").splitlines()
        for line in map(json.loads, lines):
            if "title" in line:
                chat, last_id = self._add_chat(line["title"], line["id"]), line["last_id"]
            else:
                self._add_message(chat, **line)
            chat.last_id = last_id
        self._telegram.serials = itertools.count(6_000_000_000)

    def news(self, chat):
        """What the bot has said in a chat since the upgrade."""
        return "\n".join(message.text for message in chat.messages if message not in self._old)

    def sent_before(self, chat, label):
        """The last message with this button from before the upgrade, as it looked then."""
        sent = [message for message in self._old if message.chat is chat][::-1]
        for message in sent:
            message.keyboard = self._old[message]
        return find_button(sent, label)[0]

    def _add_chat(self, title, id):
        self._telegram.serials = itertools.count(abs(id) % 10**12)
        if id > 0:
            person = self._world.person(title, admin=title == "Ann")
            setattr(self, "ming" if title == "小明" else title.lower(), person)
            return person.chat
        group = self._world.group(title, forum=title == "Forum")
        setattr(self, title.lower(), group)
        return group

    def _add_message(self, chat, id, text, buttons, photo=False, topic=None):
        if topic:
            self.topic = chat.topics[topic] = Topic(chat, topic)
        keyboard = [
            [{"text": label, "url" if value.startswith("https:") else "callback_data": value}]
            for label, value in buttons
        ]
        shown = {"body": typed(text), "keyboard": keyboard, "topic": topic}
        chat.last_id = id - 1
        picture = File("old", "old.png", b"") if photo else None
        message = self._telegram.record(chat, self._telegram.bot, photo=picture, **shown)
        self._old[message] = keyboard
