"""Launch data and guests' secrets."""

from types import SimpleNamespace

import pytest

from bot.game.model.room import guests_before, is_telegrams
from bot.web.table.identity import Guests, launched, verified
from tests.web.sockets import launch_data

TOKEN, NOW = "42:TEST", 1_800_000_000
ANN = SimpleNamespace(id=7, name="A+n & 安 = 100% /", user=SimpleNamespace(language="zh-hans"))


@pytest.mark.parametrize("start", [None, "g1_0_ab"])
def test_launch_data_gives_the_user_and_the_link(start):
    launch = launched(launch_data(TOKEN, ANN, NOW, start), TOKEN, NOW + 23 * 3600)
    assert (launch.person.id, launch.person.name, launch.start) == (7, ANN.name, start or "")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data.replace("g1_0", "g2_0"),
        lambda data: f"start_param=g2&{data}",  # a repeated name
        lambda data: f"{data}&signature=AA",  # a field that was not signed
        lambda data: f"{data}&empty=",
        lambda data: data.partition("&hash")[0],
        lambda data: data[:-1] + "é",
        lambda data: "&" * 100,
    ],
)
def test_launch_data_that_was_changed_is_refused(spoil):
    assert verified(spoil(launch_data(TOKEN, ANN, NOW, "g1_0_ab")), TOKEN) is None


def test_only_a_secret_that_was_issued_names_a_guest():
    guests = Guests(b"key")
    id, secret = guests.issue(NOW)
    assert guests.holder_of(secret) == id and not is_telegrams(id)
    assert id in guests_before(NOW + 60) and id not in guests_before(NOW)
    assert Guests(b"other").holder_of(secret) is None
    for made_up in ("", ".", str(id), secret.replace(str(id), "7"), f"{id}.é"):
        assert guests.holder_of(made_up) is None
