import os
import shutil

import pytest

from tests.web.browser import FLAGS
from tests.web.sockets import PUBLIC_URL, Site


@pytest.fixture
async def site(world):
    world.telegram.main_app = True
    await world.restart(public_url=PUBLIC_URL)
    site = await Site(world).start()
    yield site
    await site.stop()


@pytest.fixture
def needs():
    """Skips a test for want of something, except in CI."""

    def check(found, what):
        if not found:
            (pytest.fail if os.environ.get("NEEDS_BROWSER") else pytest.skip)(f"no {what}")
        return found

    return check


@pytest.fixture
async def chromium(needs):
    from playwright.async_api import async_playwright

    programs = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    program = needs(next(filter(None, programs), None), "Chromium for the table's browser tests")
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=FLAGS)
        yield browser
        await browser.close()
