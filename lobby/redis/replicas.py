"""Holds back Redis's replies until its replicas have all that those replies could show."""

import asyncio
from typing import Any

from classique.lobby.redis import keys
from classique.lobby.redis.connection import Connection, Refused, ReplyHandler, pack
from classique.lobby.redis.starting import IN_FAILOVER

_WAIT_MS = 1000


class _HeldReply:
    def __init__(self, handler: ReplyHandler | None = None) -> None:
        self.handler = handler
        self.reply: Any = None

    def on_reply(self, reply: Any) -> None:
        self.reply = reply

    def on_failure(self, error: OSError) -> None:
        """The batch's WAIT fails too, and passes it on."""


class Replicated:
    """Ends each turn's commands with a write and a WAIT.

    WAIT covers only what this connection has written. The write makes that include whatever other nodes
    wrote before, which a read in the batch may have seen.
    """

    def __init__(self, connection: Connection, replicas: int) -> None:
        self._connection, self._replicas = connection, replicas
        self._batch: list[tuple[bytes, ReplyHandler]] = []
        self._waiting = False
        self.close = connection.close

    def send(self, packed: bytes, handler: ReplyHandler) -> None:
        if not self._batch and not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._batch.append((packed, handler))

    def _flush(self) -> None:
        batch, self._batch, self._waiting = self._batch, [], True
        held = [_HeldReply(handler) for _, handler in batch]
        for (packed, _), each in zip(batch, held, strict=True):
            self._connection.send(packed, each)
        # On a cluster, the write must be to a slot that this server has.
        key = next(key for _, handler in reversed(batch) if (key := getattr(handler, "key", None)))
        self._connection.send(pack(("SET", keys.probe_beside(key), 1)), barrier := _HeldReply())
        waited = self._connection.ask("WAIT", self._replicas, _WAIT_MS)
        waited.add_done_callback(lambda _: self._release(held, barrier, waited))

    def _release(self, held: list[_HeldReply], barrier: _HeldReply, waited: asyncio.Future[int]) -> None:
        error = waited.exception()
        if error is None and waited.result() < self._replicas:
            error = Refused(
                f"{IN_FAILOVER} {waited.result()} of {self._replicas} replicas have confirmed a write"
            )
        # After a failure, the commands that queued up meanwhile fail too, rather than wait as long again.
        queued, self._batch = (self._batch, []) if error else ([], self._batch)
        for each in held:
            assert each.handler
            if isinstance(each.reply, Exception) or not (error or isinstance(barrier.reply, Exception)):
                each.handler.on_reply(each.reply)
            else:
                each.handler.on_failure(error if isinstance(error, OSError) else Refused(str(barrier.reply)))
        for _, handler in queued:
            handler.on_failure(Refused(str(error)))
        self._waiting = False
        if self._batch:
            self._flush()
