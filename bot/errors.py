"""The error that the operator, not the programmer, has to fix."""


class SetupError(Exception):
    """The bot cannot run as set up. The message is one plain sentence that says what to do."""

    exit_status = 2


class Unreachable(SetupError):
    """Telegram or the database did not answer at start-up. Starting again may be enough."""

    exit_status = 1
