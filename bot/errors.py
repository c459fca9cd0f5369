"""The error that the operator, not the programmer, has to fix."""


class SetupError(Exception):
    """The bot cannot run as set up. The message is one plain sentence that says what to do."""
