"""Play a short match through the real application, and put it on the front pages.

python -m scripts.front_page
"""

import asyncio
import re
import tempfile
from pathlib import Path

import solver
from tests.standin import StandIn
from tests.standin.world import Clock, World

ROOT = Path(__file__).parent.parent
PAGES = {
    "README.md": ("en", "Ann", "Bo", "Bot", "/play 2 hard", "(secret)"),
    "README.zh-CN.md": ("zh-hans", "小安", "小波", "机器人", "/play 2 困难", "（悄悄）"),
}
BLOCK = re.compile(r"(?<=<!-- conversation -->\n).*(?=<!-- /conversation -->)", re.DOTALL)


async def converse(language: str, first: str, second: str, bot: str, play: str, secret: str) -> str:
    """The conversation as Markdown, as the second player sees it."""
    with tempfile.TemporaryDirectory() as folder:
        world = World(StandIn(Clock()), f"sqlite:///{folder}/bot.db")
        await world.start()
        group = world.group()
        ann, bo = world.person(first, language), world.person(second, language)
        await ann.says(play, to=group)
        answer = str(solver.solve(group.hand))
        await bo.says(f"/a {answer}", to=group, after=12.4, secret=True)
        await ann.says(answer, to=group, after=19)
        await world.wait(27)
        await world.stop()
    said = []
    for message in sorted((*group.secrets, *group.history), key=lambda message: message.date):
        speaker = bot if message.sender.is_bot else message.sender.name
        buttons = " ".join(f"[{button.label}]" for button in message.buttons)
        text = "\n    ".join(filter(None, (*message.text.split("\n"), buttons)))
        said.append(f"{speaker}{f' {secret}' * (message in group.secrets)}: {text}")
    return "```text\n" + "\n".join(said) + "\n```\n"


async def main() -> None:
    for name, cast in PAGES.items():
        page = ROOT / name
        page.write_text(BLOCK.sub(await converse(*cast), page.read_text("utf-8")), "utf-8")


if __name__ == "__main__":
    asyncio.run(main())
