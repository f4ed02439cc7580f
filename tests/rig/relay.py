"""A TCP relay on loopback that a test can cut, or make deaf to the server."""

import asyncio
import contextlib

from tests.rig.waiting import eventually


class Relay:
    def __init__(self, port):
        self._writers, self._forgotten = set(), set()
        self.target = port
        """The port that new connections are passed on to."""
        self.deaf = False
        """While true, what the server sends is dropped."""
        self.deaf_after = None
        """Turns `deaf` on as these bytes pass on their way to the server."""
        self.hold_at, self.holding = None, False
        """These bytes, on their way to the server, wait for as long as `holding` is true."""
        self.hang_up_at = None
        """The next connection that carries these bytes to the server is closed before they get there."""
        self.delay = 0
        """Seconds by which what the client sends is held up."""
        self.down = False
        """While true, a new connection is hung up on."""

    async def __aenter__(self):
        self._server = await asyncio.start_server(self._serve, "127.0.0.1", 0)
        self.port = self._server.sockets[0].getsockname()[1]
        return self

    async def __aexit__(self, *exception):
        self._server.close()
        self.cut()

    def cut(self):
        for writer in self._writers:
            writer.transport.abort()
        self._writers.clear()
        self.deaf = False

    def forget(self):
        """The connections that are open now carry nothing more, and neither end is told."""
        self._forgotten |= self._writers

    async def _serve(self, reader, writer):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            if not self.down:
                far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self.target)
                self._writers |= {writer, far_writer}
                await asyncio.gather(
                    self._copy(reader, far_writer, False), self._copy(far_reader, writer, True)
                )

    async def _copy(self, reader, writer, from_server):
        with contextlib.suppress(OSError), contextlib.closing(writer):
            while data := await reader.read(65536):
                if writer in self._forgotten:
                    continue
                if not from_server and self.deaf_after and self.deaf_after in data:
                    self.deaf, self.deaf_after = True, None
                if not from_server and self.hang_up_at and self.hang_up_at in data:
                    self.hang_up_at = None
                    return
                if not from_server and self.hold_at and self.hold_at in data:
                    self.holding, self.hold_at = True, None
                    await eventually(lambda: not self.holding)
                if self.delay and not from_server:
                    await asyncio.sleep(self.delay)
                if not (from_server and self.deaf) and not writer.is_closing():
                    writer.write(data)
