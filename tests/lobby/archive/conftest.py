"""A house: a server with two members, whose games go to the archive when the test says so."""

import pytest

from classique.lobby.redis.keys import shard_of
from classique.lobby.rooms.keys import ROOMS
from tests.rig.archives import flags, open_mover, until_archived
from tests.rig.waiting import eventually


class House:
    def __init__(self, redis, database, node, mover, members):
        self.redis, self.database, self.node, self.mover, self.members = redis, database, node, mover, members
        self.name = members[0].player.name
        self.rooms = []

    async def put_away(self, rooms):
        """Its players leave a game that is over. Returns its id, once it waits for the archive."""
        for each in rooms:
            await each.unwatch()
        self.rooms.append(room := rooms[0].id)
        await eventually(lambda: self.redis.call("ZSCORE", ROOMS.finished(shard_of(room)), room))
        return room

    async def archive(self, *streams, names=ROOMS):
        await until_archived(self.redis, *streams, names=names, by=self.mover)


@pytest.fixture
def open_house(start_redis, start_node, member, cleanup):
    async def start(database):
        mover = await cleanup.enter_async_context(open_mover(redis := await start_redis(), database))
        node = await start_node(redis, flags=flags(database, 3600))
        return House(redis, database, node, mover, [await member(node), await member(node)])

    return start
