"""A holiday stops a player's clocks in every slow game, and has 21 days a year."""

import pytest

from classique.client import Clock, Refused
from classique.engine.refusals import Conflict
from classique.lobby.players import holidays
from classique.lobby.players.holidays import DAY_MS, Taken
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms import keys
from tests.rig.play import play, sit_down
from tests.rig.waiting import eventually

DAILY = Clock(86_400, per_move=True)


async def shown(node, room):
    return (await node.get(f"/api/rooms/{room.id}")).json()


async def test_it_stops_running_and_new_games_until_it_is_ended(node, other_node, client):
    away, rival = await client(node), await client(other_node)
    running, waiting, quick = [await sit_down(away, rival, clock=each) for each in (DAILY, DAILY, Clock(600))]
    await play(waiting, ["e4"])
    assert await away.holiday() == {"until": None, "left": 21}
    taken = await away.holiday(10)
    until = taken["until"]
    assert (await away.holiday(10), taken["left"]) == (taken, 11)
    await running[1].until(lambda: running[1].holidays == [until, None])

    await play(waiting, ["e5"])
    later = await sit_down(away, rival, clock=DAILY)
    for rooms in running, waiting, later:
        game = await shown(other_node, rooms[1])
        assert game["holidays"] == [until, None]
        assert until < game["deadline"] <= until + DAY_MS
    assert "holidays" not in await shown(node, quick[0])
    with pytest.raises(Refused, match="on holiday already"):
        await away.holiday(3)

    assert await away.holiday(0) == await away.holiday(0) == {"until": None, "left": 20}
    for rooms in running, waiting, later:
        game = await shown(other_node, rooms[1])
        assert (game["holidays"], game["deadline"] <= game["at"] + DAY_MS) == ([None, None], True)
    with pytest.raises(Refused, match="you have 20 left"):
        await away.holiday(21)


async def test_one_that_a_dead_node_had_only_written_down_reaches_the_games(node, redis, client):
    away, rival = await client(node), await client(node)
    rooms, now = await sit_down(away, rival, clock=DAILY), await away.ping()
    async with open_redis(redis.url) as link:
        taken = await holidays.change(link, away.player.id, 2, now)
        await link.call("ZADD", keys.NEW_HOLIDAYS, 0, away.player.id)
    await rooms[1].until(lambda: rooms[1].holidays == [taken.until, None])

    async def is_settled():
        return not await redis.call("ZSCORE", keys.NEW_HOLIDAYS, away.player.id)

    await eventually(is_settled)


def test_begun_days_count_and_come_back_a_year_after_their_holiday():
    taken = Taken().after(14, DAY_MS).after(0, 3 * DAY_MS + 1).after(18, 100 * DAY_MS)
    assert [taken.left(day * DAY_MS) for day in (100, 368, 369, 482, 483)] == [0, 0, 3, 3, 21]
    with pytest.raises(Conflict, match="you have 3 left"):
        taken.after(4, 369 * DAY_MS)
