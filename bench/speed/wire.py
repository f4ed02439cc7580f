"""A small websocket and HTTP client for loopback, cheap enough that the server stays the bottleneck."""

from __future__ import annotations

import asyncio
import base64
import json
import os
import zlib
from collections.abc import Callable
from typing import Any

TEXT, BINARY, CLOSE, PING, PONG = 1, 2, 8, 9, 10
_COMPRESSED = 0x40
MASK = b"\x1f\x8a\x4c\xd3"


class Failed(Exception):
    """The server refused, hung up, or sent something else than the move that was played."""


class Socket(asyncio.Protocol):
    """Messages queue up for `next()` until `take` is replaced. It compresses only if told to."""

    def __init__(self, fail: Callable[[str], None]) -> None:
        self.fail = fail
        self.inbox: asyncio.Queue[bytes] = asyncio.Queue()
        self.take: Callable[[bytes], None] = self.inbox.put_nowait
        self.buffer = self.parts = b""
        self.upgraded = self.dropped = self.compresses = False

    async def open(self, port: int, path: str, compress: bool = False) -> None:
        offer = "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits\r\n" * compress
        self.transport, _ = await asyncio.get_running_loop().create_connection(
            lambda: self, "127.0.0.1", port
        )
        key = base64.b64encode(os.urandom(16)).decode()
        self.transport.write(
            f"GET {path} HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            f"Sec-WebSocket-Key: {key}\r\nSec-WebSocket-Version: 13\r\n{offer}\r\n".encode()
        )
        if (head := await self.next()).split()[1] != b"101":
            raise Failed(f"no websocket: {head[:40]!r}")
        self.compresses = b"permessage-deflate" in head

    async def next(self) -> bytes:
        return await self.inbox.get()

    def hand_over(self, take: Callable[[bytes], None]) -> None:
        self.take = take
        while not self.inbox.empty():
            take(self.inbox.get_nowait())

    def send(self, body: bytes, opcode: int = BINARY) -> None:
        if self.compresses and opcode == BINARY:
            packer = zlib.compressobj(wbits=-zlib.MAX_WBITS, memLevel=1)
            body, opcode = (
                (packer.compress(body) + packer.flush(zlib.Z_SYNC_FLUSH))[:-4],
                opcode | _COMPRESSED,
            )
        size = len(body)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2, "big")
        masked = int.from_bytes(body, "big") ^ int.from_bytes((MASK * (size // 4 + 1))[:size], "big")
        self.transport.write(bytes([128 | opcode]) + length + MASK + masked.to_bytes(size, "big"))

    def data_received(self, data: bytes) -> None:
        data, at = self.buffer + data, 0
        if not self.upgraded:
            if b"\r\n\r\n" not in data:
                self.buffer = data
                return
            head, data = data.split(b"\r\n\r\n", 1)
            self.upgraded = True
            self.take(head)
        while len(data) - at >= 2:
            first, size, start = data[at], data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start], "big")
            if start + size > len(data):
                break
            at = start + size
            body, opcode = data[start:at], first & 15
            if opcode == PING:
                self.send(body, PONG)
            elif opcode == CLOSE:
                self.fail(f"the server closed a connection with {int.from_bytes(body[:2], 'big')}")
            elif opcode != PONG:
                self.parts += body
                if first & 128:
                    body, self.parts = self.parts, b""
                    self.take(body)
        self.buffer = data[at:]

    def connection_lost(self, error: Exception | None) -> None:
        if not self.dropped:
            self.fail("the server dropped a connection")

    def drop(self) -> None:
        self.dropped = True
        if hasattr(self, "transport"):
            self.transport.abort()


async def http(port: int, path: str, body: Any = None) -> Any:
    """A GET, or a POST if there is a body, that answers in JSON."""
    method, payload = ("GET", "") if body is None else ("POST", json.dumps(body))
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    try:
        writer.write(
            f"{method} {path} HTTP/1.0\r\nHost: 127.0.0.1:{port}\r\nContent-Type: application/json\r\n"
            f"Content-Length: {len(payload)}\r\n\r\n{payload}".encode()
        )
        head, _, reply = (await reader.read()).partition(b"\r\n\r\n")
    finally:
        writer.close()
    if head[9:12] != b"200":
        raise Failed(f"{head[9:12].decode()} {reply[:80].decode(errors='replace')}")
    return json.loads(reply)
