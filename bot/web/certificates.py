"""Whose certificates the bot trusts."""

import ssl

import certifi


def trusted() -> ssl.SSLContext:
    """Python for macOS comes with no root certificates, so certifi's join the system's."""
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    return trust
