"""A bare websocket, for tests of the frames themselves."""

import asyncio
import itertools

import msgpack
from websockets.asyncio.client import connect


class Wire:
    def __init__(self, socket):
        self.socket = socket
        self.log = []
        """Every frame received so far."""
        self._unread = []
        self._ids = itertools.count(1)

    @classmethod
    async def open(cls, node, **options):
        return cls(await connect(node.ws, proxy=None, max_size=None, close_timeout=1, **options))

    async def hello(self, **fields):
        ok = await self.ok("hello", **fields)
        self.player, self.token = ok["player"], ok["token"]
        return ok

    async def send(self, t, **fields):
        await self.socket.send(msgpack.packb({"t": t, **fields}))

    async def ask(self, t, **fields):
        """The answer, be it `ok` or `error`."""
        number = next(self._ids)
        await self.send(t, id=number, **fields)
        return await self.next(id=number)

    async def ok(self, t, **fields):
        answer = await self.ask(t, **fields)
        assert answer["t"] == "ok", answer
        return answer

    async def refusal(self, t, **fields):
        answer = await self.ask(t, **fields)
        assert answer["t"] == "error", answer
        return answer["code"], answer["message"]

    async def next(self, t=None, **fields):
        """The first frame with these fields that no earlier call has returned."""
        wanted = ({"t": t} if t else {}) | fields
        async with asyncio.timeout(20):
            for index in itertools.count():
                if index == len(self._unread):
                    self.log.append(msgpack.unpackb(await self.socket.recv()))
                    self._unread.append(self.log[-1])
                if all(self._unread[index].get(name) == value for name, value in wanted.items()):
                    return self._unread.pop(index)
        return None

    async def lobby_where(self, condition):
        """The first unread `lobby` frame for which the condition holds."""
        while not condition(frame := await self.next("lobby")):
            pass
        return frame

    async def received(self, t):
        """The frames of one type that were sent before now."""
        await self.ask("ping")
        return [frame for frame in self.log if frame["t"] == t]
