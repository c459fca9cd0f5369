"""The error that the operator, not the programmer, has to fix."""


class SetupError(Exception):
    """The bot cannot run as set up. The message is one plain sentence that says what to do."""

    exit_status = 2


class Unreachable(SetupError):
    """Telegram or the database did not answer at start-up. Starting again may be enough."""

    exit_status = 1


class Damaged(SetupError):
    """The database has lost some of what was written to it."""

    def __init__(self, cause: str) -> None:
        super().__init__(
            f"The database is damaged ({cause}): stop the bot, move the SQLite file aside with its "
            "-wal and -shm files or give DATABASE_URL an empty database, and run "
            "twentyfour restore with your latest backup."
        )
