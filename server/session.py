"""What a node knows about one connection: who it is, and what it follows."""

from typing import Protocol

from classique.engine.facts import Player
from classique.engine.refusals import Forbidden, RateLimited, Unauthorized
from classique.lobby.node import Lobby
from classique.lobby.rooms.audience import Receiver
from classique.lobby.rooms.room import Room
from classique.server.limits import Allowance, Limits, Paced

_TRY_AGAIN_MS = 10_000


class Peer(Receiver, Protocol):
    def measure_lag(self) -> int:
        """The last round trip in milliseconds. A new one is timed if that is old."""

    def turn_away(self, reason: str) -> None: ...


class Session:
    __slots__ = ("_allowances", "_limits", "_player", "_watched", "lobby", "receiver", "token")

    def __init__(self, lobby: Lobby, limits: Limits, receiver: Peer) -> None:
        self.lobby, self.receiver, self._limits = lobby, receiver, limits
        self.token = ""
        self._allowances: dict[Paced, Allowance] = {}
        self._player: Player | None = None
        self._watched: dict[str, Room] = {}

    @property
    def greeted(self) -> bool:
        return self._player is not None

    @property
    def player(self) -> Player:
        assert self._player, "only hello and ping are handled before there is a player"
        return self._player

    def spend(self, what: Paced) -> None:
        if what not in self._allowances:
            self._allowances[what] = Allowance(self._limits, what)
        self._allowances[what].spend()

    def become(self, player: Player, token: str) -> None:
        """Another player's seats and seek must not stay with the connection."""
        if self._player is None or self._player.id != player.id:
            self.end()
            self.lobby.roster.add(player.id, self)
        self._player, self.token = player, token

    async def recheck(self) -> None:
        token = self.token
        try:
            player = await self.lobby.players.greet(token)
        except (Unauthorized, Forbidden) as refusal:
            if token == self.token:
                self.receiver.turn_away(refusal.code)
        else:
            if token == self.token:
                self._player = player

    def make_room_for(self, room: str) -> None:
        """At the limit, the stream of a finished game gives way, so a bot need not tidy up."""
        if room in self._watched or len(self._watched) < self._limits.watched_rooms:
            return None
        for watched in self._watched.values():
            if watched.replica.match is None or watched.match.result:
                return self.unwatch(watched.id)
        raise RateLimited(
            "limit.watched_rooms",
            "a connection may watch {most} rooms",
            _TRY_AGAIN_MS,
            most=int(self._limits.watched_rooms),
        )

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
        self.lobby.roster.remove(self._player.id, self)
        self._player, self.token = None, ""
