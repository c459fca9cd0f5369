"""The `twentyfour` command. Each subcommand imports only what it needs, to start quickly."""

import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace

SOLVER_COMMANDS = ("solve", "check", "deal")
NO_TOKEN = """\
No TELEGRAM_BOT_TOKEN is set, so here is the bot in your terminal.
To put it on Telegram, send /newbot to @BotFather, and write the token in a
file named .env as TELEGRAM_BOT_TOKEN=...
"""


def main(argv: list[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    if argv and argv[0] in SOLVER_COMMANDS:
        from solver import cli

        return cli.main(argv, prog="twentyfour")
    if argv and argv[0] == "sheet":
        from bot import sheet

        return sheet.main(argv[1:])

    from bot.errors import SetupError

    try:
        return _run(_parse(argv))
    except SetupError as error:
        print(error, file=sys.stderr)
        return error.exit_status
    except KeyboardInterrupt:
        return 130


def _run(arguments: "Namespace") -> int:
    if arguments.command == "chat":
        return _chat()
    if arguments.command == "doctor":
        from bot.ops import doctor

        return doctor.main()

    from bot.settings import load

    settings = load()
    if arguments.command == "table":
        from bot import table

        return table.main(settings, arguments.classroom)
    if arguments.command in ("backup", "restore"):
        from bot.ops import backup

        if arguments.command == "backup":
            return backup.backup(settings, arguments.file)
        return backup.restore(settings, arguments.file, arguments.replace)
    if arguments.command == "run" or settings.telegram_bot_token:
        from bot import serve

        return serve.main(settings)
    print(NO_TOKEN)
    return _chat()


def _chat() -> int:
    from bot.terminal import chat

    return chat.main()


def _parse(argv: list[str]) -> "Namespace":
    from argparse import ArgumentParser

    parser = ArgumentParser(
        prog="twentyfour",
        description="The 24 game for Telegram. With no command: run if a token is set, else chat.",
        epilog="Settings come from the environment, and from .env in the current folder.",
    )
    commands = parser.add_subparsers(dest="command", metavar="command")
    commands.add_parser("run", help="serve Telegram")
    commands.add_parser("chat", help="play in the terminal, with no token")
    table = commands.add_parser("table", help="play in a browser, with no token")
    table.add_argument("--classroom", action="store_true", help="let others on this network in")
    commands.add_parser("solve", help="solve hands: twentyfour solve 8 3 8 3")
    commands.add_parser("check", help="judge answers")
    commands.add_parser("deal", help="deal hands, for a worksheet or a test set")
    commands.add_parser("sheet", help="make a PDF of hands to print, with its answer key")
    commands.add_parser("doctor", help="check the settings, Telegram and the database")
    backup = commands.add_parser("backup", help="save all the data, even while the bot runs")
    backup.add_argument("file", nargs="?", help="a new file, or - for stdout (default: by date)")
    restore = commands.add_parser("restore", help="load a backup, with the bot stopped")
    restore.add_argument("file", help="the backup, or - for stdin")
    restore.add_argument("--replace", action="store_true", help="overwrite the data that is there")
    return parser.parse_args(argv)
