"""Calls to Redis, each sent to the server that holds its key."""

import asyncio
import logging
import re
import time
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from classique.engine.refusals import Unavailable
from classique.lobby.redis import keys
from classique.lobby.redis.connection import TIMEOUT, Argument, Command, Connection, Refused, pack
from classique.lobby.redis.copies import Copies, NoCopies
from classique.lobby.redis.replicas import Replicated
from classique.lobby.redis.scripts import Script
from classique.lobby.redis.starting import StoreError, cannot_use, explained, lacks_right
from classique.lobby.redis.target import Address
from classique.lobby.redis.topology import Topology
from classique.lobby.tasks import Tasks

__all__ = ["Argument", "RedisClient", "RefusedWrite", "store_away"]

_PAUSE = 0.02
_MOST_REDIRECTS = int(TIMEOUT / _PAUSE)
_NO_LONGER_MASTER = ("READONLY", "MASTERDOWN", "NOREPLICAS", "LOADING")
"""After these, a new connection to the same address may reach another server."""
_TAKES_NO_WRITES = ("OOM", "MISCONF", "READONLY", "NOREPLICAS")

Then = Callable[[Any], None]
"""It is given the reply or an Unavailable, and never before the call has returned."""

log = logging.getLogger(__name__)


def store_away() -> Unavailable:
    return Unavailable("server.store_away", "the store cannot be reached; try again")


class RefusedWrite(NamedTuple):
    key: str | bytes
    address: Address
    size: int
    at: float
    """By `time.monotonic`."""
    lacks_right: bool


class _Call:
    """It is not a future, so that the usual move's answer is handled as it arrives."""

    __slots__ = ("command", "key", "redirects", "redis", "script", "then", "waits")

    def __init__(
        self, redis: "RedisClient", command: Command, key: Any, script: Script | None, waits: bool, then: Then
    ) -> None:
        self.redis, self.command, self.key, self.script = redis, command, key, script
        self.redirects, self.waits, self.then = 0, waits, then

    def on_reply(self, reply: Any) -> None:
        if isinstance(reply, Exception):
            self.redis._refused(self, str(reply))
        else:
            self._finish(reply)

    def on_failure(self, error: OSError) -> None:
        self.redis.note_trouble(str(error) or "it did not answer in time", isinstance(error, Refused))
        self.give_up()

    def give_up(self) -> None:
        # The client may be in the middle of failing all its calls.
        self.redis._loop.call_soon(self._finish, store_away())

    def _finish(self, outcome: Any) -> None:
        try:
            self.then(outcome)
        except Exception:
            # It would otherwise end the connection that everybody shares.
            log.exception("the answer to a call could not be handled")


class _Outcome(asyncio.Future[Any]):
    def take(self, outcome: Any) -> None:
        if self.done():
            return
        if isinstance(outcome, Unavailable):
            self.set_exception(outcome)
        else:
            self.set_result(outcome)


class _Ignored:
    def on_reply(self, reply: Any) -> None:
        pass

    def on_failure(self, error: OSError) -> None:
        pass


class RedisClient:
    """Every failure is an Unavailable, after which the call may or may not have been carried out.

    A call is sent again only where Redis says that it did not run it, since a script must not run twice.
    """

    def __init__(self, topology: Topology, tasks: Tasks, replicas: int = 0) -> None:
        self.topology, self.replicas, self.tasks = topology, replicas, tasks
        self._loop = asyncio.get_running_loop()
        self._open: dict[Address, Connection | Replicated] = {}
        self._opening: dict[Address, list[tuple[_Call, bool]]] = {}
        self._failing: dict[Address, OSError] = {}
        self._has_worked = False
        self._trouble: str | None = None
        self._answered = False
        self.on_refused_write: Callable[[RefusedWrite], None] = lambda refused: None
        self.archive: Copies = NoCopies()
        """Where the streams are that have left this Redis."""
        topology.watchers.append(self._drop_former_masters)

    @property
    def has_trouble(self) -> bool:
        return self._trouble is not None

    def call(self, *command: Argument) -> asyncio.Future[Any]:
        """The command's first argument is its key."""
        self._start(command, command[1], None, True, (outcome := _Outcome(loop=self._loop)).take)
        return outcome

    def script(
        self, script: Script, keys: Sequence[Argument], *arguments: Argument, waits: bool = True
    ) -> asyncio.Future[Any]:
        """While a cluster moves its slot, it waits for up to TIMEOUT. Without `waits` it fails at once."""
        self.script_then(script, keys, arguments, (outcome := _Outcome(loop=self._loop)).take, waits)
        return outcome

    def script_then(
        self, script: Script, keys: Sequence[Argument], arguments: Command, then: Then, waits: bool = True
    ) -> None:
        self._start(("EVALSHA", script.sha, len(keys), *keys, *arguments), keys[0], script, waits, then)

    def channel(self, key: str) -> str:
        return keys.channel(key, self.topology.target.login.db)

    def failure(self, url: str, otherwise: str = "it did not answer in time") -> StoreError:
        """Why a call has failed at start-up."""
        return cannot_use(url, self._trouble or otherwise, self._answered)

    def close(self) -> None:
        for connection in list(self._open.values()):
            connection.close()

    def note_success(self) -> None:
        """Trouble is logged only once this has been called. Before that, start-up reports it."""
        self._has_worked = True
        if self._trouble:
            log.info("Redis answers again")
            self._trouble = None

    def note_trouble(self, trouble: str, answered: bool = True) -> None:
        # A script's error ends with where it was raised, which differs from call to call.
        if (trouble := re.sub(r" script: \w{40}.*", "", trouble)) != self._trouble:
            if self._has_worked:
                log.warning("Redis cannot be used", extra={"cause": explained(trouble)})
            self._trouble, self._answered = trouble, answered

    def _start(self, command: Command, key: Any, script: Script | None, waits: bool, then: Then) -> None:
        self._send(_Call(self, command, key, script, waits, then), self.topology.address_of(key))

    def _send(self, call: _Call, address: Address, asking: bool = False) -> None:
        if connection := self._open.get(address):
            if asking:
                connection.send(pack(("ASKING",)), _Ignored())
            connection.send(pack(call.command), call)
            return
        if address not in self._opening:
            self._opening[address] = []
            self.tasks.spawn(self._connect(address))
        # A server that is known to be away fails the call at once, and not after another timeout.
        if error := self._failing.get(address):
            call.on_failure(error)
        else:
            self._opening[address].append((call, asking))

    async def _connect(self, address: Address) -> None:
        try:
            connection = await self.topology.connect(address)
        except OSError as error:
            self._failing[address] = error
            self.topology.refresh_soon()
            for call, _ in self._opening[address]:
                call.on_failure(error)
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
        self.topology.refresh_soon()
        if isinstance(error, TimeoutError):
            self._failing[address] = error

    def _refused(self, call: _Call, error: str) -> None:
        kind, _, rest = error.partition(" ")
        call.redirects += 1
        if kind == "TRYAGAIN" and not call.waits:
            call.give_up()
        elif call.redirects > _MOST_REDIRECTS:
            call.on_failure(Refused(error))
        elif kind == "NOSCRIPT" and call.script:
            call.command = ("EVAL", call.script.source, *call.command[2:])
            self._send(call, self.topology.address_of(call.key))
        elif kind in ("MOVED", "ASK"):
            self.topology.refresh_soon()
            host, _, port = rest.partition(" ")[2].rpartition(":")
            address: Address = (host or self.topology.address_of(call.key)[0], int(port))
            # Two servers can name each other for the moment in which a slot changes hands.
            self._loop.call_later(_PAUSE * (call.redirects > 2), self._send, call, address, kind == "ASK")
        elif kind == "TRYAGAIN":
            self._loop.call_later(_PAUSE, lambda: self._send(call, self.topology.address_of(call.key)))
        else:
            call.on_failure(Refused(call.script.with_command_named(error) if call.script else error))
            address = self.topology.address_of(call.key)
            if kind in _TAKES_NO_WRITES or lacks_right(error):
                size = len(pack(call.command))
                self.on_refused_write(
                    RefusedWrite(call.key, address, size, time.monotonic(), lacks_right(error))
                )
            connection = self._open.get(address)
            if connection and kind in _NO_LONGER_MASTER:
                connection.close(Refused(error))

    def _drop_former_masters(self) -> None:
        for address, connection in list(self._open.items()):
            if address not in self.topology.masters:
                connection.close()
