"""What a release stored opens in every later one.

`formats/` holds, for each format version, a description of its JSON and a sample database with
live games and unsent replies. `python -m tests.storage.test_format` writes the current version's,
which is only for a version that has not been released.
"""

import asyncio
import contextlib
import dataclasses
import enum
import math
import sqlite3
import tempfile
import typing
from pathlib import Path

import pytest

import solver
from bot.game.model.actions import Action
from bot.game.model.chat import Chat, Game, Origin
from bot.game.model.puzzle import Job
from bot.game.model.requests import Request
from bot.storage.codec import KINDS
from bot.storage.schema import VERSION
from tests.chat.play import press, right, text
from tests.standin import Fault, StandIn
from tests.standin.world import Clock, World

FORMATS = Path(__file__).parent / "formats"
SAMPLE_TAKES = 60  # seconds on the fake clock


def description():
    """Every stored field and its type. It names tags and fields, never classes or defaults."""

    def describe(kind):
        if parts := typing.get_args(kind):
            origin = typing.get_origin(kind).__name__.removesuffix("Type")
            return f"{origin}[{', '.join(map(describe, parts))}]"
        if not isinstance(kind, type):
            return repr(kind)
        if issubclass(kind, enum.Enum):
            return " or ".join(repr(member.value) for member in kind)
        if kind in KINDS.values() or kind in (Action, Game, Job, Origin):
            return "tagged"
        return "object" if dataclasses.is_dataclass(kind) else kind.__name__

    def inside(kind):
        if dataclasses.is_dataclass(kind) and describe(kind) == "object":
            yield kind
        for part in typing.get_args(kind):
            yield from inside(part)

    def lines(path, kind):
        for field in dataclasses.fields(kind):
            yield f"{path}.{field.name}: {describe(field.type)}"
            for part in inside(field.type):
                if part not in seen:
                    seen.add(part)
                    yield from lines(f"{path}.{field.name}", part)

    roots, seen = {"chat": Chat, "request": Request, **KINDS}, {Chat, Request}
    return [line for tag, kind in roots.items() for line in (tag, *lines(tag, kind))]


def test_no_stored_field_is_lost_or_changed_without_a_new_version():
    stored = (FORMATS / f"{VERSION}.txt").read_text("utf-8").splitlines()
    assert set(stored) - set(description()) == set()


def test_every_kind_that_can_be_stored_has_a_tag():
    def leaves(kind):
        children = kind.__subclasses__()
        return {leaf for child in children for leaf in leaves(child)} if children else {kind}

    kinds = set().union(*map(leaves, (Action, Game, Job, Origin)))
    assert {kind for kind in kinds if kind.__module__.startswith("bot.")} <= set(KINDS.values())


def cast(path):
    world = World(StandIn(Clock()), f"sqlite:///{path.as_posix()}")
    return world, world.group(), world.person("Ann", admin=True), world.person("Bo")


async def make_sample(path):
    world, group, ann, bo = cast(path)
    await world.start()
    await ann.says("/settings deck 1-9", to=group)
    await ann.says("/challenge 3 3 8 8")
    await bo.says("/daily")
    await bo.says(right(bo.chat))
    (deal,) = await bo.says("/play 1 2 3 4", after=3)
    for key in (0, "*", 1):
        await press(bo, deal, key)
    await ann.says("/play race 2 easy", to=group)
    await bo.says(right(group), to=group)
    await world.wait(5)
    world.telegram.fail(Fault.SERVER_ERROR, method="sendMessage", times=math.inf)
    await ann.says("/24 8 3 8 3")
    await world.stop()


@pytest.mark.parametrize("sample", sorted(FORMATS.glob("????.sql")), ids=lambda path: path.stem)
async def test_a_database_of_each_release_plays_on(sample, tmp_path):
    with contextlib.closing(sqlite3.connect(tmp_path / "bot.db")) as database:
        database.executescript(sample.read_text("utf-8"))
        database.executescript("DELETE FROM updates")  # this stand-in numbers its own afresh
    world, group, ann, bo = cast(tmp_path / "bot.db")
    await world.wait(SAMPLE_TAKES)
    await ann.says("/help")  # a bot may write only to someone who has written to it
    await world.start()
    try:
        assert "8 ÷ (3 − 8 ÷ 3) = 24" in ann.chat.messages[0].text
        assert "1 × 2 = 2" in text(await bo.says("/play"))
        assert "Streak: 1 day" in text(await bo.says("/me"))
        assert "1 hand" in (await ann.says("/challenge"))[0].buttons[-1].label
        assert "Deck: 1-9" in text(await ann.says("/settings", to=group))
        live = solver.read_hand(text(await ann.says("/play", to=group)).partition("from")[2])
        await bo.says(str(solver.solve(live.cards)), to=group)
        await world.wait(5)
        assert "🥇 Bo · 6 points" in group.last_message.text
    finally:
        await world.stop()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(make_sample(Path(folder) / "bot.db"))
        with contextlib.closing(sqlite3.connect(Path(folder) / "bot.db")) as made:
            dump = "\n".join(made.iterdump()) + "\n"
    for suffix, content in (("txt", "\n".join(description()) + "\n"), ("sql", dump)):
        (FORMATS / f"{VERSION}.{suffix}").write_text(content, "utf-8")
