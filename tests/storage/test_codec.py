"""What the codec promises to code that goes on changing."""

import json

import pytest

from bot.game.model.actions import Top
from bot.game.model.chat import Chat
from bot.reading import buttons
from bot.storage import codec
from tests.game.table import Table


@pytest.fixture
def chat():
    table = Table()
    table.play(mode="all")
    table.answers(2, table.ways[0])
    return table.chat


def test_a_live_match_comes_back_as_it_was(chat):
    assert codec.load(Chat, codec.dump(chat)) == chat and chat.game(0).round.finds


def test_defaults_are_written_out_and_class_names_are_not(chat):
    stored = json.loads(codec.dump(chat))
    assert stored["settings"]["options"]["target"] == 24
    assert stored["games"]["0"]["tag"] == "all" and "AllWays" not in str(stored)


def test_a_row_from_before_a_field_was_added_is_read(chat):
    assert codec.load(Chat, codec.dump(chat).replace('"silences":0,', "")) == chat


@pytest.mark.parametrize("field", ["silences", "target", "pictures"])
def test_a_field_that_has_been_renamed_is_not_silently_lost(chat, field):
    with pytest.raises(ValueError, match="old"):
        codec.load(Chat, codec.dump(chat).replace(f'"{field}"', '"old"'))


def test_a_button_from_before_a_field_was_added_is_read():
    assert buttons.read("Top|week") == buttons.read("Top|week|False") == Top("week")
