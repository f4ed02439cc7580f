"""The kinds of Redis, made of real servers: a single one, a managed pair, a Sentinel set and a cluster."""

import asyncio
import contextlib
import functools
import re

from redis.asyncio import Redis
from redis.exceptions import RedisError, ResponseError

from tests.rig.processes import RedisServer, free_port
from tests.rig.relay import Relay
from tests.rig.waiting import eventually

DURABLE = ("--appendfsync", "always")
SLOTS = 16384


class Single:
    flags = ()
    """What a node needs so that no move is lost on this kind."""

    def __init__(self, folder):
        self.servers = [RedisServer(folder, *DURABLE)]

    @property
    def url(self):
        return self.servers[0].url

    async def start(self):
        await asyncio.gather(*(server.start() for server in self.servers))
        return self

    async def masters(self):
        return self.servers

    async def kill(self):
        await asyncio.gather(*(server.kill() for server in self.servers if server.child))


class Managed(Single):
    """A master and its replica behind one address, as a cloud offers them."""

    def __init__(self, folder):
        self.servers = [
            RedisServer(folder / f"data-{n}", *DURABLE, "--repl-diskless-sync-delay", "0") for n in range(2)
        ]
        self._front, self._stack = Relay(self.servers[0].port), contextlib.AsyncExitStack()

    @property
    def url(self):
        return f"redis://127.0.0.1:{self._front.port}"

    async def start(self):
        await super().start()
        await self._stack.enter_async_context(self._front)
        await self.servers[1].call("REPLICAOF", "127.0.0.1", self.servers[0].port)
        return self

    async def masters(self):
        return self.servers[:1]

    async def kill(self):
        await self._stack.aclose()
        await super().kill()

    async def fail_over(self):
        async with self.failing_over():
            pass

    @contextlib.asynccontextmanager
    async def failing_over(self):
        """Swaps the two. The address follows after the block, and open connections stay where they are."""
        old, new = self.servers

        async def follows(replica):
            return (await replica.call("INFO", "replication")).get("master_link_status") == "up"

        async def hands_over():
            # It refuses until it has heard from the replica.
            with contextlib.suppress(ResponseError):
                return await follows(new) and await old.call("FAILOVER")

        await eventually(hands_over, 60)
        await eventually(lambda: follows(old), 60)
        self.servers.reverse()
        yield
        self._front.target = new.port


class Sentinels(Single):
    """A master, two replicas and three Sentinels."""

    flags = ("--redis-replicas", "2")

    def __init__(self, folder):
        self.data = [
            RedisServer(folder / f"data-{n}", *DURABLE, "--repl-diskless-sync-delay", "0") for n in range(3)
        ]
        self.sentinels = [
            RedisServer(folder / f"sentinel-{n}", first=("sentinel.conf", "--sentinel")) for n in range(3)
        ]
        self.servers = self.data + self.sentinels

    @property
    def url(self):
        return f"redis+sentinel://{','.join(f'127.0.0.1:{each.port}' for each in self.sentinels)}/games"

    async def start(self):
        master, *replicas = await asyncio.gather(*(server.start() for server in self.data))
        for replica in replicas:
            await replica.call("REPLICAOF", "127.0.0.1", master.port)
        await eventually(lambda: self._replicates(master))
        for sentinel in self.sentinels:
            settings = (
                f"monitor games 127.0.0.1 {master.port} 2",
                "down-after-milliseconds games 1000",
                "failover-timeout games 3000",
            )
            (sentinel.folder / "sentinel.conf").write_text("".join(f"sentinel {line}\n" for line in settings))
        await asyncio.gather(*(sentinel.start() for sentinel in self.sentinels))
        await eventually(self.is_settled)
        return self

    async def masters(self):
        _, port = await self.sentinels[0].call("SENTINEL", "GET-MASTER-ADDR-BY-NAME", "games")
        return [server for server in self.data if server.port == int(port)]

    async def is_settled(self):
        for sentinel in self.sentinels:
            told = await sentinel.call("SENTINEL", "MASTER", "games")
            told = dict(zip(told[::2], told[1::2], strict=True))
            if (told[b"flags"], told[b"num-slaves"], told[b"num-other-sentinels"]) != (b"master", b"2", b"2"):
                return False
        return await self._replicates(*await self.masters())

    async def fail_over(self):
        """Kills the master, waits for Sentinel to name another, and brings the old one back as a replica."""
        (old,) = await self.masters()
        await old.kill()

        async def replaced():
            return await self.masters() != [old]

        await eventually(replaced, 60)
        await old.start()
        await old.call("REPLICAOF", "127.0.0.1", (await self.masters())[0].port)

    async def _replicates(self, master):
        with contextlib.suppress(RedisError):
            info = await master.call("INFO", "replication")
            return [info.get(f"slave{n}", {}).get("state") for n in range(2)] == ["online"] * 2
        return False


class Cluster(Single):
    """Three masters."""

    def __init__(self, folder):
        self._buses = [free_port() for _ in range(3)]
        self.servers = [
            RedisServer(
                folder / f"master-{n}",
                *DURABLE,
                "--cluster-enabled",
                "yes",
                "--cluster-port",
                str(bus),
                "--cluster-require-full-coverage",
                "no",
            )
            for n, bus in enumerate(self._buses)
        ]

    async def start(self):
        await super().start()
        for n, server in enumerate(self.servers):
            await server.call("CLUSTER", "ADDSLOTSRANGE", n * SLOTS // 3, (n + 1) * SLOTS // 3 - 1)
            await server.call("CLUSTER", "SET-CONFIG-EPOCH", n + 1)
        for server, bus in zip(self.servers[1:], self._buses[1:], strict=True):
            await self.servers[0].call("CLUSTER", "MEET", "127.0.0.1", server.port, bus)
        await eventually(self.is_settled)
        return self

    async def is_settled(self):
        """Without full coverage required, a master says `ok` before it has heard of the others."""
        told = [await server.call("CLUSTER", "INFO") for server in self.servers]
        return all(b"cluster_state:ok" in each and b"cluster_slots_ok:%d" % SLOTS in each for each in told)

    async def move(self, slot):
        async with self.moving(slot):
            pass

    @contextlib.asynccontextmanager
    async def moving(self, slot, *first):
        """Hands a slot to the next master a few keys at a time, as `redis-cli --cluster reshard` does.

        It stands still for the length of the block, with only the keys in `first` moved.
        """
        ranges = await self.servers[0].call("CLUSTER", "SLOTS")
        port = next(owner[1] for first, last, owner in ranges if first <= slot <= last)
        at = next(n for n, server in enumerate(self.servers) if server.port == port)
        order = [self.servers[(at + step) % 3] for step in (1, 0, 2)]
        async with contextlib.AsyncExitStack() as stack:
            target, source, third = [
                (await stack.enter_async_context(Redis.from_url(server.url, protocol=2))).execute_command
                for server in order
            ]
            target_id, source_id = await target("CLUSTER", "MYID"), await source("CLUSTER", "MYID")
            await target("CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
            await source("CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
            migrate = functools.partial(source, "MIGRATE", "127.0.0.1", order[0].port, "", 0, 10_000, "KEYS")
            for key in first:
                await migrate(key)
            yield
            while some := await source("CLUSTER", "GETKEYSINSLOT", slot, 10):
                await migrate(*some)
            for call in (target, source, third):
                await call("CLUSTER", "SETSLOT", slot, "NODE", target_id)

            async def agree():
                told = [await call("CLUSTER", "INFO") for call in (target, source, third)]
                return len({re.search(rb"current_epoch:(\d+)", each)[1] for each in told}) == 1

            # A master that took the next slot before hearing of this epoch would choose the same one,
            # and the cluster could then disagree about a slot for good.
            await eventually(agree)


STORES = {"single": Single, "managed": Managed, "sentinel": Sentinels, "cluster": Cluster}
