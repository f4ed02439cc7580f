"""One websocket to a node, with its requests and their answers. It does not outlive a break."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable

import msgpack
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from classique.client.values import Frame

_PATIENCE = 5
_LARGEST_FRAME = 64 * 1024 * 1024
_LARGEST_REQUEST = 16 * 1024


class Broken(ConnectionError):
    """The connection went before the answer came."""


class Line:
    def __init__(self, socket: ClientConnection, hear: Callable[[Frame], None]) -> None:
        self._socket, self._hear = socket, hear
        self._ids = itertools.count(1)
        self._asked: dict[int, asyncio.Future[Frame]] = {}
        self.reader = asyncio.create_task(self._read())

    async def ask(self, request: Frame) -> Frame:
        """The `ok` or the `error`."""
        number = next(self._ids)
        message = msgpack.packb({**request, "id": number})
        if len(message) > _LARGEST_REQUEST:
            raise ValueError(f"a request may have {_LARGEST_REQUEST} bytes, and this one has {len(message)}")
        answer: asyncio.Future[Frame] = asyncio.get_running_loop().create_future()
        self._asked[number] = answer
        try:
            await self._socket.send(message)
            await asyncio.wait((answer, self.reader), return_when=asyncio.FIRST_COMPLETED)
        except ConnectionClosed:
            pass
        finally:
            del self._asked[number]
        if not answer.done():
            raise Broken("the connection was lost")
        return answer.result()

    async def _read(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                frame = msgpack.unpackb(await self._socket.recv(decode=False))
                if frame["t"] in ("ok", "error") and frame.get("id") is not None:
                    if answer := self._asked.get(frame["id"]):
                        answer.set_result(frame)
                else:
                    self._hear(frame)


def websocket_url(address: str) -> str:
    """Takes the address that the server prints, or that of its websocket."""
    scheme, _, rest = address.rpartition("://")
    return f"{'wss' if scheme in ('https', 'wss') else 'ws'}://{rest.rstrip('/').removesuffix('/ws')}/ws"


@contextlib.asynccontextmanager
async def open_line(url: str, hear: Callable[[Frame], None]) -> AsyncIterator[Line]:
    async with connect(
        url,
        compression=None,
        max_size=_LARGEST_FRAME,
        open_timeout=_PATIENCE,
        ping_interval=_PATIENCE,
        ping_timeout=_PATIENCE,
        close_timeout=1,
    ) as socket:
        line = Line(socket, hear)
        try:
            yield line
        finally:
            line.reader.cancel()
