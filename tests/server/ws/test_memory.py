"""An open connection keeps only what it needs."""

import asyncio
import contextlib
import gc
import socket

from websockets.datastructures import Headers

from classique.server.limits import Limits
from classique.server.process.worker import Worker
from classique.server.site import Site

HANDSHAKE = (
    b"GET /ws HTTP/1.1\r\nHost: node\r\nUpgrade: websocket\r\nConnection: Upgrade\r\nX-Crumb: 1\r\n"
    b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\nSec-WebSocket-Version: 13\r\n\r\n"
)


async def test_a_connection_forgets_the_headers_of_its_handshake(redis, inner_node, monkeypatch):
    monkeypatch.setattr(Worker, "capture_signals", contextlib.nullcontext)
    worker = Worker(Site(await inner_node(redis), Limits(hello_timeout=60), ()))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        reader, writer = await asyncio.open_connection(*listener.getsockname())
        serving = asyncio.create_task(worker.serve([listener]))
        try:
            writer.write(HANDSHAKE)
            assert b" 101 " in await reader.readline()
            assert not any(type(each) is Headers and "X-Crumb" in each for each in gc.get_objects())
        finally:
            writer.close()
            worker.stop()
            await serving
