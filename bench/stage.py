"""Nodes and a Redis for a benchmark, in a folder that is thrown away."""

import contextlib
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from tests.rig.processes import Node, RedisServer


@contextlib.asynccontextmanager
async def stage(
    nodes: int, *settings: str, flags: tuple[str, ...] = ("--no-rate-limits",)
) -> AsyncIterator[tuple[RedisServer, list[Node]]]:
    async with contextlib.AsyncExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        redis = await RedisServer(folder / "redis", *settings).start()
        stack.push_async_callback(redis.kill)
        started = [Node(folder / f"node-{number}", redis, flags=flags) for number in range(nodes)]
        for node in started:
            stack.push_async_callback(node.close)
            await node.start()
        yield redis, started
