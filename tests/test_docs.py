"""The front pages and the players' page say what the product does."""

import doctest
import re
import shlex

import pytest

from bot import cli
from scripts.front_page import BLOCK, PAGES, ROOT, converse
from tests.chat.play import text

MARKDOWN = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


@pytest.mark.parametrize("page", PAGES)
async def test_the_conversation_is_what_the_bot_says_today(page):
    conversation = await converse(*PAGES[page])
    assert BLOCK.search((ROOT / page).read_text("utf-8"))[0] == conversation


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_run(page):
    results = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert results.attempted and not results.failed
    commands = re.findall(
        r"`twentyfour ((?:solve|check|deal)[^`]*)`", (ROOT / page).read_text("utf-8")
    )
    assert [cli.main(shlex.split(command)) for command in commands] == [0, 0, 0]


@pytest.mark.parametrize("page", [*PAGES, "docs/playing.md", "docs/teaching.md"])
async def test_every_command_shown_is_understood(world, page):
    shown = set(re.findall(r"`(/(?:24|play|challenge) [^`]+)`", (ROOT / page).read_text("utf-8")))
    assert shown
    for command in shown:
        said = text(await world.person("Ann").says(command, to=world.group()))
        assert re.match("✅|🃏|🔒|🤝 The challenge is ready", said), command


@pytest.mark.parametrize("page", MARKDOWN, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
