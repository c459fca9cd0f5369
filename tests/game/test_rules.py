"""What every rule promises: it changes nothing that it is given, and says why it stops."""

from dataclasses import dataclass

from bot.game.match.flow import HandOver
from bot.game.model import actions
from bot.game.model.chat import Origin
from bot.game.model.events import CheckAdmin, Note
from bot.game.model.history import Scored
from bot.game.solo.blitz import BlitzOver
from bot.storage import codec
from tests.game.table import Table


def test_a_win_is_returned_as_effects_and_leaves_the_earlier_chat_alone():
    table = Table()
    table.play(mode="race", level="hard")
    before, written = table.chat, codec.dump(table.chat)
    effects = table.answers(2, table.ways[0], after=4)
    assert [(e.player.id, e.points, e.seconds) for e in effects if isinstance(e, Scored)] == [
        (2, 5, 4)
    ]
    assert table.last(HandOver).round.solvers == {2} and table.game.round is None
    assert codec.dump(before) == written


def test_a_request_that_needs_an_admin_is_deferred_and_then_granted_or_refused():
    table = Table()
    table.play(mode="race")
    before = table.chat
    (check,) = table.does(2, actions.Stop())
    assert isinstance(check, CheckAdmin) and check.user == 2 and table.chat == before
    assert table.does(2, actions.Stop(), admin=False) == [Note.STARTER_ONLY]
    table.does(2, actions.Stop(), admin=True)
    assert table.game is None


def test_a_move_for_an_earlier_step_changes_nothing():
    table = Table()
    table.play(mode="race")
    cue = table.game.cue
    table.answers(2, table.ways[0])
    before = table.chat
    assert table.does(1, actions.Skip(cue)) == [Note.STALE_MOVE] and table.chat == before


def test_any_front_ends_origin_is_passed_on():
    @dataclass(frozen=True)
    class Socket(Origin):
        number: int

    table = Table()
    table.does(1, actions.Play(), origin=Socket(7))
    assert table.game.origin == Socket(7)


def test_a_blitz_gains_time_for_a_solve_and_loses_it_for_a_skip():
    table = Table(chat=1)
    table.play(mode="blitz")
    table.answers(1, table.ways[0], after=30)
    table.does(1, actions.Skip(), after=5)
    assert table.game.clock == 120 - 30 + 10 - 5 - 20
    table.wait(75)
    assert table.game is None and table.last(BlitzOver).run.solved == 1
