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
        self._viewers: dict[Receiver, tuple[str | None, bytes]] = {}
        """The game that each has asked for, and what it was last sent."""

    async def read(self, game: str | None) -> bytes:
        (tables, _), (games, _) = await asyncio.gather(
            self._listings.public("waiting", game, _TABLES), self._listings.public("playing", game, _GAMES)
        )
        # Whoever reads this is online, even if the next heartbeat has yet to count them.
        online = max(1, self._heartbeat.online)
        return encode({"t": "lobby", "game": game, "online": online, "tables": tables, "games": games})

    def admit(self, viewer: Receiver, game: str | None, message: bytes) -> None:
        self._viewers[viewer] = (game, message)
        viewer.send(message)

    def dismiss(self, viewer: Receiver) -> None:
        self._viewers.pop(viewer, None)

    async def update(self) -> None:
        for game in {game for game, _ in self._viewers.values()}:
            message = await self.read(game)
            for viewer, (wanted, shown) in self._viewers.items():
                if wanted == game and shown != message:
                    self.admit(viewer, game, message)
