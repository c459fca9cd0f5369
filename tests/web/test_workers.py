"""One room, with its pages on two workers."""

import pytest

from tests.process.postgres import needs_postgresql
from tests.web.sockets import Site

pytestmark = needs_postgresql


@pytest.fixture
async def other(site, world):
    """A second worker, which applies nothing itself: all that it shows, another has done."""
    async with world.new_app() as app:
        other = await Site(world).start(app)
        yield other
        await other.stop()


async def test_a_room_is_shared_and_the_newest_socket_wins(site, other, world, ann):
    async def does(page, *move):
        await page.sends(*move)
        await site.settle(0.2)

    projector, mia = await site.room(ann, "Mia")
    leo = await other.open(room=projector.welcome["room"])
    await does(leo, "enter", "Leo")
    await projector.begins()
    await leo.until(lambda: leo["screen"] == "hand")
    await does(leo, "answer", "1+1")
    await leo.until(lambda: leo.remark)
    assert leo.hand == mia.hand and "Still to use" in leo.remark

    moved = await other.open(room=projector.welcome["room"], secret=mia.welcome["secret"])
    await does(moved, "pass")
    assert "another window" in mia.refused["text"]
    await does(leo, "pass")
    await moved.until(lambda: moved["screen"] == "result")
    assert not moved.refused and projector["screen"] == "result"
