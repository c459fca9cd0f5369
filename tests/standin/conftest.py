import pytest
from telegram import Bot

from tests.standin import TOKEN


@pytest.fixture
async def bot(telegram):
    request = telegram.request()
    async with Bot(TOKEN, request=request, get_updates_request=request) as bot:
        yield bot


@pytest.fixture
def user(telegram):
    return telegram.user("Ann", admin=True)


@pytest.fixture
def chat(telegram):
    return telegram.group()


@pytest.fixture
def poll(bot):
    """Take and confirm the waiting updates."""

    async def poll(**options):
        updates = await bot.get_updates(**options)
        if updates:
            await bot.get_updates(offset=updates[-1].update_id + 1)
        return updates

    return poll
