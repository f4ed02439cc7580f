"""A slow network between a browser and a server on loopback.

Chromium's own throttle adds no delay to a new connection or to a websocket's messages, and charges a message
at its size before compression. This relay delays every byte that really passes. It has no slow start or loss.
"""

import asyncio
import contextlib

_PACKET = 1460


class _Direction:
    """All connections share its rate, a packet at a time."""

    def __init__(self, delay, bits_a_second):
        self._delay, self._rate, self._free_at = delay, bits_a_second / 8, 0

    async def carry(self, reader, writer):
        loop, flying = asyncio.get_running_loop(), asyncio.Queue()

        async def deliver():
            with contextlib.closing(writer):
                while packet := await flying.get():
                    await asyncio.sleep(packet[0] - loop.time())
                    if not writer.is_closing():
                        writer.write(packet[1])

        delivering = asyncio.create_task(deliver())
        with contextlib.suppress(OSError):
            while data := await reader.read(_PACKET):
                self._free_at = sent = max(self._free_at, loop.time()) + len(data) / self._rate
                flying.put_nowait((sent + self._delay, data))
                # It wakes before the line is free, so that a late timer leaves no gap.
                await asyncio.sleep(sent - loop.time() - _PACKET / self._rate)
        flying.put_nowait(None)
        await delivering


@contextlib.asynccontextmanager
async def slow_line(port, round_trip, down, up):
    """Gives the address that leads to `port`. `round_trip` is in seconds, and the rates are in bits."""
    downward, upward = _Direction(round_trip / 2, down), _Direction(round_trip / 2, up)

    async def serve(reader, writer):
        with contextlib.suppress(asyncio.CancelledError):
            # TCP's handshake.
            await asyncio.sleep(round_trip)
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(upward.carry(reader, far_writer), downward.carry(far_reader, writer))

    async with await asyncio.start_server(serve, "127.0.0.1", 0) as server:
        yield f"http://127.0.0.1:{server.sockets[0].getsockname()[1]}"
