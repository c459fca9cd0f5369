"""Real workers on a real PostgreSQL. `benchmarks/workers.py` runs the same drills at full size."""

import pytest

from tests.process import drills
from tests.process.fleet import Fleet
from tests.process.postgres import Postgres, needs_postgresql, programs

pytestmark = needs_postgresql


@pytest.fixture(autouse=True)
def no_flood_limits(server):
    """A sender that takes over does not know what the last one had spent."""
    server.telegram.limits.enabled = False


async def test_right_answers_at_once_have_one_winner(server, tmp_path, database_url):
    async with Fleet(server, tmp_path, database_url, 3) as fleet:
        assert await drills.race(fleet, tries=8, players=50) == [drills.Winners(1, 1)] * 8
        assert len(fleet.senders) == 1
    assert "ERROR" not in fleet.log


async def test_another_worker_takes_over_from_a_killed_sender(server, tmp_path, database_url):
    async with Fleet(server, tmp_path, database_url, 2) as fleet:
        recovery = await drills.kill_the_sender(fleet)
        assert len(fleet.senders) == 1
    assert recovery.asked and not recovery.lost


@pytest.mark.skipif(not programs(), reason="PostgreSQL's initdb is not installed")
async def test_a_crash_of_postgresql_is_ridden_out(server, tmp_path):
    with Postgres() as postgres:
        async with Fleet(server, tmp_path, postgres.url, 2) as fleet:
            recovery = await drills.restart_postgresql(fleet, postgres, "immediate", down_for=0.5)
            assert all(worker.alive for worker in fleet.workers)
            assert len(fleet.senders) == 1
    assert recovery.asked and not recovery.lost


async def test_a_backup_under_load_moves_to_postgresql(server, tmp_path, database_url):
    move = await drills.move_to_postgresql(server, tmp_path, database_url, boards=3, busy_groups=1)
    assert move.boards == 3
    assert move.wins_before <= move.wins_saved and move.wins_before < move.wins_after
