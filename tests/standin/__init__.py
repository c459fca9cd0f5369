"""A strict stand-in for Telegram: it refuses what Telegram refuses, and fails on request."""

from bot.terminal.messenger import TOKEN
from tests.standin.faults import Fault, Gateway, Held
from tests.standin.server import Server
from tests.standin.standin import StandIn

__all__ = ["TOKEN", "Fault", "Gateway", "Held", "Server", "StandIn"]
