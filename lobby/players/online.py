"""The players who are connected to this node, each with their connections."""

from typing import Generic, Protocol, TypeVar

from classique.lobby.tasks import Tasks


class Connected(Protocol):
    async def recheck(self) -> None:
        """Looks the player up again, as they may have been renamed, logged out or banned."""


C = TypeVar("C", bound=Connected)


class Online(Generic[C]):
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._connections: dict[str, tuple[C, ...]] = {}
        self.changes = 0
        """Counts the announcements that some player has changed.

        One that comes while a connection is saying hello does not reach it, since it is not listed here
        yet. The connection therefore compares this count before and after, and rechecks if it has grown.
        """

    def __len__(self) -> int:
        return len(self._connections)

    def __contains__(self, player: object) -> bool:
        return player in self._connections

    def of(self, player: str) -> tuple[C, ...]:
        return self._connections.get(player, ())

    def add(self, player: str, connection: C) -> None:
        self._connections[player] = (*self.of(player), connection)

    def remove(self, player: str, connection: C) -> None:
        if others := tuple(each for each in self._connections.pop(player) if each is not connection):
            self._connections[player] = others

    def on_message(self, message: bytes) -> None:
        """The id of a player who has changed."""
        self.changes += 1
        for connection in self.of(message.decode()):
            self._tasks.retry(connection.recheck)

    def on_resubscribed(self) -> None:
        self.changes += 1
        for player in self._connections:
            self.on_message(player.encode())
