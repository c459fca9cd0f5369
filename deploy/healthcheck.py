"""The image's health check: ask the running bot's /healthz, and exit with 0 if it is well."""

import sys
from contextlib import closing
from http import HTTPStatus
from http.client import HTTPConnection

from bot.settings import load


def complaint() -> str | None:
    address = load().metrics_listen
    if address is None:
        return "The health check needs METRICS_LISTEN to be set."
    try:
        with closing(HTTPConnection(address.host, address.port, timeout=5)) as connection:
            connection.request("GET", "/healthz")
            status = connection.getresponse().status
    except OSError as error:
        return f"The bot does not answer: {error}"
    return None if status == HTTPStatus.OK else f"/healthz answered {status}."


if __name__ == "__main__":
    sys.exit(complaint())
