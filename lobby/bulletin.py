"""The `lobby` frames: open tables, live games and players online, read once for all viewers on a node."""

import asyncio

from classique.lobby.heartbeat import Heartbeat
from classique.lobby.listings import Listings
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.entries import encode

UPDATE_EVERY = 1.0
_TABLES, _GAMES = 30, 12


class Bulletin:
    def __init__(self, listings: Listings, heartbeat: Heartbeat) -> None:
        self._listings, self._heartbeat = listings, heartbeat
        self._viewers: dict[Receiver, bytes] = {}

    async def read(self) -> bytes:
        (tables, _), (games, _) = await asyncio.gather(
            self._listings.public("waiting", None, _TABLES), self._listings.public("playing", None, _GAMES)
        )
        # Whoever reads this is online, even if the next heartbeat has yet to count them.
        return encode(
            {"t": "lobby", "online": max(1, self._heartbeat.online), "tables": tables, "games": games}
        )

    def admit(self, viewer: Receiver, message: bytes) -> None:
        self._viewers[viewer] = message
        viewer.send(message)

    def dismiss(self, viewer: Receiver) -> None:
        self._viewers.pop(viewer, None)

    async def update(self) -> None:
        if self._viewers:
            message = await self.read()
            for viewer, shown in self._viewers.items():
                if shown != message:
                    self.admit(viewer, message)
