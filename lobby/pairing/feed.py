"""The `lobby` frames: open tables, live games and players online, read once for all viewers on a node."""

import asyncio

from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.listings import Listings
from classique.lobby.store.heartbeat import Heartbeat
from classique.protocol import encode
from classique.protocol.frames import LobbyFeed

UPDATE_EVERY = 1.0
_TABLES, _GAMES = 30, 12


class Feed:
    def __init__(self, listings: Listings, heartbeat: Heartbeat) -> None:
        self._listings, self._heartbeat = listings, heartbeat
        self._viewers: dict[Receiver, tuple[str | None, bytes]] = {}
        """The game that each has asked for, and what it was last sent."""

    async def read(self, game: str | None) -> bytes:
        tables, games = await asyncio.gather(
            self._listings.public("waiting", game, _TABLES), self._listings.public("playing", game, _GAMES)
        )
        # Whoever reads this is online, even if the next heartbeat has yet to count them.
        online = max(1, self._heartbeat.online)
        return encode(LobbyFeed(game, online, tables.rooms, games.rooms))

    def add(self, viewer: Receiver, game: str | None, message: bytes) -> None:
        self._viewers[viewer] = (game, message)
        viewer.send(message)

    def remove(self, viewer: Receiver) -> None:
        self._viewers.pop(viewer, None)

    async def update(self) -> None:
        for game in {game for game, _ in self._viewers.values()}:
            message = await self.read(game)
            for viewer, (wanted, shown) in self._viewers.items():
                if wanted == game and shown != message:
                    self.add(viewer, game, message)
