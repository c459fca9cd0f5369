"""What the host reads in the log of a real process."""

import sys

from tests.process.running import Running

BREAKS_ON_LOOK_UPS = """
from bot import cli
from bot.game.commands import lookup

lookup.look_up = lambda request, turn: int(request.text)
cli.main(["run"])
"""


async def test_it_names_chats_and_faults_but_not_what_users_wrote(server, tmp_path):
    telegram, command = server.telegram, [sys.executable, "-c", BREAKS_ON_LOOK_UPS]
    ann, stranger = telegram.user("Ann"), telegram.user("Bo")
    async with Running(server, tmp_path, command=command, allowed_chats=ann.id) as bot:
        telegram.say(stranger, "/help")
        telegram.say(ann, "/24 private words")
        await bot.says(f"Chat {stranger.id} is not in ALLOWED_CHATS")
        await bot.says("ValueError")
    assert "rules.py" in bot.log and "private words" not in bot.log
