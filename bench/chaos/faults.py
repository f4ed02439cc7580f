"""The ways in which a run is harmed. Each is put right before the next."""

import asyncio
import random
import signal
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping

import psutil
from redis.asyncio import Redis
from redis.crc import key_slot

from classique.lobby.clock import keys as clock_keys
from classique.lobby.redis.keys import SHARDS
from classique.lobby.rooms import keys as room_keys
from classique.lobby.rooms.keys import ROOMS
from tests.rig.databases import Postgres
from tests.rig.processes import Node, Process
from tests.rig.relay import Relay
from tests.rig.stores import Cluster, Managed, Sentinels, Single
from tests.rig.waiting import eventually


class Faults:
    def __init__(
        self,
        store: Single,
        nodes: list[Node],
        relays: list[Relay],
        chooser: random.Random,
        database: Postgres | None,
        more: Mapping[str, Callable[[], Awaitable[None]]],
    ) -> None:
        self._store, self._nodes, self._relays, self._chooser = store, nodes, relays, chooser
        self._kinds = {
            "killed nodes": self._kill_node,
            "stopped nodes": self._stop_node,
            "frozen nodes": lambda: self._freeze(chooser.choice(nodes)),
            "cut sockets": self._cut_sockets,
            "frozen Redis": self._freeze_redis,
            "flushed scripts": lambda: self._tell_redis("SCRIPT", "FLUSH"),
            "dropped subscriptions": lambda: self._tell_redis("CLIENT", "KILL", "TYPE", "pubsub"),
            "dropped Redis connections": lambda: self._tell_redis("CLIENT", "KILL", "TYPE", "normal"),
            "out of memory": self._starve_redis,
            "full Redis": self._fill_redis,
            **more,
        }
        if isinstance(store, Sentinels):
            self._kinds["failovers"] = self._fail_over
        else:
            self._kinds["killed Redis"] = self._kill_redis
        if isinstance(store, Managed):
            self._kinds["failovers behind one address"] = store.fail_over
        if isinstance(store, Cluster):
            self._kinds["reshardings"] = self._reshard
        if database:
            self._kinds["killed database"] = lambda: self._kill_database(database)
            self._kinds["frozen database"] = lambda: self._freeze_database(database)
        self._to_come: list[str] = []
        self.struck: Counter[str] = Counter()

    async def strike(self) -> None:
        """Every kind comes once before any comes again."""
        self._to_come = self._to_come or self._chooser.sample(list(self._kinds), len(self._kinds))
        await self._kinds[kind := self._to_come.pop()]()
        self.struck[kind] += 1

    async def _kill_node(self) -> None:
        victims = self._chooser.sample(self._nodes, self._chooser.choice((1, 1, 1, len(self._nodes))))
        await asyncio.gather(*(node.kill() for node in victims))
        await asyncio.gather(*(node.start() for node in victims))

    async def _stop_node(self) -> None:
        node = self._chooser.choice(self._nodes)
        assert await node.stop() == 0
        await node.start()

    async def _freeze(self, process: Process) -> None:
        """For less than a node's patience, or for more."""
        process.child.send_signal(signal.SIGSTOP)
        await asyncio.sleep(self._chooser.choice((0.3, 1.2, 2.6)))
        process.child.send_signal(signal.SIGCONT)

    async def _kill_database(self, database: Postgres) -> None:
        await database.kill()
        await asyncio.sleep(self._chooser.choice((0, 1.2)))
        await database.start()

    async def _freeze_database(self, database: Postgres) -> None:
        database.child.send_signal(signal.SIGSTOP)
        backends = psutil.Process(database.child.pid).children()
        for each in backends:
            each.suspend()
        await self._freeze(database)
        for each in backends:
            each.resume()

    async def _cut_sockets(self) -> None:
        """Requests still get through for a moment, and their answers are lost."""
        relay = self._chooser.choice(self._relays)
        relay.deaf = True
        await asyncio.sleep(0.2)
        relay.cut()

    async def _master(self) -> Process:
        if isinstance(self._store, Sentinels):
            await eventually(self._store.is_settled, 90)
        return self._chooser.choice(await self._store.masters())

    async def _freeze_redis(self) -> None:
        await self._freeze(await self._master())

    async def _kill_redis(self) -> None:
        await (server := await self._master()).kill()
        await server.start()

    async def _tell_redis(self, *command: str) -> None:
        await (await self._master()).call(*command)

    async def _starve_redis(self) -> None:
        server = await self._master()
        await server.call("CONFIG", "SET", "maxmemory", 1)
        await asyncio.sleep(self._chooser.choice((0.3, 1.2)))
        await server.call("CONFIG", "SET", "maxmemory", 0)

    async def _fill_redis(self) -> None:
        """Lowers `maxmemory` a little at a time until a write is refused, and leaves it at that edge."""
        async with Redis.from_url((await self._master()).url, protocol=2) as redis:

            async def refusals() -> int:
                return (await redis.info("errorstats")).get("errorstat_OOM", {"count": 0})["count"]

            before, room = await refusals(), 32 * 1024
            while await refusals() == before:
                memory = await redis.info("memory")
                used = memory["used_memory"] - memory["mem_not_counted_for_evict"]
                await redis.config_set("maxmemory", max(1, used + room))
                room -= 1024
                await asyncio.sleep(0.02)
            await asyncio.sleep(self._chooser.choice((0.3, 1.2, 2.6)))
            await redis.config_set("maxmemory", 0)

    async def _fail_over(self) -> None:
        await self._master()
        await self._store.fail_over()

    async def _reshard(self) -> None:
        """Moves the lobby's slot, the ratings', and those of a quarter of the rooms."""
        await eventually(self._store.is_settled)
        moved = [
            clock_keys.HEARTBEAT,
            room_keys.RATED,
            *map(ROOMS.active, self._chooser.sample(range(SHARDS), SHARDS // 4)),
        ]
        for key in moved:
            await self._store.move(key_slot(key.encode()))
