"""One client cannot take the database or the downloads from the rest, nor keep a node from stopping."""

import asyncio
import contextlib

import httpx
import psycopg
import pytest

from classique.lobby.archive.location import locate
from classique.server.http.downloads import FOR_A_TOKEN
from tests.rig.play import FOOLS_MATE, play, sit_down
from tests.rig.waiting import eventually

ELSEWHERE = {"X-Forwarded-For": "192.0.2.7"}


@pytest.fixture
async def house(postgres, open_house):
    opened = await open_house(await postgres.new_database())
    await play(rooms := await sit_down(*opened.members), FOOLS_MATE)
    await opened.archive(await opened.put_away(rooms))
    return opened


@pytest.fixture
async def http(house):
    limits = httpx.Limits(max_connections=None)
    async with httpx.AsyncClient(base_url=house.node.url, trust_env=False, limits=limits, timeout=30) as made:
        yield made


@contextlib.contextmanager
def games_locked(house):
    """Lists are read as ever, and whatever reads a game waits. Gives a count of those that do."""
    with psycopg.connect(locate(house.database, None).url) as holder:
        holder.execute("LOCK TABLE streams")
        waiting = "SELECT count(*) FROM pg_locks WHERE relation = 'streams'::regclass AND NOT granted"
        yield lambda: holder.execute(waiting).fetchone()[0]


async def test_slow_pages_and_downloads_of_one_client_fail_nobody_elses(house, http, wire):
    player, neighbour = f"/api/players/{house.name}", await wire(house.node)
    with games_locked(house) as waiting:
        flood = asyncio.gather(*(http.get(f"{player}/{part}") for part in ["export"] * 40 + ["rooms"] * 10))
        await eventually(waiting)
        assert (await neighbour.ok("history"))["rooms"] == []
        assert (await http.get(f"{player}/results", headers=ELSEWHERE)).status_code == 200
        assert (await http.get(f"{player}/export?game=draughts", headers=ELSEWHERE)).status_code == 200
        own = {"Authorization": f"Bearer {neighbour.token}"}
        assert (await http.get("/api/history/export?game=chess", headers=own)).status_code == 200
    # Those that were past the client's share have waited for their turn.
    assert sum(each.status_code == 200 for each in (await flood)[:40]) >= 40 - 3 * FOR_A_TOKEN


async def test_a_node_that_stops_in_mid_export_cuts_it_off_and_logs_no_error(house, http):
    with games_locked(house) as waiting:
        exports = [http.get(f"/api/players/{house.name}/export") for _ in range(3 * FOR_A_TOKEN)]
        answers = asyncio.gather(*exports, return_exceptions=True)
        await eventually(waiting)
        await house.node.stop()
    assert any(isinstance(each, httpx.TransportError) for each in await answers)
    assert house.node.child.returncode == 0
    assert '"error"' not in house.node.output.lower(), house.node.output
