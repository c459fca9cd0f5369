import io
import sys

import pytest

from solver.cli import main


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command, and give its exit code, output and errors."""

    def run(*words, piped=""):
        data = piped.encode() if isinstance(piped, str) else piped
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main(list(words), prog="twentyfour"), *capsys.readouterr()

    return run
