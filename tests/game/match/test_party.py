"""Party's points, its clock and its sides, with no database."""

import pytest

from bot.game.match.answers import Late
from bot.game.match.flow import HandOver, MatchOver
from bot.game.match.moves import LastCall
from bot.game.model.actions import Hint, Pass, Pause, Skip, Stop, TakeSide
from bot.game.model.chat import Player
from bot.game.model.events import Note
from bot.game.model.history import Rating, Scored
from bot.game.model.options import HouseRules
from solver import Level
from tests.game.table import Table


@pytest.fixture
def table():
    """A live hand that is worth 4, and has several ways."""
    table = Table()
    while not (table.game and table.game.round.puzzle.worth == 4 and len(table.ways) > 2):
        table = Table(seed=table.rng.random())
        table.play()
    return table


def points(table):
    table.wait(table.game.round.deadline - table.now)
    return {award.player.id: award.points for award in table.last(HandOver).round.awards}


def test_bonuses_for_first_second_and_a_way_of_ones_own(table):
    first, second, *_ = table.ways
    for user, way in enumerate((first, first, first, second), 1):
        table.answers(user, way, after=5, secret=True)
    assert points(table) == {1: 4 + 2, 2: 4 + 1, 3: 4, 4: 4 + 2}


def test_a_way_in_the_open_is_worth_half_from_three_seconds_on(table):
    first, second, *_ = table.ways
    table.answers(1, first)
    table.answers(2, first, after=2.9)
    table.answers(3, first, after=0.1, secret=True)
    table.answers(4, second, after=10)
    assert points(table) == {1: 4 + 2, 2: 4 + 1, 3: 2, 4: 4 + 2}


def test_a_copy_takes_no_bonus_from_its_finder_and_sets_no_time(table):
    table.answers(1, table.ways[0])
    table.answers(2, table.ways[0], after=4)
    (alarm,) = (alarm for alarm in table.alarms if alarm.at == table.game.round.deadline)
    scored = [effect for effect in table.apply(alarm) if isinstance(effect, Scored)]
    assert [(each.points, each.seconds) for each in scored] == [(8, 0.1), (2, None)]


def test_a_hint_costs_a_point_only_before_the_answer(table):
    table.does(1, Hint(), secret=True)
    for user in (1, 2):
        table.answers(user, table.ways[0], secret=True, after=1)
    table.does(2, Hint(), secret=True)
    assert points(table) == {1: 4 + 2 - 1, 2: 4 + 1}


@pytest.mark.parametrize("level", list(Level))
def test_solving_with_both_hints_earns_more_than_copying(level):
    table = Table()
    table.play(level=level)
    for user in (1, 2, 3):
        table.does(user, Hint(), secret=True)
        table.does(user, Hint(), secret=True)
        table.answers(user, table.ways[0], after=0.5)
    table.answers(4, table.ways[0], after=5)
    earned = points(table)
    assert earned[3] == earned[4] + 1 < earned[1]


@pytest.mark.parametrize(("target", "fewest"), [(24, 4), (25, 1)])
def test_hands_have_several_ways_for_as_long_as_there_are_new_ones(target, fewest):
    table, ways = Table(), {}
    table.play(hands=30, target=target, deck="1-6")
    for _ in range(6 if target == 24 else 15):
        ways[table.game.round.puzzle.key] = len(table.ways)
        table.answers(1, table.ways[0])
        table.wait(50 if len(ways) == 1 else 5)
    assert len(ways) == table.game.played and min(ways.values()) == fewest


@pytest.mark.parametrize(("solved_after", "closes_after"), [(10, 55), (60, 90)])
def test_a_hand_closes_45_seconds_after_the_first_answer_or_at_its_deadline(
    table, solved_after, closes_after
):
    table.answers(1, table.ways[0], after=solved_after)
    table.answers(2, table.ways[0], after=20)
    table.wait(closes_after - solved_after - 20.1)
    assert table.game.round
    table.wait(0.1)
    assert not table.game.round


def test_a_hand_closes_when_those_of_the_last_two_hands_are_done(table):
    for user in (1, 2, 3):
        table.answers(user, table.ways[0])
    table.wait(50)
    for _ in range(2):  # the third player is waited for twice
        table.answers(1, table.ways[0])
        table.does(2, Pass())
        assert table.game.round
        table.wait(50)
    table.answers(1, table.ways[0])
    assert table.game.round
    table.does(2, Pass())
    assert not table.game.round


def test_a_skip_is_a_last_call_that_a_second_does_not_prolong(table):
    table.does(1, Skip(), after=5)
    table.does(1, Skip(), after=6)
    table.answers(2, table.ways[0], after=3.9)
    table.wait(0.1)
    assert table.last(HandOver).round.solvers == {2}


def sides(table):
    return [member.side for member in table.game.roster.members.values()]


def test_sides_are_balanced_by_skill():
    table = Table()
    skills = {1: 20, 2: 40, 3: 30, 4: 10}
    table.history.rated = {id: Rating(Player(id, ""), mu, 1, 9) for id, mu in skills.items()}
    table.play(teams=True)
    for user in skills:
        table.answers(user, table.ways[0], secret=True)
    assert sides(table) == [0, 1, 0, 1]
    table = Table()
    table.play(teams=True)
    for user in range(1, 7):  # unrated, the quickest plays with the slower of each pair
        table.answers(user, table.ways[0], secret=True)
    assert sides(table) == [0, 1, 1, 0, 1, 0]


def test_a_side_can_be_changed_until_one_has_scored():
    table = Table()
    table.play(teams=True)
    table.answers(1, table.ways[0])
    table.does(1, TakeSide(side=1))
    table.wait(50)
    assert table.does(1, TakeSide(side=0)) == [Note.SIDE_IS_FIXED] and sides(table) == [1]


def test_a_pause_after_the_last_hand_deals_no_more():
    table = Table()
    table.play(mode="race", hands=1)
    table.answers(2, table.ways[0])
    table.does(1, Pause())
    assert table.game is None and table.last(MatchOver)


@pytest.mark.parametrize("right", [True, False])
def test_a_secret_answer_that_is_late_is_told_so(right):
    table = Table()
    table.play(mode="race")
    answer = table.ways[0]
    table.answers(1, answer)
    late = table.answers(2, answer if right else f"{answer}+0", secret=True, after=1)
    assert late == [Late(Player(2, "P2")) if right else Note.TOO_LATE]


def test_someone_who_was_too_late_is_waited_for_on_the_next_hand(table):
    table.answers(1, table.ways[0])
    table.wait(50)
    answer = table.ways[0]
    table.answers(1, answer)
    table.answers(2, answer, after=4)
    table.wait(1)
    table.answers(1, table.ways[0])
    assert table.game.round


def test_a_way_is_not_in_the_open_if_some_of_its_steps_were_secret():
    table = Table()
    table.play(own="4 7 7 7")
    for step, secret in (("7/7=1", True), ("7-1=6", False), ("6*4=24", False)):
        table.answers(2, step, secret=secret)
    table.answers(3, "(7-7/7)*4", after=10)
    assert points(table)[3] == table.last(HandOver).round.puzzle.worth + 1


def test_a_near_answer_cannot_be_cashed_before_a_last_call():
    table = Table()
    table.play(rules=HouseRules.COUNTDOWN, own="100 75 50 25 6 3 = 303")
    table.answers(2, "100*3")
    assert table.does(1, Stop())[-1] == LastCall(10)
