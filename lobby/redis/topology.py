"""Which server holds a key: the one server, the master that Sentinel names, or a cluster's."""

import asyncio
import contextlib
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from redis.crc import REDIS_CLUSTER_HASH_SLOTS, key_slot

from classique.lobby.redis.connection import Connection, Refused, ask_once
from classique.lobby.redis.starting import IN_FAILOVER
from classique.lobby.redis.target import Address, Login, Target

Kind = Literal["single", "sentinel", "cluster"]
_TIMEOUT = 0.7
_EVERY, _SOONEST = 1.0, 0.05


class Topology:
    def __init__(self, target: Target, kind: Kind) -> None:
        self.target, self.kind = target, kind
        self.masters: list[Address] = [target.seeds[0]]
        self.slots: list[Address] = []
        self.watchers: list[Callable[[], None]] = []
        """Each is called when a key may have moved."""
        self._members = list(target.seeds)
        self._host_names: dict[Address, str] = {}
        """Those that a cluster's members announce beside their addresses."""
        self._refresh_wanted = asyncio.Event()

    def address_of(self, key: str | bytes) -> Address:
        if not self.slots:
            return self.masters[0]
        return self.slots[key_slot(key.encode() if isinstance(key, str) else key)]

    def login_at(self, address: Address) -> Login:
        """Sentinel and a cluster give out IP addresses, whereas a certificate is mostly for a name."""
        if address in self.target.seeds:
            return self.target.login
        names = (
            self._host_names.get(address),
            *(seed[0] for seed in self.target.seeds if isinstance(seed, tuple)),
        )
        return replace(self.target.login, other_names=tuple(dict.fromkeys(filter(None, names))))

    async def connect(self, address: Address) -> Connection:
        """Raises OSError."""
        connection = await Connection.open(address, self.login_at(address))
        try:
            # Sentinel may name a server that has only just stopped being the master.
            if self.kind == "sentinel" and (await connection.ask("ROLE"))[0] != b"master":
                raise Refused(f"{IN_FAILOVER} it is no longer the master")
            if connection.error:
                raise connection.error
        except BaseException:
            connection.close()
            raise
        return connection

    def refresh_soon(self) -> None:
        self._refresh_wanted.set()

    async def run(self) -> None:
        """Looks the masters up each second, also without an error: one that was replaced may still answer."""
        while True:
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(_EVERY):
                    await self._refresh_wanted.wait()
            self._refresh_wanted.clear()
            with contextlib.suppress(OSError):
                await self.refresh()
            await asyncio.sleep(_SOONEST)

    async def refresh(self) -> None:
        """Raises the last OSError if nobody answers."""
        ask = self._ask_sentinel if self.kind == "sentinel" else self._ask_cluster
        for left in reversed(range(len(self._members))):
            try:
                found = await ask(self._members[0])
                break
            except OSError:
                self._members.append(self._members.pop(0))
                if not left:
                    raise
        if found != (self.masters, self.slots):
            self.masters, self.slots = found
            for watcher in self.watchers:
                watcher()

    async def _ask_sentinel(self, sentinel: Address) -> tuple[list[Address], list[Address]]:
        question = ("SENTINEL", "GET-MASTER-ADDR-BY-NAME", self.target.service or "")
        try:
            master = await ask_once(sentinel, self.target.sentinel_login, *question, seconds=_TIMEOUT)
        except Refused as refusal:
            if str(refusal).startswith(("NOAUTH", "WRONGPASS")):
                raise Refused("the Sentinel wants another password; give it as ?sentinel_password=") from None
            raise
        if not master:
            raise Refused(f"the Sentinel knows no master {self.target.service!r}")
        return [(master[0].decode(), int(master[1]))], []

    async def _ask_cluster(self, member: Address) -> tuple[list[Address], list[Address]]:
        ranges = await ask_once(member, self.login_at(member), "CLUSTER", "SLOTS", seconds=_TIMEOUT)
        slots: list[Address] = []
        for first, last, *servers in sorted(ranges, key=lambda each: each[0]):
            # A server that does not know its own address gives none.
            addresses = [((host or b"").decode() or member[0], port) for host, port, *_ in servers]
            for address, server in zip(addresses, servers, strict=True):
                details = server[3] if len(server) > 3 else []
                if name := dict(zip(details[::2], details[1::2], strict=True)).get(b"hostname"):
                    self._host_names[address] = name.decode()
            slots += [addresses[0]] * (last + 1 - first)
            self._members += [address for address in addresses if address not in self._members]
        if len(slots) != REDIS_CLUSTER_HASH_SLOTS:
            raise Refused(f"{IN_FAILOVER} not all of the cluster's slots are served")
        return list(dict.fromkeys(slots)), slots
