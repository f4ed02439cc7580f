"""A client that stops reading its answers keeps neither its connection nor its download."""

import asyncio
import contextlib
import socket

import pytest

from classique.server.limits import Limits
from classique.server.process import worker as workers
from classique.server.site import Site
from tests.rig.waiting import eventually


@pytest.mark.parametrize("games", [5, 40], ids=["all is buffered", "more waits to be sent"])
async def test_a_reader_that_stalls_is_cut_off_and_an_idle_one_is_not(
    start_redis, inner_node, tmp_path, monkeypatch, games
):
    node = await inner_node(await start_redis())
    _, token = await node.tokens.new_guest(None)
    moves = "Nf3 Nf6 Ng1 Ng8 " * 100
    (file := tmp_path / "file").write_text("".join(f'[Round "{n}"]\n\n{moves}*\n\n' for n in range(games)))
    assert len((await node.importer.run(token, file, None, lambda size: None)).rooms) == games
    request = (
        f"GET /api/history/export?imported=true&game=chess HTTP/1.1\r\nAuthorization: Bearer {token}\r\n\r\n"
    )

    monkeypatch.setattr(workers, "PING_EVERY", 0.01)
    monkeypatch.setattr(workers.Worker, "capture_signals", contextlib.nullcontext)
    worker = workers.Worker(Site(node, Limits(hello_timeout=60), ()))
    state = worker.server_state
    with socket.create_server(("127.0.0.1", 0)) as listener, socket.socket() as idle, socket.socket() as slow:
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 1024)
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        serving = asyncio.create_task(worker.serve([listener]))
        try:
            for each in (idle, slow):
                each.connect(listener.getsockname())
            await eventually(lambda: len(state.connections) == 2)
            slow.sendall(request.encode())
            await eventually(lambda: [each.client for each in state.connections] == [idle.getsockname()])
            await eventually(lambda: not state.tasks)
            assert b" 200 " in slow.recv(20)
        finally:
            worker.stop()
            await serving
