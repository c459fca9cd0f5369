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
    "README.md": ("en", "Ann", "Bo", "Bot", "/play 2 hard"),
    "README.zh-CN.md": ("zh-hans", "小安", "小波", "机器人", "/play 2 困难"),
}
BLOCK = re.compile(r"(?<=<!-- conversation -->\n).*(?=<!-- /conversation -->)", re.DOTALL)


async def converse(
    language: str, first: str, second: str, bot: str, play: str
) -> tuple[str, bytes]:
    """The conversation as Markdown, and the picture of its first deal."""
    with tempfile.TemporaryDirectory() as folder:
        world = World(StandIn(Clock()), f"sqlite:///{folder}/bot.db")
        await world.start()
        group, ann, bo = (
            world.group(),
            world.person(first, language),
            world.person(second, language),
        )
        (deal,) = await ann.says(play, to=group)
        answer = str(solver.solve(group.hand))
        await bo.says(f"/a {answer}", to=group, after=12.4, secret=True)
        await ann.says(answer, to=group, after=19)
        await world.wait(27)
        await world.stop()
    said = []
    for message in group.history:
        speaker = bot if message in group.messages else message.sender.name
        buttons = " ".join(f"[{button.label}]" for button in message.buttons)
        said += [
            f"{speaker}:",
            *(f"    {line}" for line in (*message.text.split("\n"), buttons) if line),
        ]
    return "```text\n" + "\n".join(said) + "\n```\n", deal.photo.content


async def main() -> None:
    for name, cast in PAGES.items():
        conversation, picture = await converse(*cast)
        page = ROOT / name
        page.write_text(BLOCK.sub(conversation, page.read_text("utf-8")), "utf-8")
        (ROOT / "docs" / "deal.png").write_bytes(picture)


if __name__ == "__main__":
    asyncio.run(main())
