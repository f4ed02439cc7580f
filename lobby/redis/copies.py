"""What the archive keeps of a stream, and the port by which the parts below it read that."""

import time
from collections.abc import Sequence
from typing import Protocol

from msgspec import Struct

from classique.engine.refusals import Unavailable


class ExpiringSet(Struct, frozen=True, array_like=True):
    """Stored as an array in this order."""

    expires: int
    members: list[bytes]
    """A member, its score, a member and so on."""

    def life(self) -> int:
        return self.expires - wall_time()


class Copy(Struct, frozen=True):
    """A stream's keys, exactly as Redis had them."""

    id: str
    version: int
    """It rises with each copy of the stream, so that a slow node cannot write over a later one."""
    fields: dict[str, bytes]
    log: list[bytes]
    sets: list[ExpiringSet]
    """In the order of `StreamKeys.sets`. Empty if all have expired."""

    def members(self, index: int) -> list[bytes]:
        kept = index < len(self.sets) and self.sets[index].life() > 0
        return self.sets[index].members if kept else []


class Copies(Protocol):
    async def read(self, kind: str, streams: Sequence[str]) -> dict[str, Copy]:
        """All of them, by id, or else it raises Unavailable."""


class NoCopies:
    async def read(self, kind: str, streams: Sequence[str]) -> dict[str, Copy]:
        raise no_database()


def no_database() -> Unavailable:
    return Unavailable("archive.no_database", "past games are in a database that this node was not given")


def wall_time() -> int:
    return time.time_ns() // 1_000_000
