"""The lines that are kept of a stream's chats, one to each of its sets, and a node's copy of them."""

import asyncio
import secrets
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import msgspec

from classique.lobby.redis.copies import Copy
from classique.lobby.redis.keys import shard_of
from classique.lobby.redis.scripts import Script
from classique.lobby.services import Services
from classique.lobby.streams import archived
from classique.lobby.streams.log import Kind
from classique.protocol import encode
from classique.protocol.values import Player

ADD_CHAT = Script("rooms/add_chat")
READ_CHAT = Script("streams/archived", "rooms/read_chat")
NEWS = "chat"
_KEPT_LINES, KEPT_SECONDS = 50, 30 * 24 * 3600
Framer = Callable[[Player, int | None, str, int], object]
"""Gives the frame for a speaker, their seat, the text and the time."""


class Line(NamedTuple):
    at: int
    aside: bool
    """It is in the second chat."""
    message: bytes
    speaker: str
    text: str


class ChatLog:
    def __init__(self, services: Services, kind: Kind[Any, Any], stream: str, frame: Framer) -> None:
        self._services, self._kind, self._stream, self._frame = services, kind, stream, frame
        self._reading = asyncio.Lock()
        self.lines: list[Line] = []

    async def add(self, player: Player, text: str, seat: int | None = None, aside: bool = False) -> None:
        redis, names, stream = self._services.redis, self._kind.keys, self._stream
        while not await redis.script(
            ADD_CHAT,
            (names.state(stream), *names.sets(stream)),
            # A sorted set would merge equal lines, so each gets a random number.
            encode((player, seat, text, secrets.randbits(32))),
            int(aside),
            self._services.heartbeat.now(),
            _KEPT_LINES,
            KEPT_SECONDS,
            encode(NEWS),
            redis.channel(names.state(stream)),
        ):
            if not await archived.bring_back(redis, names, stream):
                raise self._kind.missing()

    async def catch_up(self) -> list[Line]:
        """Gives the lines that are new to this node. It reads them all, as some may have been erased."""
        redis, names, stream = self._services.redis, self._kind.keys, self._stream
        async with self._reading:
            last, sets = self.lines[-1].at if self.lines else 0, names.sets(stream)
            used = names.state(stream), names.archived(shard_of(stream)), *sets
            if isinstance(chats := await redis.script(READ_CHAT, used, stream), bytes):
                chats = map((await archived.read_copy(redis, names, stream)).members, range(len(sets)))
            known = {line.at: line for line in self.lines}
            self.lines = sorted(
                known.get(int(at)) or self._line(stored, int(at), bool(aside))
                for aside, chat in enumerate(chats)
                for stored, at in zip(chat[::2], chat[1::2], strict=True)
            )
            return [line for line in self.lines if line.at > last]

    def _line(self, stored: bytes, at: int, aside: bool) -> Line:
        player, seat, text, *_ = msgspec.msgpack.decode(stored)
        return Line(at, aside, encode(self._frame(player, seat, text, at)), player["id"], text)


def speakers(copy: Copy) -> Iterator[str]:
    return (msgspec.msgpack.decode(line)[0]["id"] for chat in copy.sets for line in chat.members[::2])
