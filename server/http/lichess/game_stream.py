"""The stream of one game, for one of its players. It is a `watch`, so it counts as being at the board."""

import contextlib
import math

import msgspec
from starlette.requests import Request

from classique.engine.refusals import Conflict
from classique.lobby.rooms.entries import Entry
from classique.lobby.rooms.room import Room
from classique.protocol import requests
from classique.protocol.frames import ChatLine, Presence
from classique.server.http.lichess import shapes
from classique.server.http.lichess.calls import call
from classique.server.http.lichess.games import go_on, own_game
from classique.server.http.lichess.stream import Stream, read_hint
from classique.server.site import Site


class GameStream(Stream):
    """A frame is only a reason to look: a line has the whole state, which is read from the room."""

    __slots__ = ("_claimable", "_id", "_last", "_moves", "_opening", "_told")

    def __init__(self, site: Site, request: Request) -> None:
        super().__init__(site, request)
        self._id: str = request.path_params["id"]
        self._told: tuple[int, int] | None = None
        self._moves: list[str] = []
        self._last: Entry | None = None
        """The entry of the last of `_moves`."""
        self._claimable: int | None = None
        self._opening = True

    async def begin(self) -> None:
        async with own_game(self.session, self._id) as (room, _):
            await go_on(self.session, room)
            await call(self.session, requests.Watch(self._id))
        self._opening = False

    def send(self, message: bytes) -> None:
        if not self.is_open or (room := self.session.watched.get(self._id)) is None:
            return
        hint = read_hint(message)
        if hint.t == "error":
            self.close_for_policy("the room is gone")
        elif hint.t in ("snapshot", "event"):
            self._tell_state(room)
        elif hint.t == "presence":
            self._tell_absence(room, msgspec.msgpack.decode(message, type=Presence))
        elif hint.t == "chat" and not self._opening:
            # A bot would answer the earlier lines again after each reconnection.
            line = msgspec.msgpack.decode(message, type=ChatLine)
            self.write(
                {"type": "chatLine", "room": "player", "username": line.player.name, "text": line.text}
            )

    def _tell_state(self, room: Room) -> None:
        if room.head == self._told:
            return
        match, node = room.match, self.session.node
        state = shapes.game_state(match, self._moves_of(room), node.heartbeat.now())
        self.write(state if self._told else shapes.game_in_full(room, state))
        self._told = room.head
        if match.result:
            self.finish()
        elif match.offers and self.session.player.bot and any(each.what == "pause" for each in match.offers):
            node.tasks.spawn(self._decline_pause())

    def _moves_of(self, room: Room) -> str:
        plays, known = room.plays, len(self._moves)
        if known >= len(plays) or plays[known] is not self._last:
            self._moves = []
        self._moves += [each.fields()["action"] for each in plays[len(self._moves) + 1 :]]
        self._last = plays[-1]
        return " ".join(self._moves)

    def _tell_absence(self, room: Room, presence: Presence) -> None:
        seat = room.match.seat_of(self.session.player.id)
        claimable = presence.claimable[1 - seat] if seat is not None and room.match.counts else None
        if claimable == self._claimable:
            return
        self._claimable, line = claimable, {"type": "opponentGone", "gone": claimable is not None}
        if claimable is not None:
            line["claimWinInSeconds"] = max(
                0, math.ceil((claimable - self.session.node.heartbeat.now()) / 1000)
            )
        self.write(line)

    async def _decline_pause(self) -> None:
        """lichess has no pauses, so the bot would never answer."""
        if self.is_open:
            with contextlib.suppress(Conflict):
                await call(self.session, requests.Decline(self._id, "pause"))
