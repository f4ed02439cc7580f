"""Calls to Redis, each sent to the server that holds its key."""

import asyncio
import logging
from collections.abc import Sequence
from typing import Any

from classique.engine.refusals import Unavailable
from classique.lobby.background import Background
from classique.lobby.store.connection import TIMEOUT, Argument, Command, Connection, Refused, pack
from classique.lobby.store.replicas import Replicated
from classique.lobby.store.scripts import Script
from classique.lobby.store.target import Address
from classique.lobby.store.topology import Topology

__all__ = ["Argument", "Link", "store_away"]

_PAUSE = 0.02
_MOST_DETOURS = int(TIMEOUT / _PAUSE)

log = logging.getLogger(__name__)


def store_away() -> Unavailable:
    return Unavailable("server.store_away", "the store cannot be reached; try again")


class _Call(asyncio.Future[Any]):
    __slots__ = ("command", "detours", "key", "link", "script", "waits")
    link: "Link"
    command: Command
    key: Any
    script: Script | None
    detours: int
    waits: bool

    def answered(self, reply: Any) -> None:
        if isinstance(reply, Exception):
            self.link._refused(self, str(reply))
        elif not self.done():
            self.set_result(reply)

    def failed(self, error: OSError) -> None:
        self.link._note(str(error) or "it did not answer in time")
        self.give_up()

    def give_up(self) -> None:
        if not self.done():
            self.set_exception(store_away())


class _Unheard:
    def answered(self, reply: Any) -> None:
        pass

    def failed(self, error: OSError) -> None:
        pass


class Link:
    """Every failure is an Unavailable, after which the call may or may not have been carried out.

    A call is sent again only where Redis says that it did not run it, since a script must not run twice.
    """

    def __init__(self, topology: Topology, background: Background, replicas: int = 0) -> None:
        self.topology, self.replicas, self._background = topology, replicas, background
        self._loop = asyncio.get_running_loop()
        self._open: dict[Address, Connection | Replicated] = {}
        self._opening: dict[Address, list[tuple[_Call, bool]]] = {}
        self._failing: dict[Address, OSError] = {}
        self._was_well = False
        self.trouble: str | None = None
        topology.watchers.append(self._drop_deposed)

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """The command's first argument is its key."""
        return self._start(command, command[1], None, True)

    def script(
        self, script: Script, keys: Sequence[Argument], *arguments: Argument, waits: bool = True
    ) -> asyncio.Future[Any]:
        """While its slot is half moved it waits for up to TIMEOUT, or else fails at once."""
        return self._start(("EVALSHA", script.sha, len(keys), *keys, *arguments), keys[0], script, waits)

    def close(self) -> None:
        for connection in list(self._open.values()):
            connection.close()

    def all_is_well(self) -> None:
        """Trouble before the first call of this is the caller's to report."""
        self._was_well = True
        if self.trouble:
            log.info("Redis answers again")
            self.trouble = None

    def _start(self, command: Command, key: Any, script: Script | None, waits: bool) -> _Call:
        call = _Call(loop=self._loop)
        call.link, call.command, call.key, call.script = self, command, key, script
        call.detours, call.waits = 0, waits
        self._send(call, self.topology.address_of(key))
        return call

    def _send(self, call: _Call, address: Address, asking: bool = False) -> None:
        if connection := self._open.get(address):
            if asking:
                connection.send(pack(("ASKING",)), _Unheard())
            connection.send(pack(call.command), call)
            return
        if address not in self._opening:
            self._opening[address] = []
            self._background.spawn(self._connect(address))
        # Once a server is known to be away, nobody waits out another timeout to hear it.
        if error := self._failing.get(address):
            call.failed(error)
        else:
            self._opening[address].append((call, asking))

    async def _connect(self, address: Address) -> None:
        try:
            connection = await self.topology.connect(address)
        except OSError as error:
            self._failing[address] = error
            self.topology.doubt()
            for call, _ in self._opening[address]:
                call.failed(error)
            await asyncio.sleep(_PAUSE)
            del self._opening[address]
            return
        connection.on_end = lambda: self._lost(address, connection.error)
        self._failing.pop(address, None)
        self._open[address] = Replicated(connection, self.replicas) if self.replicas else connection
        for call, asking in self._opening.pop(address):
            self._send(call, address, asking)

    def _lost(self, address: Address, error: OSError | None) -> None:
        del self._open[address]
        self.topology.doubt()
        if isinstance(error, TimeoutError):
            self._failing[address] = error

    def _refused(self, call: _Call, error: str) -> None:
        kind, _, rest = error.partition(" ")
        call.detours += 1
        if kind == "TRYAGAIN" and not call.waits:
            call.give_up()
        elif call.detours > _MOST_DETOURS:
            call.failed(Refused(error))
        elif kind == "NOSCRIPT" and call.script:
            call.command = ("EVAL", call.script.source, *call.command[2:])
            self._send(call, self.topology.address_of(call.key))
        elif kind in ("MOVED", "ASK"):
            self.topology.doubt()
            host, _, port = rest.partition(" ")[2].rpartition(":")
            address = (host or self.topology.address_of(call.key)[0], int(port))
            # Two servers can name each other for the moment in which a slot changes hands.
            self._loop.call_later(_PAUSE * (call.detours > 2), self._send, call, address, kind == "ASK")
        elif kind == "TRYAGAIN":
            self._loop.call_later(_PAUSE, lambda: self._send(call, self.topology.address_of(call.key)))
        else:
            call.failed(Refused(error))
            if kind == "READONLY" and (connection := self._open.get(self.topology.address_of(call.key))):
                connection.close()

    def _drop_deposed(self) -> None:
        for address, connection in list(self._open.items()):
            if address not in self.topology.masters:
                connection.close()

    def _note(self, trouble: str) -> None:
        # A script's error ends with where it was raised, which differs from call to call.
        if (trouble := trouble.partition(" script: ")[0]) != self.trouble:
            if self._was_well:
                log.warning("Redis cannot be used", extra={"cause": trouble})
            self.trouble = trouble
