"""The outgoing side of connections: one at a time, and a room's spectators all at once."""

import asyncio
import functools
import itertools
import math
import os
import socket
from collections.abc import Callable
from typing import Any

from websockets.extensions.permessage_deflate import PerMessageDeflate
from websockets.frames import Frame, Opcode

from classique.server.site import Site

KERNEL_BUFFER = 128 * 1024
_LONG = 0xFFFF
_WORTH_COMPRESSING = 4096
"""Bytes, which take 20 ms on a slow mobile line. An event is far shorter, and most snapshots longer."""
_STALLED_SECONDS, _DRAIN_PAUSE = 5, 0.02


@functools.lru_cache(maxsize=1)
def _framed(message: bytes) -> bytes:
    size = len(message)
    if size > _LONG:
        return Frame(Opcode.BINARY, message).serialize(mask=False)
    return (b"\x82%c" % size if size < 126 else b"\x82\x7e" + size.to_bytes(2)) + message


@functools.lru_cache(maxsize=8)
def _compressed(message: bytes, window_bits: int) -> bytes:
    """Each message stands by itself, so all who are sent the lobby share one result."""
    deflate = PerMessageDeflate(True, True, window_bits, window_bits, {"level": 5})
    return Frame(Opcode.BINARY, message).serialize(mask=False, extensions=[deflate])


class Writer:
    """Writes to one connection. While bytes wait it is in `site.unready`, so no Fanout overtakes them."""

    __slots__ = (
        "_held",
        "_most_unsent",
        "_prepared",
        "_site",
        "_stalled",
        "_too_slow",
        "_transport",
        "descriptor",
        "fanouts",
        "holding",
        "is_open",
        "window_bits",
    )

    def __init__(self, site: Site, transport: asyncio.Transport, too_slow: Callable[[], None]) -> None:
        self._site, self._transport, self._too_slow = site, transport, too_slow
        plain = transport.get_extra_info("socket")
        plain.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, KERNEL_BUFFER)
        self.descriptor: int = plain.fileno()
        self.fanouts: tuple[Fanout, ...] = ()
        """Those that write to its descriptor. `shut` leaves them, as the number is reused once closed."""
        # With no buffer allowed, the transport calls `pause_writing` as soon as the kernel refuses a byte.
        transport.set_write_buffer_limits(0)
        self._held, self._most_unsent = b"", 0
        self._prepared = b"", b""
        self.window_bits = 0
        """Of the compression that is agreed, if any."""
        self.is_open = self._stalled = False
        self.holding = False
        """A request is being worked on, and its answer can share a write with what is sent just before."""

    def send(self, message: bytes) -> None:
        self.write(self._frame(message))

    def send_both(self, first: bytes, second: bytes) -> None:
        self.write(self._frame(first) + self._frame(second))

    async def prepare(self, message: bytes) -> None:
        """Compresses in a thread what is likely to be the next long message."""
        if len(message) > _LONG and self.window_bits:
            self._prepared = message, await asyncio.to_thread(_compressed, message, self.window_bits)

    def new_fanout(self) -> "Fanout":
        return Fanout(self._site.unready)

    def write(self, frames: bytes) -> None:
        if not self.holding:
            self._pass_on(frames)
        elif self._held:
            self._held += frames
        elif self.is_open:
            self._held = frames
            self._site.unready.add(self)
            self._site.loop.call_soon(self.release)

    def release(self) -> None:
        if held := self._held:
            self._held = b""
            self._note_if_ready()
            self._pass_on(held)

    def shut(self) -> None:
        self.release()
        self.is_open = False
        for fanout in self.fanouts:
            fanout.discard(self)
        self._site.unready.discard(self)

    def backed_up(self) -> None:
        """The kernel's buffer is full. The limit is on what comes after, so one long snapshot is allowed."""
        self._most_unsent = self._transport.get_write_buffer_size() + self._site.limits.max_unsent
        self._site.unready.add(self)

    def drained(self) -> None:
        self._most_unsent, self._stalled = 0, False
        self._note_if_ready()

    async def until_drained(self) -> None:
        least, progressed = math.inf, self._site.loop.time()
        while self._most_unsent and self.is_open and not self._stalled:
            if (left := self._transport.get_write_buffer_size()) < least:
                least, progressed = left, self._site.loop.time()
            self._stalled = self._site.loop.time() - progressed > _STALLED_SECONDS
            await asyncio.sleep(_DRAIN_PAUSE)

    def check_backlog(self) -> None:
        if self._most_unsent and self.is_open and self._transport.get_write_buffer_size() > self._most_unsent:
            self._too_slow()

    def _frame(self, message: bytes) -> bytes:
        if len(message) <= _WORTH_COMPRESSING or not self.window_bits:
            return _framed(message)
        (prepared, frame), self._prepared = self._prepared, (b"", b"")
        return frame if message == prepared else _compressed(message, self.window_bits)

    def _pass_on(self, frames: bytes) -> None:
        if self.is_open and not self._transport.is_closing():
            self._transport.write(frames)
            if self._most_unsent:
                self.check_backlog()

    def _note_if_ready(self) -> None:
        if not self._held and not self._most_unsent:
            self._site.unready.discard(self)


class Fanout:
    """Writes straight to the sockets of its members.

    Each write leaves the processor's caches cold, so going through a writer and a transport for each
    member costs a third as much again as the kernel's own work.
    """

    def __init__(self, unready: set[Any]) -> None:
        self._unready = unready
        self._members: dict[Writer, None] = {}
        self._slow: set[Writer] | None = None
        self._ready: list[Writer] = []
        self._descriptors: list[int] = []

    def add(self, member: Any) -> None:
        if member.is_open and member not in self._members:
            member.fanouts += (self,)
            self._members[member], self._slow = None, None

    def discard(self, member: Any) -> None:
        if member in self._members:
            member.fanouts = tuple(fanout for fanout in member.fanouts if fanout is not self)
            del self._members[member]
            self._slow, self._ready, self._descriptors = None, [], []

    def send(self, message: bytes) -> None:
        if (slow := self._members.keys() & self._unready) != self._slow:
            self._slow, self._ready = slow, [member for member in self._members if member not in slow]
            self._descriptors = [member.descriptor for member in self._ready]
        frame, descriptors, written = _framed(message), iter(self._descriptors), list[int]()
        while len(written) < len(self._descriptors):
            try:
                written.extend(map(os.write, descriptors, itertools.repeat(frame)))
            except OSError:
                # The transport meets the same full buffer or broken pipe, and knows what to do.
                written.append(0)
        if written.count(len(frame)) < len(written):
            for member, taken in zip(self._ready, written, strict=True):
                member.write(frame[taken:])
                member.release()
        for member in slow:
            member.write(frame)
