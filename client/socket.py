"""One websocket to a node, with its requests and their answers. It does not reconnect."""

import asyncio
import contextlib
import itertools
from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

import msgpack
from msgspec import Struct, structs
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from classique.client.address import Address
from classique.client.generated import answers, events, frames, notices, tournaments
from classique.client.values import Frame
from classique.protocol import requests

_TIMEOUT = 5
_LARGEST_FRAME = 64 * 1024 * 1024
_LARGEST_REQUEST = 16 * 1024


@dataclass(frozen=True)
class RawRequest:
    """A request that a program has spelled itself. It is sent unchecked, as the server may be newer."""

    t: str
    fields: Frame


Outgoing = requests.Request | RawRequest
Answer = answers.Ok | answers.Error
Pushed = frames.AnyFrame | events.AnyEvent | notices.AnyNotice | tournaments.TournamentFrame | answers.Error
"""A frame that answers no request."""


class ConnectionLost(ConnectionError):
    """The connection broke before the answer came."""


class Socket:
    def __init__(self, websocket: ClientConnection, on_frame: Callable[[Pushed], None]) -> None:
        self._websocket, self._on_frame = websocket, on_frame
        self._ids = itertools.count(1)
        self._pending: dict[int, asyncio.Future[Answer]] = {}
        self.reader = asyncio.create_task(self._read())

    async def ask(self, request: Outgoing) -> Answer:
        number = next(self._ids)
        message = _encode(request, number)
        if len(message) > _LARGEST_REQUEST:
            raise ValueError(f"a request may have {_LARGEST_REQUEST} bytes, and this one has {len(message)}")
        answer: asyncio.Future[Answer] = asyncio.get_running_loop().create_future()
        self._pending[number] = answer
        try:
            await self._websocket.send(message)
            await asyncio.wait((answer, self.reader), return_when=asyncio.FIRST_COMPLETED)
        except ConnectionClosed:
            pass
        finally:
            del self._pending[number]
        if not answer.done():
            raise ConnectionLost("the connection was lost")
        return answer.result()

    async def _read(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            while True:
                frame = msgpack.unpackb(await self._websocket.recv(decode=False))
                if frame["t"] in ("ok", "error") and frame.get("id") is not None:
                    if answer := self._pending.get(frame["id"]):
                        answer.set_result(frame)
                else:
                    self._on_frame(frame)


def type_of(request: Outgoing) -> str:
    """Its `t`."""
    return request.t if isinstance(request, RawRequest) else str(request.__struct_config__.tag)


def _encode(request: Outgoing, number: int) -> bytes:
    # msgspec's own encoder refuses subclasses of str and float, such as NumPy's, which programs may pass.
    fields = request.fields if isinstance(request, RawRequest) else structs.asdict(request)
    return msgpack.packb({"t": type_of(request), **fields, "id": number}, default=_nested)


def _nested(value: object) -> object:
    if isinstance(value, Struct):
        return structs.asdict(value)
    raise TypeError(f"a request cannot hold {value!r}")


@contextlib.asynccontextmanager
async def open_socket(address: Address, on_frame: Callable[[Pushed], None]) -> AsyncIterator[Socket]:
    async with connect(
        address.websocket,
        additional_headers=address.headers,
        max_size=_LARGEST_FRAME,
        open_timeout=_TIMEOUT,
        ping_interval=_TIMEOUT,
        ping_timeout=_TIMEOUT,
        close_timeout=1,
    ) as websocket:
        socket = Socket(websocket, on_frame)
        try:
            yield socket
        finally:
            socket.reader.cancel()
