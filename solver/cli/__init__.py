"""The command line: solve, check and deal."""

from solver.cli.commands import main

__all__ = ["main"]
