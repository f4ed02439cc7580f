"""Holds back Redis's replies until its replicas have all that those replies could show."""

import asyncio
from typing import Any

from classique.lobby.store import keys
from classique.lobby.store.connection import Asker, Connection, Refused, pack

_WAIT_MS = 1000


class _Held:
    def __init__(self, asker: Asker | None = None) -> None:
        self.asker = asker
        self.reply: Any = None

    def answered(self, reply: Any) -> None:
        self.reply = reply

    def failed(self, error: OSError) -> None:
        """The batch's WAIT fails too, and passes it on."""


class Replicated:
    """Ends each turn's commands with a write and a WAIT.

    WAIT covers only what this connection has written. The write makes that include whatever other nodes
    wrote before, which a read in the batch may have seen.
    """

    def __init__(self, connection: Connection, replicas: int) -> None:
        self._connection, self._replicas = connection, replicas
        self._batch: list[tuple[bytes, Asker]] = []
        self._waiting = False
        self.close = connection.close

    def send(self, packed: bytes, asker: Asker) -> None:
        if not self._batch and not self._waiting:
            asyncio.get_running_loop().call_soon(self._flush)
        self._batch.append((packed, asker))

    def _flush(self) -> None:
        batch, self._batch, self._waiting = self._batch, [], True
        held = [_Held(asker) for _, asker in batch]
        for (packed, _), each in zip(batch, held, strict=True):
            self._connection.send(packed, each)
        # On a cluster, the write must be to a slot that this server has.
        key = next(key for _, asker in reversed(batch) if (key := getattr(asker, "key", None)))
        self._connection.send(pack(("SET", keys.beside(key), 1)), barrier := _Held())
        waited = self._connection.ask("WAIT", self._replicas, _WAIT_MS)
        waited.add_done_callback(lambda _: self._release(held, barrier, waited))

    def _release(self, held: list[_Held], barrier: _Held, waited: asyncio.Future[int]) -> None:
        error = waited.exception()
        if error is None and waited.result() < self._replicas:
            error = Refused(f"{waited.result()} of {self._replicas} replicas have confirmed a write")
        # Those that came meanwhile would only wait as long again.
        doomed, self._batch = (self._batch, []) if error else ([], self._batch)
        for each in held:
            assert each.asker
            if isinstance(each.reply, Exception) or not (error or isinstance(barrier.reply, Exception)):
                each.asker.answered(each.reply)
            else:
                each.asker.failed(error if isinstance(error, OSError) else Refused(str(barrier.reply)))
        for _, asker in doomed:
            asker.failed(Refused(str(error)))
        self._waiting = False
        if self._batch:
            self._flush()
