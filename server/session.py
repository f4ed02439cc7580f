"""What a node knows about one connection: who it is, and what it follows."""

from classique.engine.facts import Player
from classique.engine.refusals import RateLimited
from classique.lobby.node import Lobby
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.room import Room
from classique.server.limits import Allowance, Limits

_TRY_AGAIN_MS = 10_000


class Session:
    __slots__ = ("_limits", "_player", "_watched", "allowance", "lobby", "receiver")

    def __init__(self, lobby: Lobby, limits: Limits, receiver: Receiver) -> None:
        self.lobby, self.receiver, self._limits = lobby, receiver, limits
        self.allowance = Allowance(limits)
        self._player: Player | None = None
        self._watched: dict[str, Room] = {}

    @property
    def greeted(self) -> bool:
        return self._player is not None

    @property
    def player(self) -> Player:
        assert self._player, "only hello and ping are handled before there is a player"
        return self._player

    def become(self, player: Player) -> None:
        """Another player's seats and seek must not stay with the connection."""
        if self._player is None or self._player.id != player.id:
            self.end()
            self.lobby.connections[player.id] += 1
        self._player = player

    def make_room_for(self, room: str) -> None:
        """At the limit, the stream of a finished game gives way, so a bot need not tidy up."""
        if room in self._watched or len(self._watched) < self._limits.watched_rooms:
            return None
        for watched in self._watched.values():
            if watched.replica.match is None or watched.match.result:
                return self.unwatch(watched.id)
        raise RateLimited(f"a connection may watch {self._limits.watched_rooms:g} rooms", _TRY_AGAIN_MS)

    def watch(self, room: Room, after: int | None, at: int | None, legal: bool) -> None:
        self._watched[room.id] = room
        room.admit(self.receiver, self.player.id, after, at, legal)

    def unwatch(self, room: str) -> None:
        if watched := self._watched.pop(room, None):
            watched.audience.dismiss(self.receiver)

    def end(self) -> None:
        if self._player is None:
            return
        for room in list(self._watched):
            self.unwatch(room)
        self.lobby.bulletin.dismiss(self.receiver)
        self.lobby.pairing.hang_up(self.receiver)
        connections = self.lobby.connections
        connections[self._player.id] -= 1
        if not connections[self._player.id]:
            del connections[self._player.id]
        self._player = None
