"""The `twentyfour` command. Each subcommand imports only what it needs, to start quickly."""

import sys

SOLVER_COMMANDS = ("solve", "check", "deal")
NO_TOKEN = """\
No TELEGRAM_BOT_TOKEN is set, so here is the bot in your terminal. To put it on Telegram, send
/newbot to @BotFather, and write the token in a file named .env as TELEGRAM_BOT_TOKEN=...
"""


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in SOLVER_COMMANDS:
        from solver import cli

        return cli.main(argv, prog="twentyfour")

    from bot.errors import SetupError, Unreachable

    try:
        return _run(argv)
    except SetupError as error:
        print(error, file=sys.stderr)
        return 1 if isinstance(error, Unreachable) else 2


def _run(argv: list[str]) -> int:
    import argparse

    parser = argparse.ArgumentParser(
        prog="twentyfour",
        description="The 24 game for Telegram. With no command: run if a token is set, else chat.",
    )
    commands = parser.add_subparsers(dest="command", metavar="command")
    commands.add_parser("run", help="serve Telegram")
    commands.add_parser("chat", help="play in the terminal, with no token")
    commands.add_parser("solve", help="solve hands: twentyfour solve 8 3 8 3")
    commands.add_parser("check", help="judge answers")
    commands.add_parser("deal", help="deal hands, for a worksheet or a test set")
    command = parser.parse_args(argv).command

    if command != "chat":
        from bot import settings

        loaded = settings.load()
        if command == "run" or loaded.telegram_bot_token:
            from bot import serve

            return serve.main(loaded)
        print(NO_TOKEN)

    from bot.terminal import chat

    return chat.main()
